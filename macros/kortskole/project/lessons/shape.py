"""Checking a lesson's keys and texts against `schema`, with faults as the engine gives them."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cardrules.core.fields import Faults, Field, InputError
from kortskole.files.near_match import near_match
from kortskole.project.lessons.schema import KINDS, LessonFile

_SHAPE_ERRORS = {
    "missing": "missing",
    "dict_type": "not_a_mapping",
    "model_type": "not_a_mapping",
    "list_type": "not_a_list",
    "string_type": "not_text",
    "int_type": "not_a_number",
    "too_short": "missing",
}


def likely_kind(lesson: Field) -> str | None:
    """The kind that is written or, after a slip of the finger or of the memory, was meant."""
    if lesson["kind"].given:
        return near_match(lesson["kind"].value, KINDS)
    steps = list(_steps(lesson))
    if any("goal" in each for each in (lesson, *steps)):
        return "play"
    if any("do" in step or "say" in step for step in steps):
        return "example"
    return "predict" if "ask" in lesson else "deal" if "deal" in lesson else "play"


def read_shape(lesson: Field, languages: Sequence[str], known: Sequence[str]) -> LessonFile:
    """Raises InputError with every fault."""
    faults, file = Faults(), None
    kind = likely_kind(lesson)
    if lesson["kind"].given:
        faults.read(lesson["kind"].choice, KINDS)
    elif kind != "play":
        faults.add(lesson["kind"].error("kind_missing", kind=kind))
    if kind:
        try:
            file = KINDS[kind].model_validate(
                lesson.value, context={"languages": languages, "known": known}
            )
        except ValidationError as error:
            for details in error.errors():
                faults.found += _as_input_errors(details, KINDS[kind])
        # A mistyped key is the likelier cause of any of these, and has its own message.
        if all(fault.code != "unknown_key" for fault in faults.found):
            faults.found += _lacking(kind, lesson)
    if faults.found or not file:
        raise faults.joined()
    return file


def _lacking(kind: str, lesson: Field) -> Iterator[InputError]:
    """Faults in which keys stand together."""
    if kind == "play":
        alone = [lesson["task"].given, lesson["goal"].given]
        if any(alone) if lesson["steps"].value else not all(alone):
            yield lesson.error("task_or_steps")
    elif kind == "example":
        for step in _steps(lesson):
            if not (step["do"].value or step["say"].given):
                yield step.error("needs_one_of", known=("do", "say"))


def _steps(lesson: Field) -> Iterator[Field]:
    if isinstance(lesson["steps"].value, list):
        yield from (step for step in lesson["steps"].items() if isinstance(step.value, dict))


def _as_input_errors(details: ErrorDetails, model: type[LessonFile]) -> list[InputError]:
    path, value = details["loc"], details["input"]
    if isinstance(own := details.get("ctx", {}).get("error"), InputError):
        return [InputError(each.code, (*path, *each.path), **each.facts) for each in own.each()]
    if details["type"] == "extra_forbidden":
        if value is None and not str(path[-1]).isidentifier():
            return [InputError("comma_in_text", path, value=path[-1])]
        return [InputError("unknown_key", path, value=path[-1], known=_keys_at(model, path[:-1]))]
    if code := _SHAPE_ERRORS.get(details["type"]):
        return [InputError("missing" if value is None else code, path, value=value)]
    return [InputError("invalid", path, cause=details["msg"].lower())]


def _keys_at(model: Any, path: Sequence[str | int]) -> tuple[str, ...]:
    """The keys of the model at this path. Models nest only as `list[Model]`."""
    for key in path:
        if isinstance(key, str):
            [model] = model.model_fields[key].annotation.__args__
    return tuple(field.alias or name for name, field in model.model_fields.items())
