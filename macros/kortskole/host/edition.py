"""What MkDocs has set up for one language, kept so that a single page can be made again."""

from copy import copy

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page


class Edition:
    env: Environment
    variables: dict[str, object]
    """Those of the pages' own Jinja."""

    def __init__(self, files: Files, nav: Navigation) -> None:
        """Before any page is read, when a page has no other title than the menu's."""
        self.files, self.nav = files, nav
        self.makings: dict[str, object] = {}
        """What each page was last made of, by its source."""
        self._menu_titles = {page.file.src_uri: page.title for page in nav.pages}

    def unread(self, page: Page, config: MkDocsConfig) -> Page:
        """A copy of the page as it was before it was read."""
        fresh = Page(self._menu_titles.get(page.file.src_uri), copy(page.file), config)
        fresh.parent, fresh.previous_page, fresh.next_page = (
            page.parent,
            page.previous_page,
            page.next_page,
        )
        return fresh

    def adopt(self, page: Page, fresh: Page) -> bool:
        """Have the page in the menu become the fresh one. True if every other page is outdated."""
        is_shown = page.file.src_uri in self._menu_titles or page.file.name == "index"
        if outdates := is_shown and (page.title, page.meta) != (fresh.title, fresh.meta):
            # Any other page may show its title or its icon.
            self.makings.clear()
        vars(page).pop("title", None)
        vars(page).update(vars(fresh), file=page.file)
        return outdates
