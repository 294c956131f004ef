"""Every verdict under the usual rules, for those of the referee's questions that have few."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from cardrules import bridge
from cardrules.bridge.text import write_json
from cardrules.core.cards import Rank
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue
from cardrules.referee.hearing import Question
from cardrules.referee.inputs import EMPTY, Choice, Input
from kortskole.site.packing.replies.packing import packed

_MOST = 200
"""Room for any card on any card, or on an empty pile."""


def is_cached(question: Question) -> bool:
    if any(not isinstance(each, Choice) and each.most > 1 for each in question.inputs):
        return False
    return next(islice(_forms(question.inputs, {}), _MOST, None), None) is None


def verdicts(
    games: Registry, game: str, question: Question, language: str, catalogue: Catalogue
) -> bytes:
    ask, exchanges = question.name, []
    for given in _forms(question.inputs, {}):
        request = {"call": "referee", "game": game, "ask": ask, "rules": {}, "given": given}
        # A project's question may fail on a form that its checks never met. The page then says so.
        with suppress(Exception):
            reply = bridge.call(
                games, {language: catalogue}, json.dumps(request | {"language": language})
            )
            exchanges.append([request, json.loads(reply)])
    return write_json(packed([pair for pair in exchanges if "error" not in pair[1]])).encode()


def _forms(inputs: Sequence[Input], given: dict[str, str]) -> Iterator[dict[str, str]]:
    """Each way to fill in the inputs, as `web/referee/form.js` would give it."""
    if not inputs:
        yield given
        return
    first, *rest = inputs
    is_asked = all(given.get(name) not in values for name, values in first.unless.items())
    if not is_asked or (isinstance(first, Choice) and first.default):
        yield from _forms(rest, given)
    for value in _values(first) if is_asked else ():
        yield from _forms(rest, {**given, first.name: value})


def _values(declared: Input) -> Sequence[str]:
    if isinstance(declared, Choice):
        return declared.options
    return [*(rank.label for rank in Rank), *([EMPTY] if declared.may_be_empty else [])]
