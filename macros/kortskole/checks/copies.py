"""Finding the texts and pages of one language that are still the words of another."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kortskole.files.text import read_text, tidied
from kortskole.project.lessons.texts import lesson_texts
from kortskole.project.model import Project
from kortskole.project.pages.conditions import kept_text
from kortskole.project.pages.names import MANUAL
from kortskole.project.pages.prose import shown_prose
from kortskole.project.pages.source import PageFile, read_page_file
from kortskole.project.texts.kinship import game_of_key

_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_NO_WORDS = re.compile(r"\{\w*\}|\b[AKQJ][SHDC]\b|(?:https?://|www\.)\S+|@[\w.-]+")
"""Placeholders, cards and addresses."""
_MARKUP = re.compile(
    r"\{\{.{0,2000}?\}\}|\{%.{0,2000}?%\}|\{[^{}\n]*\}|<[^<>]*>|\]\([^()\n]*\)|&\w+;"
    r"|^ *(?:\?\?\?\+?|!!!) +\w+|^ *\[[^][\n]+\]: +\S+",
    re.DOTALL | re.MULTILINE,
)
_MEANT = re.compile(r"(?:^|\s)# *same\s*$", re.IGNORECASE)
_MEANT_PAGE = re.compile(r"<!-- *same *-->", re.IGNORECASE)
_LEAST_IN_A_TEXT, _LEAST_IN_A_LINE = 2, 3
"""Fewer words are often the same in two languages, as “Pause” and a heading's names are."""


class Copy(NamedTuple):
    kind: str
    """`texts`, `pages` or `lessons`."""
    file: Path
    line: int
    name: str
    words: Sequence[str]


class Comparison:
    def __init__(self, project: Project, language: str, source: str) -> None:
        self._project, self._language, self._source = project, language, source
        games = (f"{game}.name" for game in project.additions.games)
        names = [*map(project.texts.written(source).get, games), project.settings.name]
        longest_first = sorted(filter(None, names), key=len, reverse=True)
        self._names = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")
        self._lines = cache(lambda file: ["", *read_text(file).split("\n")])

    def copies(self) -> list[Copy]:
        return [*self._telling(self._texts()), *self._pages(), *self._telling(self._lessons())]

    def _texts(self) -> Iterator[Copy]:
        texts, left_out = self._project.texts, self._project.left_out.games
        source = texts.written(self._source)
        for key, entry in texts.entries(self._language).items():
            if entry.text == source.get(key) and game_of_key(key) not in left_out:
                name = key.partition(".")[2]
                yield Copy("texts", entry.file, entry.line, name, self._words(entry.text))

    def _lessons(self) -> Iterator[Copy]:
        code = self._language.lower()
        for document in (each.document for each in self._project.scenarios.values()):
            for path, text in lesson_texts(document.data).items():
                if not isinstance(text, dict) or code not in text:
                    continue
                if (line := str(text[code])).split() == str(text.get(self._source.lower())).split():
                    place = document.file, document.line((*path, code))
                    name = ".".join(str(s + 1) if isinstance(s, int) else s for s in path)
                    yield Copy("lessons", *place, name, self._words(line))

    def _telling(self, same: Iterator[Copy]) -> list[Copy]:
        """A single word counts only while its file has a longer text left."""
        worded = [each for each in same if each.words and not self._is_meant(each)]
        unfinished = {each.file for each in worded if len(each.words) >= _LEAST_IN_A_TEXT}
        return [each for each in worded if each.file in unfinished]

    def _is_meant(self, copy: Copy) -> bool:
        """A text of several lines has no room for the comment, so it may stand above."""
        above, line, *_ = [*self._lines(copy.file)[copy.line - 1 : copy.line + 1], "", ""]
        return bool(_MEANT.search(line) or _MEANT.match(above.strip()))

    def _pages(self) -> Iterator[Copy]:
        project = self._project
        for name, outline in project.pages[self._language].items():
            page, file = project.page_files[outline.file], project.docs / self._source / name
            if outline.folder == MANUAL or _MEANT_PAGE.search(page.body) or not file.is_file():
                continue
            original = self._prose(project.page_files.get(file) or read_page_file(file))
            known, prose = set(original.values()), self._prose(page)
            same = {place: words for place, words in prose.items() if words in known}
            left = {place: each for place, each in same.items() if len(each) >= _LEAST_IN_A_LINE}
            if same == prose and sum(map(len, same.values())) >= _LEAST_IN_A_TEXT:
                left = same
            if left:
                words = [word for each in left.values() for word in each]
                yield Copy("pages", page.file, min(left)[0], name, words)

    def _prose(self, page: PageFile) -> Mapping[tuple[int, str], tuple[str, ...]]:
        """The words that a reader gets, by their line and any key of the front matter."""
        kept = self._project.vocabulary
        body = shown_prose(kept_text(tidied(page.body), kept.kept_games, kept.left_out))
        body = _MARKUP.sub(lambda markup: " " + "\n" * markup[0].count("\n"), body)
        lines = {(number, ""): line for number, line in enumerate(body.split("\n"), start=1)}
        for key in ("title", "description"):
            number = page.front_matter.line((key,)) if page.front_matter else 1
            lines[number, key] = str(page.meta.get(key) or "")
        return {place: words for place, line in lines.items() if (words := self._words(line))}

    def _words(self, text: str) -> tuple[str, ...]:
        return tuple(_WORD.findall(self._names.sub(" ", _NO_WORDS.sub(" ", text))))
