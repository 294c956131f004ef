"""Asking what happens after a move.

The two choices are about one kind of event: whether it happens, or else to whom. So just one of
them is ever true. A move is found for each before one is chosen, so they come equally often.
"""

from collections import Counter
from typing import NamedTuple

from cardrules.core.cards import Card
from cardrules.practice.examiner import Examiner, Found, Task
from cardrules.practice.phrases import (
    describe,
    no_sequel_label,
    others_move,
    sequel_label,
    who_question,
)
from cardrules.practice.situations import Situation, Table
from cardrules.practice.uses import USES, lacks
from cardrules.tutor import READER
from cardrules.tutor.pointing import Pointer


class _Choice(NamedTuple):
    found: Found
    """A move that makes it the right one."""
    text: str
    condition: object


def what_follows(examiner: Examiner) -> Task | None:
    wording, rule = examiner.wording, examiner.rule
    for kind in examiner.kinds("follows"):
        if not any(sequel_label(wording, kind, rule, seat) for seat in (READER, READER + 1)):
            continue
        hits = (
            _Choice(found, text, {kind: {"seat": found.trait.detail or "any"}})
            for found in examiner.found("follows", kind)
            if (text := sequel_label(wording, kind, rule, found.trait.detail))
            and _question(examiner, found.situation)
        )
        if not (hit := next(hits, None)):
            continue
        if miss := _near_miss(examiner, hit.found):
            return _task(examiner, kind, (hit, miss), is_about_who=False)
        if other := next((each for each in hits if each.text != hit.text), None):
            return _task(examiner, kind, (hit, other), is_about_who=True)
    return None


def _near_miss(examiner: Examiner, hit: Found) -> _Choice | None:
    """A move from which the event does not follow. It looks like the hit, if one does."""
    kind, best = hit.trait.kind, None
    if not (text := no_sequel_label(examiner.wording, kind)):
        return None
    for found in examiner.found("near_miss", kind):
        is_alike = found.trait.look == hit.trait.look
        if (is_alike or not best) and lacks(found.trait, kind):
            best = found if _question(examiner, found.situation) else best
            if is_alike and best is found:
                break
    return _Choice(best, text, {"never": {kind: {"seat": "any"}}}) if best else None


def _question(examiner: Examiner, situation: Situation) -> tuple[str, Pointer | None] | None:
    wording, move = examiner.wording, situation.move
    assert move
    if move.seat != READER:
        news = others_move(wording, move)
        return (wording.say("practice.their_sequel", news=news), None) if news else None
    words = describe(wording, situation.table, move)
    return words and (wording.say("practice.sequel", move=words[0]), words[1])


def _without_a_tie(examiner: Examiner, found: Found) -> Situation:
    """If it can be, no rank is in two hands: a tie is settled by the small print."""
    situation = examiner.varied(found)
    for card in _tied(situation):
        if card not in _tied(situation):
            continue
        for other in examiner.dice.mixed(sorted(situation.table.unseen)):
            changed = situation.recast({card: other, other: card})
            is_nearer = changed and len(_tied(changed)) < len(_tied(situation))
            if changed and is_nearer and found.trait in USES[found.use](changed):
                situation = changed
                break
    return situation


def _tied(situation: Situation) -> list[Card]:
    hands = [situation.table.position[zone] for zone in situation.table.hands]
    holders = Counter(rank for hand in hands for rank in {card.rank for card in hand})
    return [card for hand in hands for card in hand if holders[card.rank] > 1]


def _task(
    examiner: Examiner, kind: str, choices: tuple[_Choice, _Choice], is_about_who: bool
) -> Task | None:
    found = examiner.dice.pick(choices).found
    situation = _without_a_tie(examiner, found) if is_about_who else examiner.varied(found)
    table, move = situation.table, situation.move
    if not move or not (question := _question(examiner, situation)):
        return None

    def befalls(table: Table) -> tuple[int | None, ...] | None:
        if table.check(move):
            return None
        return tuple(event.seat for event in table.played(move).events if event.kind == kind)

    keys = {
        "kind": "predict",
        "ask": "choices",
        "moves": str(move),
        "choices": [{"text": choice.text, "if": choice.condition} for choice in choices],
        "task": (is_about_who and who_question(examiner.wording, kind)) or question[0],
    }
    # Where the question is who, the other hands decide it too, unless a trick does.
    has_trick = any(key.in_trick for key in examiner.game.format.seat_keys)
    reveal = table.other_hands if is_about_who and not has_trick else []
    return examiner.task(
        "sequel", table, keys, [move], 0.5, answer=befalls, look=question[1], reveal=reveal
    )
