"""Reading untrusted data, with errors that say where the fault is."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

T = TypeVar("T")
Item = TypeVar("Item")
Arguments = ParamSpec("Arguments")
Path = tuple[str | int, ...]

MOST_FAULTS = 100
"""Reading stops here, so that a file full of faults is refused as quickly as any."""

# Word processors swap a hyphen for one of these.
_HYPHENS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_FLAG_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class InputError(ValueError):
    """Input that cannot be read. The `errors` catalogue words it, with `code` as the key."""

    def __init__(self, code: str, path: Path = (), /, **facts: object) -> None:
        super().__init__(code, path, facts)
        self.code = code
        self.path = path
        self.facts = facts
        self.further: tuple[InputError, ...] = ()
        """Other faults that the same reading found."""

    def each(self) -> tuple["InputError", ...]:
        return (self, *self.further)


class Faults:
    """Reading on past a fault, so that an author hears of them all at once."""

    def __init__(self) -> None:
        self.found: list[InputError] = []

    def add(self, error: InputError) -> None:
        self.found += error.each()
        error.further = ()

    def read(
        self, read: Callable[Arguments, T], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> T | None:
        """None if there is a fault, which is kept."""
        if len(self.found) < MOST_FAULTS:
            try:
                return read(*args, **kwargs)
            except InputError as error:
                self.add(error)
        return None

    def joined(self) -> InputError:
        first, *further = self.found[:MOST_FAULTS]
        first.further = tuple(further)
        return first

    def raise_any(self) -> None:
        if self.found:
            raise self.joined()


def read_each(read: Callable[[Item], T], items: Iterable[Item]) -> list[T]:
    """Raises InputError with the faults of all the items."""
    values, faults = [], Faults()
    for item in items:
        try:
            values.append(read(item))
        except InputError as error:
            faults.add(error)
            if len(faults.found) >= MOST_FAULTS:
                break
    faults.raise_any()
    return values


@dataclass(frozen=True)
class Field:
    """A JSON-like value and the keys that lead to it. An omitted one has the value None."""

    value: object
    path: Path = ()

    def error(self, code: str, /, **facts: object) -> InputError:
        return InputError(code, self.path, **facts)

    @property
    def given(self) -> bool:
        return self.value is not None

    def __contains__(self, key: str) -> bool:
        return key in self.mapping()

    def __getitem__(self, key: str) -> "Field":
        return Field(self.mapping().get(key), (*self.path, key))

    def mapping(self) -> Mapping[str, object]:
        if self.value is None:
            return {}
        if not isinstance(self.value, Mapping):
            raise self.error("not_a_mapping", value=self.value)
        return self.value

    def only(self, known: Collection[str], code: str = "unknown_key") -> "Field":
        """This mapping, once it is seen to have no other keys than `known`."""

        def refuse(key: str) -> None:
            raise InputError(code, (*self.path, key), value=key, known=tuple(known))

        if unknown := [key for key in self.mapping() if key not in known]:
            read_each(refuse, unknown)
        return self

    def key_by_key(self, read: Callable[["Field"], T]) -> T:
        """What `read` makes of this mapping. Projects' games may call it, so it stays."""
        return read(self)

    def items(self) -> list["Field"]:
        if self.value is None:
            return []
        if not isinstance(self.value, list | tuple):
            raise self.error("not_a_list", value=self.value)
        return [Field(item, (*self.path, index)) for index, item in enumerate(self.value)]

    def one_or_more(self) -> list["Field"]:
        """The items of a list, where a list of one may be written as the item alone."""
        return self.items() if isinstance(self.value, list | tuple | None) else [self]

    def names(self) -> list["Field"]:
        """A list of names or numbers, which may also be written as one text, as in `1, 2`."""
        if not isinstance(self.value, str):
            return self.one_or_more()
        words = self.value.replace(",", " ").split()
        values = (int(word) if word.isdecimal() and len(word) < 10 else word for word in words)
        return [Field(value, self.path) for value in values]

    def optional(self, read: Callable[["Field"], T]) -> T | None:
        return read(self) if self.given else None

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._wrong("not_text")
        return self.value

    def word(self) -> str | None:
        """A text as the engine spells its own words. None for anything else."""
        return (
            self.value.strip().lower().translate(_HYPHENS) if isinstance(self.value, str) else None
        )

    def choice(self, known: Iterable[str], code: str = "unknown_choice") -> str:
        """The known word that this is, whatever its case and the spaces round it."""
        choices = tuple(known)
        typed = self.word()
        for choice in choices:
            if choice.lower() == typed:
                return choice
        raise self._wrong(code, known=choices)

    def flag(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        if isinstance(self.value, bool):
            return self.value
        if (flag := _FLAG_WORDS.get(self.word() or "")) is not None:
            return flag
        raise self._wrong("not_a_flag")

    def integer(self) -> int:
        if isinstance(self.value, bool) or not isinstance(self.value, int):
            raise self._wrong("not_a_number")
        return int(self.value)

    def at_least(self, least: int) -> int:
        if (number := self.integer()) < least:
            raise self._wrong("too_small", least=least)
        return number

    def numbered(self, thing: str, most: int) -> int:
        """The number of a seat, pile or slot, of which there are `most`."""
        if not 1 <= (number := self.integer()) <= most:
            raise self._wrong(f"no_such_{thing}", most=most)
        return number

    def seats(self, most: int) -> tuple[int, ...]:
        """A list of seats, with none twice."""
        found: list[int] = []
        for item in self.names():
            if (seat := item.numbered("seat", most)) in found:
                raise item.error("seat_twice", value=seat)
            found.append(seat)
        return tuple(found)

    def each(self, read: Callable[[int, "Field"], T]) -> list[T]:
        """What `read` makes of each item and its number. It raises the faults of them all."""
        return read_each(lambda pair: read(*pair), enumerate(self.items(), start=1))

    def _wrong(self, code: str, **facts: object) -> InputError:
        if self.value is None:
            return self.error("missing")
        return self.error(code, value=self.value, **facts)
