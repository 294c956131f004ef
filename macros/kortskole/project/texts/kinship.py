"""Which language or game a code or a key belongs to."""

from collections.abc import Collection

from cardrules.core.wording import Catalogue

_SAME_AS = {"no": "nb"}


def base_language(code: str) -> str:
    """`pt` for `pt-BR`. Codes with the same base rightly share their words."""
    base = code.partition("-")[0]
    return _SAME_AS.get(base, base)


def game_of_key(key: str) -> str:
    """What would be the game of a catalogue's key: `spit.…`, `referee-spit.…` or `sheet.spit.…`."""
    return key.removeprefix("sheet.").removeprefix("referee-").partition(".")[0]


def without_games(catalogue: Catalogue, games: Collection[str]) -> Catalogue:
    return {key: text for key, text in catalogue.items() if game_of_key(key) not in games}
