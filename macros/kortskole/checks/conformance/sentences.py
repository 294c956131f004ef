"""Checking that refusals and events can be told in every language, and give no card away."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from operator import methodcaller

from cardrules.core.cards import Card, Pile
from cardrules.core.events import Event
from cardrules.core.game import AnyGame, Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.view import Sight
from cardrules.core.wording import Wording
from cardrules.tutor import READER
from cardrules.tutor.exercise import Played
from cardrules.tutor.viewpoint import Viewpoint
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.checks.conformance.person import note_sentence_without_you
from kortskole.checks.conformance.teaching_texts import say_coachs_texts

_TRACER = "\0"
"""Put in a fact's place, to see whether a sentence uses it."""


class _Reader(Viewpoint):
    def __init__(self, game: AnyGame) -> None:
        self.game = game


def check_refusal(inquiry: Inquiry, position: Position, move: Move, refusal: Refusal) -> None:
    members, game = "objection check", inquiry.game
    if refusal.rule not in game.rules:
        inquiry.fault(
            members, "rule_not_declared", refusal.rule, value=refusal.rule, known=game.rules
        )
    seen = {*_faces(game.sight(position, move.seat)), *move.cards}
    key = f"refusals.{refusal.reason}"

    def say(wording: Wording) -> None:
        if not wording.refusal(refusal).strip():
            inquiry.fault(members, "text_empty", key, name=key)
        for name, code in _unspeakable(refusal.facts, seen):
            if _TRACER in wording.refusal(refusal._replace(facts={**refusal.facts, name: _TRACER})):
                inquiry.fault(members, code, key, name=key, fact=name)

    inquiry.word(members, say, len(position.seats))
    if refusal.facts.get("seat") == move.seat:
        note_sentence_without_you(inquiry, methodcaller("refusal", refusal), move.seat)


def check_narration(inquiry: Inquiry, played: Played) -> None:
    sights = _Reader(inquiry.game).sights(played)
    for event, (before, after) in zip(played.events, sights, strict=True):
        faces = (
            before.cards[each.source.zone][each.source.index]
            or after.cards[each.target.zone][each.target.index]
            for each in event.transfers
        )
        named, seen = tuple(filter(None, faces)), {*_faces(before), *_faces(after)}
        say = partial(_say_event, inquiry, event, named, seen)
        inquiry.word("carry_out", say, len(played.before.seats))
        if event.facts.get("seat", event.seat) == READER:
            note_sentence_without_you(inquiry, methodcaller("event", event, named), READER)


def _say_event(
    inquiry: Inquiry, event: Event, named: Pile, seen: Collection[Card], wording: Wording
) -> None:
    key = f"events.{event.kind}"
    # `kortskole replay` names every card, and a reader only those that were seen.
    if not all(wording.event(event, cards).strip() for cards in (event.cards, named)):
        inquiry.fault("carry_out", "text_empty", key, name=key)
    wording.run([event, event], named * 2)
    unspeakable = list(_unspeakable(event.facts, seen))
    if event.cards and not named:
        unspeakable.append(("cards", "needs_unseen"))
    for name, code in unspeakable:
        if _TRACER in wording.event(event._replace(facts={**event.facts, name: _TRACER}), named):
            inquiry.fault("carry_out", code, key, name=key, fact=name)
    say_coachs_texts(wording, event)


def _unspeakable(facts: Mapping[str, object], seen: Collection[Card]) -> Iterator[tuple[str, str]]:
    """Each fact that a sentence may not use, with the code that says why."""
    for name, value in facts.items():
        values = (
            value if isinstance(value, tuple | list) and not isinstance(value, Card) else [value]
        )
        if value is None:
            yield name, "fact_is_none"
        elif any(isinstance(each, Card) and each not in seen for each in values):
            yield name, "secret_told"


def _faces(sight: Sight) -> Iterator[Card]:
    return (card for zone in sight.cards for card in sight.faces(zone))
