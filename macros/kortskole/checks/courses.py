"""Checking the pages of Learn and Practice."""

from collections.abc import Iterator

from cardrules.core.fields import InputError
from kortskole.files.explaining import explain
from kortskole.files.messages import ERRORS
from kortskole.files.problems import Problem
from kortskole.jobs import progress
from kortskole.project.main_path import MOST_OPENING_TASKS, SCREENS, stops
from kortskole.project.model import Project
from kortskole.project.pages.names import COURSES
from kortskole.project.pages.outline import Course, Outline


def course_faults(project: Project) -> Iterator[Problem]:
    with_pages = {game.name for game in project.games}
    for language, pages in project.pages.items():
        for page in pages.values():
            for course in page.courses:
                faults = list(_hidden_by(course, page))
                if course.game in with_pages and course.kind == "learn":
                    faults += _path_faults(project, language, course)
                # Any macro for a game that is left out has its own message.
                if course.game not in with_pages | project.left_out.games:
                    faults.append(InputError("course_lacks_game", game=course.game))
                yield from (Problem.of(page.file, course.line, each) for each in faults)


def _hidden_by(course: Course, page: Outline) -> Iterator[InputError]:
    """A course covers its page, so no other table there could be reached."""
    lines = [table.line for table in page.tables()]
    if course is not page.courses[0]:
        lines.append(page.courses[0].line)
    if lines:
        yield InputError("course_shares_page", name=course.kind, other=min(lines))


def _path_faults(project: Project, language: str, course: Course) -> Iterator[InputError]:
    """An opening task must be one that Learn could show anyway."""
    known = tuple(name for stop in stops(project, language, course.game) for name in stop.tasks)
    yield from (InputError("named_as_a_screen", value=name) for name in known if name in SCREENS)
    if len(course.ids) > MOST_OPENING_TASKS:
        yield InputError("long_opening", most=MOST_OPENING_TASKS)
    is_whole = all(page.is_whole for page, _ in project.sections(language, course.game))
    for at, name in enumerate(course.ids):
        # A lesson or a page that could not be read has had its own message.
        is_unread = name in project.files and not (is_whole and name in project.scenarios)
        if name in course.ids[:at]:
            yield InputError("scenario_twice", value=name)
        elif name not in project.files and name not in project.left_out.scenarios:
            yield InputError("unknown_scenario", value=name, known=known)
        elif name not in known and not is_unread:
            yield InputError("not_an_opening_task", value=name, tasks=known)


def tell_of_missing_courses(project: Project) -> None:
    """A game does without them, as those of earlier releases do."""
    language = project.languages[0]
    for game in project.games:
        if lacking := [kind for kind in COURSES if not project.course(language, game.name, kind)]:
            pages = tuple(f"{game.name}/{kind}.md" for kind in lacking)
            calls = tuple(f'{{{{ {kind}("{game.name}") }}}}' for kind in lacking)
            progress.notice(
                explain(
                    InputError("lacks_courses", pages=pages, calls=calls),
                    errors=project.texts.catalogue(ERRORS),
                )
            )
