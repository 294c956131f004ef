"""Asking whether a move is allowed.

A yes and a no that look alike are both found before one is chosen, so they come equally often.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from cardrules.core.house_rules import unusual_settings
from cardrules.core.notation import Move
from cardrules.practice.examiner import Examiner, Found, Task
from cardrules.practice.phrases import describe
from cardrules.practice.situations import Situation, Table, reread
from cardrules.practice.temptation import is_tempting, with_neighbours
from cardrules.practice.uses import order_rule
from cardrules.tutor import READER

_Opposites = Callable[[Situation], Iterator[Situation]]


def is_it_allowed(examiner: Examiner) -> Task | None:
    use, other_use = examiner.dice.mixed(("refused", "allowed"))
    firsts, others = _worded(examiner, use), _worded(examiner, other_use)
    if not (first := next(firsts, None)):
        return _unopposed(examiner, others)
    unlike = []
    for other in others:
        if _move(other.situation).verb == _move(first.situation).verb:
            return _either(examiner, first, other)
        unlike.append(other)
    if not unlike:
        return _unopposed(examiner, chain([first], firsts))
    return _with_an_opposite(examiner, [first]) or _either(examiner, first, unlike[0])


def _worded(examiner: Examiner, use: str) -> Iterator[Found]:
    for found in examiner.found(use):
        if describe(examiner.wording, found.situation.table, _move(found.situation)):
            yield found


def _either(examiner: Examiner, *pair: Found) -> Task | None:
    situation = examiner.varied(examiner.dice.pick(pair))
    return _task(examiner, situation, about=situation)


def _unopposed(examiner: Examiner, candidates: Iterable[Found]) -> Task | None:
    """A house rule may have done away with the move. The one in its place is then the yes.

    Or it may bar a last card, which is a yes while there is one more.
    """
    instead = [_with_another_verb, _with_one_more_card] if unusual_settings(examiner.house) else []
    return _with_an_opposite(examiner, candidates, *instead)


def _with_an_opposite(
    examiner: Examiner, candidates: Iterable[Found], *more: _Opposites
) -> Task | None:
    """For moves that the rule only forbids, or only allows. Another gives the other answer."""
    for found in candidates:
        for opposites in (_with_next_rank, _with_another_card, *more):
            if _has(opposites, found.situation):
                situation = examiner.varied(found, also=partial(_has, opposites))
                pair = situation, examiner.dice.pick(list(opposites(situation)))
                return _task(examiner, examiner.dice.pick(pair), about=situation)
    return None


def _has(opposites: _Opposites, situation: Situation) -> bool:
    return any(True for _ in opposites(situation))


def _with_next_rank(situation: Situation) -> Iterator[Situation]:
    for cards in with_neighbours(situation.table, _move(situation)):
        if (other := situation.recast(cards)) and bool(other.refusal) != bool(situation.refusal):
            yield other


def _with_another_card(situation: Situation) -> Iterator[Situation]:
    table, verb = situation.table, _move(situation).verb
    for move in (each for each in table.own_tries if each.verb == verb):
        refusal = table.check(move)
        is_worth_asking = not refusal or is_tempting(table, move, refusal)
        if bool(refusal) != bool(situation.refusal) and is_worth_asking:
            yield Situation(table, move)


def _with_another_verb(situation: Situation) -> Iterator[Situation]:
    table, move = situation.table, _move(situation)
    as_usual = replace(table.position, house=table.game.house_rules())
    if situation.refusal and not move.cards and not table.game.check(as_usual, move):
        yield from (Situation(table, other) for other in table.legal if not other.cards)


def _with_one_more_card(situation: Situation) -> Iterator[Situation]:
    table, move = situation.table, _move(situation)
    if not situation.refusal or table.position.cards_of(READER) != move.cards:
        return
    earlier = table.earlier
    for stock, pile in earlier.piles.items():
        if move.cards and not stock.seat and pile and pile[0] in table.unseen:
            hand = table.place_of(move.cards[0])
            fuller = earlier.with_piles({stock: pile[1:], hand: (*earlier[hand], pile[0])})
            other = reread(table.game, fuller) and Table.reached(table.game, fuller, table.lead)
            if other and not other.check(move):
                yield Situation(other, move)


def _task(examiner: Examiner, situation: Situation, about: Situation) -> Task | None:
    """If `about` names a card in another hand, that hand is shown whichever move is asked."""
    table, move, say = situation.table, _move(situation), examiner.wording.say
    if not (words := describe(examiner.wording, table, move)):
        return None
    places = {about.table.place_of(card) for card in _move(about).cards}
    task = say("practice.allowed", move=words[0])
    if examiner.rule == order_rule(table) and table.lead and table.has_just_landed(move):
        task = f"{say('practice.landed', seat=table.lead.seat, cards=table.lead.cards)} {task}"
    return examiner.task(
        "allowed",
        table,
        {"kind": "predict", "ask": "allowed", "moves": move.action, "task": task},
        [move],
        0.5,
        answer=lambda each: each.check(move) is None,
        look=words[1],
        reveal=[zone for zone in table.other_hands if zone in places],
    )


def _move(situation: Situation) -> Move:
    assert situation.move
    return situation.move
