"""Choosing the move to hint at, and telling bad luck from a bad move, without peeking."""

from collections import Counter
from dataclasses import replace

from cardrules.bots import computer_move
from cardrules.core.game import Accepted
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
    action = _best(exercise, worlds)
    if action and _can_be_taken_back(exercise, worlds[0], action):
        # The next hint might do just that, so a move that lasts is better wherever one will do.
        actions = exercise.actions(worlds[0])
        lasting = tuple(a for a in actions if not _can_be_taken_back(exercise, worlds[0], a))
        if all(search(exercise, w, _BUDGET, lasting).verdict == "reachable" for w in worlds):
            return _best(exercise, worlds, lasting)
    return action


def _can_be_taken_back(exercise: Exercise, attempt: Attempt, action: Action) -> bool:
    game, before = exercise.game, attempt.position
    if isinstance(action, str) or not isinstance(made := game.play(before, action), Accepted):
        return False
    alike = (move for move in game.legal_moves(made.position, READER) if move.verb == action.verb)
    results = (game.play(made.position, move) for move in alike)
    return any(isinstance(each, Accepted) and each.position == before for each in results)


def _best(exercise: Exercise, worlds: list[Attempt], first: Route | None = None) -> Action | None:
    votes: Counter[Action] = Counter()
    for world in worlds:
        outlook = search(exercise, world, _BUDGET, first)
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
    options = filter(is_safe, first or exercise.actions(worlds[0]))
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
