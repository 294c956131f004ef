"""A scenario's solution in words, for a page that has no engine."""

from collections.abc import Sequence

from cardrules.core.fields import Field
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson
from cardrules.tutor.quizzes import WhichChoice


def worked_solution(lesson: AnyLesson, solution: Sequence[str]) -> list[str]:
    """One line for each step. The last ends with the lesson's takeaway."""
    say = lesson.wording.say
    if isinstance(lesson, DealLesson):
        places = lesson.wanted.items()
        lines = [say("dealing.solution", zone=zone, count=count) for zone, count in places]
        return [*lines, *lesson.solved().sentences]
    if isinstance(lesson, ExampleLesson):
        steps = enumerate(lesson.story(), start=1)
        return [" ".join(lesson.told(step, played).sentences) for step, played in steps]

    lines, state = [], lesson.opening()
    if isinstance(lesson, PredictLesson) and isinstance(quiz := lesson.quiz, WhichChoice):
        lines.append(say("predict.answer", choice=quiz.choices[quiz.right - 1]))
    for action in solution:
        response = lesson.act(state, Field(action))
        lines.append(" ".join(response.answer.sentences))
        state = response.state
    return lines
