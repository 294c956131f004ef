"""A lesson in which the reader says what fits or what will happen. Its state is: answered?"""

from collections.abc import Mapping

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.notation import read_pile, write_pile
from cardrules.core.view import Button, Gesture, Pick
from cardrules.core.wording import Catalogue
from cardrules.tutor.lesson import Hint, Lesson, Response, Rules, Scene
from cardrules.tutor.quizzes import WhichCards, WhichChoice, read_quiz
from cardrules.tutor.viewpoint import Answer


class PredictLesson(Lesson[bool]):
    def __init__(self, game: AnyGame, source: Field, rules: Rules, catalogue: Catalogue) -> None:
        super().__init__(game, source, rules, catalogue)
        self.quiz = read_quiz(self, self.position)

    def opening(self) -> bool:
        return False

    def read_state(self, source: Field) -> bool:
        return source["answered"].flag()

    def write_state(self, state: bool) -> Mapping[str, object]:
        return {"answered": state}

    def scene(self, state: bool) -> Scene:
        quiz, task = self.quiz, self.source["task"].text()
        if isinstance(quiz, WhichCards):
            gestures: tuple[Gesture, ...] = (*map(Pick, quiz.zones), Button("check {cards}"))
            return Scene(self.view(self.position)._replace(gestures=gestures), task, state)
        position = quiz.played[-1].after if state and quiz.played else self.position
        view = self.view(position)._replace(gestures=())
        if not state:
            view = view._replace(outcome=None)  # It might be the very answer.
        return Scene(view, task, state, choices=quiz.choices)

    def act(self, state: bool, action: Field) -> Response[bool]:
        verb, _, answer = action.text().partition(" ")
        if isinstance(self.quiz, WhichCards):
            Field(verb, action.path).choice(["check"], "unknown_verb")
            return self._check(self.quiz, Field(answer, action.path))
        options = [f"choose {number + 1}" for number in range(len(self.quiz.choices))]
        return self._choose(self.quiz, options.index(action.choice(options)) + 1)

    def hint(self, state: bool) -> Hint:
        if isinstance(self.quiz, WhichCards):
            cards = self.quiz.fitting
            return Hint(self.teaches, f"check {write_pile(cards)}".strip(), cards)
        return Hint(self.teaches, f"choose {self.quiz.right}")

    def _check(self, quiz: WhichCards, answer: Field) -> Response[bool]:
        picked, fitting = read_pile(answer), quiz.fitting
        for card in picked:
            if card not in quiz.verdicts:
                raise answer.error("unknown_choice", value=card, known=tuple(quiz.verdicts))
            if refusal := quiz.verdicts[card]:
                return Response(False, self.refused(refusal))
        if any(card not in picked for card in fitting):
            return Response(False, self._try_again("missed" if picked else "none_picked"))
        key = "predict.fitting" if fitting else "predict.none_fitting"
        return Response(
            True, self.solved([self.wording.say(key, cards=fitting, count=len(fitting))])
        )

    def _choose(self, quiz: WhichChoice, choice: int) -> Response[bool]:
        if choice != quiz.right:
            wrong = self.refused(quiz.refusal) if quiz.refusal else self._try_again("wrong")
            return Response(False, wrong)
        sentences = self.narrate(quiz.played)
        if quiz.refusal:
            sentences.append(self.wording.refusal(quiz.refusal))
        return Response(True, self.solved(sentences), quiz.played)

    def _try_again(self, reason: str) -> Answer:
        return Answer("refused", [self.wording.say(f"predict.{reason}")], self.teaches)
