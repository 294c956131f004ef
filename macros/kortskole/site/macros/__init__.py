"""The Jinja macros that authors call in a page. `calls` has checked their arguments."""

from collections.abc import Callable, Mapping

from kortskole.site.macros import (
    assignments,
    classroom,
    courses,
    games,
    in_force,
    lessons,
    making,
    questions,
    referee,
    rules,
)

MACROS: Mapping[str, Callable[..., str]] = {
    **lessons.MACROS,
    **courses.MACROS,
    **rules.MACROS,
    **in_force.MACROS,
    **games.MACROS,
    **referee.MACROS,
    **making.MACROS,
    **questions.MACROS,
    **classroom.MACROS,
    **assignments.MACROS,
}
"""Each takes the `Page` that it is called in, and then the author's arguments."""
