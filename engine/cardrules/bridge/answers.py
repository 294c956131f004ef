"""Answers and hints as JSON, with finished text."""

from collections.abc import Sequence

from cardrules.bridge.drawing import Json, spot_json, strip_json
from cardrules.core.house_rules import Setting
from cardrules.core.values import write_value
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
    game, wording = viewpoint.game, viewpoint.wording
    deck = game.deck_under(wording.seats, viewpoint.house)
    return {
        "kind": answer.kind,
        "text": " ".join(answer.sentences[-shown:]),
        "earlier": " ".join(answer.sentences[:-shown]),
        "rule": answer.rule,
        "ranks": refusal and strip_json(game, deck, refusal.fits, refusal.suits, wording),
        "houseRules": [
            _house_rule(wording, each) for each in (refusal.settings if refusal else ())
        ],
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
        **({} if pointer.choice is None else {"choice": str(write_value(pointer.choice))}),
    }


def _sentences_that_fit(sentences: Sequence[str]) -> int:
    count = len(sentences)
    while count > 1 and len(" ".join(sentences[-count:])) > _ROOM:
        count -= 1
    return count


def _house_rule(wording: Wording, setting: Setting) -> Json:
    key = "house_rule.allows_on" if setting.is_on else "house_rule.allows_off"
    return {"switch": setting.switch, "text": wording.say(key, name=wording.setting_name(setting))}
