"""Playing games to find the situations in which each rule decides something. The build does it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import chain, count, zip_longest

from cardrules.bots import STRENGTHS, computer_move
from cardrules.fields import Field, InputError
from cardrules.game import AnyGame
from cardrules.notation import Move
from cardrules.position import HouseRules
from cardrules.practice.situations import Situation, Table
from cardrules.practice.uses import ANY_RULE, NEAR_MISS, USES, Trait
from cardrules.shuffle import Dice
from cardrules.tutor import READER
from cardrules.tutor.exercise import WAIT, Action
from cardrules.tutor.tries import tries

Stock = dict[str, list[dict[str, object]]]
"""One rule's written situations, by their use."""
_Found = dict[tuple[str, Trait], list[Situation]]

_MOVES, _MOVES_WITH_A_SWITCH = 6000, 300
_LONGEST_GAME = 1000
_LOOKS_AT_A_SHAPE = 2
"""Tables of one shape are much alike, so most are passed over."""
_OF_A_TRAIT, _OF_A_USE = 4, 12


def mine(game: AnyGame) -> dict[str, Stock]:
    """By rule. House rules add only to the uses that the usual rules leave empty."""
    usual = game.house_rules()
    stocks = _stocks(_search(game, usual, _MOVES))
    for switch in usual.switches():
        more = _stocks(_search(game, usual.flipped(switch), _MOVES_WITH_A_SWITCH))
        for rule, stock in more.items():
            stocks[rule] = stock | stocks.get(rule, {})
    return {rule: stocks[rule] for rule in game.rules if rule in stocks}


def _search(game: AnyGame, house: HouseRules, moves: int) -> _Found:
    found: _Found = {}
    met: Counter[Hashable] = Counter()
    dice = Dice(0)
    for table, chosen in _tables(game, house, moves, dice):
        actions: list[Action] = []
        met[shape := _shape(table, chosen)] += 1
        if met[shape] <= _LOOKS_AT_A_SHAPE and _hides_no_mark(table):
            actions = [*_probes(table), WAIT]
        for action in actions:
            situation = Situation(table, action)
            for key in ((use, trait) for use in USES for trait in USES[use](situation)):
                # Each table with a trait is as likely to be kept as any other.
                met[key] += 1
                kept = found.setdefault(key, [])
                if len(kept) < _OF_A_TRAIT:
                    kept.append(situation)
                elif (at := dice.below(met[key])) < _OF_A_TRAIT:
                    kept[at] = situation
    return found


def _tables(
    game: AnyGame, house: HouseRules, moves: int, dice: Dice
) -> Iterator[tuple[Table, Move]]:
    """Whole games between careless players: each table, with the move that is made at it."""
    for seed in count():
        table = Table.reached(game, game.deal(game.seat_counts[0], 1000 * seed, house), None)
        moves -= 1
        for _ in range(_LONGEST_GAME):
            if not table or not (move := _careless_move(table, dice)):
                break
            yield table, move
            table, moves = Table.reached(game, table.position, move), moves - 1
        if moves <= 0:
            return


def _careless_move(table: Table, dice: Dice) -> Move | None:
    game, position = table.game, table.position
    for seat in dice.mixed(position.seats):
        if move := computer_move(game, position, seat, dice.pick(STRENGTHS)):
            return move if dice.below(4) else dice.pick(game.legal_moves(position, seat))
    return None


def _shape(table: Table, chosen: Move) -> Hashable:
    """Roughly what a table is like: which kinds of place are running out, and what is done."""
    sizes: Counter[tuple[str, int | None]] = Counter()
    for zone, pile in table.position.piles.items():
        sizes[zone.kind, zone.seat] += len(pile)
    own = tuple(min(size, 2) for (_, seat), size in sizes.items() if seat in (READER, None))
    happens = table.played(chosen).events if chosen.seat == READER else ()
    return own, table.seen.stuck, tuple((event.kind, event.rule) for event in happens)


def _probes(table: Table) -> list[Move]:
    """All that a gesture can try, and some moves that only a real table would let one make."""
    game, position = table.game, table.position
    moves = [*tries(game, position, table.seen, dragged=True), *game.candidates(position, READER)]
    singles = [move for move in table.tries if len(move.cards) == 1]
    for move in singles[:1]:
        theirs = (card for zone in table.other_hands for card in position[zone])
        moves += (move._replace(cards=(card,)) for card in theirs)
    for move in table.legal:
        if len(move.cards) == 1 and game.verbs[move.verb].more_cards:
            others = (each.cards for each in singles[:2] if each.cards != move.cards)
            moves += (move._replace(cards=move.cards + cards) for cards in others)
    return list(dict.fromkeys(moves))


def _hides_no_mark(table: Table) -> bool:
    """A task cannot rest on what only those who saw the game would know."""
    game, position = table.game, table.position
    written = game.write_position(position)
    for mark in position.marks():
        try:
            without = game.read_position(Field({**written, mark: None}), position.house)
        except InputError:
            continue
        is_alike = without == position or game.legal_moves(without, READER) == table.legal
        if not is_alike and game.view(without, READER) == game.view(position, READER):
            return False
    return True


def _stocks(found: _Found) -> dict[str, Stock]:
    kinds: dict[tuple[str, str], list[list[Situation]]] = {}
    for (use, (rule, detail)), situations in found.items():
        if rule != ANY_RULE:
            kinds.setdefault((rule, use), []).append(situations)
        if rule != ANY_RULE and use == "follows":
            kinds.setdefault((rule, NEAR_MISS), []).extend(_near_misses(found, rule, detail[0]))
    stocks: dict[str, Stock] = {}
    for (rule, use), lists in kinds.items():
        in_turn = dict.fromkeys(filter(None, chain(*zip_longest(*lists))))
        if kept := [situation.written() for situation in list(in_turn)[:_OF_A_USE]]:
            stocks.setdefault(rule, {})[use] = kept
    return stocks


def _near_misses(found: _Found, rule: str, look: Hashable) -> Iterator[list[Situation]]:
    """Moves that look like one from which something follows by this rule, but are not."""
    for (use, trait), situations in found.items():
        is_plain = use == "follows" and trait.rule == ANY_RULE
        if is_plain and trait.detail[0] == look:
            yield [each for each in situations if rule not in dict(each.sequels()).values()]
