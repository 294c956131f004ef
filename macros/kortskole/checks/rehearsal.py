"""Running each page's Jinja with idle macros, to find what fails only when it runs."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from traceback import extract_tb

from jinja2 import Environment, StrictUndefined, TemplateSyntaxError, meta

from cardrules.core.fields import InputError
from kortskole.files.explaining import explain
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.project.model import Project
from kortskole.project.pages.calls import NAMES
from kortskole.project.pages.conditions import COMMENT_START
from kortskole.project.pages.outline import Outline
from kortskole.site.variables import page_variables

_JINJA = Environment(comment_start_string=COMMENT_START, undefined=StrictUndefined)


def jinja_faults(project: Project, variables: Collection[str] = ()) -> Iterator[Problem]:
    """`variables` are the project's own, which go before ours and have no value until a build."""
    for language, pages in project.pages.items():
        for page in (page for page in pages.values() if not page.problems):
            try:
                _run(project, language, page, variables)
            except Exception as error:
                yield from template_faults(error, page.file)


def template_faults(error: Exception, file: Path, lines_above: int = 0) -> list[Problem]:
    """An error in a page's Jinja, at the page's own line."""
    if isinstance(error, ProblemsError):
        return error.problems
    frames = extract_tb(error.__traceback__)
    lines = [frame.lineno or 1 for frame in frames if frame.filename == "<template>"]
    if isinstance(error, TemplateSyntaxError) and not error.name:
        lines.append(error.lineno)
    line = lines_above + (lines[-1] if lines else 1)
    if isinstance(error, InputError):
        return [Problem(file, line, explain(error))]
    cause = str(getattr(error, "message", None) or error).removesuffix(".")
    if isinstance(error, LookupError) or not cause:
        cause = f"{cause} was not found" if cause else type(error).__name__
    return [problem_at(file, line, "template_failed", cause=cause)]


def _run(project: Project, language: str, page: Outline, variables: Collection[str]) -> None:
    """A page that needs what only a real build has is left to that."""
    file = project.page_files[page.file]
    ours = {**dict.fromkeys(NAMES, _idle_macro(project)), **page_variables(project, language, page)}
    names = {**{key: ours[key] for key in ours if key not in variables}, **file.meta}
    template = _JINJA.parse(file.body)
    needs_build = meta.find_undeclared_variables(template) - names.keys()
    if needs_build or [*meta.find_referenced_templates(template)] or "render_macros" in names:
        return
    _JINJA.from_string(template).render(names)


def _idle_macro(project: Project) -> Callable[..., str]:
    def macro(first: object = "", *_: object, caller: Callable[[], str] = str, **__: object) -> str:
        if first in project.left_out.games:
            raise InputError("game_left_out", value=first, game=first)
        return caller()

    return macro
