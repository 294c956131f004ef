"""Whatever a lesson, a replay, a page or published.txt holds, it is read or clearly refused."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules.authoring import proof
from cardrules.core.registry import SHIPPED
from kortskole.checks.published import check_published
from kortskole.commands.replay import replay_file, report
from kortskole.files.documents import read_documents
from kortskole.files.problems import Problem
from kortskole.files.text import tidied
from kortskole.jobs.memo import Memo
from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from kortskole.project.reading import read_project
from tests.build.support import LANGUAGES, Project, sources_in
from tests.build.test_links import ALIVE
from tests.build.test_page_files import TEXT
from tests.fuzz.inputs import assert_clear, changed, mistyped, seeded, texts, values
from tests.ours import OURS, prove_files
from tests.replay.test_typed_forms import LESSONS, REPLAYS

PUBLISHED = """\
# A comment.
/spit/#slap
/old/ -> /older/
/older/ -> /spit/
/old/#win
?scenario=gone -> ?scenario=win-1
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "file.yml"


def contents(file, samples):
    """Noise, slips in the samples' text, and changes to their values."""
    data = []
    for sample in samples:
        file.write_text(sample, "utf-8")
        data.append(read_documents(file)[0].data)
    slips, changes = mistyped(samples), changed(data).map(json.dumps)
    written = st.one_of(changes, changes.map(str), slips, values.map(json.dumps), texts)
    return written.map(str.encode) | st.binary(max_size=40)


def assert_all_clear(problems, file):
    lines = tidied(file.read_text("utf-8", "replace")).count("\n") + 1
    for problem in problems:
        assert_clear(problem.message)
        assert problem.file == file
        assert 1 <= problem.line <= lines


@pytest.mark.parametrize("examples", [40, pytest.param(600, marks=pytest.mark.slow)])
def test_lessons(file, monkeypatch, examples):
    monkeypatch.setattr(proof, "SEARCH_BUDGET", 200)

    @seeded(examples)
    @given(contents(file, list(LESSONS.values())))
    def read(content):
        file.write_bytes(content)
        proved, problems = prove_files([file], LANGUAGES)
        assert bool(proved) != bool(problems)
        assert_all_clear(problems, file)
        assert all(each.worked("nb") for each in proved.values())

    read()


def test_replays(file):
    @seeded(100)
    @given(contents(file, list(REPLAYS.values())))
    def read(content):
        file.write_bytes(content)
        results = list(replay_file(SHIPPED, file))
        assert results
        for result in results:
            if isinstance(result, Problem):
                assert_all_clear(result.each(), file)
            else:
                assert json.loads(report.as_json(result, 1))["verdicts"] == result.played.verdicts
                assert report.in_words(result, 1, OURS.texts).encode()

    read()


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    root = Project(tmp_path_factory.mktemp("project")).root
    return read_project(sources_in(root), Memo())[0]


def test_published_addresses(small):
    file = small.docs.parent / "published.txt"

    @seeded(100)
    @given((mistyped([PUBLISHED]) | texts).map(str.encode) | st.binary(max_size=40))
    def read(content):
        file.write_bytes(content)
        moved, problems = check_published(file, small)
        assert_all_clear(problems, file)
        assert not moved.keys() & moved.values()

    read()


def test_pages(small):
    file = small.docs / "en/spit/more.md"

    @seeded(60)
    @given(mistyped([TEXT, ALIVE]) | texts)
    def read(text):
        file.write_text(text, "utf-8")
        page = read_outline(read_page_file(file), small.docs / "en", Vocabulary())
        assert_all_clear(page.problems, file)

    read()
