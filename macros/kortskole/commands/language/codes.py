"""A language's code as it was typed, and what the Unicode CLDR knows of that language."""

from pathlib import Path

from babel import Locale, UnknownLocaleError, localedata
from babel.core import get_global, parse_locale

from cardrules.core.fields import InputError
from kortskole.project.settings import LANGUAGE_CODE, LANGUAGE_NAMES

_ENGLISH = Locale("en")


def read_code(typed: str, root: Path) -> str:
    """As a site spells it: `pt-BR` for `pt_br`. Raises InputError."""
    language, *rest = typed.strip().lower().replace("_", "-").split("-")
    code = "-".join(
        [language, *(each.title() if len(each) == 4 else each.upper() for each in rest)]
    )
    if not LANGUAGE_CODE.fullmatch(code):
        if language.isalpha() and (meant := _code_of_name(typed.strip().lower())):
            raise InputError("called_otherwise", value=typed, meant=meant)
        raise InputError("not_a_language_code", value=typed)
    places = {*_ENGLISH.scripts, *_ENGLISH.territories}
    is_known = language in _ENGLISH.languages and places.issuperset(code.split("-")[1:])
    # An author who has made its folder means it.
    if not (is_known or (root / "messages" / code).is_dir()):
        raise InputError("no_such_language", value=typed)
    return code


def own_texts(code: str) -> dict[str, str]:
    """The texts that tell which language this is, so that no copy of them would be right."""
    language, territory, *_ = parse_locale(code, sep="-")
    name = _name(code)
    name = name[0].upper() + name[1:]
    territory = territory or parse_locale(get_global("likely_subtags").get(language, language))[1]
    return {
        "page.language": name,
        "page.read_in_language": name,
        "page.browser_codes": language,
        "page-questions.preview_locale": f"{language}_{territory}" if territory else language,
    }


def _name(code: str) -> str:
    """In the language itself, where that is known."""
    try:
        return Locale.parse(code, sep="-").get_display_name() or code
    except UnknownLocaleError:
        language, _, place = code.partition("-")
        return f"{_name(language)} ({place})" if place else _ENGLISH.languages.get(code, code)


def _code_of_name(name: str) -> str | None:
    """For a language's name, in English or in itself."""
    codes = [code for code in map(str, _ENGLISH.languages) if len(code) == 2]
    english = {_ENGLISH.languages[code].lower(): code for code in codes}
    spoken = (Locale(code) for code in codes if localedata.exists(code))
    own = (each.language for each in spoken if (each.language_name or "").lower() == name)
    return LANGUAGE_NAMES.get(name) or english.get(name) or next(own, None)
