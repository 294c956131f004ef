"""Asking the referee as the page does, with the queries of its address."""

import json
from urllib.parse import parse_qsl

from cardrules import bridge
from cardrules.core.registry import SHIPPED
from tests.ours import OURS

LANGUAGES = ("en", "nb")
CATALOGUES = {language: OURS.texts.catalogue(language) for language in LANGUAGES}


def ask(question: str, given: str = "", language: str = "en", **rules: object) -> dict:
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
    return json.loads(bridge.call(SHIPPED, CATALOGUES, json.dumps(request)))
