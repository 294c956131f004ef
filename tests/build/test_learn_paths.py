"""The way to a first game is short, and nothing on Learn's path speaks of other ways to play."""

import re

import pytest

from cardrules.core.registry import SHIPPED
from kortskole.jobs.memo import Memo
from kortskole.project.main_path import stops
from kortskole.project.reading import read_project
from kortskole.site.macros.courses import rule_line
from kortskole.site.phrasing import aim
from kortskole.site.sentences import Sentences
from tests.build.support import LANGUAGES, ROOT, sources_in
from tests.ours import OURS

OTHER_WAYS = re.compile(
    r"house rule|rule ?book|\bbooks\b|agree|famil|husreg|regelb[oø]k|avtal|enige", re.IGNORECASE
)
pytestmark = [
    pytest.mark.parametrize("game", SHIPPED),
    pytest.mark.parametrize("language", LANGUAGES),
]


@pytest.fixture(scope="module")
def shipped():
    return read_project(sources_in(ROOT), Memo())[0]


def texts(project, language, stop, names):
    """What Learn shows of these tasks of a stop: the rule's line, and each task and takeaway."""
    if stop.rule and names:
        game = SHIPPED[stop.rule.partition(".")[0]]
        sentences = Sentences(game, OURS.texts.wording(language, game.name))
        yield rule_line(sentences, stop.rule, game.house_rules())
    for name in names:
        source = project.scenarios[name].source(language)
        yield from (step["task"] for step in source.get("steps", [source]))
        yield from (choice["text"] for choice in source.get("choices", []))
        yield source["solved"]


def test_four_tasks_and_150_words_at_most_come_before_the_first_game(shipped, game, language):
    [course] = shipped.course(language, game, "learn").courses
    read, found = [aim(SHIPPED[game], OURS.texts.wording(language, game))], []
    for stop in stops(shipped, language, game):
        found += (names := [name for name in stop.tasks if name in course.ids])
        read += texts(shipped, language, stop, names)
    assert sorted(found) == sorted(course.ids)
    assert 1 <= len(found) <= 4
    assert len(" ".join(read).split()) <= 150


def test_nothing_on_the_path_speaks_of_house_rules_or_rule_books(shipped, game, language):
    path = stops(shipped, language, game)
    read = [aim(SHIPPED[game], OURS.texts.wording(language, game))]
    for stop in path:
        read += [stop.title, *texts(shipped, language, stop, stop.tasks)]
    assert [text for text in read if OTHER_WAYS.search(text)] == []
    assert path[-1].rule is None, "The challenge ends the path."
