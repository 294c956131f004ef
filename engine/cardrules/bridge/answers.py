"""Answers and hints as JSON, with finished text."""

from collections.abc import Sequence

from cardrules.bridge.drawing import Json, spot_json
from cardrules.core.cards import Rank
from cardrules.core.game import Refusal
from cardrules.core.view import View
from cardrules.core.wording import Wording, anchor
from cardrules.tutor.directions import directions
from cardrules.tutor.lesson import Hint
from cardrules.tutor.pointing import Pointer, point_at
from cardrules.tutor.viewpoint import Answer, Viewpoint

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
        **({"blameless": True} if answer.blameless else {}),
        **({"show": pointer_json(answer.pointer)} if answer.pointer else {}),
    }


def ladder_json(hint: Hint | None, view: View, wording: Wording) -> list[Json]:
    """The rule, then the card, then the move."""
    if not hint:
        return [{"text": wording.say("hints.none")}]
    ladder = [{"text": wording.say(f"rules.{anchor(hint.rule)}"), "rule": hint.rule}]
    if not hint.action or not (pointer := point_at(view, hint.action, hint.cards)):
        return ladder
    shown = pointer_json(pointer)
    if hint.text:
        return [{"text": hint.text}, {"text": hint.text, "show": shown}]
    look, do = directions(view, pointer, wording)
    return [*ladder, {"text": look, "look": shown}, {"text": do, "show": shown}]


def pointer_json(pointer: Pointer) -> Json:
    return {
        "sources": [spot_json(spot) for spot in pointer.sources],
        "target": pointer.target and spot_json(pointer.target),
        "button": pointer.button,
    }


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
