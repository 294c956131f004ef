"""A task as a lesson file. It is YAML with JSON for its texts, which needs no library to write."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_PLAIN = re.compile(r"[a-z][a-z0-9_.-]*( [A-Za-z0-9]+)*")
_YAMLS_OWN = ("no", "yes", "on", "off", "true", "false", "null", "y", "n")
_TEXTS = ("task", "solved", "say")


def lesson_file(source: Mapping[str, Any], languages: Sequence[str], remark: str) -> str:
    """Each language gets the same texts, since the teacher wrote in one."""
    lines = [*(f"# {line}" for line in remark.splitlines()), *_block(source, languages)]
    return "\n".join(lines) + "\n"


def _block(values: Mapping[str, Any], languages: Sequence[str]) -> Iterator[str]:
    for key, value in values.items():
        if key in _TEXTS:
            yield f"{key}:"
            yield from (f"  {_flow(code)}: {_quoted(value)}" for code in languages)
        elif key in ("position", "rules") and value:
            yield f"{key}:"
            yield from (f"  {line}" for line in _block(value, ()) if key == "position")
            yield from (f"  {k}: {_flow(each)}" for k, each in value.items() if key == "rules")
        elif key == "players":
            yield f"{key}:"
            yield from (f"  - {_flow(player)}" for player in value)
        elif key == "steps":
            yield f"{key}:"
            for step in value:
                first, *rest = _block(step, languages)
                yield from (f"  - {first}", *(f"    {line}" for line in rest))
        else:
            yield f"{key}: {_flow(value)}"


def _flow(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value) and value not in _YAMLS_OWN
    return str(value) if is_plain else _quoted(value)


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
