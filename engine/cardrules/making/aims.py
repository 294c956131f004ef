"""The goals that a solution meets, in plain words.

A link holds one as a few words: the most moves that it may take, or 0, a form, and that form's own.
So no link can hold a goal that is costly to follow.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardrules.core.cards import Card
from cardrules.core.events import Event
from cardrules.core.fields import Field, InputError
from cardrules.core.game import Accepted
from cardrules.core.notation import read_pile, write_pile
from cardrules.core.position import Position
from cardrules.core.values import write_value
from cardrules.core.wording import Wording, anchor
from cardrules.making.limits import MOST_SOLUTION_MOVES, TOO_LARGE
from cardrules.making.rehearsal import Go, Rehearsal
from cardrules.making.words import optional
from cardrules.practice.phrases import goal_text
from cardrules.tutor import READER, WAIT, WAITED
from cardrules.tutor.goals import read_goal

_PLAYED, _DREW = "played", "drew"
_NO_AIMS = (WAITED, "lost", "blocked")
_MOST_CARDS = 16


class Aim(NamedTuple):
    word: str
    text: str
    rule: str


def _number(word: str) -> int | str:
    return int(word) if word.isascii() and word.isdecimal() and len(word) < 4 else word


_FORMS: Mapping[str, Any] = {
    "cards": lambda *cards: {"all": [{_PLAYED: {"card": card}} for card in cards]},
    "plays": lambda times: {_PLAYED: {"times": _number(times)}},
    "together": lambda count: {_PLAYED: {"count": _number(count)}},
    "empty": lambda zone: {"count": {"zone": zone, "is": 0}},
    "top": lambda zone, card: {"top": {"zone": zone, "card": card}},
    "did": lambda kind: kind,
    "caused": lambda kind: {kind: {"seat": "any"}},
    "by": lambda kind, rule: {kind: {"by": rule}},
    "with": lambda kind, name, value: {kind: {name: _number(value)}},
}


def goal_of(aim: str) -> object:
    """As a lesson has it, which is then to check it. Raises InputError."""
    moves, form, *words = [*aim.split(), "", ""][: max(2, len(aim.split()))]
    if not isinstance(most := _number(moves), int):
        raise InputError("unknown_goal")
    if most > MOST_SOLUTION_MOVES or len(words) > _MOST_CARDS:
        raise InputError(TOO_LARGE)
    try:
        goal = _FORMS[Field(form).choice(_FORMS)](*words)
    except TypeError as error:
        raise InputError("unknown_goal") from error
    return {"within": {"moves": most, "goal": goal}} if most else goal


def aim_text(aim: str, position: Position, wording: Wording) -> str | None:
    """For a goal that a lesson has checked. None if only its solution can tell it."""
    moves, form, *words = aim.split()
    zones, most = {str(zone): zone for zone in position.piles}, int(moves)
    if form == "by" and most == 1 and (own := goal_text(wording, words[0], words[1], False)):
        return own
    facts: dict[str, object] = {}
    if form in ("empty", "top"):
        facts = {"zone": zones[Field(words[0]).choice(zones)], "cards": read_pile(Field(words[1:]))}
    elif form == "cards":
        facts = {"cards": read_pile(Field(words))}
    elif form in ("plays", "together"):
        facts = {"count": int(words[0])}
    elif form in ("did", "caused"):
        if most == 1 and form == "did" and (own := optional(wording, f"goals.{words[0]}")):
            return own
        form = f"{form}.{words[0]}"
    text = optional(wording, f"making.aims.{form}", **facts)
    return text and _limited(text, most, wording)


def _limited(text: str, most: int, wording: Wording) -> str:
    return wording.say("making.aims.within", aim=text, count=most) if most else text


def aims_met(rehearsal: Rehearsal) -> list[Aim]:
    """The most telling first. None of them is met at the opening."""
    found: dict[str, Aim] = {}
    opening, wording, goes = rehearsal.opening, rehearsal.wording, rehearsal.goes
    for word, rule, told in _candidates(rehearsal):
        try:
            goal = read_goal(Field(goal_of(word)), rehearsal.game, opening)
        except InputError:
            continue  # A project's game has a fact that a goal cannot ask for.
        progress = at_first = goal.start(opening)
        is_met = False
        for move in (move for go in goes for move in go.played):
            progress = goal.follow(progress, move.seat, move.events, move.after)
            is_met = is_met or goal.met(progress)
        text = aim_text(word, opening, wording) or told
        if is_met and text and not goal.met(at_first):
            found.setdefault(text, Aim(as_played(word, rehearsal), text, rule))
    return [
        aim._replace(text=aim_text(aim.word, opening, wording) or aim.text)
        for aim in found.values()
    ]


def as_played(word: str, rehearsal: Rehearsal) -> str:
    """In a pupil's game with turns the others reply by themselves, so a wait is not a move."""
    moves, _, rest = word.partition(" ")
    return f"{_pupils_moves(rehearsal, rehearsal.goes[: int(moves)])} {rest}"


def _pupils_moves(rehearsal: Rehearsal, goes: Sequence[Go]) -> int:
    is_race = rehearsal.game.is_race
    return sum(is_race or at == 0 or go.action != WAIT for at, go in enumerate(goes))


_Candidate = tuple[str, str, str | None]
"""A goal, its rule, and its text if that is told by what happened."""
_Deed = tuple[int, Event]
"""An event that the teacher's move caused, and the number of that move."""


def _candidates(rehearsal: Rehearsal) -> Iterator[_Candidate]:
    deeds = [
        (number, event)
        for number, go in enumerate(rehearsal.goes, start=1)
        for move in go.played
        if move.seat == READER
        for event in move.events
        if event.kind not in _NO_AIMS
    ]
    firsts: dict[str, _Deed] = {}
    for deed in deeds:
        firsts.setdefault(deed[1].kind, deed)
    for kind, deed in firsts.items():
        # A draw after a play is only the hand being filled up.
        if kind != _PLAYED and not (kind == _DREW and _PLAYED in firsts):
            yield from _of_an_event(rehearsal, deed)
    yield from _of_cards(rehearsal, [deed for deed in deeds if deed[1].kind == _PLAYED])
    for zone, pile in rehearsal.position.piles.items():
        if deeds and zone.seat == READER and not pile:
            yield f"{len(rehearsal.goes)} empty {zone}", deeds[0][1].rule, None


def _of_an_event(rehearsal: Rehearsal, deed: _Deed) -> Iterator[_Candidate]:
    number, event = deed
    kind, rule, news = event.kind, event.rule, _news(rehearsal, deed)
    if event.seat not in (READER, None):
        yield f"{number} caused {kind}", rule, news
        return
    for name in (name for name in rehearsal.game.event_facts if name in event.facts):
        yield f"{number} with {kind} {name} {write_value(event.facts[name])}", rule, news
    if _could_move_other_counts(rehearsal, deed):
        yield f"{number} with {kind} count {len(event.transfers)}", rule, news
    yield f"{number} did {kind}", rule, news


def _could_move_other_counts(rehearsal: Rehearsal, deed: _Deed) -> bool:
    """As where the player chooses which of two piles to take."""
    (number, event), game = deed, rehearsal.game
    before = rehearsal.goes[number - 1].played[0].before
    verdicts = (game.play(before, m) for m in game.legal_moves(before, READER) if not m.cards)
    firsts = (each for made in verdicts if isinstance(made, Accepted) for each in made.events[:1])
    return len({len(each.transfers) for each in firsts if each.kind == event.kind}) > 1


def _news(rehearsal: Rehearsal, deed: _Deed) -> str | None:
    """None if it cannot be told without giving away a card that lies face down."""
    (number, event), wording = deed, rehearsal.wording
    told = wording.event(event, event.cards)
    if not _in_sight(rehearsal).issuperset(event.cards):
        facts = {"seat": event.seat, "count": len(event.cards)}
        is_safe = wording.has(f"events.{event.kind}.unseen", **facts)
        unnamed = wording.event(event, ())
        if unnamed != told and not is_safe:
            return None
        told = unnamed
    text = wording.say("making.aims.happens", news=told)
    return _limited(text, _pupils_moves(rehearsal, rehearsal.goes[:number]), wording)


def _in_sight(rehearsal: Rehearsal) -> set[Card]:
    sight = rehearsal.sight(rehearsal.opening)
    return {card for zone in sight.cards for card in sight.faces(zone)}


def _of_cards(rehearsal: Rehearsal, plays: Sequence[_Deed]) -> Iterator[_Candidate]:
    if not plays:
        return
    number, last = plays[-1]
    cards = [*dict.fromkeys(card for _, event in plays for card in event.cards)]
    if number == 1 and rehearsal.wording.has(f"goals.{_PLAYED}.{anchor(last.rule)}"):
        yield f"1 by {_PLAYED} {last.rule}", last.rule, None
    if len(last.cards) > 1:
        yield f"{number} together {len(last.cards)}", last.rule, None
    yield f"0 plays {len(plays)}", last.rule, None
    if cards and _in_sight(rehearsal).issuperset(cards):
        yield f"0 cards {write_pile(cards)}", last.rule, None
        if len(plays) > 1:
            card, _, target = last.transfers[-1]
            yield f"{number} top {target.zone} {card}", last.rule, None
