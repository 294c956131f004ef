"""A scenario, read from its file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cardrules.fields import Field, InputError
from cardrules.tutor.kinds import read_lesson
from cardrules.tutor.lesson import AnyLesson
from kortskole.catalogues import load_catalogue
from kortskole.lessons.schema import KINDS, LessonFile
from kortskole.problems import ProblemsError, problem_at
from kortskole.yaml_file import Document, read_documents

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_SHAPE_ERRORS = {
    "missing": "missing",
    "dict_type": "not_a_mapping",
    "model_type": "not_a_mapping",
    "list_type": "not_a_list",
    "string_type": "not_text",
    "int_type": "not_a_number",
    "too_short": "missing",
}


@dataclass(frozen=True)
class Scenario:
    document: Document
    file: LessonFile

    @property
    def id(self) -> str:
        return self.document.file.stem

    def source(self, language: str) -> dict[str, Any]:
        """The lesson as the engine reads it: with its texts in one language."""
        return self.file.model_dump(exclude_unset=True, context={"language": language})

    def lesson(self, language: str, chosen_rules: Mapping[str, bool] | None = None) -> AnyLesson:
        source = Field(self.source(language))
        return read_lesson(source, Field(chosen_rules), load_catalogue(language))


def read_scenario(path: Path, languages: Sequence[str]) -> Scenario:
    """Raises ProblemsError with every fault in the file's shape."""
    if not _ID.fullmatch(path.stem):
        raise ProblemsError([problem_at(path, 1, "bad_id", value=path.stem)])
    document, *others = read_documents(path)
    if others:
        found = 1 + len(others)
        raise ProblemsError([problem_at(path, others[0].line(), "one_document", found=found)])
    try:
        kind = Field(document.data)["kind"]
        model = KINDS[kind.choice(KINDS) if kind.given else "play"]
        file = model.model_validate(document.data, context={"languages": tuple(languages)})
    except InputError as error:
        raise ProblemsError([document.problem(error)]) from error
    except ValidationError as error:
        faults = (_as_input_error(details, model) for details in error.errors())
        raise ProblemsError(map(document.problem, faults)) from error
    return Scenario(document, file)


def _as_input_error(details: ErrorDetails, model: type[LessonFile]) -> InputError:
    path, value = details["loc"], details["input"]
    if isinstance(own := details.get("ctx", {}).get("error"), InputError):
        return InputError(own.code, (*path, *own.path), **own.facts)
    if details["type"] == "extra_forbidden":
        return InputError("unknown_key", path, value=path[-1], known=_keys_at(model, path[:-1]))
    if code := _SHAPE_ERRORS.get(details["type"]):
        return InputError("missing" if value is None else code, path, value=value)
    return InputError("invalid", path, cause=details["msg"].lower())


def _keys_at(model: Any, path: Sequence[str | int]) -> tuple[str, ...]:
    """The keys of the model at this path. Models nest only as `list[Model]`."""
    for key in path:
        if isinstance(key, str):
            [model] = model.model_fields[key].annotation.__args__
    return tuple(field.alias or name for name, field in model.model_fields.items())
