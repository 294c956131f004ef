"""Named tuples that have gained fields since games first unpacked them."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

_Record = TypeVar("_Record", bound=type)


def unpacks_into(count: int) -> Callable[[_Record], _Record]:
    """The fields after the first `count` are had by name only, as in `os.stat_result`."""

    def decorate(record: Any) -> Any:
        def first(self: tuple[Any, ...]) -> Iterator[Any]:
            return iter(self[:count])

        def replace(self: Any, /, **changes: Any) -> Any:
            return record(**self._asdict() | changes)

        record.__iter__ = first
        # A named tuple's own methods iterate, and would lose the later fields.
        record._asdict = lambda self: dict(zip(record._fields, self[:], strict=True))
        record._replace = record.__replace__ = replace
        record._make = classmethod(lambda made, values: made(*values))
        record.__getnewargs__ = lambda self: self[:]
        return record

    return decorate
