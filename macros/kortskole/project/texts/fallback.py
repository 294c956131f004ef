"""English for the texts that a language lacks, placed so that it never hides one that it has."""

import re
from collections.abc import Iterator, Sequence

from cardrules.core.wording import Catalogue

_VARIANTS = ("you", "other", "one", "many")
_CASES = [(person, number) for person in (".you", ".other") for number in (".one", ".many")]
_WIDER = re.compile(r"(events\.[^.]+)\.[^.]+|questions\.[^.]+\.((?:inputs|house)\..+)")
"""A key for one rule or one question. Its group is the key that the engine tries next."""
_CARDLESS = re.compile(r"^referee|\.unseen")
"""A text for hidden or made-up cards. One that names its cards cannot be said in its place."""
_CARDS = re.compile(r"\{(card|cards|top)\}")
_PLAINER = {
    "aim": ("rules.win",),
    "hints.look_at_button": ("hints.look_at_buttons",),
    "players.to_reader": ("players.reader",),
    "instead": ("tutor.no_wait",),
    "carries": ("practice.carry",),
    "taps": ("practice.tap",),
    "moves": ("practice.tap", "practice.press", "practice.pick"),
}
"""By section or key, the texts that are said where there are no words for it."""


def without_variants(key: str) -> str:
    stem, _, last = key.rpartition(".")
    return without_variants(stem) if last in _VARIANTS else key


def is_searched(key: str) -> bool:
    """Whether `Wording` chooses among this key and others. The rest are looked up as they are."""
    return not re.match(r"(page|page-[^.]+|site|sheet)\.", key)


def lacking(own: Catalogue, english: Catalogue) -> list[str]:
    """The English keys that are left to translate. A plain text does for all its variants."""
    return [
        key
        for key in english
        if key not in own and not (is_searched(key) and without_variants(key) in own)
    ]


def completed(own: Catalogue, english: Catalogue) -> Catalogue:
    if plain := own.get("common.tutor.not_stuck"):
        own = {"common.tutor.no_wait": plain + " {do}", **own}
    scopes = {key.partition(".")[0] for key in (*own, *english) if is_searched(key)}
    games = sorted(scope for scope in scopes if not scope.startswith("referee"))
    borrowed = {key: english[key] for key in lacking(own, english) if not _can_do_without(own, key)}
    stems = dict.fromkeys(without_variants(key) for key in borrowed if is_searched(key))
    first = dict(each for stem in stems for each in _own_first(own, borrowed, stem, games))
    return {**borrowed, **own, **first}


def _can_do_without(own: Catalogue, key: str) -> bool:
    """Whether the language has something plainer, which is said only if this key is absent."""
    scope, section, name, *_ = [*key.split("."), ""]
    if scope == "sheet":
        parts = f"sheet.{section}.{name}."
        return f"{section}.rules.{name}" in own or any(each.startswith(parts) for each in own)

    def has(text: str) -> bool:
        return any(_find(own, [f"{scope}.{text}", f"common.{text}"], *case) for case in _CASES)

    if section == "coach":
        # The sentence for a pile with a top card cannot be said of an empty one.
        stem = without_variants(key).partition(".")[2]
        is_needed = stem.endswith("_first") and has(stem.removesuffix("_first"))
        return has(f"rules.{name}") and not is_needed
    if section == "runs":
        return has(f"events.{name}")
    plainer = _PLAINER.get(section) or _PLAINER.get(f"{section}.{name}")
    return bool(plainer and all(map(has, plainer)))


def _own_first(
    own: Catalogue, borrowed: Catalogue, stem: str, games: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """What the language can say in this stem's place, under the keys that are tried first."""
    scope, _, name = stem.partition(".")
    is_shared = scope in ("common", "referee")
    for game in games if is_shared else [scope.removeprefix("referee-")]:
        stems = _search_order(game, name, is_referees=scope.startswith("referee"))
        for case in _CASES:
            ours, english = _find(own, stems, *case), _find(borrowed, [stem], *case)
            if not (ours and english):
                continue
            is_cardless = _CARDLESS.search(english) and not _CARDS.search(borrowed[english])
            if not (is_cardless and _CARDS.search(own[ours]) and not _CARDLESS.search(ours)):
                yield stems[0] + "".join(case), own[ours]


def _search_order(game: str, name: str, *, is_referees: bool) -> list[str]:
    """As in `Wording`, and for the referee in its `Words`."""
    wider = _WIDER.fullmatch(name)
    names = [name, wider[1] or wider[2]] if wider else [name]
    stems = [f"{scope}.{each}" for each in names for scope in (game, "common")]
    if not is_referees:
        return stems
    scopes = ["referee"] if game == "common" else [f"referee-{game}", "referee"]
    return [*(f"{scope}.{each}" for each in names for scope in scopes), *stems]


def _find(own: Catalogue, stems: Sequence[str], person: str, number: str) -> str | None:
    keys = (stem + variant for stem in stems for variant in (person + number, person, number, ""))
    return next((key for key in keys if key in own), None)
