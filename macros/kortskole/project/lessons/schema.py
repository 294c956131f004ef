"""The shape of a lesson file. The engine judges what is inside positions, moves and goals."""

from typing import Annotated, Any

import pydantic
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    SerializationInfo,
    StrictInt,
    ValidationInfo,
)

from cardrules.core.fields import Faults, Field, InputError
from kortskole.files.near_match import near_match
from kortskole.project.lessons.limits import MOST_CHARACTERS


def _by_language(text: object, info: ValidationInfo) -> dict[str, str]:
    """The text in each of the site's languages. A site with only one may leave its code out."""
    languages = _languages(info)
    if isinstance(text, str):
        if len(languages) > 1:
            raise InputError("text_by_language", languages=languages, first=languages[0])
        return {languages[0]: _line(Field(text), languages[0])}
    if text is None:
        raise InputError("missing")
    if not isinstance(text, dict):
        raise InputError("not_text", value=text)
    field, faults = Field(text), Faults()
    codes = {language.lower(): language for language in languages}
    # A site that drops a language need not strip it from its lessons.
    known = {*codes, *map(str.lower, info.context["known"] if info.context else ())}
    strange = [code for code in text if code not in known]
    for code in strange:
        if field[code].given:
            faults.add(field[code].error("unknown_language", value=code, known=languages))
        else:
            faults.add(field[code].error("comma_in_text", value=code))
    meant = {near_match(code, languages) for code in strange}
    lines = {
        language: faults.read(_line, field[code] if code in field else Field(""), language)
        for code, language in codes.items()
        if code in field or language not in meant
    }
    faults.raise_any()
    return {language: line for language, line in lines.items() if line}


def _line(field: Field, language: str) -> str:
    if not (line := field.text()).strip():
        raise InputError("lacks_language", language=language)
    if len(line) > MOST_CHARACTERS:
        raise field.error("text_too_long", found=len(line), most=MOST_CHARACTERS)
    return line


def _languages(info: ValidationInfo) -> tuple[str, ...]:
    assert info.context
    return tuple(info.context["languages"])


def _in_one_language(text: dict[str, str], info: SerializationInfo) -> str:
    assert info.context
    return " ".join(text[info.context["language"]].split())


Text = Annotated[
    dict[str, str],
    BeforeValidator(_by_language),
    PlainSerializer(_in_one_language),
]
Name = Annotated[str, AfterValidator(lambda name: Field(name).word())]
"""The engine takes a name in any case, and the pages need it as the engine spells it."""
Switches = Annotated[dict[str, Any], BeforeValidator(lambda rules: Field(rules).mapping())]
Words = Any
"""One move, or a list of them."""
Zones = Annotated[Any, AfterValidator(lambda zones: [z.value for z in Field(zones).names()])]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)


class _Lesson(_Strict):
    kind: Name = "play"
    game: Name
    teaches: Name
    rules: Switches = {}
    position: dict[str, Any] | None = None
    seats: StrictInt | None = None
    seed: StrictInt | None = None
    solved: Text


class Step(_Strict):
    task: Text
    goal: Any


class Mistake(_Strict):
    after: Words = None
    attempt: str = pydantic.Field(alias="try")
    refused: Name


class Play(_Lesson):
    task: Text | None = None
    goal: Any = None
    steps: list[Step] = []
    opponent: Any = None
    mistakes: list[Mistake] = pydantic.Field(default=[], exclude=True)


class Deal(_Lesson):
    task: Text
    deal: Zones = None


class Choice(_Strict):
    text: Text
    condition: Any = pydantic.Field(alias="if")


class Predict(_Lesson):
    task: Text
    ask: str
    pile: str | None = None
    moves: Words = None
    choices: list[Choice] = []
    reveal: Zones = None


class Shown(_Strict):
    do: Words = None
    say: Text | None = None


class Example(_Lesson):
    task: Text
    steps: list[Shown] = pydantic.Field(min_length=1)
    reveal: Zones = None


LessonFile = Play | Deal | Predict | Example
KINDS: dict[str, type[LessonFile]] = {
    "play": Play,
    "deal": Deal,
    "predict": Predict,
    "example": Example,
}
