"""Asking the referee as the page does, with the queries of its address."""

import json
from urllib.parse import parse_qsl

from cardrules import bridge
from kortskole.catalogues import load_catalogue

LANGUAGES = ("en", "nb")
CATALOGUES = {language: load_catalogue(language) for language in LANGUAGES}


def ask(question: str, given: str = "", language: str = "en", **rules: bool) -> dict:
    """`question` is `game.name`, and `given` reads `top=K card=5`."""
    game, name = question.split(".")
    request = {
        "call": "referee",
        "language": language,
        "game": game,
        "ask": name,
        "rules": rules,
        "given": dict(parse_qsl(given, separator=" ")),
    }
    return json.loads(bridge.call(CATALOGUES, json.dumps(request)))
