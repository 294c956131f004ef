"""A scenario's solution in words, for a page that has no engine."""

from cardrules.fields import Field
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.questions import WhichChoice
from kortskole.lessons.proof import Proved


def worked_solution(proved: Proved, language: str) -> list[str]:
    """One line for each step. The last ends with the lesson's takeaway."""
    lesson = proved.scenario.lesson(language)
    say = lesson.wording.say
    if isinstance(lesson, DealLesson):
        places = lesson.wanted.items()
        lines = [say("dealing.solution", zone=zone, count=count) for zone, count in places]
        return [*lines, *lesson.solved().sentences]
    if isinstance(lesson, ExampleLesson):
        steps = enumerate(lesson.story(), start=1)
        return [" ".join(lesson.told(step, played).sentences) for step, played in steps]

    lines, state = [], lesson.opening()
    if isinstance(lesson, PredictLesson) and isinstance(question := lesson.question, WhichChoice):
        lines.append(say("predict.answer", choice=question.choices[question.right - 1]))
    for action in proved.solution:
        response = lesson.act(state, Field(action))
        lines.append(" ".join(response.answer.sentences))
        state = response.state
    return lines
