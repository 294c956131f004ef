"""What a teacher can project, embed, assign or print: each game's lessons and questions."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardrules.core.fields import Field
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson
from kortskole.checks.checked import Checked
from kortskole.project.main_path import main_sections
from kortskole.project.model import Project
from kortskole.project.pages.names import QUESTIONS
from kortskole.site.build import Build

MINUTES_A_TASK = 1.25
"""A guess, which no class has timed."""
_READY_MADE = round(15 / MINUTES_A_TASK)
_ON_A_WORKSHEET = 6
_PREDICTIONS_ON_A_WORKSHEET = 4


@dataclass(frozen=True)
class ClassTask:
    id: str
    """A lesson's is its scenario's, and a question's is `faq.<slug>`."""
    scenario: str
    game: str
    address: str
    """Of the page that shows the scenario, relative to the site's root."""
    text: str
    section: str | None
    """The title of a lesson's section. A question has none."""


def tasks(build: Build, language: str, game: str) -> list[ClassTask]:
    """The lessons in the order they are taught, then the questions."""
    project = build.project
    found: dict[str, ClassTask] = {}
    for page, section in project.sections(language, game):
        address = project.address(language, page, section)
        for name in section.scenario_ids:
            text = str(build.drawings.openings[language, name].scene["task"])
            found.setdefault(name, ClassTask(name, name, game, address, text, section.title))
    for question in project.faq:
        if question.game == game:
            name, address = (
                f"{QUESTIONS}.{question.slug}",
                project.home(language) + question.address,
            )
            proof = question.scenario_ids[0]
            found[name] = ClassTask(name, proof, game, address, question.title[language], None)
    return list(found.values())


def ready_made(checked: Checked, game: str) -> list[str]:
    """What real cards need of each rule on the main path, and more to fill 15 minutes."""
    project = checked.project
    sections = main_sections(project, project.languages[0], game)
    lessons = [section.scenario_ids for _, section in sections]
    needed = [name for names in lessons for name in _needed(checked, names)]
    others = [name for names in lessons for name in names if name not in needed]
    chosen = needed + others[: max(0, _READY_MADE - len(needed))]
    return [name for names in lessons for name in names if name in chosen]


def _needed(checked: Checked, names: list[str]) -> set[str]:
    """Of a rule's tasks: the first, every part of the deal, and the first to carry the rule out."""
    lessons = _lessons(checked.project, names)
    deals = [name for name in names if isinstance(lessons[name], DealLesson)]
    carried_out = (n for n in names if _carries_out_its_rule(lessons[n], checked.solutions[n]))
    return {names[0], *deals, next(carried_out, names[0])}


def _lessons(project: Project, names: Sequence[str]) -> dict[str, AnyLesson]:
    return {name: project.scenarios[name].lesson(project.languages[0]) for name in names}


def _carries_out_its_rule(lesson: AnyLesson, solution: Sequence[str]) -> bool:
    """Whether a move of the solution changes the table by the rule taught. Waiting does not."""
    if not isinstance(lesson, PlayLesson):
        return False
    attempt, rules = lesson.opening(), set[str]()
    for action in solution:
        attempt, played, _ = lesson.exercise.attempt(attempt, lesson.read_action(Field(action)))
        rules.update(
            event.rule for each in played if each.after != each.before for event in each.events
        )
    return lesson.teaches in rules


def for_worksheet(checked: Checked, game: str) -> list[str]:
    """Tasks that a pencil can solve. Those that fix a house rule are the last to be chosen."""
    project, language = checked.project, checked.project.languages[0]
    sections = project.sections(language, game)
    taught = list(dict.fromkeys(name for _, section in sections for name in section.scenario_ids))
    main = {n for _, each in main_sections(project, language, game) for n in each.scenario_ids}
    best = sorted(taught, key=lambda n: (bool(project.scenarios[n].fixed_rules), n not in main))
    lessons = _lessons(project, best)
    asked = [name for name in best if isinstance(lessons[name], PredictLesson)]
    played = [n for n in best if _is_played_in_the_open(lessons[n], checked.solutions[n])]
    split = _PREDICTIONS_ON_A_WORKSHEET
    chosen = [*asked[:split], *played, *asked[split:]][:_ON_A_WORKSHEET]
    return sorted(chosen, key=taught.index)


def _is_played_in_the_open(lesson: AnyLesson, solution: Sequence[str]) -> bool:
    """Whether it is one task, solved alone by several moves with cards that are all in sight."""
    if not isinstance(lesson, PlayLesson) or len(lesson.tasks) > 1:
        return False
    if not lesson.exercise.opponents.still:
        return False
    seen = {card for cards in lesson.sight(lesson.position).cards.values() for card in cards}
    moves = [lesson.read_move(Field(action)) for action in solution]
    return len(moves) > 1 and all(move.cards and seen.issuperset(move.cards) for move in moves)
