"""A scenario, read from its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardrules.authoring.written import WrittenLesson
from cardrules.core.game import AnyGame
from cardrules.tutor.lesson import AnyLesson
from kortskole.files.documents import Document
from kortskole.jobs.memo import Memo
from kortskole.project.texts.catalogues import Texts


@dataclass(frozen=True, eq=False)
class Scenario:
    """The engine can read it, but it may yet not hold."""

    document: Document
    written: WrittenLesson
    texts: Texts
    site_rules: Mapping[str, object] = field(default_factory=dict)
    _memo: Memo = field(default_factory=Memo, repr=False)

    @property
    def id(self) -> str:
        return self.document.file.stem

    @property
    def kind(self) -> str:
        return self.written.kind

    @property
    def game(self) -> AnyGame:
        return self.written.game

    @property
    def teaches(self) -> str:
        return self.written.field["teaches"].choice(self.game.rules)

    @property
    def fixed_rules(self) -> tuple[str, ...]:
        """The switches that it sets, whatever the reader has chosen."""
        return tuple(self.written.field["rules"].mapping())

    def source(self, language: str) -> dict[str, Any]:
        """The lesson as the engine reads it: with its texts in one language."""
        return self._memo.recall(("source", language), (), lambda: self.written.source(language))

    def lesson(self, language: str, chosen_rules: Mapping[str, object] | None = None) -> AnyLesson:
        """Under the site's house rules, unless others are chosen."""
        rules = self.site_rules if chosen_rules is None else chosen_rules

        def read() -> AnyLesson:
            return self.written.lesson(language, self.texts.catalogue(language), rules)

        return self._memo.recall(language, (), read) if rules == self.site_rules else read()
