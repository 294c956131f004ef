"""Choosing the move to hint at, and telling bad luck from a bad move, without peeking."""

from collections import Counter
from dataclasses import replace

from cardrules.bots import computer_move
from cardrules.core.house_rules import Setting, turned
from cardrules.tutor import READER
from cardrules.tutor.exercise import Action, Attempt, Exercise, Result
from cardrules.tutor.imagining import imagined
from cardrules.tutor.opponents import Opponents
from cardrules.tutor.search import Route, search

_WORLDS = 5
_BUDGET = 150


def imagine(
    exercise: Exercise, attempt: Attempt, count: int = _WORLDS
) -> tuple[Exercise, list[Attempt]]:
    """The exercise as the reader can know it: with no script, and the unseen cards dealt anew."""
    game = exercise.game
    worlds = imagined(game, attempt.position, game.sight(attempt.position, READER), count)
    unscripted = replace(exercise, opponents=Opponents(still=exercise.opponents.still))
    return unscripted, [Attempt(world, attempt.progress) for world in worlds]


def advise(exercise: Exercise, attempt: Attempt) -> Action | None:
    """The first move of a route that always works, or else the one that helps most often."""
    exercise, worlds = imagine(exercise, attempt)
    house = attempt.position.house
    flags = [name for name in house.may_be_set_aside if getattr(house, name) is True]
    if not flags:
        return _best(exercise, worlds)
    # Moves that a player never has to make, such as stacking, swamp the search and go in circles.
    plain = replace(exercise, plainer=turned(house, *(Setting(name, False) for name in flags)))
    needs_them = not _arrives(plain, worlds) and _arrives(exercise, worlds)
    return _best(exercise if needs_them else plain, worlds)


def _arrives(exercise: Exercise, worlds: list[Attempt]) -> bool:
    return any(search(exercise, world, _BUDGET).verdict == "reachable" for world in worlds)


def _best(exercise: Exercise, worlds: list[Attempt]) -> Action | None:
    votes: Counter[Action] = Counter()
    for world in worlds:
        outlook = search(exercise, world, _BUDGET)
        if not outlook.route:
            continue
        arrives = outlook.verdict == "reachable"
        others = (other for other in worlds if other is not world)
        if arrives and all(_solves(exercise, other, outlook.route) for other in others):
            return outlook.route[0]
        votes[outlook.route[0]] += 2 if arrives else 1

    def is_safe(action: Action) -> bool:
        return not exercise.goal.failed(exercise.attempt(worlds[0], action).attempt.progress)

    usual = computer_move(exercise.game, worlds[0].position, READER)
    options = filter(is_safe, exercise.actions(worlds[0]))
    return max(options, key=lambda action: (votes[action], action == usual), default=None)


def was_unlucky(exercise: Exercise, before: Attempt, action: Action, result: Result) -> bool:
    """Whether it was the unseen cards, and not the move, that lost the goal.

    A move that turns up an unseen card is a gamble, and blameless if it could have come off.
    Any other is blameless if it works with most of the ways that the cards might have lain.
    """
    known = exercise.game.sight(before.position, READER).cards
    gambled = any(
        known[transfer.source.zone][transfer.source.index] is None
        for played in result.played[:1]
        for event in played.events[:1]
        for transfer in event.transfers
    )
    exercise, worlds = imagine(exercise, before)
    afters = (
        exercise.attempt(world, action).attempt
        for world in worlds
        if exercise.allows(world, action)
    )
    saved = (search(exercise, after, _BUDGET).verdict == "reachable" for after in afters)
    return any(saved) if gambled else sum(saved) > len(worlds) / 2


def _solves(exercise: Exercise, attempt: Attempt, route: Route) -> bool:
    for action in route:
        if not exercise.allows(attempt, action):
            return False
        attempt = exercise.attempt(attempt, action).attempt
        if exercise.is_solved(attempt):
            return True
    return False
