"""The texts for Learn, Practice and the coach. A game may have them, and none is asked of it."""

from cardrules.core.events import Event
from cardrules.core.game import AnyGame
from cardrules.core.wording import Wording, anchor
from cardrules.tutor.quiet_rules import racing_rule

_WHO = ("who", "Who")
_CARDS = ("card", "cards", "count")
_BY_VERB = {"instead": ("do",), "carries": ("cards", "onto"), "taps": ("zone",), "moves": ()}


def teaching_keys(game: AnyGame) -> dict[str, tuple[str, ...]]:
    """Each key, with the placeholders that are filled in wherever it is said."""
    keys: dict[str, tuple[str, ...]] = {"aim": (), "aim_end": ()}
    if racing := racing_rule(game):
        keys[f"coach.{anchor(racing)}"] = ()
    for section, offered in _BY_VERB.items():
        keys |= {f"{section}.{verb}": offered for verb in game.verbs}
    for verb in game.verbs:
        if game.verbs[verb].number and not game.verbs[verb].number_optional:
            keys[f"moves.{verb}"] = ("number",)
        keys |= {f"carries.{verb}_empty": _BY_VERB["carries"], f"others.{verb}": _WHO}
    for kind in game.event_kinds:
        keys |= {f"goals.{kind}": (), f"goals.{kind}_fewest": ()}
        keys |= {f"sequels.{kind}": _WHO, f"sequels.no_{kind}": (), f"sequels.who_{kind}": ()}
        for rule in map(anchor, game.rules):
            keys[f"goals.{kind}.{rule}"] = ()
            keys[f"sequels.{kind}.{rule}"] = _WHO
            keys[f"coach.{rule}.{kind}"] = (*_WHO, *_CARDS, *game.event_facts, "top")
            keys[f"coach.{rule}.{kind}_first"] = (*_WHO, *_CARDS, *game.event_facts)
    return keys


def say_coachs_texts(wording: Wording, event: Event) -> None:
    """Only play shows whether an event has a seat, without which nothing fills in `{who}`."""
    facts = {**event.facts, **dict.fromkeys((*_CARDS, "top"), len(event.cards))}
    facts.pop("seat", None)
    for ending in ("", "_first"):
        key = f"coach.{anchor(event.rule)}.{event.kind}{ending}"
        if wording.has(key, seat=event.seat, **facts):
            wording.say(key, seat=event.seat, **facts)
