"""Answers and hints as JSON, with finished text."""

from collections.abc import Sequence

from cardrules.bridge.drawing import Json, spot_json, strip_json
from cardrules.core.house_rules import Setting, unusual_switches
from cardrules.core.values import write_value
from cardrules.core.view import View
from cardrules.core.wording import Wording
from cardrules.tutor.directions import directions
from cardrules.tutor.lesson import Hint
from cardrules.tutor.pointing import Pointer, point_at
from cardrules.tutor.viewpoint import Answer, Viewpoint

_ROOM = 125
"""The characters that fit under the table on a phone."""


def answer_json(viewpoint: Viewpoint, answer: Answer, imposed: Sequence[Setting] = ()) -> Json:
    """`imposed` is where the table departs from the reader's house rules."""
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
        "houseRules": _house_rules(wording, refusal.settings if refusal else (), imposed)
        if answer.kind in ("refused", "solved")
        else [],
        **(_rules_json(wording) if answer.rule else {}),
        **({"blameless": True} if answer.blameless else {}),
        **({"show": pointer_json(answer.pointer)} if answer.pointer else {}),
    }


def ladder_json(hint: Hint | None, view: View, wording: Wording) -> list[Json]:
    """The rule, then the card, then the move."""
    if not hint:
        return [{"text": wording.say("hints.none")}]
    ladder = [{"text": wording.rule(hint.rule), "rule": hint.rule, **_rules_json(wording)}]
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


def _rules_json(wording: Wording) -> Json:
    """The table's, for which "Why?" words the rule. They may be others than the reader's."""
    rules = wording.house and unusual_switches(wording.house)
    return {"rules": rules} if rules else {}


def _sentences_that_fit(sentences: Sequence[str]) -> int:
    count = len(sentences)
    while count > 1 and len(" ".join(sentences[-count:])) > _ROOM:
        count -= 1
    return count


def _house_rules(
    wording: Wording, allowing: Sequence[Setting], imposed: Sequence[Setting]
) -> list[Json]:
    """A rule that the task has set aside comes first, and is not offered as a way out."""

    def told(key: str, setting: Setting) -> Json:
        key += "_off" if wording.goes_without(setting) else "_on"
        text = wording.say(f"house_rule.{key}", name=wording.setting_name(setting))
        return {"switch": setting.switch, "text": text}

    would_allow, set_aside = dict(allowing), dict(imposed)
    return [
        *(told("imposed", s) for s in sorted(imposed, key=lambda s: s.switch not in would_allow)),
        *(told("allows", each) for each in allowing if each.switch not in set_aside),
    ]
