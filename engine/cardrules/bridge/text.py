"""JSON as text, the same in every Python."""

import json

from cardrules.core.fields import Field, InputError


def read_json(text: str, path: tuple[str | int, ...] = ()) -> Field:
    try:
        return Field(json.loads(text), path)
    except (ValueError, RecursionError) as error:
        # Python's own wording differs between versions, and replies may not.
        raise InputError("not_json", path) from error


def read_state(field: Field) -> Field:
    """A state travels as text inside the JSON, so that the page has no reason to look into it."""
    return read_json(field.text(), field.path)


def write_json(value: object) -> str:
    # Looking for cycles, which a reply never has, nearly doubles the time.
    return json.dumps(value, ensure_ascii=False, check_circular=False, separators=(",", ":"))
