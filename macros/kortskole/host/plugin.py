"""The MkDocs plugin: the hooks, in the order they are called.

The i18n plugin has them all called once for each language, with one config.
"""

from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import escape
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, BuildError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from kortskole.checks.completeness import tell_of_missing_class_pages, tell_of_missing_sections
from kortskole.checks.courses import tell_of_missing_courses
from kortskole.checks.translation import tell_of_copies
from kortskole.files.problems import ProblemsError
from kortskole.host import logs, material, options
from kortskole.host.edition import Edition
from kortskole.host.finishing import check_pages, finish
from kortskole.host.jinja import Jinja
from kortskole.host.run import Purpose, Run
from kortskole.host.spellings import accept_any_spelling
from kortskole.jobs import disk, progress
from kortskole.jobs.memo import Memo
from kortskole.jobs.staging import Draft
from kortskole.project.settings import WATCHED
from kortskole.site import licences
from kortskole.site.failures import in_words
from kortskole.site.phrasing import as_text
from kortskole.site.shell import shell_context

_FIRST, _LAST = 100, -200
"""Priorities. The i18n plugin's lowest is -100."""


class KortskoleConfig(Config):  # type: ignore[no-untyped-call]
    tutorials = config_options.Dir(exists=True, default="tutorials")


class KortskolePlugin(BasePlugin[KortskoleConfig]):  # type: ignore[no-untyped-call]
    purpose = Purpose.BUILD
    memo: Memo | None = None
    """A server's, which outlives each build."""
    run: Run | None = None
    _draft: Draft | None = None
    _keeps_stale = False
    _root = Path()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """With this hook, MkDocs keeps one instance for all the builds of a process."""
        self.purpose = Purpose.SERVE if command == "serve" else Purpose.BUILD
        self.memo, self._keeps_stale = Memo(), dirty

    @event_priority(_FIRST)
    def on_config(self, config: MkDocsConfig) -> None:
        if self.run and self.run.config is config:
            return
        self.run, self._root = None, Path(config.config_file_path).parent
        present = (str(self._root / name) for name in WATCHED if (self._root / name).exists())
        config.watch += [self.config.tutorials, *present]
        options.require_options(config)
        self.run = Run(config, self.purpose, self.memo or Memo())

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        run, jinja = self._run, Jinja(config)
        if not run.languages.is_between:
            run.begin(Path(self.config.tutorials), jinja)
            pages = len(run.project.page_files)
            self._tick = progress.counted_step(
                "Writing the pages" if run.build else "Trying the pages", pages
            )
            # Also with `--dirty`, which would skip pages whose lessons or assets have changed.
            self._draft = Draft(Path(config.site_dir))
            config.site_dir = str(self._draft.folder)
        run.pages.attach(jinja)

    @event_priority(_FIRST)
    def _choose_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        run = self._run
        # Also a page that has come since the checks. A server builds again for it.
        for file in files.documentation_pages(inclusion=InclusionLevel.all):
            source = Path(config.docs_dir, file.src_uri)
            if file.src_dir == config.docs_dir and source not in run.project.page_files:
                files.remove(file)
        material.drop_unused(files, config.docs_dir)
        run.fit_to_language()
        run.pages.jinja.variables["config"] = material.with_site_name(
            config, as_text(config.site_name)
        )

    @event_priority(_LAST)
    def _respell_files(self, files: Files, /, **_: Any) -> None:
        accept_any_spelling(files)

    on_files = CombinedEvent(_choose_files, _respell_files)

    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, /, *, files: Files, **_: Any) -> None:
        if self._run.purpose == Purpose.PREVIEW:
            self._run.editions[self._run.languages.current] = Edition(files, nav)

    def on_page_read_source(self, /, *, page: Page, **_: Any) -> str | None:
        found = self._run.pages.outline(page)
        return self._run.pages.source(found[1]) if found else None

    @event_priority(_FIRST)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        if found := self._run.pages.outline(page):
            self._run.pages.begin(page, *found, markdown)

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        run = self._run
        if not (found := run.pages.outline(page)):
            return html
        if run.build and (edition := run.editions.get(run.languages.current)):
            edition.makings[page.file.src_uri] = run.pages.makings(page)
        return run.pages.finish(page, *found, html)

    @event_priority(_LAST)
    def on_env(self, env: Environment, /, **_: Any) -> None:
        run = self._run
        if not run.build:
            material.leave_out(env)
            return

        def shell(page: Page | None) -> dict[str, Any]:
            assert run.build
            language, outline = (page and run.pages.outline(page)) or (run.languages.codes[0], None)
            return shell_context(run.build, language, outline)

        env.globals["kortskole_shell"] = shell
        env.globals["kortskole_themes_worker"] = material.search_worker()
        env.globals["kortskole_licences"] = lambda language: licences.link(run.project, language)
        material.add_languages(env, run.project.languages)
        if edition := run.editions.get(run.languages.current):
            edition.env, edition.variables = env, run.pages.jinja.snapshot()

    def on_template_context(self, context: Any, /, *, config: MkDocsConfig, **_: Any) -> None:
        context["config"] = material.with_site_name(config, escape(config.site_name))

    @event_priority(_LAST)
    def on_page_context(
        self, context: Any, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> None:
        self.on_template_context(context, config=config)
        self._run.search.take(self._run.languages.current, page.file.src_uri)
        self._tick()

    @event_priority(_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        run, site = self._run, Path(config.site_dir)
        if run.languages.is_between:
            return
        progress.step("Checking the links")
        if run.build:
            finish(site, run, run.build)
        else:
            check_pages(site, run)
        tell_of_missing_courses(run.project)
        tell_of_missing_sections(run.project)
        tell_of_missing_class_pages(run.project)
        tell_of_copies(run.project)
        if run.build and self._draft and not _has_strict_warnings():
            self._draft.publish(keeps_stale=self._keeps_stale)
            if run.purpose == Purpose.BUILD:
                options.tell_of_local_address(config.site_url)
        self.on_shutdown()

    def on_build_error(self, *, error: Exception) -> None:
        place = self._draft.place if self._draft and disk.is_full(error) else self._root
        if self._draft and self._run.checked.problems and not isinstance(error, ProblemsError):
            # They are the likely cause, and the pages were tried only to find more.
            error = ProblemsError(self._run.checked.problems)
        self.on_shutdown()
        if not isinstance(error, Abort | BuildError):
            progress.log.debug("The build stopped here:", exc_info=error)
            progress.log.error(in_words(error, place))
            raise Abort("Aborted with a BuildError!") from error

    def on_shutdown(self) -> None:
        if self.run and self._draft:
            self._draft.discard()
            self.run.config.site_dir, self._draft = str(self._draft.site), None

    @property
    def _run(self) -> Run:
        assert self.run
        return self.run


def _has_strict_warnings() -> bool:
    """MkDocs fails a strict build for these, but only after the last hook."""
    return any(
        isinstance(each, CountHandler) and each.get_counts() for each in logs.MKDOCS.handlers
    )
