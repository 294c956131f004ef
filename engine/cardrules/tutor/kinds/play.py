"""A lesson in which the reader makes moves until a goal holds."""

from collections.abc import Mapping

from cardrules.bots import computer_move
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.history import with_history, write_history
from cardrules.core.notation import Move
from cardrules.core.view import Button
from cardrules.core.wording import Catalogue
from cardrules.tutor import READER, WAIT
from cardrules.tutor.advice import advise, imagine, was_unlucky
from cardrules.tutor.exercise import Action, Attempt, Exercise, Result, action_text
from cardrules.tutor.goals import InOrder, read_goal
from cardrules.tutor.grammar.words import ACTION
from cardrules.tutor.lesson import Hint, Lesson, Response, Rules, Scene
from cardrules.tutor.opponents import read_opponents
from cardrules.tutor.search import search
from cardrules.tutor.viewpoint import Answer

_REACH_BUDGET = 400


class PlayLesson(Lesson[Attempt]):
    def __init__(self, game: AnyGame, source: Field, rules: Rules, catalogue: Catalogue) -> None:
        super().__init__(game, source, rules, catalogue)
        steps = source["steps"].items() or [source]
        self.tasks = [step["task"].text() for step in steps]
        self.goals = tuple(read_goal(step["goal"], self.game, self.position) for step in steps)
        opponents = read_opponents(source["opponent"], self.scope)
        self.exercise = Exercise(self.game, InOrder(self.goals), opponents)

    def opening(self) -> Attempt:
        return self.exercise.start(self.position)

    def read_state(self, source: Field) -> Attempt:
        position = self.game.read_position(source["position"], self.house)
        position = with_history(position, source, self.game.verbs)
        progress = self.exercise.goal.read(source["progress"])
        return Attempt(position, progress, source["cues_done"].at_least(0))

    def write_state(self, state: Attempt) -> Mapping[str, object]:
        position = self.game.write_position(state.position)
        return state._asdict() | {"position": position} | write_history(state.position)

    def scene(self, state: Attempt) -> Scene:
        view = self.view(state.position)
        offers_waiting = self.game.is_race or self.exercise.may_wait(state.position)
        if offers_waiting and not self.exercise.opponents.still:
            view = view._replace(gestures=(Button(WAIT), *view.gestures))
        step = min(state.progress[0], len(self.tasks) - 1)
        return Scene(view, self.tasks[step], self.exercise.is_solved(state), self._tally(state))

    def act(self, state: Attempt, action: Field) -> Response[Attempt]:
        wish = self.read_action(action)
        if wish == WAIT and not self.exercise.allows(state, wish):
            over = self.game.outcome(state.position)
            note = self.note("refusals.game_over" if over else "tutor.not_stuck")
            # In practice, waiting with a move to make is a wrong answer like any other.
            if self.source["strict"].flag() and not over:
                note = note._replace(kind="refused")
            return Response(state, note._replace(rule=self.game.waiting_rule))
        result = self.exercise.attempt(state, wish)
        return Response(result.attempt, self._answer(wish, result), result.played)

    def hint(self, state: Attempt) -> Hint | None:
        if not (action := self.advice(state)):
            return None
        exercise, [world] = imagine(self.exercise, state, count=1)
        events = exercise.attempt(world, action).played[0].events
        rules = [event.rule for event in events]
        rule = self.teaches if self.teaches in rules else rules[0]
        return Hint(rule, action_text(action), action.cards if isinstance(action, Move) else ())

    def advice(self, state: Attempt) -> Action | None:
        return advise(self.exercise, state)

    def reach(self, state: Attempt, action: Field) -> Answer | None:
        wish = self.read_action(action)
        if wish == WAIT and not self.exercise.allows(state, wish):
            return None
        if not (result := self.exercise.attempt(state, wish)).played:
            return None
        if search(self.exercise, result.attempt, _REACH_BUDGET).verdict != "unreachable":
            return None
        blameless = bool(result.refusal) or was_unlucky(self.exercise, state, wish, result)
        key = "tutor.unlucky" if blameless else "tutor.out_of_reach"
        return Answer("out_of_reach", [self.wording.say(key)], blameless=blameless)

    def read_action(self, action: Field) -> Action:
        return ACTION.read(action, self.scope)

    def _answer(self, action: Action, result: Result) -> Answer:
        sentences = self.narrate(result.played)
        if result.refusal and result.played:
            sentences.append(self.wording.say("tutor.raced"))
        if self.exercise.is_solved(result.attempt):
            return self.solved(sentences)
        if result.refusal:
            return Answer("note", sentences) if result.played else self.refused(result.refusal)
        if action == WAIT and len(result.played) == 1:
            return self.waited_in_vain(result.attempt.position)
        return Answer("good", sentences)

    def _tally(self, state: Attempt) -> tuple[int, int]:
        if len(self.goals) > 1:
            return self.exercise.goal.tally(state.progress)
        [goal] = self.goals
        if self.exercise.is_solved(state):
            _, total = goal.tally(goal.start(state.position))
            return total, total
        return goal.tally(state.progress[1])


class FreePlay(PlayLesson):
    """Playing a game to its end against the computer, with no goal to miss."""

    def advice(self, state: Attempt) -> Action | None:
        move = computer_move(self.game, state.position, READER)
        return move or next(iter(self.exercise.actions(state)), None)

    def reach(self, state: Attempt, action: Field) -> None:
        return None
