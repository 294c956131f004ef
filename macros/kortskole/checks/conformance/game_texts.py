"""Checking a game's catalogue against what the game declares."""

from collections.abc import Iterator
from operator import methodcaller

from cardrules.core.cards import Rank
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import settings_by_word, turned, values_of
from cardrules.core.position import Zone
from cardrules.core.values import write_value
from cardrules.core.wording import PlaceholderError, anchor
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.checks.conformance.languages import check_placeholders
from kortskole.checks.conformance.teaching_texts import teaching_keys
from kortskole.files.messages import ENGLISH, ERRORS, shipped_catalogue
from kortskole.files.problems import problem_at
from kortskole.project.texts.entries import Entry, placeholders
from kortskole.project.texts.fallback import without_variants
from kortskole.project.texts.faults import placeholder_problem

_OPEN_SECTIONS = ("facts", "making", "refusals", "statuses", "words")
"""Their keys are whatever the game's code says."""
_WITH_VALUES = ("buttons", "choosing", "switches")


def check_texts(inquiry: Inquiry) -> None:
    game = inquiry.game
    for key in _plain_keys(game):
        inquiry.word("", methodcaller("say", key))
    for settings in settings_by_word(game.house_rules).values():
        for setting in settings:
            inquiry.word("", methodcaller("setting", setting))
            inquiry.word("", methodcaller("setting_name", setting))
    for name, verb in game.verbs.items():
        for choice in verb.choices:
            inquiry.word("", methodcaller("choice", name, choice))
    for zone in _zones(game):
        inquiry.word("", methodcaller("zone", zone))
    for name, verb in game.verbs.items():
        code = f"no_such_{verb.number}"
        if verb.most and not any(key.endswith(f".{code}") for key in inquiry.texts.errors):
            file = inquiry.texts.file_for(ERRORS, game.name)
            inquiry.fault("verbs", "number_unworded", name, code=code, file=file)
    for language in inquiry.languages:
        _check_written_keys(inquiry, language)


def _plain_keys(game: AnyGame) -> list[str]:
    return [
        "name",
        *(f"rules.{anchor(rule)}" for rule in game.rules),
        *(f"switches.{name}.name" for name in game.house_rules().switches()),
    ]


def _keys_for_values(game: AnyGame) -> Iterator[str]:
    """Those that a house rule, a verb's choices or a public fact can have."""
    for name, values in values_of(game.house_rules).items():
        yield from (f"switches.{name}.{part}" for part in ("with", "without", "values.off"))
        words = (write_value(each) for each in values if not isinstance(each, bool))
        yield from (f"switches.{name}.{part}.{w}" for w in words for part in ("with", "values"))
    for way in game.house_rules.named_ways:
        yield from (f"ways.{way}.{part}" for part in ("name", "differs", "book"))
    yield from (f"ways.cards.{rank.name.lower()}" for rank in (*Rank, Rank.JOKER))
    for name, verb in game.verbs.items():
        yield from (f"choices.{name}.{write_value(each)}" for each in verb.choices)
        yield from (f"choose.{name}", f"choosing.{name}") if verb.choices else ()


def _zones(game: AnyGame) -> Iterator[Zone]:
    for keys, seat in ((game.format.seat_keys, 1), (game.format.table_keys, None)):
        yield from (key.zones(seat)[0] for key in keys)


def _check_written_keys(inquiry: Inquiry, language: str) -> None:
    """A misspelt key would be passed over in silence, wherever a common text can stand in."""
    game, ours = inquiry.game, shipped_catalogue(ENGLISH)
    common = (key.removeprefix("common.") for key in ours if key.startswith("common."))
    teaching = teaching_keys(game)
    known = {*map(without_variants, common), *_plain_keys(game), *_keys_for_values(game), *teaching}
    known |= {"other_name", "search_names"}
    known |= {f"{part}.{zone.kind}" for zone in _zones(game) for part in ("zones", "labels")}
    known |= {f"buttons.{verb}" for verb in game.verbs}
    cases = ["", ".unseen", *(f".{anchor(rule)}" for rule in game.rules)]
    for kind in game.event_kinds:
        known |= {
            *(f"events.{kind}{case}" for case in cases),
            f"runs.{kind}",
            f"runs.{kind}.unseen",
        }
    told = {(problem.file, problem.line) for problem in inquiry.problems if problem.line != 1}
    for key, entry in inquiry.texts.entries(language).items():
        scope, _, name = key.partition(".")
        if scope != game.name:
            continue
        if name.startswith("under."):
            _check_text_under(inquiry, language, name, entry)
            continue
        stem, section = without_variants(name), name.partition(".")[0]
        if stem not in known and section not in _OPEN_SECTIONS:
            if (entry.file, entry.line) not in told:
                facts = {"value": stem, "known": sorted(known)}
                inquiry.add(
                    problem_at(entry.file, entry.line, "unknown_text", **facts), (language, stem)
                )
        elif stem in teaching:
            for unknown in sorted(placeholders(entry.text) - {*teaching[stem]}):
                problem = placeholder_problem(entry, unknown, [*teaching[stem]])
                # Of the same kind as when play meets it, so that it is told once.
                inquiry.add(problem, (entry.file, entry.line, PlaceholderError))
        elif section not in (*_OPEN_SECTIONS, "events", "runs", "zones", "labels", *_WITH_VALUES):
            for problem in check_placeholders(entry, f"common.{name}", ours):
                inquiry.add(problem)


def _check_text_under(inquiry: Inquiry, language: str, name: str, entry: Entry) -> None:
    """It takes the place of another, and has that one's placeholders and the named ranks."""
    game, catalogue = inquiry.game, inquiry.texts.catalogue(language)
    word, _, key = name.removeprefix("under.").partition(".")
    settings = settings_by_word(game.house_rules)
    stems = {f"{scope}.{without_variants(key)}" for scope in (game.name, "common")}
    usual = [text for each, text in catalogue.items() if without_variants(each) in stems]
    if word not in settings or not usual:
        own = (each.removeprefix(f"{game.name}.") for each in inquiry.texts.entries(language))
        known = [*settings] if word not in settings else sorted({*map(without_variants, own)})
        facts = {"value": key if word in settings else word, "known": known}
        inquiry.add(problem_at(entry.file, entry.line, "unknown_text", **facts))
        return
    ranks = (turned(game.house_rules(), each).named_ranks() for each in settings[word])
    offered = {"who", "Who"}.union(*map(placeholders, usual), *ranks)
    for unknown in sorted(placeholders(entry.text) - offered):
        inquiry.add(placeholder_problem(entry, unknown, [*offered]))
