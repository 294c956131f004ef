"""A project's texts, as the catalogues that the engine's formatter is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from cardrules.core.cards import DECK, JOKER
from cardrules.core.fields import InputError
from cardrules.core.wording import Catalogue, Wording
from kortskole.files.explaining import explain
from kortskole.files.messages import ENGLISH, ERRORS, MESSAGES, shipped_catalogue
from kortskole.jobs.memo import Memo
from kortskole.project.texts.entries import Entry
from kortskole.project.texts.fallback import completed
from kortskole.project.texts.kinship import without_games


@dataclass(frozen=True)
class Texts:
    """With no arguments, just ours."""

    folder: Path = Path("messages")
    own: Mapping[str, Mapping[str, Entry]] = field(default_factory=dict)
    """The project's, by the name of their folder and then by dotted key."""
    replaced: frozenset[str] = frozenset()
    """Our games whose names the project's own have taken."""
    _memo: Memo = field(default_factory=Memo, compare=False, repr=False)

    @cached_property
    def languages(self) -> list[str]:
        """Those that we or the project have texts in, English first."""
        folders = {*(folder.name for folder in MESSAGES.iterdir() if folder.is_dir()), *self.own}
        return sorted(folders - {ERRORS}, key=lambda name: (name != ENGLISH, name))

    @property
    def errors(self) -> Catalogue:
        """The messages to authors."""
        return self.catalogue(ERRORS)

    def explain(self, error: InputError, game: str | None = None) -> str:
        return explain(error, game, self.errors)

    def catalogue(self, name: str) -> Catalogue:
        """What a site says. Where a language lacks a text of ours, the English one stands in."""
        return self._memo.recall(name, (), lambda: self._completed(name))

    def shipped(self, name: str) -> Catalogue:
        """Our texts in one folder of `messages/`, less those of the games that are replaced."""
        ours = partial(without_games, shipped_catalogue(name), self.replaced)
        return self._memo.recall((name, "shipped"), (), ours)

    def written(self, name: str) -> Catalogue:
        """One folder of `messages/`, with the project's texts laid over ours."""
        own = {key: entry.text for key, entry in self.entries(name).items()}
        return {**self.shipped(name), **own}

    def wording(self, language: str, game: str) -> Wording:
        return Wording(self.catalogue(language), game)

    def naming(self, game: str) -> Catalogue:
        """English, unless the game is worded only in other languages."""
        worded = (name for name in self.languages if f"{game}.name" in self.written(name))
        return {**self.catalogue(ENGLISH), **self.catalogue(next(worded, ENGLISH))}

    def entries(self, name: str) -> Mapping[str, Entry]:
        return self.own.get(name, {})

    def file_for(self, name: str, scope: str) -> Path:
        """The project's file for keys that begin with `scope`, whether it exists or not."""
        entries = self.entries(name).items()
        files = (entry.file for key, entry in entries if key.startswith(f"{scope}."))
        return next(files, self.folder / name / f"{scope}.yml")

    def say(self, language: str, key: str, **facts: str) -> str:
        """A text of `site.yml`, which has the words round the pages."""
        return self.catalogue(language)[f"site.{key}"].format(**facts)

    def game_name(self, language: str, game: str) -> str:
        return self.catalogue(language)[f"{game}.name"]

    def for_pages(self, language: str) -> dict[str, str]:
        """The words round the table: `page.yml` and `page-*.yml`, whose keys share one space."""

        def gather() -> dict[str, str]:
            texts = self.catalogue(language)
            keys = (key for key in texts if key.startswith(("page.", "page-")))
            return {key.partition(".")[2]: texts[key] for key in keys}

        return self._memo.recall((language, "pages"), (), gather)

    def card_names(self, language: str) -> dict[str, str]:
        """As they are spoken."""
        name = self.wording(language, "common").card_name
        deck = (*DECK, JOKER)
        return self._memo.recall((language, "cards"), (), lambda: {str(c): name(c) for c in deck})

    def _completed(self, name: str) -> Catalogue:
        own = self.written(name)
        if name in (ENGLISH, ERRORS):
            return own
        worded = self.written(ENGLISH)
        english = {key: worded[key] for key in self.shipped(ENGLISH)}
        # These name the language, which must not pass for English in the language switch.
        called = own.get("page.language", name)
        return completed(own, english | {"page.language": called, "page.read_in_language": called})
