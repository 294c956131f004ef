"""A scenario, read from its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.tutor.kinds import read_lesson
from cardrules.tutor.lesson import AnyLesson
from kortskole.files.documents import Document
from kortskole.jobs.memo import Memo
from kortskole.project.lessons.schema import LessonFile
from kortskole.project.texts.catalogues import Texts


@dataclass(frozen=True, eq=False)
class Scenario:
    """The engine can read it, but it may yet not hold."""

    document: Document
    file: LessonFile
    game: AnyGame
    texts: Texts
    _memo: Memo = field(default_factory=Memo, repr=False)

    @property
    def id(self) -> str:
        return self.document.file.stem

    @property
    def kind(self) -> str:
        return self.file.kind

    @property
    def teaches(self) -> str:
        return self.file.teaches

    @property
    def fixed_rules(self) -> tuple[str, ...]:
        """The switches that it sets, whatever the reader has chosen."""
        return tuple(self.file.rules)

    def source(self, language: str) -> dict[str, Any]:
        """The lesson as the engine reads it: with its texts in one language."""
        return self.file.model_dump(exclude_unset=True, context={"language": language})

    def lesson(self, language: str, chosen_rules: Mapping[str, bool] | None = None) -> AnyLesson:
        def read() -> AnyLesson:
            source, catalogue = Field(self.source(language)), self.texts.catalogue(language)
            return read_lesson(self.game, source, Field(chosen_rules), catalogue)

        return read() if chosen_rules else self._memo.recall(language, (), read)
