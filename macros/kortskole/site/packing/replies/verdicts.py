"""Every verdict under the site's rules, for those of the referee's questions that have few."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from cardrules import bridge
from cardrules.bridge.text import write_json
from cardrules.core.cards import DECK, Pile
from cardrules.core.fields import Field
from cardrules.core.house_rules import settings_of
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue
from cardrules.referee.decks import offered
from cardrules.referee.hearing import Question
from cardrules.referee.inputs import EMPTY, Choice, Input, is_asked
from kortskole.site.packing.replies.packing import packed

_MOST = 200
"""Room for any rank on any rank, or on an empty pile."""


def is_cached(question: Question) -> bool:
    if any(not isinstance(each, Choice) and each.most > 1 for each in question.inputs):
        return False
    return next(islice(_forms(question.inputs, DECK, {}, {}), _MOST, None), None) is None


def verdicts(
    games: Registry,
    game: str,
    question: Question,
    language: str,
    catalogue: Catalogue,
    rules: Mapping[str, object],
) -> bytes:
    ask, exchanges = question.name, []
    house = games[game].read_house_rules(Field(rules))
    deck, settings = offered(games[game], house), [*map(str, settings_of(house))]
    for given in _forms(question.inputs, deck, {}, {}, settings):
        request = {"call": "referee", "game": game, "ask": ask, "rules": rules, "given": given}
        # A project's question may fail on a form that its checks never met. The page then says so.
        with suppress(Exception):
            reply = bridge.call(
                games, {language: catalogue}, json.dumps(request | {"language": language})
            )
            exchanges.append([request, json.loads(reply)])
    return write_json(packed([pair for pair in exchanges if "error" not in pair[1]])).encode()


def _forms(
    inputs: Sequence[Input],
    deck: Pile,
    given: dict[str, str],
    defaults: dict[str, str],
    settings: Sequence[str] = (),
) -> Iterator[dict[str, str]]:
    """Each way to fill in the inputs, as `web/referee/form.js` would give it."""
    if not inputs:
        yield given
        return
    first, *rest = inputs
    if not is_asked(first, defaults | given, settings):
        yield from _forms(rest, deck, given, defaults, settings)
        return
    if isinstance(first, Choice) and first.default:
        yield from _forms(rest, deck, given, {**defaults, first.name: first.default}, settings)
    may_be_empty = not isinstance(first, Choice) and first.may_be_empty
    for value in (*first.words(deck), *[EMPTY] * may_be_empty):
        yield from _forms(rest, deck, {**given, first.name: value}, defaults, settings)
