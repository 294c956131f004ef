"""What the grammar is built of. Each term reads a value, or raises InputError with its faults."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from cardrules.core.fields import Field, read_each
from cardrules.core.game import AnyGame
from cardrules.core.position import Position

T = TypeVar("T")


class Scope(NamedTuple):
    """What a lesson's words can refer to."""

    game: AnyGame
    position: Position
    read_text: Callable[[Field], object] = Field.text
    """The tutor gets a text in one language, where its author writes it in all."""


class Term(ABC, Generic[T]):
    may_be_blank = True
    """Whether an optional key with no value counts as left out."""

    @abstractmethod
    def read(self, field: Field, scope: Scope) -> T: ...


class Word(Term[T]):
    """A value with a reader of its own. `holds` tells an editor what to offer for it."""

    def __init__(self, holds: str, read: Callable[[Field, Scope], T]) -> None:
        self.holds, self._read = holds, read

    def read(self, field: Field, scope: Scope) -> T:
        return self._read(field, scope)


class Among(Term[str]):
    def __init__(self, name: str, words: Collection[str]) -> None:
        self.name, self.words = name, words

    def read(self, field: Field, scope: Scope) -> str:
        return field.choice(self.words)


class Number(Term[int]):
    def __init__(self, least: int | None = None) -> None:
        self.least = least

    def read(self, field: Field, scope: Scope) -> int:
        return field.integer() if self.least is None else field.at_least(self.least)


class ListOf(Term[tuple[T, ...]]):
    may_be_blank = False

    def __init__(self, item: Term[T], may_be_empty: bool = True) -> None:
        self.item, self.may_be_empty = item, may_be_empty

    def items(self, field: Field) -> list[Field]:
        return field.items()

    def read(self, field: Field, scope: Scope) -> tuple[T, ...]:
        if not (items := self.items(field)) and not self.may_be_empty:
            raise field.error("missing")
        return tuple(read_each(lambda item: self.item.read(item, scope), items))


class OneOrMore(ListOf[T]):
    may_be_blank = True

    def items(self, field: Field) -> list[Field]:
        return field.one_or_more()


class Names(OneOrMore[T]):
    def items(self, field: Field) -> list[Field]:
        return field.names()


class Keys(Term[dict[str, Any]]):
    """A mapping, which has all the `required` keys and at least `one_of` those."""

    def __init__(
        self,
        terms: Mapping[str, Term[Any]],
        required: Sequence[str] = (),
        one_of: Sequence[str] = (),
    ) -> None:
        self.terms, self.required, self.one_of = terms, required, one_of

    def check_keys(self, field: Field) -> None:
        """An unknown key hides the other faults, since it is their likeliest cause."""

        def check(key: str) -> None:
            if field[key].given or key.isidentifier():
                raise field[key].error("unknown_key", value=key, known=tuple(self.terms))
            raise field[key].error("comma_in_text", value=key)

        read_each(check, [key for key in field.mapping() if key not in self.terms])

    def read(self, field: Field, scope: Scope) -> dict[str, Any]:
        """The values of the keys that are given."""
        self.check_keys(field)
        written = field.mapping()

        def read_key(key: str) -> tuple[str, Any]:
            if not field[key].given:
                raise field[key].error("missing")
            return key, self.terms[key].read(field[key], scope)

        keys = [
            key
            for key, term in self.terms.items()
            if key in self.required
            or (key in written and (written[key] is not None or not term.may_be_blank))
        ]
        values = dict(read_each(read_key, keys))
        if self.one_of and all(values.get(key, ()) == () for key in self.one_of):
            raise field.error("needs_one_of", known=self.one_of)
        return values


class Stepwise(Keys):
    """A mapping with either `steps`, or all the keys of a single `step` in their place."""

    def __init__(self, terms: Mapping[str, Term[Any]], required: Sequence[str], step: Keys) -> None:
        super().__init__(terms, required)
        self.step = step

    def read(self, field: Field, scope: Scope) -> dict[str, Any]:
        values = super().read(field, scope)
        alone = [key in values for key in self.step.terms]
        if any(alone) if values.get("steps") else not all(alone):
            raise field.error("task_or_steps")
        return values
