"""The engine's replies to likely calls. They answer a reader before Pyodide is there."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from cardrules.bridge.drawing import Json
from cardrules.bridge.text import write_json
from cardrules.core.fields import Field
from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue
from cardrules.referee.questions import questions_of
from cardrules.tutor.exercise import action_text
from cardrules.tutor.kinds.cards import TOPICS
from cardrules.tutor.kinds.play import PlayLesson
from kortskole.checks.checked import Checked
from kortskole.jobs import progress
from kortskole.project.lessons.scenario import Scenario
from kortskole.site.packing.bytecode import engine_sources
from kortskole.site.packing.cache import digest, remembered
from kortskole.site.packing.courses import card_lessons
from kortskole.site.packing.replies.exploring import Explorer
from kortskole.site.packing.replies.packing import packed
from kortskole.site.packing.replies.verdicts import is_cached, verdicts


def reply_files(checked: Checked) -> Iterator[tuple[str, bytes]]:
    """A file for each scenario and short question in each language, by its asset name."""
    project, games = checked.project, checked.project.additions.games
    recipe = [file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py"))]
    code = [
        *recipe,
        *(source for _, source in sorted(engine_sources(project.additions.code).items())),
    ]
    total = len(project.languages) * len(project.scenarios)
    tick = progress.counted_step("Working out the replies to likely moves", total)
    for language in project.languages:
        catalogue = project.texts.catalogue(language)
        engine = digest([*code, json.dumps(catalogue).encode()])
        explore = partial(
            _replies, games=games, language=language, catalogue=catalogue, engine=engine
        )
        for name, scenario in project.scenarios.items():
            lesson, mistakes = (
                scenario.source(language),
                _foreseen_mistakes(scenario, language),
            )
            yield (
                f"{language}/replies/{name}.json",
                explore(lesson, checked.solutions[name], [*mistakes]),
            )
            tick()
        for name, lesson in card_lessons(project).items():
            taps = [f"tap {card}" for card in TOPICS[lesson["topic"]][1].split()]
            yield f"{language}/replies/{name}.json", explore(lesson, taps, [])
        for game in project.games:
            for question in filter(is_cached, questions_of(games, game.name).values()):
                name = f"{game.name}.{question.name}"
                work_out = partial(verdicts, games, game.name, question, language, catalogue)
                key = digest([engine.encode(), language.encode(), name.encode()])
                yield f"{language}/replies/referee/{name}.json", remembered(key, work_out)


def _replies(
    lesson: Json,
    solution: Sequence[str],
    mistakes: Sequence[Sequence[str]],
    *,
    games: Registry,
    language: str,
    catalogue: Catalogue,
    engine: str,
) -> bytes:
    """`engine` is a digest of all, besides the lesson, that the replies depend on."""

    def work_out() -> bytes:
        exchanges = Explorer(games, lesson, language, catalogue).explore(solution, mistakes)
        return write_json(packed(exchanges)).encode()

    return remembered(digest([json.dumps([engine, lesson, solution, mistakes]).encode()]), work_out)


def _foreseen_mistakes(scenario: Scenario, language: str) -> Iterator[list[str]]:
    """The moves to each of them, spelt as a gesture would spell them."""
    lesson = scenario.lesson(language)
    if isinstance(lesson, PlayLesson):
        for mistake in Field(scenario.document.data)["mistakes"].items():
            moves = (*mistake["after"].one_or_more(), mistake["try"])
            yield [action_text(lesson.read_action(move)) for move in moves]
