"""Question pages: what the engine checks, what is built, and the search index."""

import json
import re
from html import unescape

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from cardrules.core.house_rules import Setting
from kortskole.checks.checked import check
from kortskole.jobs.memo import Memo
from kortskole.project.reading import read_project
from tests.build.support import LANGUAGES, ROOT, Project, assert_faults, sources_in

EN, NB = "docs/en/faq/seven.md", "docs/nb/faq/seven.md"
PAGE = """\
---
title: {title}
description: {answer}
rule: spit.one-rank
move: play 7H 1
---

{{% call question() %}}
{{{{ scenarios("one-rank-1") }}}}
{{% endcall %}}
"""
MARKUP = 'Is "7" <b>on</b> 7 & so on?'


def ask(project):
    project.write(EN, PAGE.format(title="Seven on seven?", answer="No, it does not fit."))
    project.write(NB, PAGE.format(title="Sjuer på sjuer?", answer="Nei, den passer ikke."))
    return project


@pytest.fixture
def asked(project):
    return ask(project)


def edit_both(project, old, new):
    for name in (EN, NB):
        project.edit(name, old, new)


def read(project):
    return read_project(sources_in(project.root), Memo())[0]


def faults(project):
    return project.faults_in("\n".join(map(str, check(sources_in(project.root), Memo()).problems)))


def test_the_engine_gives_the_verdict_and_the_house_rule_that_changes_it(asked):
    [question] = read(asked).faq
    assert (question.slug, question.game, question.verdict) == ("seven", "spit", False)
    assert question.title == {"en": "Seven on seven?", "nb": "Sjuer på sjuer?"}
    assert question.scenario_ids == ("one-rank-1",)
    assert question.variants == {(Setting("same_rank", True),): True}


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (EN, "No,", "Yes,", "The engine answers “No”"),
        (NB, "Nei,", "Ja,", "The engine answers “Nei”"),
        (NB, "Nei,", "No,", "The engine answers “Nei”"),
        (EN, "No, it", "No. It", "one sentence"),
        (NB, "play 7H 1", "play 9D 1", "differs from"),
        (EN, "play 7H 1", "play 7X 1", "Unknown card"),
        (EN, "play 7H 1", "[play 9D 1, play 7H 1]", "against the rule spit.one-rank"),
        (EN, "spit.one-rank", "spit.one-rang", "Did you mean “spit.one-rank”"),
        (NB, "move:", "moves:", "Unknown key"),
        (EN, "move:", "house_rules: [same_rank]\nmove:", "The engine finds the house rules"),
    ],
)
def test_a_fault_is_given_with_its_file_and_line(asked, name, old, new, words):
    asked.edit(name, old, new)
    assert_faults(faults(asked), (asked.place(name, new.split("\n")[0]), words))


def test_an_answer_that_contradicts_the_game_stops_the_build(asked):
    edit_both(asked, "play 7H 1", "play 6C 1")
    assert_faults(asked.faults(), (f"{EN}:3", "answers “Yes”"), (f"{NB}:3", "answers “Ja”"))


def test_a_yes_or_no_cannot_go_unchecked(asked):
    edit_both(asked, "move: play 7H 1\n", "")
    assert_faults(faults(asked), (f"{EN}:3", "nothing to check"), (f"{NB}:3", "nothing to check"))


@pytest.mark.parametrize(("outcome", "holds"), [("{played: {rank: 6}}", True), ("won", False)])
def test_an_outcome_decides_the_verdict_on_a_move_that_is_allowed(asked, outcome, holds):
    edit_both(asked, "play 7H 1", f"play 6C 1\noutcome: {outcome}")
    assert len(faults(asked)) == (2 if holds else 0)


def test_a_proof_may_not_show_the_opposite(asked):
    asked.append("tutorials/one-rank-1.yml", "rules: {same_rank: true}")
    assert_faults(faults(asked), (f"{EN}:5", "opposite answer"))


def test_a_question_needs_its_proof_and_its_macro(asked):
    asked.write(EN, "# Seven on seven?\n")
    asked.append("docs/nb/index.md", "{{ question() }}")
    assert_faults(
        faults(asked),
        (f"{EN}:1", "no proof"),
        (f"{EN}:1", "does not show its answer"),
        ("docs/nb/index.md:1", "only for a question's own page"),
        (asked.place(NB, "scenarios("), "differ from those in"),
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = ask(Project(tmp_path_factory.mktemp("questions")))
    project.edit(EN, "Seven on seven?", MARKUP)
    project.edit(EN, "it does not fit", 'it is "<i>" & no fit')
    project.append("mkdocs.yml", "site_url: https://example.org/school/")
    project.write("docs/en/manual/notes.md", "# Notes\n\nFor authors.\n")
    for language in LANGUAGES:
        project.write(f"docs/{language}/faq/index.md", "# All {#top}\n\n{{ questions() }}\n")
    config = load_config(str(project.root / "mkdocs.yml"))
    config.plugins.on_startup(command="build", dirty=False)
    build(config)
    return project


def previewed(html):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<>]*)">', html)
    return {name: unescape(content) for name, content in tags}


def test_a_link_previews_as_its_question_and_answer(built):
    preview = previewed(built.read("site/nb/faq/seven/index.html"))
    assert preview["title"] == "Sjuer på sjuer?"
    assert preview["description"] == "Nei, den passer ikke."
    assert preview["url"] == "https://example.org/school/nb/faq/seven/"
    assert (built.root / preview["image"].replace("https://example.org/school", "site")).is_file()
    assert previewed(built.read("site/index.html"))["title"] == "Kortskole"


def test_markup_in_a_question_stays_text(built):
    html = built.read("site/faq/seven/index.html")
    assert previewed(html)["title"] == MARKUP
    assert previewed(html)["description"] == 'No, it is "<i>" & no fit.'
    for text in (
        html,
        built.read("site/faq/index.html"),
        built.read("site/search/index.json"),
    ):
        assert "<b>on" not in text
        assert "<i>" not in text


@pytest.mark.parametrize(("home", "answer"), [("", "No, it is"), ("nb/", "Nei, den passer")])
def test_each_language_has_its_own_search_index_without_the_manual(built, home, answer):
    entries = json.loads(built.read(f"site/{home}search/index.json"))["docs"]
    texts = {entry["location"]: entry["text"] for entry in entries}
    assert {location.partition("/")[0] for location in texts} == {"", "spit", "faq"}
    assert texts["faq/seven/"].startswith(f"<p>{answer}")


def test_the_manuals_example_is_taken_from_a_shipped_question():
    manual = (ROOT / "docs/en/manual/questions.md").read_text("utf-8")
    example = re.search(r"```markdown\n(.*?)```", manual, re.DOTALL)[1]
    shipped = (ROOT / "docs/en/faq/ace-on-king.md").read_text("utf-8")
    assert [line for line in example.splitlines() if line.rstrip(".") not in shipped] == []
