"""Reading untrusted data, with errors that say where the fault is."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
Path = tuple[str | int, ...]

_FLAG_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class InputError(ValueError):
    """Input that cannot be read. The `errors` catalogue words it, with `code` as the key."""

    def __init__(self, code: str, path: Path = (), /, **facts: object) -> None:
        super().__init__(code, path, facts)
        self.code = code
        self.path = path
        self.facts = facts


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
        for key in self.mapping():
            if key not in known:
                raise InputError(code, (*self.path, key), value=key, known=tuple(known))
        return self

    def items(self) -> list["Field"]:
        if self.value is None:
            return []
        if not isinstance(self.value, list | tuple):
            raise self.error("not_a_list", value=self.value)
        return [Field(item, (*self.path, index)) for index, item in enumerate(self.value)]

    def one_or_more(self) -> list["Field"]:
        """The items of a list, where a list of one may be written as the item alone."""
        return self.items() if isinstance(self.value, list | tuple | None) else [self]

    def optional(self, read: Callable[["Field"], T]) -> T | None:
        return read(self) if self.given else None

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._wrong("not_text")
        return self.value

    def choice(self, known: Iterable[str], code: str = "unknown_choice") -> str:
        """The known word that this is, whatever its case and the spaces round it."""
        choices = tuple(known)
        typed = self.value.strip().lower() if isinstance(self.value, str) else None
        for choice in choices:
            if choice.lower() == typed:
                return choice
        raise self._wrong(code, known=choices)

    def flag(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        if isinstance(self.value, bool):
            return self.value
        if isinstance(self.value, str) and self.value.lower() in _FLAG_WORDS:
            return _FLAG_WORDS[self.value.lower()]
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

    def _wrong(self, code: str, **facts: object) -> InputError:
        if self.value is None:
            return self.error("missing")
        return self.error(code, value=self.value, **facts)
