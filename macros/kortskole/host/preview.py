"""A served site that follows edits of its lessons and pages, with no whole build.

After an edit each page is in doubt until its Jinja has run again, which is quick. Only if that
gives something new is the page rendered, indexed and written. So nothing has to know which pages a
lesson reaches, and the page that the browser asks for can go first.
"""

from collections.abc import Collection
from pathlib import Path

from mkdocs.commands.build import _build_page, _build_theme_template
from mkdocs.structure.files import InclusionLevel
from mkdocs.structure.pages import Page

from kortskole.files.finding import LESSON_SUFFIXES
from kortskole.files.problems import ProblemsError
from kortskole.host import options
from kortskole.host.finishing import check_pages, write_indexes
from kortskole.host.run import Run
from kortskole.host.search_index import INDEX
from kortskole.site.build import Build
from kortskole.site.redirects import TITLES


class Preview:
    def __init__(self, run: Run) -> None:
        """`run` has just built the whole site."""
        self._run, self._site = run, Path(run.config.site_dir)
        self._pages: dict[str, tuple[str, Page]] = {}
        """Each with its language, by its path in the site."""
        for language, edition in run.editions.items():
            for file in edition.files.documentation_pages(inclusion=InclusionLevel.is_in_serve):
                assert file.page
                file.abs_dest_path = str(self._site / file.dest_uri)
                self._pages[file.dest_uri] = language, file.page
        self._in_doubt: dict[str, None] = {}
        self._language = ""
        self._has_new_titles = False
        self.is_settled = True

    def follow(self, changed: Collection[Path]) -> bool:
        """False if these files call for a whole build. Raises ProblemsError or ToolError."""
        run, old = self._run, self._run.build
        assert old
        if not options.has_separate_pages(run.config) or not all(map(self._can_follow, changed)):
            return False
        new = run.read()
        if not isinstance(new, Build):
            raise ProblemsError(new.problems)
        if self._frame(new) != self._frame(old):
            return False
        new.assets.write(self._site, written=old.assets)
        run.pages.checked, self.is_settled = new, False
        self._in_doubt = dict.fromkeys(self._pages)
        # These at once, since the others show their titles.
        for language, pages in new.project.pages.items():
            for name, page in pages.items():
                if page is not old.project.pages[language][name]:
                    self.catch_up(new.project.built_name(language, page))
        return True

    def catch_up(self, path: str) -> None:
        """Bring this file of the site up to date. Raises ProblemsError."""
        if path in self._in_doubt:
            self._renew(*self._pages[path])
            del self._in_doubt[path]
            if faults := self._run.pages.faults.get(path):
                raise ProblemsError(self._run.project.additions.worded(faults))
        elif path.endswith((INDEX, TITLES)):
            while not self.is_settled:
                self.step()

    def step(self) -> None:
        """A little more of what is left. Raises ProblemsError."""
        if self._in_doubt:
            self.catch_up(next(iter(self._in_doubt)))
        elif not self.is_settled:
            self.is_settled = True
            if self._has_new_titles:
                self._renew_not_found()
                self._has_new_titles = False
            write_indexes(self._site, self._run)
            check_pages(self._site, self._run)

    def _can_follow(self, file: Path) -> bool:
        project = self._run.project
        is_lesson = (
            file.is_relative_to(project.tutorials) and file.suffix.lower() in LESSON_SUFFIXES
        )
        return is_lesson or file in project.page_files

    def _frame(self, build: Build) -> object:
        """What MkDocs is told before it reads a page."""
        project = build.project
        menus = [self._run.menu(project, language) for language in project.languages]
        return menus, project.page_files.keys(), build.moved

    def _turn_to(self, language: str) -> None:
        if language != self._language:
            self._run.languages.turn_to(language)
            self._run.fit_to_language()
            self._run.pages.jinja.restore(self._run.editions[language].variables)
            self._language = language

    def _renew_not_found(self) -> None:
        """Its footer has pages' titles. Each language writes it, so the last one's stays."""
        language, edition = [*self._run.editions.items()][-1]
        self._turn_to(language)
        _build_theme_template("404.html", edition.env, edition.files, self._run.config, edition.nav)

    def _renew(self, language: str, page: Page) -> None:
        """MkDocs' own steps for one page, with a stop half way."""
        run, edition = self._run, self._run.editions[language]
        config, files = run.config, edition.files
        self._turn_to(language)
        fresh = edition.unread(page, config)
        fresh.read_source(config)
        fresh.markdown = config.plugins.on_page_markdown(
            fresh.markdown or "", page=fresh, config=config, files=files
        )
        if run.pages.makings(fresh) == edition.makings.get(page.file.src_uri):
            return
        fresh.render(config, files)
        fresh.content = config.plugins.on_page_content(
            fresh.content or "", page=fresh, config=config, files=files
        )
        # Held back until the page is written, so that one that fails is tried again.
        makings = edition.makings.pop(page.file.src_uri)
        if edition.adopt(page, fresh):
            self._in_doubt |= dict.fromkeys(self._pages)
            self._has_new_titles = True
        pages = files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
        is_draft = page.file.inclusion == InclusionLevel.DRAFT
        _build_page(page, config, pages, edition.nav, edition.env, excluded=is_draft)
        edition.makings[page.file.src_uri] = makings
