"""Checking the pages of Learn and Practice."""

from collections.abc import Iterator

from cardrules.fields import InputError
from kortskole import progress
from kortskole.problems import Problem, explain, problem_at
from kortskole.site.reading.main_path import MOST_OPENING_TASKS, stops
from kortskole.site.reading.page_names import COURSES
from kortskole.site.reading.project import Project


def course_faults(project: Project) -> Iterator[Problem]:
    """An opening task must be one that Learn could show anyway."""
    kept = {game.name for game in project.games}
    for language, pages in project.pages.items():
        for page in pages.values():
            for course in page.courses:
                if course.game not in kept:
                    yield problem_at(page.file, course.line, "course_lacks_game", game=course.game)
                    continue
                if len(course.ids) > MOST_OPENING_TASKS:
                    yield problem_at(
                        page.file, course.line, "long_opening", most=MOST_OPENING_TASKS
                    )
                known = [n for stop in stops(project, language, course.game) for n in stop.tasks]
                for at, name in enumerate(course.ids):
                    # A lesson that could not be read has had its own message.
                    is_unread = name in project.files and name not in project.scenarios
                    if name in course.ids[:at]:
                        yield problem_at(page.file, course.line, "scenario_twice", value=name)
                    elif name not in known and not is_unread:
                        facts = {"value": name, "known": tuple(known)}
                        yield problem_at(page.file, course.line, "not_an_opening_task", **facts)


def tell_of_missing_courses(project: Project) -> None:
    """A game does without them, as those of earlier releases do."""
    language = project.languages[0]
    for game in project.games:
        if lacking := [kind for kind in COURSES if not project.course(language, game.name, kind)]:
            pages = tuple(f"{game.name}/{kind}.md" for kind in lacking)
            calls = tuple(f'{{{{ {kind}("{game.name}") }}}}' for kind in lacking)
            progress.notice(explain(InputError("lacks_courses", pages=pages, calls=calls)))
