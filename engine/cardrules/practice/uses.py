"""What a situation can be used to ask, and about which rule.

Each use gives the situation's traits. Two situations with one trait make the same point.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from cardrules.notation import Move
from cardrules.practice.situations import Situation, Table
from cardrules.tutor import READER
from cardrules.tutor.quiet_rules import racing_rule
from cardrules.view import Carry

ANY_RULE = ""
_FEWEST_CARDS = 3
"""Of fewer, the cards that fit are too easily guessed."""


class Trait(NamedTuple):
    rule: str
    detail: Any


def asked_cards(situation: Situation) -> dict[Move, bool]:
    """Whether each of the reader's cards may go where this move's card is going."""
    table, move = situation.table, situation.move
    carry = move and len(move.cards) == 1 and table.carry(move)
    if not move or not isinstance(carry, Carry) or carry.target.seat:
        return {}
    own = table.position.cards_of(READER)
    alike = (each for each in table.tries if each._replace(cards=move.cards) == move)
    return {each: each in table.legal for each in alike if each.cards and each.cards[0] in own}


def chance_of_guessing(table: Table, right: int) -> float:
    """For a reader who tries any gesture. A race also has the button for waiting."""
    return right / max(1, len({*table.tries, *table.legal}) + table.game.is_race)


def _refused(situation: Situation) -> Iterator[Trait]:
    table, move = situation.table, situation.move
    if move and (refusal := situation.refusal) and _is_tempting(situation, move):
        yield Trait(refusal.rule, (move.verb, refusal.reason))
        if (rule := _raced(situation)) and not table.game.check(table.earlier, move):
            yield Trait(rule, table.lead and table.lead.seat)


def _allowed(situation: Situation) -> Iterator[Trait]:
    table, move = situation.table, situation.move
    if move and not situation.refusal:
        yield Trait(_rule_of(table, move), (move.verb, len(move.cards)))
        if rule := _raced(situation):
            yield Trait(rule, table.lead and table.lead.seat)


def _fits(situation: Situation) -> Iterator[Trait]:
    asked, move = asked_cards(situation), situation.move
    if move in asked and len(asked) >= _FEWEST_CARDS and len(set(asked.values())) == 2:
        refusal = situation.refusal
        yield Trait(refusal.rule if refusal else _rule_of(situation.table, move), bool(refusal))


def _only_way(situation: Situation) -> Iterator[Trait]:
    """One rule allows every move that the reader has, and most gestures are wrong."""
    table, move = situation.table, situation.move
    if not move:
        if table.game.is_race and not table.legal and table.seen.stuck == (READER,):
            yield Trait(table.game.waiting_rule, "wait")
    elif not situation.refusal and chance_of_guessing(table, len(table.legal)) <= 0.5:
        rule = _rule_of(table, move)
        if all(_rule_of(table, other) == rule for other in table.legal):
            yield Trait(rule, move.verb)


def _goal(situation: Situation) -> Iterator[Trait]:
    """The move brings an event about by a rule, and another legal move would not."""
    table, move = situation.table, situation.move
    if not move or situation.refusal:
        return
    for event in table.certain(move)[0]:
        alike = [
            [each.rule for each in table.played(other).events if each.kind == event.kind]
            for other in table.legal
        ]
        if event.seat == READER and not all(event.rule in rules for rules in alike):
            is_only_cause = all(rule == event.rule for rules in alike for rule in rules)
            yield Trait(event.rule, (event.kind, is_only_cause))


def _follows(situation: Situation) -> Iterator[Trait]:
    """The trait of `ANY_RULE` is for near misses: moves that only look as if a rule applied."""
    if situation.move and not situation.refusal:
        sequels = dict(situation.sequels())
        detail = (_look(situation.table, situation.move), tuple(sequels))
        yield from (Trait(rule, detail) for rule in dict.fromkeys([*sequels.values(), ANY_RULE]))


def _look(table: Table, move: Move) -> Hashable:
    """What catches the eye: the cards, and whether they are the last or match the top card."""
    played = table.played(move)
    transfers = played.events[0].transfers[:1] if move.cards else ()
    empties = [len(played.before[each.source.zone]) == len(move.cards) for each in transfers]
    tops = [card.rank for each in transfers for card in played.before[each.target.zone][-1:]]
    return move.verb, len(move.cards), any(empties), any(c.rank in tops for c in move.cards)


def _rule_of(table: Table, move: Move) -> str:
    events = table.played(move).events
    return events[0].rule if events else ANY_RULE


def _raced(situation: Situation) -> str | None:
    """The rule that there are no turns, if a card has just landed where this one is going."""
    lead, move = situation.table.lead, situation.move
    if lead and move and lead.cards and (lead.verb, lead.number) == (move.verb, move.number):
        is_held = move.cards[0] in situation.table.position.cards_of(READER)
        return racing_rule(situation.table.game) if is_held else None
    return None


def _is_tempting(situation: Situation, move: Move) -> bool:
    """Another player's card tempts only if it would fit."""
    table = situation.table
    own = table.position.cards_of(READER)
    if len(move.cards) != 1 or move.cards[0] in own:
        return True
    mine = next(
        (each.cards[0] for each in table.tries if each.cards and each.cards[0] in own), None
    )
    if not mine:
        return False
    exchange = {mine: move.cards[0], move.cards[0]: mine}
    piles = {z: tuple(exchange.get(c, c) for c in pile) for z, pile in table.position.piles.items()}
    return not table.game.check(table.position.with_piles(piles), move)


USES: Mapping[str, Callable[[Situation], Iterator[Trait]]] = {
    "refused": _refused,
    "allowed": _allowed,
    "fits": _fits,
    "only_way": _only_way,
    "goal": _goal,
    "follows": _follows,
}
NEAR_MISS = "near_miss"
"""It is judged as `follows` is, by the trait of `ANY_RULE`."""
