"""Counting a large document's values with libyaml, so that one with too many is refused at once.

The parser that gives values and lines is pure Python, and takes many times as long to get there.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice, repeat

import yaml


def line_of_excess(text: str, most_values: int, most_depth: int) -> int | None:
    """Counted from 0. None leaves the verdict to the real parser, as any other fault does."""
    if len(text) < most_values or not yaml.__with_libyaml__:
        return None
    with suppress(yaml.YAMLError, ValueError):
        return next(islice(_lines_of_values(text, most_depth), most_values, None), None)
    return None


def _lines_of_values(text: str, most_depth: int) -> Iterator[int]:
    # For each open collection: whether its next node is a value, and not a key.
    levels: list[Iterator[bool]] = [repeat(True)]
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            levels.pop()
        elif isinstance(event, yaml.NodeEvent) and (mark := event.start_mark):
            # An unquoted filler would be miscounted, and is the fault to name.
            if len(levels) > most_depth or text.startswith("?", mark.index):
                return
            if next(levels[-1]):
                yield mark.line
            if isinstance(event, yaml.MappingStartEvent):
                levels.append(cycle((False, True)))
            elif isinstance(event, yaml.SequenceStartEvent):
                levels.append(repeat(True))
