"""The macros plugin, which runs each page as a Jinja template.

It has no hook for a page that fails, so this wraps its environment's `from_string`.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path
from traceback import extract_tb
from types import SimpleNamespace
from typing import Any, cast

from jinja2 import TemplateSyntaxError
from mkdocs.config.defaults import MkDocsConfig

from cardrules.core.fields import InputError
from kortskole.files.problems import Problem, ProblemsError, problem_at

_SET_LATER = ("page", "navigation", "files")
"""What the plugin defines only once the pages are read."""


class Jinja:
    """As the plugin has set it up for the language that is being built."""

    def __init__(self, config: MkDocsConfig) -> None:
        self._plugin = cast(Any, config.plugins["macros"])
        self.variables: dict[str, object] = self._plugin.variables
        self.own_names = frozenset({*self.variables, *self._plugin.macros, *_SET_LATER})
        """Those of the plugin, the project's macros and `extra`, which go before ours."""

    def add_macros(self, macros: Mapping[str, Callable[..., str]]) -> None:
        # A later release may bring a macro whose name the project has taken.
        self._plugin.register_macros({n: m for n, m in macros.items() if n not in self.own_names})

    def set(self, variables: Mapping[str, object]) -> None:
        self.variables.update({n: v for n, v in variables.items() if n not in self.own_names})

    def guard(self, note: Callable[[Exception], None]) -> None:
        """Have a page's error noted and go on, where the plugin would print a traceback."""
        # A server runs each page again after an edit, and compiling is most of that.
        compiled = lru_cache(maxsize=4096)(self._plugin.env.from_string)

        def render(source: str, /, **variables: object) -> str:
            try:
                return str(compiled(source).render(variables))
            except Exception as error:
                note(error)
                return ""

        self._plugin.env.from_string = lambda source: SimpleNamespace(
            render=partial(render, source)
        )

    def snapshot(self) -> dict[str, object]:
        return dict(self.variables)

    def restore(self, snapshot: Mapping[str, object]) -> None:
        """The variables of a language that was built earlier."""
        self.variables.clear()
        self.variables.update(snapshot)


def has_post_build(config: MkDocsConfig) -> bool:
    """Whether the project's macros do something once every page is written."""
    return bool(cast(Any, config.plugins["macros"]).post_build_functions)


def template_faults(error: Exception, file: Path, lines_above: int) -> list[Problem]:
    """An error in a page's Jinja, at the page's own line."""
    if isinstance(error, ProblemsError):
        return error.problems
    frames = extract_tb(error.__traceback__)
    lines = [frame.lineno or 1 for frame in frames if frame.filename == "<template>"]
    if isinstance(error, TemplateSyntaxError) and not error.name:
        lines.append(error.lineno)
    line = lines_above + (lines[-1] if lines else 1)
    if isinstance(error, InputError):
        return [Problem.of(file, line, error)]
    cause = str(getattr(error, "message", None) or error).removesuffix(".")
    if isinstance(error, LookupError) or not cause:
        cause = f"{cause} was not found" if cause else type(error).__name__
    return [problem_at(file, line, "template_failed", cause=cause)]
