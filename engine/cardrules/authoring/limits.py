"""How large a lesson may be. The proof's cost grows with these, so they are checked before it."""

from collections.abc import Iterator, Mapping
from itertools import islice

from cardrules.core.fields import Faults, Field

MOST_CHARACTERS = 2_000
"""In one text."""
MOST = {"steps": 500, "moves": 2_000, "goals": 100, "mistakes": 100, "choices": 20}
"""In the whole lesson."""

_HOLDERS = {
    "steps": ("steps",),
    "moves": ("do", "try", "after", "moves"),
    "goals": ("goal", "if", "all", "any", "in_order", "never"),
    "mistakes": ("mistakes",),
    "choices": ("choices",),
}
"""The keys whose values count, wherever they stand."""


def check_counts(lesson: Field) -> None:
    """Raises InputError, at the first thing that is one too many of its kind."""
    faults = Faults()
    for things, most in MOST.items():
        for excess in islice(_under(_HOLDERS[things], lesson), most, most + 1):
            faults.add(excess.error("too_many", most=most, things=things))
    faults.raise_any()


def _under(keys: tuple[str, ...], field: Field) -> Iterator[Field]:
    if isinstance(field.value, list):
        for item in field.items():
            yield from _under(keys, item)
    elif isinstance(field.value, Mapping):
        for key in field.value:
            if key in keys:
                yield from field[key].one_or_more()
            yield from _under(keys, field[key])
