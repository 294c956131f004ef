"""The MkDocs plugin. Only this module and `runner` import MkDocs."""

import logging
from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from html import unescape
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar

from jinja2 import ChoiceLoader, DictLoader, Environment
from markupsafe import escape
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, BuildError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from kortskole.checks.checked import Checked, check
from kortskole.checks.courses import tell_of_missing_courses
from kortskole.checks.rehearsal import jinja_faults, template_faults
from kortskole.checks.written_links import dead_written_links
from kortskole.files.problems import Problem, ProblemsError
from kortskole.host import options
from kortskole.host.failures import in_words
from kortskole.jobs import disk, progress
from kortskole.jobs.memo import Memo
from kortskole.project.pages import calls
from kortskole.project.reading import Sources
from kortskole.project.settings import WATCHED, Settings, open_as_meant
from kortskole.site import frame
from kortskole.site.build import Build, prepare, require_tools
from kortskole.site.macros import MACROS
from kortskole.site.macros.page import Page as MacroPage
from kortskole.site.shell import shell_context
from kortskole.site.variables import page_variables
from kortskole.site.writing import licences
from kortskole.site.writing.finishing import finish
from kortskole.site.writing.offline import write_release
from kortskole.site.writing.redirects import link_settings
from kortskole.site.writing.staging import Draft

T = TypeVar("T")

_THEME = Path(__file__).parent / "theme"
_INLINED = [file.relative_to(_THEME).as_posix() for file in _THEME.glob("partials/**/*.*")]
"""They are in every page, but MkDocs takes all that is not HTML for a file to copy."""
_PAGE_VARIABLES = ("page", "navigation", "files")
"""What the macros plugin defines only once the pages are read."""


class KortskoleConfig(Config):  # type: ignore[no-untyped-call]
    tutorials = config_options.Dir(exists=True, default="tutorials")


@dataclass
class _Run:
    """One build of the whole site."""

    config: MkDocsConfig
    settings: Settings
    written: options.Written
    own_variables: Collection[str] = ()
    """Those of the project's macros and `extra`, which go before ours."""
    build: Build | None = None
    draft: Draft | None = None
    tick: Callable[[], None] = lambda: None
    titles: dict[str, str] = field(default_factory=dict)
    faults: list[Problem] = field(default_factory=list)


class KortskolePlugin(BasePlugin[KortskoleConfig]):  # type: ignore[no-untyped-call]
    """Needs the `macros` and `i18n` plugins. The latter runs every hook once for each language."""

    _is_serving = _is_dirty = False
    _run: _Run | None = None
    _root = Path()
    _page: MacroPage
    _lines_above = 0

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """With this hook, MkDocs keeps one instance for all the builds of a server."""
        self._is_serving, self._is_dirty = command == "serve", dirty

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        if self._run and self._run.config is config:
            return
        self._run, self._root = None, Path(config.config_file_path).parent
        present = (str(self._root / name) for name in WATCHED if (self._root / name).exists())
        config.watch += [self.config.tutorials, *present]
        options.require_options(config)
        settings = open_as_meant(self._root)
        self._run = _Run(config, settings, options.Written(config.nav, config.site_description))
        with settings.slips_first():
            options.apply_settings(config, settings)
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(_THEME))
        # MkDocs would stop at a dead link with no line, before `dead_links` can give one.
        links = config.validation.links
        links.not_found = links.anchors = logging.DEBUG

    def check(self, will_build: bool = False) -> Checked:
        """All that a build checks before it writes a page. `on_config` must have run."""
        checked = self._with_sources(lambda sources: check(sources, Memo()))
        project = checked.project
        faults = [*checked.problems, *jinja_faults(project, project.scope.variables)]
        if faults or not will_build:
            faults += dead_written_links(project)
        if faults:
            raise ProblemsError(faults)
        tell_of_missing_courses(project)
        return checked

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        run, macros = self._current, _plugin(config, "macros")
        self._guard(macros.env)
        own = {*macros.variables, *macros.macros}
        if not run.build:
            self._prepare(config, own)
        # A later release may bring a macro whose name the project has taken.
        macros.register_macros({name: self._macro(name) for name in calls.NAMES if name not in own})

    def _prepare(self, config: MkDocsConfig, own_variables: Collection[str]) -> None:
        run = self._current
        run.own_variables = own_variables
        require_tools()
        run.build = prepare(self.check(will_build=True), Memo())
        run.tick = progress.counted_step("Writing the pages", len(run.build.project.page_files))
        # Also with `--dirty`, which would skip pages whose lessons or assets have changed.
        run.draft = Draft(Path(config.site_dir))
        config.site_dir = str(run.draft.folder)

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        run, project = self._current, self._build.project
        # Also a page that has come since the checks. A server builds again for it.
        for file in files.documentation_pages(inclusion=InclusionLevel.all):
            source = Path(config.docs_dir, file.src_uri)
            if file.src_dir == config.docs_dir and source not in project.page_files:
                files.remove(file)
        search = config.plugins.get("material/search")
        splitters = licences.unused_theme_files(search.config["lang"] or () if search else ())
        for name in (*splitters, *_INLINED):
            if (unused := files.get_file_from_path(name)) and unused.src_dir != config.docs_dir:
                files.remove(unused)
        options.fit_to_language(config, project, run.written)
        _plugin(config, "macros").variables["config"] = _renamed(config, frame.as_text)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._build.project.page_files[Path(config.docs_dir, page.file.src_uri)].text

    @event_priority(100)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> None:
        language, name = _language_and_name(page)
        project = self._build.project
        outline = project.pages[language][name]
        onward = page.next_page.url if page.next_page else project.home(language)
        self._page = MacroPage(self._build, language, outline, onward)
        self._lines_above = project.page_files[outline.file].text.count("\n") - markdown.count("\n")
        if "title" in page.meta and page.title == page.meta["title"]:
            page.title = frame.as_title(str(page.title))
        for key, value in page_variables(project, language, outline).items():
            if key not in self._current.own_variables:
                _plugin(config, "macros").variables[key] = value

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        home = self._build.project.home(self._page.language)
        outline = self._page.outline
        # The menu's titles repeat from game to game, so the page's own is preferred.
        own = next((each.title for each in outline.sections if each.anchor == "top"), None)
        self._current.titles[home + outline.address] = own or unescape(str(page.title))
        return self._page.fill_in(html)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        build = self._build

        def shell(page: Page | None) -> dict[str, Any]:
            if not page:
                return shell_context(build, build.project.languages[0], None)
            language, name = _language_and_name(page)
            context = shell_context(build, language, build.project.pages[language][name])
            context["settings"]["links"] = link_settings(build.project, language, build.moved)
            return context

        env.globals["kortskole_shell"] = shell
        env.globals["kortskole_licences"] = lambda language: licences.link(build.project, language)
        assert env.loader
        env.loader = ChoiceLoader([env.loader, DictLoader(frame.theme_stand_ins(build.project))])

    @event_priority(-100)
    def on_page_context(self, context: Any, /, *, config: MkDocsConfig, **_: Any) -> None:
        self._current.tick()
        context["config"] = _renamed(config, escape)

    def on_template_context(self, context: Any, /, *, config: MkDocsConfig, **_: Any) -> None:
        context["config"] = _renamed(config, escape)

    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if _plugin(config, "i18n").building:
            return
        run, site = self._current, Path(config.site_dir)
        if run.faults:
            raise ProblemsError(run.faults)
        progress.step("Checking the links")
        finish(site, self._build, config.site_name, config.site_url or "/", run.titles)
        # An author must see each change at once, so a site that is being served is not kept.
        if not self._is_serving:
            write_release(site, self._build.project)
        if run.draft and not _has_strict_warnings():
            run.draft.publish(keeps_stale=self._is_dirty)
            if not self._is_serving:
                options.tell_of_local_address(config)
        self.on_shutdown()

    def on_build_error(self, *, error: Exception) -> None:
        draft = self._run.draft if self._run else None
        self.on_shutdown()
        if not isinstance(error, Abort | BuildError):
            progress.log.debug("The build stopped here:", exc_info=error)
            place = draft.place if draft and disk.is_full(error) else self._root
            progress.log.error(in_words(error, place))
            raise Abort("Aborted with a BuildError!") from error

    def on_shutdown(self) -> None:
        if self._run and (draft := self._run.draft):
            draft.discard()
            self._run.config.site_dir, self._run.draft = str(draft.site), None

    @property
    def _current(self) -> _Run:
        assert self._run
        return self._run

    @property
    def _build(self) -> Build:
        assert self._current.build
        return self._current.build

    def _with_sources(self, job: Callable[[Sources], T]) -> T:
        config = self._current.config
        i18n, macros = _plugin(config, "i18n"), _plugin(config, "macros")
        languages = sorted(i18n.build_languages, key=lambda code: code != i18n.default_language)
        variables = [*macros.variables, *macros.macros, *_PAGE_VARIABLES]
        docs, tutorials = Path(config.docs_dir), Path(self.config.tutorials)
        settings = self._current.settings
        return job(Sources(docs, tutorials, languages, settings, variables))

    def _macro(self, name: str) -> Callable[..., str]:
        def call(*arguments: object, **options: object) -> str:
            with self._build.project.additions.blaming():
                return MACROS[name](self._page, *arguments, **options)

        return call

    def _guard(self, jinja: Any) -> None:
        """Note each page's fault and go on, where the macros plugin would print a traceback."""
        from_string = jinja.from_string

        def render(source: str, /, **variables: object) -> str:
            try:
                return str(from_string(source).render(variables))
            except Exception as error:
                file = self._page.outline.file
                self._current.faults += template_faults(error, file, self._lines_above)
                return ""

        jinja.from_string = lambda source: SimpleNamespace(render=partial(render, source))


def _plugin(config: MkDocsConfig, name: str) -> Any:
    return config.plugins[name]


def _renamed(config: MkDocsConfig, as_text: Callable[[str], str]) -> MkDocsConfig:
    """A copy for templates, which would take the site's name as markup."""
    shown = copy(config)
    shown.site_name = as_text(config.site_name)
    return shown


def _has_strict_warnings() -> bool:
    """MkDocs fails a strict build for these, but only after the last hook."""
    handlers = logging.getLogger("mkdocs").handlers
    return any(isinstance(each, CountHandler) and each.get_counts() for each in handlers)


def _language_and_name(page: Page) -> tuple[str, str]:
    language, _, name = page.file.src_uri.partition("/")
    return language, name
