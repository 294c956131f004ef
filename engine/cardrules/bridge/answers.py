"""Answers and hints as JSON, with finished text."""

from collections.abc import Sequence

from cardrules.bridge.drawing import Json, button_label, spot_json
from cardrules.cards import Card, Rank
from cardrules.game import Refusal
from cardrules.position import Spot
from cardrules.tutor.lesson import Hint
from cardrules.tutor.pointing import Pointer, point_at
from cardrules.tutor.viewpoint import Answer, Viewpoint
from cardrules.view import View
from cardrules.wording import Wording, anchor

_ROOM = 125
"""The characters that fit under the table on a phone."""


def answer_json(viewpoint: Viewpoint, answer: Answer) -> Json:
    # A solved lesson shows its takeaway alone.
    shown = 1 if answer.kind == "solved" else _sentences_that_fit(answer.sentences)
    refusal = answer.refusal
    allowed_by = refusal.allowed_by if refusal else ()
    return {
        "kind": answer.kind,
        "text": " ".join(answer.sentences[-shown:]),
        "earlier": " ".join(answer.sentences[:-shown]),
        "rule": answer.rule,
        "ranks": _ranks(refusal, viewpoint.wording) if refusal and refusal.fits else None,
        "houseRules": [_house_rule(viewpoint, name) for name in allowed_by],
    }


def ladder_json(hint: Hint | None, view: View, wording: Wording) -> list[Json]:
    """The rule, then the card, then the move."""
    if not hint:
        return [{"text": wording.say("hints.none")}]
    ladder = [{"text": wording.say(f"rules.{anchor(hint.rule)}"), "rule": hint.rule}]
    if not hint.action or not (pointer := point_at(view, hint.action, hint.cards)):
        return ladder
    look, do = _directions(view, pointer, wording)
    shown = pointer_json(pointer)
    return [*ladder, {"text": look, "look": shown}, {"text": do, "show": shown}]


def pointer_json(pointer: Pointer) -> Json:
    return {
        "sources": [spot_json(spot) for spot in pointer.sources],
        "target": pointer.target and spot_json(pointer.target),
        "button": pointer.button,
    }


def _directions(view: View, pointer: Pointer, wording: Wording) -> tuple[str, str]:
    """Where to look, and what to do."""
    say, cards = wording.say, _faces(view, pointer.sources)
    if pointer.button:
        label = button_label(pointer.button, wording)
        if cards:
            return say("hints.look", at=cards[:1]), say("hints.pick", cards=cards, label=label)
        return say("hints.look_at_buttons"), say("hints.press", label=label)
    zone = pointer.sources[0].zone
    if not pointer.target:
        return say("hints.look", at=zone), say("hints.tap", zone=zone)
    if not cards:
        return say("hints.look", at=zone), say("hints.carry_top", zone=zone, to=pointer.target.zone)
    onto = _faces(view, [pointer.target]) or pointer.target.zone
    return say("hints.look", at=cards), say("hints.carry", cards=cards, to=onto)


def _faces(view: View, spots: Sequence[Spot]) -> tuple[Card, ...]:
    cards = (view.sight.cards[spot.zone][spot.index] for spot in spots if spot.index >= 0)
    return tuple(filter(None, cards))


def _sentences_that_fit(sentences: Sequence[str]) -> int:
    count = len(sentences)
    while count > 1 and len(" ".join(sentences[-count:])) > _ROOM:
        count -= 1
    return count


def _ranks(refusal: Refusal, wording: Wording) -> Json:
    return {
        "name": wording.say("would_fit", ranks=refusal.fits),
        "strip": [{"label": rank.label, "fits": rank in refusal.fits} for rank in Rank],
    }


def _house_rule(viewpoint: Viewpoint, switch: str) -> Json:
    key = "house_rule.allows_off" if viewpoint.house.switches()[switch] else "house_rule.allows_on"
    name = viewpoint.wording.say(f"switches.{switch}.name")
    return {"switch": switch, "text": viewpoint.wording.say(key, name=name)}
