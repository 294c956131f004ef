"""The rules that no refusal or event names. They are known by their ids."""

from cardrules.core.game import AnyGame


def racing_rule(game: AnyGame) -> str | None:
    return _named(game, "no-turns") if game.is_race else None


def dealing_rule(game: AnyGame) -> str | None:
    return _named(game, "setup", "deal")


def _named(game: AnyGame, *anchors: str) -> str | None:
    return next((rule for each in anchors if (rule := f"{game.name}.{each}") in game.rules), None)
