"""The pages of Learn and Practice, as the build sees them."""

import pytest

from kortskole.jobs.memo import Memo
from kortskole.project.main_path import main_rules, stops, usual_opening
from kortskole.project.reading import read_project
from tests.build.support import ANCHORS, LANGUAGES, ROOT, assert_faults, course_data, sources_in


def add_page(project, call, name="learn"):
    for language in LANGUAGES:
        project.write(
            f"docs/{language}/spit/{name}.md", f"# {name} {language}\n\n{{{{ {call} }}}}\n"
        )


def in_rules(project, old, new):
    for language in LANGUAGES:
        project.edit(f"docs/{language}/spit/index.md", old, new)


def test_a_game_without_the_pages_builds_and_is_told_of_them(project):
    add_page(project, 'learn("spit")')
    done = project.run("check")
    assert done.exit_code == 0
    assert (
        'without spit/practice.md. To offer them, add those pages, with {{ practice("spit") }}'
        in done.output
    )


@pytest.mark.parametrize(
    ("ids", "words"),
    [
        ('"slap-2"', "There is no scenario “slap-2”. Did you mean “slap-1”?"),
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


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("learn()", 'as in learn("game", "id", "another-id")'),
        ("learn(spit)", "with texts in quotes"),
        ('learn("spit", ["slap-1"])', "cannot take these arguments"),
        ('learn("spit", "slap-1", aside=true)', "cannot take these arguments"),
        ('learn("Spit")', "Did you mean “spit”?"),
        ('learn("slap-1")', "“slap-1”"),
        ('lern("spit")', "Did you mean “learn”?"),
        ("practice()", 'as in practice("game")'),
        ('practice("spit", "spit.slap")', 'as in practice("game")'),
        ('practise("spit")', "Did you mean “practice”?"),
        ('practice("spit") }} {{ learn("spit")', "learn() takes the whole screen"),
        ('scenarios("slap-1") }} {{ practice("spit")', "practice() takes the whole screen"),
    ],
)
def test_a_wrong_call_is_named_with_its_line(project, call, words):
    add_page(project, call)
    expected = [(f"docs/{language}/spit/learn.md:3", words) for language in LANGUAGES]
    assert_faults(project.faults_of("check"), *expected)


def test_a_course_for_a_game_that_the_settings_leave_out(project):
    project.write("kortskole.yml", "games: [spit]")
    add_page(project, 'learn("speed")')
    expected = [(f"docs/{each}/spit/learn.md:3", "kortskole.yml") for each in LANGUAGES]
    assert_faults(project.faults_of("check"), *expected)


def test_a_task_may_not_be_named_as_one_of_learns_screens(project):
    project.write("tutorials/finish.yml", project.read("tutorials/win-1.yml"))
    in_rules(project, '"win-1"', '"win-1", "finish"')
    assert project.run("check").exit_code == 0
    add_page(project, 'learn("spit")')
    expected = [(f"docs/{each}/spit/learn.md:3", "“finish” has the name") for each in LANGUAGES]
    assert_faults(project.faults_of("check"), *expected)


def test_a_slip_in_a_task_or_its_page_is_not_blamed_on_the_opening(project):
    add_page(project, 'learn("spit", "slap-1", "win-1")')
    project.edit("tutorials/slap-1.yml", "6C", "6X")
    project.edit("docs/nb/spit/index.md", '"win-1"', "win-1")
    assert_faults(
        project.faults_of("check"),
        (project.place("tutorials/slap-1.yml", "6X"), "6X"),
        (project.place("docs/nb/spit/index.md", "win-1"), "in quotes"),
    )


def test_a_rule_may_have_a_section_on_another_page_too(project):
    project.write("tutorials/setup-2.yml", project.read("tutorials/setup-1.yml"))
    for language in LANGUAGES:
        page = '# More\n\n## Again {#setup}\n\n{{ scenarios("setup-2") }}\n'
        project.write(f"docs/{language}/spit/more.md", page)
    found = read_project(sources_in(project.root), Memo())[0]
    assert main_rules(found, "spit") == [f"spit.{name}" for name in ANCHORS]
    tasks = [name for stop in stops(found, "en", "spit") for name in stop.tasks]
    assert tasks == [*(f"{name}-1" for name in ANCHORS), "setup-2"]


def test_the_usual_opening_passes_over_a_rule_only_if_it_begins_with_dealing(project):
    deal = (ROOT / "tutorials/spit/spit-deal.yml").read_text("utf-8")
    project.write("tutorials/setup-1.yml", deal)
    project.write("tutorials/start-2.yml", deal)
    in_rules(project, '"start-1"', '"start-1", "start-2"')
    found = read_project(sources_in(project.root), Memo())[0]
    assert usual_opening(found, "spit") == [f"{name}-1" for name in ANCHORS[1:4]]


def test_a_course_for_a_game_with_no_pages(project):
    add_page(project, 'practice("speed")', "practice")
    expected = [(f"docs/{each}/spit/practice.md:3", "has no pages") for each in LANGUAGES]
    assert_faults(project.faults_of("check"), *expected)


def test_the_main_rules_are_those_on_the_main_path(project):
    in_rules(project, '"win-1"', '"win-1", aside=true')
    project.append("tutorials/setup-1.yml", "rules: {same_rank: true}")
    found = read_project(sources_in(project.root), Memo())[0]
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
    learn = course_data(project.read("site/nb/spit/learn/index.html"))
    practice = course_data(project.read("site/spit/practice/index.html"))
    assert learn["opening"] == [f"{name}-1" for name in ANCHORS[:3]]
    assert len(learn["stops"]) == len(ANCHORS)
    assert [rule["id"] for rule in practice["rules"]] == [f"spit.{name}" for name in ANCHORS]
    assert 'href="../nb/spit/learn/?after=setup-1"' in project.read("site/nb/index.html")
