"""A narrated game that the reader steps through, and may take over at any step."""

from collections.abc import Iterator, Mapping

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.position import Position
from cardrules.core.wording import Catalogue
from cardrules.tutor.exercise import Attempt, Played
from cardrules.tutor.kinds.play import FreePlay
from cardrules.tutor.lesson import AnyLesson, Hint, Lesson, Response, Rules, Scene
from cardrules.tutor.viewpoint import Answer

Viewing = int | Attempt
"""The step that is shown, or the reader's own game once they have taken over."""
_BOOKMARK = 10
"""Steps between those that are kept. All of a long game would take megabytes."""


class ExampleLesson(Lesson[Viewing]):
    def __init__(self, game: AnyGame, source: Field, rules: Rules, catalogue: Catalogue) -> None:
        super().__init__(game, source, rules, catalogue)
        self.steps = source["steps"].items()
        self._told: dict[int, tuple[Position, list[Played]]] = {0: (self.position, [])}
        """What `replay` gave at the bookmarks, and where it stopped. It goes on from there."""
        free_play = {
            **source.mapping(),
            "steps": None,
            "reveal": None,
            "opponent": "computer",
            "goal": {"outcome": {}},
            "task": self.wording.say("example.take_over"),
            "solved": self.wording.say("example.played_out"),
        }
        self.free_play = FreePlay(game, Field(free_play), rules._replace(own=self.house), catalogue)

    def opening(self) -> Viewing:
        return 0

    def read_state(self, source: Field) -> Viewing:
        return (
            self._read_step(source["step"])
            if "step" in source
            else self.free_play.read_state(source)
        )

    def write_state(self, state: Viewing) -> Mapping[str, object]:
        return {"step": state} if isinstance(state, int) else self.free_play.write_state(state)

    def scene(self, state: Viewing) -> Scene:
        if isinstance(state, Attempt):
            return self.free_play.scene(state)
        position, _ = self.replay(state)
        step = (state, len(self.steps))
        view = self.view(position)._replace(gestures=())
        return Scene(view, self.source["task"].text(), state == len(self.steps), step, step=step)

    def act(self, state: Viewing, action: Field) -> Response[Viewing]:
        if isinstance(state, Attempt):
            response = self.free_play.act(state, action)
            return Response(response.state, response.answer, response.played)
        verb, _, number = action.text().partition(" ")
        if Field(verb, action.path).choice(("step", "take_over"), "unknown_verb") == "take_over":
            return self._take_over(state)
        is_number = number.isdecimal() and len(number) < 10
        step = self._read_step(Field(int(number) if is_number else number, action.path))
        _, played = self.replay(step)
        return Response(step, self.told(step, played), played if step == state + 1 else ())

    def hint(self, state: Viewing) -> Hint | None:
        if isinstance(state, Attempt):
            return self.free_play.hint(state)
        return Hint(self.teaches, f"step {min(state + 1, len(self.steps))}")

    def in_charge(self, state: Viewing) -> AnyLesson:
        return self.free_play if isinstance(state, Attempt) else self

    def story(self) -> Iterator[list[Played]]:
        """The moves of each step in turn."""
        return (self.replay(step)[1] for step in range(1, len(self.steps) + 1))

    def replay(self, step: int) -> tuple[Position, list[Played]]:
        """The position after a step, and the moves of that step."""
        nearest = next(earlier for earlier in range(step, -1, -1) if earlier in self._told)
        for done in range(nearest, step):
            position, _ = self._told.pop(done) if done % _BOOKMARK else self._told[done]
            played = self.play_through(position, self.steps[done]["do"].one_or_more())
            self._told[done + 1] = (played[-1].after if played else position, played)
        return self._told[step]

    def told(self, step: int, played: list[Played]) -> Answer:
        if step == 0:
            return self.note("example.opening")
        sentences = self.narrate(played)
        if comment := self.steps[step - 1]["say"].optional(Field.text):
            sentences.append(comment)
        if step < len(self.steps):
            return Answer("note", sentences)
        has_takeaway = self.source["solved"].given
        return self.solved(sentences) if has_takeaway else Answer("solved", [" ".join(sentences)])

    def _take_over(self, step: int) -> Response[Viewing]:
        position, _ = self.replay(step)
        if self.game.outcome(position):
            return Response(step, self.note("refusals.game_over"))
        return Response(self.free_play.exercise.start(position), self.note("example.your_cards"))

    def _read_step(self, field: Field) -> int:
        if (step := field.at_least(0)) > len(self.steps):
            raise field.error("no_such_step", value=step, most=len(self.steps))
        return step
