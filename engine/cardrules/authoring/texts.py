"""A text, which is written in each of the site's languages."""

from collections.abc import Collection, Mapping, Sequence

from cardrules.authoring.limits import MOST_CHARACTERS
from cardrules.core.fields import Field, read_each


def check_text(field: Field, languages: Sequence[str], passed_over: Collection[str]) -> None:
    """A site that drops a language need not strip it from its lessons: it is `passed_over`."""
    if isinstance(field.value, str):
        if len(languages) > 1:
            raise field.error("text_by_language", languages=languages, first=languages[0])
    elif not isinstance(field.value, Mapping):
        raise field.error("not_text", value=field.value)
    else:
        known = [language.lower() for language in (*languages, *passed_over)]
        strange = [code for code in field.value if code.lower() not in known]
        read_each(lambda code: _refuse_code(field[code], code, languages), strange)
    read_each(lambda language: _check_line(field, language), languages)


def text_in(language: str, field: Field) -> str:
    return " ".join(_line(field, language).text().split())


def _line(text: Field, language: str) -> Field:
    """A site with only one language may leave its code out."""
    if isinstance(text.value, str):
        return text
    lines = (text[code] for code in text.mapping() if code.lower() == language.lower())
    return next(lines, Field(""))


def _check_line(text: Field, language: str) -> None:
    line = _line(text, language)
    if not line.text().strip():
        raise text.error("lacks_language", language=language)
    if (length := len(line.text())) > MOST_CHARACTERS:
        raise line.error("text_too_long", found=length, most=MOST_CHARACTERS)


def _refuse_code(line: Field, code: str, languages: Sequence[str]) -> None:
    if line.given:
        raise line.error("unknown_language", value=code, known=languages)
    raise line.error("comma_in_text", value=code)
