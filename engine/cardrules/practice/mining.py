"""Playing games to find the situations in which each rule decides something. The build does it."""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules, turned
from cardrules.core.notation import Move
from cardrules.core.position import Zone
from cardrules.practice.house_rules import mined_setting
from cardrules.practice.playing import tables
from cardrules.practice.situations import Situation, Table, reread
from cardrules.practice.stocking import Finds, Sort, Stock, stocks_of
from cardrules.practice.uses import USES
from cardrules.tutor import READER, WAIT
from cardrules.tutor.exercise import Action
from cardrules.tutor.tries import tries

_MOVES, _MOVES_WITH_A_SWITCH = 5000, 300
_MOVES_FOR_A_RULE, _TABLES_FOR_A_RULE = 1200, 36
_LOOKS_AT_A_SHAPE = 3
"""Tables of one shape are much alike, so most are passed over."""
_GROWTH = 4
"""The cards that a place may have gained since the deal before the table looks odd."""


def mine(game: AnyGame) -> dict[str, Stock]:
    """By rule."""
    usual = game.house_rules()
    finds, shapes = _search(game, islice(tables(game, usual), _MOVES), known=())
    searches = [finds]
    met = {sort.trait.rule for sort in finds.kept}
    unmet = {switch: rule for rule, switch in game.optional_rules.items() if rule not in met}
    for switch in usual.switches():
        house = turned(usual, mined_setting(game, switch))
        rule = unmet.get(switch)
        some = islice(tables(game, house), _MOVES_WITH_A_SWITCH)
        played = [*(_about(rule, game, house) if rule else some)]
        # What a house rule changes shows as a shape that has not been met, unless it only refuses.
        found, _ = _search(game, played, shapes)
        if rule and not any(sort.trait.rule == rule for sort in found.kept):
            found, _ = _search(game, played, known=())
        searches.append(found)
    stocks = stocks_of(searches)
    return {rule: stocks[rule] for rule in game.rules if rule in stocks}


def _search(
    game: AnyGame, played: Iterable[tuple[Table, Move]], known: Container[Hashable]
) -> tuple[Finds, Container[Hashable]]:
    """What is found at tables of other shapes than the known, and those shapes."""
    finds = Finds()
    met: Counter[Hashable] = Counter()
    for table, chosen in played:
        if (oddness := _oddness(table)) is None:
            continue
        met[shape := (oddness, _shape(table, chosen))] += 1
        if shape in known or met[shape] > _LOOKS_AT_A_SHAPE or not _hides_no_mark(table):
            continue
        dragged = tries(game, table.position, table.seen, dragged=True)
        is_late = not all(table.position[zone] for zone in _dealt(table) if not zone.seat)
        actions: list[Action] = [*_probes(table, dragged, chosen), WAIT]
        plain = table.without_facts if table.seen.facts else None
        for action in actions:
            situation = Situation(table, action)
            is_dragged = action in dragged and action not in table.tries
            for use, traits in USES.items():
                for trait in traits(situation):
                    needs_fact = bool(plain and trait not in traits(Situation(plain, action)))
                    sort = Sort(use, trait, is_dragged, is_late, needs_fact)
                    finds.add(sort, situation, oddness + bool(plain))
    return finds, met


def _about(rule: str, game: AnyGame, house: HouseRules) -> Iterator[tuple[Table, Move]]:
    """The reader's turns at which the rule has a say. Some rules seldom do."""
    played = islice(tables(game, house), _MOVES_FOR_A_RULE)
    own = (each for each in played if each[1].seat == READER)
    return islice((each for each in own if _has_a_say(rule, *each)), _TABLES_FOR_A_RULE)


def _has_a_say(rule: str, table: Table, chosen: Move) -> bool:
    """In the move that is made, or against a card that the reader holds."""
    if any(event.rule == rule for event in table.played(chosen).events):
        return True
    moves = table.game.candidates(table.position, READER)
    refusals = (table.check(move) for move in moves if move.cards)
    return any(each and each.rule == rule for each in refusals)


def _dealt(table: Table) -> Mapping[Zone, int]:
    return table.game.setup_under(len(table.position.seats), table.position.house)


def _oddness(table: Table) -> int | None:
    """How unlike the tables of a lesson it is. None for a hand that is too much to take in."""
    position = table.position
    grown = [zone for zone, size in _dealt(table).items() if len(position[zone]) > size + _GROWTH]
    if any(zone.seat == READER and zone in table.hands for zone in grown):
        return None
    targets = {carry.target for carry in table.carries if not carry.target.seat}
    # An empty pile takes anything, and so shows nothing of what fits.
    return 2 * (not all(position[zone] for zone in targets)) + bool(set(grown) - targets)


def _shape(table: Table, chosen: Move) -> Hashable:
    """Roughly what a table is like: which kinds of place are running out, and what is done."""
    sizes: Counter[tuple[str, int | None]] = Counter()
    for zone, pile in table.position.piles.items():
        sizes[zone.kind, zone.seat] += len(pile)
    own = tuple(min(size, 2) for (_, seat), size in sizes.items() if seat == READER)
    shared = tuple(size > 0 for (_, seat), size in sizes.items() if not seat)
    events = table.played(chosen).events
    happens = events if chosen.seat == READER or not chosen.cards else ()
    return (
        own,
        shared,
        table.seen.stuck,
        tuple(map(bool, table.seen.facts.values())),
        tuple((event.kind, event.rule, event.seat) for event in happens),
    )


def _probes(table: Table, dragged: Sequence[Move], chosen: Move) -> list[Move]:
    """All that a gesture can try, and some moves that only a real table would let one make."""
    game, position = table.game, table.position
    moves = [*dragged, *game.candidates(position, READER), chosen]
    singles = [move for move in table.own_tries if len(move.cards) == 1]
    for move in singles[:1]:
        theirs = (card for zone in table.other_hands for card in position[zone])
        moves += (move._replace(cards=(card,)) for card in islice(theirs, 5))
    for move in table.legal:
        if len(move.cards) == 1 and game.verbs[move.verb].more_cards:
            others = (each.cards for each in table.legal[:3] if len(each.cards) == 1)
            moves += (move._replace(cards=move.cards + c) for c in others if c != move.cards)
    return list(dict.fromkeys(map(table.completed, moves)))


def _hides_no_mark(table: Table) -> bool:
    """A task cannot rest on what only those who saw the game would know."""
    game, position = table.game, table.position
    for mark, value in position.marks().items():
        if not value or not (without := reread(game, position, **{mark: None})):
            continue
        is_alike = without == position or Table(game, without, None).legal == table.legal
        if not is_alike and game.view(without, READER) == game.view(position, READER):
            return False
    return True
