"""Checking a written lesson against the grammar, and giving it to the tutor in one language."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from cardrules.authoring.limits import check_counts
from cardrules.authoring.texts import check_text, text_in
from cardrules.core.fields import Field, read_each
from cardrules.core.game import AnyGame
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue
from cardrules.tutor.grammar import KINDS, SAME_IN_EVERY_VERSION, USUAL_KIND, words
from cardrules.tutor.grammar.terms import Keys, ListOf, Names, Scope, Term
from cardrules.tutor.lesson import AnyLesson, read_opening
from cardrules.tutor.reading import own_rules, read_lesson
from cardrules.tutor.versions import UNDER, Version, versions


@dataclass(frozen=True)
class WrittenLesson:
    """It follows the grammar, but it may yet not hold."""

    game: AnyGame
    kind: str
    field: Field

    def source(self, language: str) -> dict[str, Any]:
        """What the tutor reads."""
        keys, under = KINDS[self.kind], self.field[UNDER]
        source: dict[str, Any] = _for_tutor(keys, self.field, language)
        if under.given:
            source[UNDER] = {
                each: _for_tutor(keys, under[each], language) for each in under.mapping()
            }
        return source

    def lesson(
        self, language: str, catalogue: Catalogue, chosen_rules: Mapping[str, object] | None = None
    ) -> AnyLesson:
        return read_lesson(self.game, Field(self.source(language)), Field(chosen_rules), catalogue)


def read_written(
    games: Registry, data: object, languages: Sequence[str], passed_over: Collection[str] = ()
) -> WrittenLesson:
    """Raises InputError. The rest is judged once the kind, keys, game and table are sound."""
    lesson = Field(data)
    check_counts(lesson)
    kind = _read_kind(lesson)
    KINDS[kind].check_keys(lesson)
    lesson["game"].text()  # A list or a number is not to be told as an unknown name.
    game = games.read(lesson["game"])
    read_text = partial(check_text, languages=languages, passed_over=passed_over)

    def read(version: Version) -> None:
        opening = read_opening(game, version.source, own_rules(game, version))
        KINDS[kind].read(version.source, Scope(game, opening, read_text))

    read(Version(lesson))
    changeable = {
        k: term for k, term in KINDS[kind].terms.items() if k not in SAME_IN_EVERY_VERSION
    }
    read_each(
        lambda each: Keys(changeable).check_keys(lesson[UNDER][each]), lesson[UNDER].mapping()
    )
    for version in versions(game, lesson):
        read(version)
    return WrittenLesson(game, kind, lesson)


def _read_kind(lesson: Field) -> str:
    if "kind" in lesson:
        return lesson["kind"].choice(KINDS)
    fitting = (kind for kind, keys in KINDS.items() if _has_only_its_keys(keys, lesson))
    if (kind := next(fitting, USUAL_KIND)) != USUAL_KIND:
        raise lesson["kind"].error("kind_missing", kind=kind)
    return kind


def _has_only_its_keys(term: Term[Any], field: Field) -> bool:
    if isinstance(term, Keys) and isinstance(field.value, Mapping):
        terms = term.terms
        return all(
            key in terms and _has_only_its_keys(terms[key], field[key]) for key in field.value
        )
    if isinstance(term, ListOf) and isinstance(field.value, list):
        return all(_has_only_its_keys(term.item, item) for item in field.items())
    return True


def _for_tutor(term: Term[Any], field: Field, language: str) -> Any:
    """Pages read it too, so its names are spelt as the engine spells them."""
    if isinstance(term, Keys):
        given = (key for key in term.terms if key in field)
        return {key: _for_tutor(term.terms[key], field[key], language) for key in given}
    if isinstance(term, ListOf) and (isinstance(term, Names) or isinstance(term.item, Keys)):
        return [_for_tutor(term.item, item, language) for item in term.items(field)]
    if term is words.TEXT and field.given:
        return text_in(language, field)
    if term in (words.KIND, words.GAME, words.RULE):
        return field.word()
    if term is words.HOUSE_RULES:
        return dict(field.mapping())
    return field.value
