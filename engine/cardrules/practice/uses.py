"""What a situation can be used to ask, and about which rule.

Each use gives the situation's traits. Two situations with one trait make the same point.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from cardrules.core.notation import Move
from cardrules.practice.situations import Situation, Table
from cardrules.practice.temptation import is_close_call, is_tempting
from cardrules.tutor import READER
from cardrules.tutor.quiet_rules import racing_rule

ANY_RULE = ""
FEWEST = "_fewest"
"""After an event's kind: the event with as few cards as a move can give it."""
_FEWEST_CARDS = 3
"""Among fewer, the cards that fit are too easily guessed."""
_MOST_WAYS = 3
"""With more legal moves than this, finding one is no task."""


class Trait(NamedTuple):
    rule: str
    detail: Hashable
    kind: str = ""
    """The event that it is about, for which a catalogue must have words."""
    look: tuple[Hashable, ...] = ()
    """What catches the eye. Two moves that look alike are easily taken for each other."""
    is_easy: bool = False
    """The move is allowed, and so would a rank next to it be."""


def asked_cards(situation: Situation) -> dict[Move, bool]:
    """Whether each of the reader's cards may go where this move's card is going."""
    table, move = situation.table, situation.move
    if not move or len(move.cards) != 1 or move not in table.own_tries:
        return {}
    if not (carry := table.carry(move)) or carry.target.seat:
        return {}
    alike = (m for m in table.own_tries if (m.verb, m.number) == (move.verb, move.number))
    return {each: each in table.legal for each in alike if each.cards}


def chance_of_guessing(table: Table) -> float:
    """For a reader who tries any gesture with their own cards. A race can also be waited in."""
    gestures = len({*table.own_tries, *table.legal}) + table.game.is_race
    return (len(table.legal) or 1) / max(1, gestures)


def order_rule(table: Table) -> str | None:
    """The rule that says who may move when."""
    return racing_rule(table.game) if table.game.is_race else table.game.waiting_rule


def _refused(situation: Situation) -> Iterator[Trait]:
    table, move = situation.table, situation.own_move
    if not move or not (refusal := situation.refusal) or not _can_be_shown(table, move):
        return
    if is_tempting(table, move, refusal):
        yield Trait(refusal.rule, (move.verb, refusal.reason))
    rule = racing_rule(table.game)
    if rule and _follows_a_card(table, move) and not table.game.check(table.earlier, move):
        yield Trait(rule, (move.verb, table.lead and table.lead.seat))


def _allowed(situation: Situation) -> Iterator[Trait]:
    table, move = situation.table, situation.own_move
    if move and not situation.refusal and not _is_pointless(table, move):
        detail = move.verb, len(move.cards) > 1
        yield Trait(_rule_of(table, move), detail, is_easy=not is_close_call(table, move))
        if (rule := order_rule(table)) and _follows_a_card(table, move):
            yield Trait(rule, (move.verb, "after", table.lead and table.lead.seat))


def _fits(situation: Situation) -> Iterator[Trait]:
    table, move, asked = situation.table, situation.own_move, asked_cards(situation)
    if not move or len(asked) < _FEWEST_CARDS or len(set(asked.values())) < 2:
        return
    if not (refusal := situation.refusal):
        yield Trait(_rule_of(table, move), "fits", is_easy=not is_close_call(table, move))
    elif is_tempting(table, move, refusal):
        yield Trait(refusal.rule, refusal.reason)


def _only_way(situation: Situation) -> Iterator[Trait]:
    """One rule allows every move that the reader has, and most gestures are wrong."""
    table, move = situation.table, situation.own_move
    if not situation.move:
        if table.game.is_race and not table.legal and table.seen.stuck == (READER,):
            yield Trait(table.game.waiting_rule, "wait")
        return
    if not move or situation.refusal or len(table.legal) > _MOST_WAYS:
        return
    cards = {card for each in table.own_tries for card in each.cards}
    if chance_of_guessing(table) <= 0.5 and not (move.cards and len(cards) < _FEWEST_CARDS):
        rule = _rule_of(table, move)
        if all(_rule_of(table, other) == rule for other in table.legal):
            yield Trait(rule, move.verb)


def _goal(situation: Situation) -> Iterator[Trait]:
    """The move brings an event about by a rule, and most other legal moves would not.

    The detail says whether no other rule could bring that event about here.
    """
    table, move = situation.table, situation.own_move
    if not move or situation.refusal or len(table.legal) < 2:
        return
    for event in table.certain(move)[0]:
        if event.seat != READER:
            continue
        alike = [table.own_events(other, event.kind) for other in table.legal]
        right = sum(any(each.rule == event.rule for each in events) for events in alike)
        if 2 * right <= len(alike):
            is_only_cause = all(each.rule == event.rule for events in alike for each in events)
            yield Trait(event.rule, is_only_cause, event.kind)
        sizes = [len(each.transfers) for events in alike for each in events]
        size = len(event.transfers)
        if right == len(alike) == len(sizes) and sum(each <= size for each in sizes) == 1:
            yield Trait(event.rule, True, event.kind + FEWEST, look=(move.number,))


def _follows(situation: Situation) -> Iterator[Trait]:
    """Something is sure to follow from the move. The detail is whom it befalls."""
    table, move = situation.table, _foreseen(situation)
    if move:
        for event in table.certain(move)[0][1:]:
            yield Trait(event.rule, event.seat, event.kind, _look(table, move))


def _near_miss(situation: Situation) -> Iterator[Trait]:
    """All that follows from the move is sure, and the game goes on. The detail lists it."""
    table, move = situation.table, _foreseen(situation)
    if move:
        events, is_gamble = table.certain(move)
        if not is_gamble and not table.game.outcome(table.played(move).after):
            detail = (_rule_of(table, move), *dict.fromkeys(event.kind for event in events))
            yield Trait(ANY_RULE, detail, look=_look(table, move))


def lacks(near_miss: Trait, kind: str) -> bool:
    return isinstance(near_miss.detail, tuple) and kind not in near_miss.detail[1:]


def _foreseen(situation: Situation) -> Move | None:
    """A legal move whose sequel can be asked for. Another player's may name no cards."""
    move = situation.move
    return (
        move if move and not situation.refusal and (situation.own_move or not move.cards) else None
    )


def _look(table: Table, move: Move) -> tuple[Hashable, ...]:
    """Who does what, whether with a place's last cards, and how many of a rank then lie there."""
    played = table.played(move)
    empties, alike = False, len(move.cards)
    for each in played.events[0].transfers[:1] if move.cards and played.events else ():
        empties = len(played.before[each.source.zone]) == len(move.cards)
        alike += sum(card.rank == each.card.rank for card in table.seen.faces(each.target.zone))
    return move.seat, move.verb, empties, alike > 2


def _rule_of(table: Table, move: Move) -> str:
    events = table.played(move).events
    return events[0].rule if events else ANY_RULE


def _can_be_shown(table: Table, move: Move) -> bool:
    """A hand can be turned for a question, but a card down in a pile cannot."""
    return all(card in table.shown or table.place_of(card) in table.hands for card in move.cards)


def _is_pointless(table: Table, move: Move) -> bool:
    """An exchange of two cards of one rank."""
    places, ranks = set(map(table.place_of, move.cards)), {card.rank for card in move.cards}
    return len(places) > len(ranks)


def _follows_a_card(table: Table, move: Move) -> bool:
    """Whether a card has just landed where this one of the reader's is going."""
    return table.has_just_landed(move) and move in table.own_tries


USES: Mapping[str, Callable[[Situation], Iterator[Trait]]] = {
    "refused": _refused,
    "allowed": _allowed,
    "fits": _fits,
    "only_way": _only_way,
    "goal": _goal,
    "follows": _follows,
    "near_miss": _near_miss,
}


def shelf(use: str, kind: str = "") -> str:
    """The key in a stock for the situations of this use, and about this kind of event."""
    return f"{use} {kind}".strip()
