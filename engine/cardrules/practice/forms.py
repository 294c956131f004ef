"""The ways to ask about a situation. Each gives a lesson, so the tutor judges the answer.

A form gives None if the rule has no situation for it.
"""

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move
from cardrules.core.position import Spot
from cardrules.core.shuffle import Dice
from cardrules.core.wording import Catalogue
from cardrules.practice.examiner import Examiner, Task
from cardrules.practice.house_rules import with_rule
from cardrules.practice.is_it_allowed import is_it_allowed
from cardrules.practice.phrases import goal_text
from cardrules.practice.situations import Table
from cardrules.practice.uses import FEWEST, asked_cards, chance_of_guessing
from cardrules.practice.what_follows import what_follows
from cardrules.tutor import READER, WAITED
from cardrules.tutor.pointing import Pointer
from cardrules.tutor.quiet_rules import dealing_rule

_TRIES = 2
_CHANCE_OF_A_COUNT = 0.25


def find_task(
    game: AnyGame, house: HouseRules, rule: str, stock: Field, seed: int, catalogue: Catalogue
) -> Task | None:
    """None if these house rules leave nothing to ask about the rule."""
    dice = Dice(seed * len(game.rules) + game.rules.index(rule))
    examiner = Examiner(game, with_rule(game, house, rule), rule, stock, dice, catalogue)
    forms = (form for form in dice.mixed(_FORMS) for _ in range(_TRIES))
    return next(filter(None, (form(examiner) for form in forms)), None)


def _which_fit(examiner: Examiner) -> Task | None:
    if not (found := next(examiner.found("fits"), None)):
        return None
    situation = examiner.varied(found)
    table, asked = situation.table, asked_cards(situation)
    carry = situation.move and table.carry(situation.move)
    assert carry
    onto = table.seen.faces(carry.target)[-1:] or carry.target
    task = examiner.wording.say("practice.fits", onto=onto)
    keys = {"kind": "predict", "ask": "fits", "pile": str(carry.target), "task": task}
    wrong = [move for move, fits in asked.items() if not fits]
    return examiner.task("fits", table, keys, wrong, 1 / len(asked), answer=_legal)


def _make_a_move(examiner: Examiner) -> Task | None:
    if not (found := next(examiner.found("only_way"), None)):
        return None
    table = examiner.varied(found).table
    kinds = dict.fromkeys(table.played(move).events[0].kind for move in table.legal)
    keys = {
        "goal": {"any": [*kinds] or [WAITED]},
        "opponent": "computer" if examiner.game.is_race else None,
        "strict": True,
        "task": examiner.wording.say("practice.move"),
    }
    wrong = {refusal.reason: move for move in table.own_tries if (refusal := table.check(move))}
    moves = [*wrong.values(), *table.legal[:1]]
    return examiner.task("move", table, keys, moves, chance_of_guessing(table), answer=_legal)


def _reach_a_goal(examiner: Examiner) -> Task | None:
    wording, rule = examiner.wording, examiner.rule
    kinds = (kind for kind in examiner.kinds("goal") if goal_text(wording, kind, rule))
    for found in (each for kind in kinds for each in examiner.found("goal", kind)):
        if task := goal_text(wording, found.trait.kind, rule, bool(found.trait.detail)):
            break
    else:
        return None
    table, move = examiner.varied(found)
    assert isinstance(move, Move)
    kind = found.trait.kind.removesuffix(FEWEST)
    count = len(table.own_events(move, kind)[0].transfers) if kind != found.trait.kind else None

    def right_moves(table: Table) -> tuple[Move, ...]:
        return tuple(
            each
            for each in table.legal
            for event in table.own_events(each, kind)
            if event.rule == rule and count in (None, len(event.transfers))
        )

    keys = {"goal": {"within": {"moves": 1, "goal": {kind: {"by": rule, "count": count}}}}}
    chance = len(right_moves(table)) / len(table.legal)
    return examiner.task("goal", table, keys | {"task": task}, [move], chance, answer=right_moves)


def _deal(examiner: Examiner) -> Task | None:
    game, seats = examiner.game, examiner.seats
    if examiner.rule != dealing_rule(game):
        return None
    position = game.deal(seats, examiner.dice.below(1_000_000), examiner.house)
    deck = game.layout(position, READER, dealing=True).deck.zone
    dealt = game.setup_under(seats, examiner.house)
    if not (zones := [z for z in dealt if z != deck and z.seat in (READER, None)]):
        return None
    zone = examiner.dice.pick(zones)
    # A place's number may be the very answer.
    key = "practice.deal_marked" if zone.number == len(position[zone]) else "practice.deal"
    task, look = examiner.wording.say(key, zone=zone), Pointer((Spot(zone, -1),))
    keys = {"kind": "deal", "deal": str(zone), "bare": True, "task": task}
    return Task("deal", examiner.lesson(position, keys), position, [], _CHANCE_OF_A_COUNT, look)


def _legal(table: Table) -> tuple[Move, ...]:
    return tuple(table.legal)


_FORMS = (is_it_allowed, _which_fit, _make_a_move, _reach_a_goal, what_follows, _deal)
