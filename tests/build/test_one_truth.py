"""What the build holds to under house rules: a site's own, marked prose, and questions' proofs."""

import json

import pytest

from cardrules.core.house_rules import other_settings, turned
from cardrules.core.registry import SHIPPED
from kortskole.project.settings import open_project
from kortskole.site.sentences import Sentences
from tests.build.support import LANGUAGES, Project, assert_faults
from tests.build.test_questions import EN, ask
from tests.build.test_site import page
from tests.ours import OURS

FIXED = "goal: played\nrules: {same_rank: false}"


@pytest.mark.parametrize(
    "written",
    [
        "{vandtia: {lower: 7, two_plays_again: no}, Speed: {same_rank: yes}, spit: usual}",
        "{vandtia.lower: 7, vandtia.two_plays_again: false, speed.same_rank: true}",
        "vandtia.lower:7,vandtia.two_plays_again:off, speed.same_rank",
        "[speed.same_rank, 'vandtia.two_plays_again:off', 'vandtia.lower:7']",
    ],
)
def test_a_sites_rules_are_written_by_game_or_as_in_a_link(project, written):
    project.write("kortskole.yml", f"rules: {written}")
    assert open_project(project.root).additions.site_rules == {
        "vandtia": {"two_plays_again": False, "lower": 7},
        "speed": {"same_rank": True},
    }


@pytest.mark.parametrize("written", ["rules:", "rules: {}", "rules: usual", "name: Ours"])
def test_a_site_may_have_no_rules(project, written):
    project.write("kortskole.yml", written)
    assert open_project(project.root).additions.site_rules == {}


def test_a_site_may_name_a_way(project):
    project.write("kortskole.yml", "rules: {vandtia: Palace}")
    assert open_project(project.root).additions.site_rules["vandtia"]["see_through"] == 3


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("rules: {vandtia: {lower: 7, skip: 7}}", "“lower” and “skip” both give the rank 7"),
        ("rules: {vandtia: {lower: 7, sevens_reset: true}}", "both give the rank 7"),
        ("rules: {vandtia: {skip: joker}}", "Add “jokers: true”"),
        ("rules: {vandtia: {lower: 10}}", "“lower” cannot be 10"),
        ("rules: {vandtia: palaec}", "Did you mean “palace”"),
        ("rules: {vandtai: idiot}", "Did you mean “vandtia”"),
        ("rules: same_rank", "names no game"),
        ("rules: {same_rank: true}", "names no game"),
        ("checks: 3", "has the checks 1 to 2"),
    ],
)
def test_a_fault_in_them_names_its_cause(project, written, words):
    project.write("kortskole.yml", f"name: Ours\n{written}")
    assert_faults(project.faults_of("check"), ("kortskole.yml:2", words))


def test_a_proof_that_hides_an_answer_fails_a_new_project_and_is_a_note_in_an_older(project):
    ask(project).edit("tutorials/one-rank-1.yml", "goal: played", FIXED)
    words = "With same_rank the answer is “Yes”, but the proof “one-rank-1” then shows the opposite"
    done = project.run("check")
    assert done.exit_code == 0
    assert f"Note: {project.place(EN, 'move:')}: {words}" in done.output.replace(
        f"{project.root}/", ""
    )
    project.write("kortskole.yml", "checks: 2")
    assert_faults(project.faults_of("check"), (project.place(EN, "move:"), words))


def test_a_rule_that_came_later_needs_no_section(project):
    for language in LANGUAGES:
        section = '## On stack {#stack}\n\n{{ scenarios("stack-1") }}\n'
        project.edit(f"docs/{language}/spit/index.md", section, "")
    (project.root / "tutorials/stack-1.yml").unlink()
    done = project.run("check")
    assert done.exit_code == 0
    assert "no section for these house rules: spit.stack." in done.output


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    project = ask(Project(tmp_path_factory.mktemp("club")))
    project.write("kortskole.yml", "rules: {spit: {same_rank: true}}")
    project.edit("tutorials/slap-1.yml", "goal: played", FIXED)
    for language in LANGUAGES:
        marked = '{#win}\n\n{{ house_rule("spit", "stack_ranks") }}'
        project.edit(f"docs/{language}/spit/index.md", "{#win}", marked)
        project.append(f"docs/{language}/index.md", '{{ rules_in_force("spit") }}')
    assert project.run("build").exit_code == 0
    return project


def shown(element):
    return [
        each.attrs["data-when"]
        for each in element.having("data-when")
        if "hidden" not in each.attrs
    ]


def test_replies_are_cached_under_the_sites_rules(club):
    [file] = club.root.rglob("en/replies/one-rank-1.json")
    assert "You play 7♥ on 7♠" in file.read_text("utf-8")


def test_a_page_with_no_script_shows_the_sites_rules(club):
    rules = page(club, "spit/")
    assert json.loads(rules.one("id", "kortskole-settings").text)["siteRules"] == {
        "spit": {"same_rank": True}
    }
    assert "without the house rule" in rules.one("id", "slap-1").one("class", "ks-fixed").text
    assert shown(page(club, "")) == ["spit.same_rank"]
    assert "hidden" not in page(club, "faq/seven/").one("data-turned", "same_rank").attrs


def test_a_section_is_marked_by_its_rule_and_by_its_switches(club):
    notes = page(club, "spit/").having("class", "ks-in-force")
    assert ["spit.same_rank"] in map(shown, notes)
    assert [each.attrs["data-when"] for each in notes[-1].having("data-when")] == [
        "spit.stack_ranks"
    ]


@pytest.mark.parametrize("game", SHIPPED.values(), ids=SHIPPED)
def test_a_page_has_just_the_engines_sentence_for_each_rule_under_any_two_settings(game):
    wording = OURS.texts.wording("nb", game.name)
    sentences, usual = Sentences(game, wording), game.house_rules()
    settings = list(other_settings(usual))
    houses = {turned(usual, first, second) for first in settings for second in settings[::3]}
    for house in houses:
        engines = type(wording)(wording.catalogue, game.name, house=house)
        for rule in game.rules:
            holding = [each.text for each in sentences.rule(rule) if each.holds(house)]
            assert holding == [engines.rule(rule)], house
