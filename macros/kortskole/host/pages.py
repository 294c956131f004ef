"""Our part in making each page: its source, its variables and its macros."""

from collections.abc import Callable
from copy import deepcopy
from html import unescape
from typing import Any

from mkdocs.structure.pages import Page

from cardrules.core.fields import InputError
from kortskole.checks.checked import Checked
from kortskole.files.problems import Problem
from kortskole.host.jinja import Jinja, template_faults
from kortskole.project.pages.outline import Outline
from kortskole.site import other_names
from kortskole.site.build import Build
from kortskole.site.macros import MACROS
from kortskole.site.macros.idle import WITH_KNOWN_IDS, idle_macro
from kortskole.site.macros.in_force import with_rules_in_force
from kortskole.site.macros.page import Page as MacroPage
from kortskole.site.phrasing import as_title
from kortskole.site.shell import page_settings
from kortskole.site.variables import page_variables


class Pages:
    """Unless the project is `checked` as a whole `Build`, the macros are idle."""

    def __init__(self, checked: Checked) -> None:
        self.checked = checked
        self.faults: dict[str, list[Problem]] = {}
        """By the page's path in the site, as are those below."""
        self.unfinished: set[str] = set()
        self.titles: dict[str, str] = {}
        """By address."""
        self._macro_page: MacroPage | None = None

    def attach(self, jinja: Jinja) -> None:
        self.jinja = jinja
        jinja.guard(self._note)
        jinja.add_macros({name: self._macro(name) for name in MACROS})

    def outline(self, page: Page) -> tuple[str, Outline] | None:
        """With its language. None for a page that another plugin has made."""
        language, _, name = page.file.src_uri.partition("/")
        outline = self.checked.project.pages.get(language, {}).get(name)
        return (language, outline) if outline else None

    def source(self, outline: Outline) -> str:
        """A page with a fault has had its message. A blank line keeps MkDocs from front matter."""
        return "" if outline.problems else f"\n{self.checked.project.page_files[outline.file].body}"

    def begin(self, page: Page, language: str, outline: Outline, markdown: str) -> None:
        project = self.checked.project
        file = project.page_files[outline.file]
        self._name, self._file = project.built_name(language, outline), outline.file
        self._lines_above = file.body.count("\n") - markdown.count("\n")
        self.faults[self._name] = []
        self.unfinished.discard(self._name)
        if outline.problems:
            self.unfinished.add(self._name)
        page.meta = deepcopy(dict(file.meta))
        if "title" in page.meta and page.title == page.meta["title"]:
            page.title = as_title(str(page.title))
        self.jinja.set(page_variables(project, language, outline))
        if isinstance(self.checked, Build):
            onward = page.next_page.url if page.next_page else project.home(language)
            self._macro_page = MacroPage(self.checked, language, outline, onward)

    def makings(self, page: Page) -> object:
        """Once its Jinja has run: all that the page is made of, besides the menu."""
        assert self._macro_page
        settings = page_settings(self._macro_page.build, self._macro_page.language)
        return page.markdown, self._macro_page.fragments, page.meta, settings

    def finish(self, page: Page, language: str, outline: Outline, html: str) -> str:
        # The menu's titles repeat from game to game, so the page's own is preferred.
        own = next((each.title for each in outline.sections if each.anchor == "top"), None)
        address = self.checked.project.home(language) + outline.address
        self.titles[address] = own or unescape(str(page.title))
        if not self._macro_page:
            return html
        with self.checked.project.additions.blaming():
            html = self._macro_page.fill_in(with_rules_in_force(self._macro_page, html))
        return other_names.in_headings(self.checked.project, language, outline, html)

    def _macro(self, name: str) -> Callable[..., str]:
        def call(*arguments: str, **options: Any) -> str:
            project = self.checked.project
            # A lesson may be named as a game is.
            if name != "scenarios" and arguments and arguments[0] in project.left_out.games:
                raise InputError("game_left_out", value=arguments[0], game=arguments[0])
            if not self._macro_page:
                if name not in WITH_KNOWN_IDS:
                    self.unfinished.add(self._name)
                return idle_macro(name, *arguments, **options)
            with project.additions.blaming():
                return MACROS[name](self._macro_page, *arguments, **options)

        return call

    def _note(self, error: Exception) -> None:
        self.faults[self._name] += template_faults(error, self._file, self._lines_above)
        self.unfinished.add(self._name)
