"""What stands in for the macros when the pages are only checked, and no table is drawn."""

from collections.abc import Callable

from markupsafe import Markup

WITH_KNOWN_IDS = ("scenarios", "lesson_path", "house_rule", "rules_in_force", "cards", "question")
"""The other macros give their page ids that only a real build knows."""


def idle_macro(name: str, *arguments: str, caller: Callable[[], str] = str, **_: object) -> str:
    ids = arguments if name == "scenarios" else ()
    return "".join(Markup('<a id="{}"></a>').format(each) for each in ids) + caller()
