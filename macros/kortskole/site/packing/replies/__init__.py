"""The engine's replies to likely calls. They answer a reader before Pyodide is there."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from cardrules.bridge.drawing import Json
from cardrules.bridge.text import write_json
from cardrules.core.fields import Field
from cardrules.core.house_rules import suggested_settings, turned, unusual_switches
from cardrules.referee.hearing import Question
from cardrules.referee.questions import questions_of
from cardrules.tutor.exercise import action_text
from cardrules.tutor.kinds.cards import TOPICS
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.versions import versions
from kortskole.checks.checked import Checked
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.project.lessons.scenario import Scenario
from kortskole.project.model import Project
from kortskole.site.packing.bytecode import engine_sources
from kortskole.site.packing.cache import digest, remembered
from kortskole.site.packing.courses import card_lessons
from kortskole.site.packing.replies.exploring import Explorer
from kortskole.site.packing.replies.packing import packed
from kortskole.site.packing.replies.verdicts import is_cached, verdicts


def reply_files(checked: Checked, memo: Memo) -> Iterator[tuple[str, bytes]]:
    """A file for each scenario and short question in each language, by its asset name."""
    project = checked.project
    total = len(project.languages) * len(project.scenarios)
    tick = progress.counted_step("Working out the replies to likely moves", total)
    for language in project.languages:
        make = partial(_Replies, project, language)
        replies = memo.recall(("replies", language), project.additions, make)
        for name, scenario in project.scenarios.items():
            explore = partial(replies.to_scenario, scenario, checked.solutions[name])
            file = f"{language}/replies/{name}.json"
            yield file, memo.recall(file, scenario, explore)
            tick()
        for name, lesson in card_lessons(project).items():
            taps = [f"tap {card}" for card in TOPICS[lesson["topic"]][1].split()]
            file = f"{language}/replies/{name}.json"
            yield (
                file,
                memo.recall(file, (replies, lesson), partial(replies.to_lesson, lesson, taps)),
            )
        for game in project.games:
            for question in filter(is_cached, questions_of(replies.games, game.name).values()):
                file = f"{language}/replies/referee/{game.name}.{question.name}.json"
                yield (
                    file,
                    memo.recall(file, replies, partial(replies.to_question, game.name, question)),
                )


class _Replies:
    """In one language. Each file is kept in the user's cache, under all that it depends on."""

    def __init__(self, project: Project, language: str) -> None:
        self.games, self._language = project.additions.games, language
        self._site_rules = project.additions.site_rules
        self._catalogue = project.texts.catalogue(language)
        code = [source for _, source in sorted(engine_sources(project.additions.code).items())]
        self._engine = digest([*code, json.dumps([language, self._catalogue]).encode()])

    def to_scenario(self, scenario: Scenario, solution: Sequence[str]) -> bytes:
        mistakes = list(_foreseen_mistakes(scenario, self._language))
        source = scenario.source(self._language)
        return self.to_lesson(source, solution, mistakes, _likely_rules(scenario, source))

    def to_lesson(
        self,
        lesson: Json,
        solution: Sequence[str],
        mistakes: Sequence[Sequence[str]] = (),
        other_rules: Sequence[Mapping[str, object]] = (),
    ) -> bytes:
        # The tasks about the cards are shared by all games' Learn.
        rules = self._site_rules.get(str(lesson["game"]), {}) if "topic" not in lesson else {}

        def work_out() -> bytes:
            explorer = Explorer(self.games, lesson, self._language, self._catalogue)
            explorer.explore(rules, solution, mistakes)
            for each in other_rules:
                explorer.glance(each)
            return write_json(packed(explorer.exchanges())).encode()

        return remembered(self._key(lesson, solution, mistakes, rules), work_out)

    def to_question(self, game: str, question: Question) -> bytes:
        rules = self._site_rules.get(game, {})
        work_out = partial(
            verdicts, self.games, game, question, self._language, self._catalogue, rules
        )
        return remembered(self._key(game, question.name, rules), work_out)

    def _key(self, *facts: object) -> str:
        return digest([json.dumps([self._engine, *facts]).encode()])


def _likely_rules(scenario: Scenario, source: Json) -> list[Mapping[str, object]]:
    """The site's, with the switch under the table turned."""
    game = scenario.game
    house = game.read_house_rules(Field(scenario.site_rules))
    common = {*suggested_settings(game.house_rules())}
    ways = (version.settings for version in versions(game, Field(source)))
    return [unusual_switches(turned(house, *way)) for way in ways if common.issuperset(way)]


def _foreseen_mistakes(scenario: Scenario, language: str) -> Iterator[list[str]]:
    """The moves to each of them, spelt as a gesture would spell them."""
    lesson = scenario.lesson(language)
    if isinstance(lesson, PlayLesson):
        for mistake in lesson.source["mistakes"].items():
            moves = (*mistake["after"].one_or_more(), mistake["try"])
            yield [action_text(lesson.read_action(move)) for move in moves]
