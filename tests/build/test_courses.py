"""The pages of Learn and Practice, as the build sees them."""

import json
import re

import pytest

from kortskole.site.reading.main_path import main_rules, stops, usual_opening
from tests.build.support import ANCHORS, LANGUAGES, assert_faults


def add_page(project, call, name="learn"):
    for language in LANGUAGES:
        project.write(f"docs/{language}/spit/{name}.md", f"# {name} {language}\n\n{{{{ {call} }}}}\n")


def in_rules(project, old, new):
    for language in LANGUAGES:
        project.edit(f"docs/{language}/spit/index.md", old, new)


def test_a_game_without_the_pages_builds_and_is_told_of_them(project):
    add_page(project, 'learn("spit")')
    done = project.run("check")
    assert done.exit_code == 0
    assert 'without spit/practice.md. To offer them, add those pages, with {{ practice("spit") }}' in done.output


@pytest.mark.parametrize(
    ("ids", "words"),
    [
        ('"slap-2"', "Did you mean “slap-1”?"),
        ('"win-1"', "cannot come before the first game"),
        ('"stall-1"', "cannot come before the first game"),
        ('"slap-1", "slap-1"', "twice"),
        ('"setup-1", "start-1", "spaces-1", "slap-1", "one-rank-1"', "At most 4 tasks"),
    ],
)
def test_what_cannot_open_the_path(project, ids, words):
    in_rules(project, '"win-1"', '"win-1", aside=true')
    project.append("tutorials/stall-1.yml", "rules: {same_rank: true}")
    add_page(project, f'learn("spit", {ids})')
    expected = [(f"docs/{language}/spit/learn.md:3", words) for language in LANGUAGES]
    assert_faults(project.faults_of("check"), *expected)


def test_a_course_for_a_game_with_no_pages(project):
    add_page(project, 'practice("speed")', "practice")
    expected = [(f"docs/{each}/spit/practice.md:3", "has no pages") for each in LANGUAGES]
    assert_faults(project.faults_of("check"), *expected)


def test_the_main_rules_are_those_on_the_main_path(project):
    in_rules(project, '"win-1"', '"win-1", aside=true')
    project.append("tutorials/setup-1.yml", "rules: {same_rank: true}")
    found = project.prepare().project
    main = [f"spit.{name}" for name in ANCHORS if name != "win"]
    assert main_rules(found, "spit") == main
    assert [stop.rule for stop in stops(found, "en", "spit")] == main[1:]
    assert usual_opening(found, "spit") == [f"{name}-1" for name in ANCHORS[1:4]]


@pytest.mark.slow
def test_a_page_that_names_no_tasks_gets_a_whole_path(project):
    add_page(project, 'learn("spit")')
    add_page(project, 'practice("spit")', "practice")
    project.write("docs/en/index.md", '# Home\n\n{{ scenarios("setup-1") }}\n')
    project.write("docs/nb/index.md", '# Hjem\n\n{{ scenarios("setup-1") }}\n')
    assert project.run("build").exit_code == 0

    def data(page):
        return json.loads(re.search(r"data-course>(.*?)</script>", project.read(page))[1])

    learn, practice = data("site/nb/spit/learn/index.html"), data("site/spit/practice/index.html")
    assert learn["opening"] == [f"{name}-1" for name in ANCHORS[:3]]
    assert len(learn["stops"]) == len(ANCHORS)
    assert [rule["id"] for rule in practice["rules"]] == [f"spit.{name}" for name in ANCHORS]
    assert 'href="../nb/spit/learn/?after=setup-1"' in project.read("site/nb/index.html")
