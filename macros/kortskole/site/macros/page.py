"""The page that a macro is called in."""

import re
from dataclasses import dataclass, field
from functools import partial

from kortskole.project.model import Project
from kortskole.project.pages.outline import Outline, Section
from kortskole.site.build import Build
from kortskole.site.rendering import TEMPLATES
from kortskole.site.sentences import Sentences

_PLACEHOLDER = re.compile(r"<!--kortskole:(\d+)-->")


@dataclass
class Page:
    build: Build
    language: str
    outline: Outline
    onward: str
    """Where the page's last lesson leads, relative to the site's root."""
    fragments: list[str] = field(default_factory=list)

    @property
    def project(self) -> Project:
        return self.build.project

    def render(self, template: str, **context: object) -> str:
        """A placeholder, which `fill_in` replaces once Markdown has run.

        So neither Markdown nor the page's Jinja ever reads a lesson's text.
        """
        self.fragments.append(self.html(template, **context))
        return f"<!--kortskole:{len(self.fragments) - 1}-->"

    def html(self, template: str, **context: object) -> str:
        texts = self.project.texts.for_pages(self.language)
        return TEMPLATES.get_template(template).render(texts=texts, **context)

    def sentences(self, game: str) -> Sentences:
        wording = self.project.texts.wording(self.language, game)
        make = partial(Sentences, self.project.game(game), wording)
        return self.build.memo.recall(
            ("sentences", self.language, game), self.project.additions, make
        )

    def fill_in(self, html: str) -> str:
        return _PLACEHOLDER.sub(lambda match: self.fragments[int(match[1])], html)

    def href(self, address: str) -> str:
        """A link from here to an address that is relative to the site's root."""
        here = self.project.home(self.language) + self.outline.address
        return "../" * here.count("/") + address or "./"

    def link(self, outline: Outline, section: Section) -> str:
        if outline is self.outline:
            return f"#{section.anchor}"
        return self.href(self.project.address(self.language, outline, section))
