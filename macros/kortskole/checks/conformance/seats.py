"""Noting a seat that is given to a sentence as a plain number, as in "Player 2 asks 1"."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from cardrules.core.notation import Move
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.project.games.blame import place_of

_SEATLIKE = re.compile(
    r"(?:\w+_)?(?:seat|player|opponent|partner|victim|whom|winner|loser|dealer|leader)"
    r"|(?:position|before)\.turn"
)
"""The name of a fact, or the end of the expression that gives it."""
_NOT_CALLED = r"(?<!player )(?<!seat )(?<!spiller )(?<!plass )"
"""After one of these words, a number reads well."""
_NO_COINCIDENCE = 12
"""So often, a count would at least once have been the number of the seat that moved."""


class _Use(NamedTuple):
    value: int
    mover: int
    is_a_seats_number: bool
    is_the_moves_seat: bool
    """Whether it is the number of a verb that counts seats."""


class PlainNumbers:
    """The facts that random play has met as plain numbers."""

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self._uses: dict[tuple[str, str], list[_Use]] = defaultdict(list)

    def add(self, key: str, facts: Mapping[str, object], move: Move, seats: range) -> None:
        counts_seats = self._inquiry.game.verbs[move.verb].number in ("seat", "player")
        for name, value in facts.items():
            if type(value) is int and name != "count":
                is_named = counts_seats and value == move.number
                self._uses[key, name].append(_Use(value, move.seat, value in seats, is_named))

    def note_seats(self) -> None:
        inquiry = self._inquiry
        for (key, name), uses in self._uses.items():
            if not (all(use.is_a_seats_number for use in uses) and self._is_said(key, name)):
                continue
            given = list(self._given(key, name))
            words = [name, *(ast.unparse(node) for _, node in given)]
            if _behaves_as_a_seat(uses) or any(map(_is_seatlike, words)):
                places = ((file, node.lineno) for file, node in given)
                place = next(places, place_of(inquiry.code, inquiry.game, "carry_out"))
                code = "seat_said_as_number" if name == "seat" else "seat_given_as_number"
                inquiry.note(place, code, (key, name), name=key, fact=name)

    def _is_said(self, key: str, name: str) -> bool:
        inquiry, bare = self._inquiry, re.compile(rf"(?i:{_NOT_CALLED})\{{{re.escape(name)}\}}")
        return any(
            f"{written}.".startswith(f"{inquiry.game.name}.{key}.") and bare.search(entry.text)
            for language in inquiry.languages
            for written, entry in inquiry.texts.entries(language).items()
        )

    def _given(self, key: str, name: str) -> Iterator[tuple[Path, ast.expr]]:
        """Where the code gives the fact, in a call that names the event or the refusal."""
        for file, call in self._inquiry.code.nodes(self._inquiry.game.name):
            if not isinstance(call, ast.Call):
                continue
            if key.partition(".")[2] in (getattr(each, "value", None) for each in call.args):
                for node in ast.walk(call):
                    if isinstance(node, ast.keyword) and node.arg == name:
                        yield file, node.value
                    elif isinstance(node, ast.Dict):
                        pairs = zip(node.keys, node.values, strict=True)
                        yield from ((file, v) for k, v in pairs if getattr(k, "value", "") == name)


def _is_seatlike(written: str) -> bool:
    endings = (".".join(written.split(".")[-parts:]) for parts in (1, 2))
    return any(map(_SEATLIKE.fullmatch, endings))


def _behaves_as_a_seat(uses: list[_Use]) -> bool:
    is_anothers = all(use.value != use.mover for use in uses)
    varies = len({use.value for use in uses}) > 1 and len(uses) >= _NO_COINCIDENCE
    return (is_anothers and varies) or all(use.is_the_moves_seat for use in uses)
