"""Checking a project's translations of our texts, and its changes to them."""

import ast
from collections.abc import Iterator, Sequence

from cardrules.core.fields import InputError
from cardrules.core.house_rules import settings_by_word
from cardrules.core.registry import SHIPPED, Registry
from cardrules.core.wording import Catalogue, anchor
from cardrules.referee.questions import questions_of
from kortskole.files.messages import ENGLISH, ERRORS, MESSAGES
from kortskole.files.problems import Problem, problem_at
from kortskole.jobs import progress
from kortskole.project.additions import Additions
from kortskole.project.texts.catalogues import Texts
from kortskole.project.texts.entries import Entry, placeholders
from kortskole.project.texts.fallback import is_searched, lacking, without_variants
from kortskole.project.texts.faults import placeholder_problem

_SHEET = "sheet"


def tell_of_untranslated(
    additions: Additions, languages: Sequence[str], games: Sequence[str]
) -> None:
    """A lack is no fault, or each new text of ours would stop the builds of older projects."""
    for language in languages:
        if files := untranslated(additions, language, games):
            counts = [f"{scope}.yml ({len(names)})" for scope, names in files.items()]
            facts = {"count": sum(map(len, files.values())), "english": MESSAGES / ENGLISH}
            lack = InputError("partly_translated", language=language, files=counts, **facts)
            progress.notice(additions.texts.explain(lack))
            for scope, names in files.items():
                detail = _in_detail(additions.texts, language, scope, names)
                progress.detail(str(detail.worded_by(additions.texts.errors)))


def language_faults(additions: Additions, languages: Sequence[str]) -> Iterator[Problem]:
    for language in (*languages, ERRORS):
        faults = (
            _entry_faults(additions, language, *each)
            for each in additions.texts.entries(language).items()
        )
        yield from dict.fromkeys(problem for found in faults for problem in found)


def check_placeholders(entry: Entry, key: str, ours: Catalogue) -> Iterator[Problem]:
    """A text may use the placeholders that any variant of our own does."""
    if not (used := placeholders(entry.text)):
        return
    stem = without_variants(key)
    alike = (text for name, text in ours.items() if without_variants(name) == stem)
    offered = {name for text in alike for name in placeholders(text)}
    if offered & {"who", "Who"}:
        offered |= {"who", "Who"}
    for name in sorted(used - offered):
        yield placeholder_problem(entry, name, list(offered))


def untranslated(additions: Additions, language: str, games: Sequence[str]) -> dict[str, list[str]]:
    """The keys, by the name of their file. Nothing is asked for that the site would not use."""
    left_out = [name for name in SHIPPED if name not in games]
    unused = [
        each.format(name) for name in left_out for each in ("{}.", "referee-{}.", "sheet.{}.")
    ]
    if not any(_has_referee(additions.games, game) for game in games):
        unused += ["referee.", "page-referee."]
    files: dict[str, list[str]] = {}
    for key in lacking(additions.texts.written(language), additions.texts.shipped(ENGLISH)):
        if not key.startswith(tuple(unused)):
            scope, _, name = key.partition(".")
            files.setdefault(scope, []).append(name)
    return files


def _in_detail(texts: Texts, language: str, scope: str, names: Sequence[str]) -> Problem:
    file = texts.file_for(language, scope)
    facts = {"language": language, "english": MESSAGES / ENGLISH / f"{scope}.yml"}
    if file.exists():
        return problem_at(file, 1, "texts_untranslated", names=names, **facts)
    return problem_at(file, None, "file_untranslated", count=len(names), **facts)


def _has_referee(games: Registry, game: str) -> bool:
    try:
        return bool(questions_of(games, game))
    except Exception:
        return True  # The check of its referee tells what is wrong.


def _entry_faults(additions: Additions, language: str, key: str, entry: Entry) -> Iterator[Problem]:
    games = additions.games
    ours = additions.texts.shipped(ERRORS if language == ERRORS else ENGLISH)
    scope, _, name = key.partition(".")
    if language != ERRORS and scope == _SHEET:
        yield from _sheet_faults(games, name, entry)
    elif key in ours or _is_plain_form(additions.texts, language, key):
        yield from check_placeholders(entry, key, ours)
    elif language == ERRORS and scope in games:
        shared = next((each for each in ours if each.partition(".")[2] == name), None)
        if shared and shared.partition(".")[0] not in games and not _raises(additions, scope, name):
            yield from check_placeholders(entry, shared, ours)
    elif scope.removeprefix("referee-") in additions.own_games:
        pass  # An own game's texts are checked as it is played.
    elif (replaced := _replaced(games, scope, name)) in ours:
        yield from check_placeholders(entry, replaced, ours)
    elif known := [each.partition(".")[2] for each in ours if each.startswith(f"{scope}.")]:
        variants = [each for each in known if without_variants(each) == name]
        code = "text_has_variants" if variants else "unknown_text"
        yield problem_at(entry.file, entry.line, code, value=name, known=known, variants=variants)
    else:
        files = sorted({*(each.partition(".")[0] for each in ours), *games})
        yield problem_at(entry.file, 1, "unknown_text_file", value=scope, known=files)


def _raises(additions: Additions, game: str, code: str) -> bool:
    """Then the message is checked against the game's facts, though we may have taken its code."""
    calls = (node for _, node in additions.code.nodes(game) if isinstance(node, ast.Call))
    errors = (call for call in calls if getattr(call.func, "attr", "") == "error")
    return any(getattr(each, "value", None) == code for call in errors for each in call.args)


def _is_plain_form(texts: Texts, language: str, key: str) -> bool:
    """One text may do for variants of the English, unless we ship those in this language too."""

    def has_variants(name: str) -> bool:
        return key in map(without_variants, texts.shipped(name))

    is_worded = language != ERRORS and is_searched(key)
    return is_worded and has_variants(ENGLISH) and not has_variants(language)


def _replaced(games: Registry, scope: str, name: str) -> str:
    """The shared key that a key in a game's file stands in for."""
    if scope.startswith("referee-"):
        return f"referee.{name}"
    return f"common.{name}" if scope in games else ""


def _sheet_faults(games: Registry, key: str, entry: Entry) -> Iterator[Problem]:
    place, (name, rule, condition) = (entry.file, entry.line), [*key.split(".", 2), "", ""][:3]
    if name not in games:
        yield problem_at(*place, "unknown_game", value=name, known=tuple(games))
        return
    game = games[name]
    if rule not in (anchors := [anchor(each) for each in game.rules]):
        yield problem_at(*place, "rule_not_declared", value=rule, known=anchors)
    settings = ["always", *settings_by_word(game.house_rules)]
    for word in condition.split() or [""]:
        if word not in settings:
            yield problem_at(*place, "bad_sheet_condition", value=word, known=settings)
    for unknown in sorted(placeholders(entry.text) - {"rule", "switch"}):
        yield placeholder_problem(entry, unknown, ["rule", "switch"])
