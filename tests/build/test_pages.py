"""Faults in pages, and gaps between pages, lessons and languages, found before any page runs."""

import pytest

from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from tests.build.support import ANCHORS, LANGUAGES, LESSON, assert_faults

EN, NB = "docs/en/spit/index.md", "docs/nb/spit/index.md"
HOME = "docs/en/index.md"


def in_both(project, old, new):
    for page in (EN, NB):
        project.edit(page, old, new)


def test_the_small_project_is_sound(project):
    assert set(project.prepare().project.scenarios) == {f"{name}-1" for name in ANCHORS}


def test_pages_and_lessons_in_a_linked_folder_are_found(project):
    for name in ("docs/en/spit", "tutorials"):
        elsewhere = (project.root / name).rename(project.root / f"moved-{name[-4:]}")
        link = project.root / name if "/" in name else project.root / name / "linked"
        link.parent.mkdir(exist_ok=True)
        link.symlink_to(elsewhere)
    found = project.prepare().project
    assert "spit/index.md" in found.pages["en"]
    assert set(found.scenarios) == {f"{name}-1" for name in ANCHORS}


def test_two_pages_with_one_address(project):
    for language in LANGUAGES:
        project.write(f"docs/{language}/spit.md", "# Spit\n")
    expected = [(f"docs/{language}/spit.md:1", "the same address as") for language in LANGUAGES]
    assert_faults(project.faults(), *expected)


def test_a_lesson_that_notepad_saved_as_text(project):
    (project.root / "tutorials/win-1.yml").rename(project.root / "tutorials/win-1.yml.txt")
    expected = [
        (project.place(page, "win-1"), "saved as tutorials/win-1.yml.txt") for page in (EN, NB)
    ]
    assert_faults(project.faults(), *expected)


def test_an_id_without_its_quotes_is_one_fault(project):
    project.append(HOME, "{{ scenarios(my-lesson) }}")
    assert_faults(project.faults(), (project.place(HOME, "my-lesson"), "texts in quotes"))


def test_a_rule_without_a_section(project):
    in_both(project, "{#slap}", "{#smack}")
    assert_faults(project.faults(), (f"{EN}:1", "The rule spit.slap has no section"))


def test_a_heading_in_a_code_block_is_no_section(project):
    in_both(project, "## On slap {#slap}", "```\n## On slap {#slap}\n```")
    assert_faults(project.faults(), (f"{EN}:1", "The rule spit.slap has no section"))


def test_a_rule_without_a_scenario(project):
    in_both(project, '{{ scenarios("slap-1") }}', "")
    assert_faults(
        project.faults(),
        (project.place(EN, "{#slap}"), "no scenario with “teaches: spit.slap”"),
        ("tutorials/slap-1.yml:1", "No page shows this scenario"),
    )


def test_a_rule_whose_scenario_teaches_another(project):
    project.edit("tutorials/slap-1.yml", "spit.slap", "spit.win")
    assert_faults(project.faults(), (project.place(EN, "{#slap}"), "“teaches: spit.slap”"))


def test_a_game_with_lessons_but_no_pages(project):
    texts = LESSON[LESSON.index("task:") :].replace("goal: played", "goal: turned")
    project.write("tutorials/go.yml", f"teaches: speed.start\ngame: speed\n{texts}")
    for language in LANGUAGES:
        project.append(f"docs/{language}/index.md", '{{ scenarios("go") }}')
    assert_faults(project.faults(), ("tutorials/go.yml:2", "Add docs/en/speed/index.md"))


@pytest.mark.parametrize(("has", "lacks"), [LANGUAGES, LANGUAGES[::-1]])
def test_a_page_that_lacks_a_language(project, has, lacks):
    project.write(f"docs/{has}/extra.md", "# Extra\n")
    assert_faults(project.faults(), (f"docs/{has}/extra.md:1", f"Add docs/{lacks}/extra.md"))


def test_the_manual_needs_only_the_first_language(project):
    project.write("docs/en/manual/extra.md", "# Extra\n")
    assert "manual/extra.md" in project.prepare().project.pages["en"]


def test_a_page_outside_the_languages_folders(project):
    project.write("docs/extra.md", "# Extra\n")
    assert_faults(project.faults(), ("docs/extra.md:1", "in no language's folder"))


@pytest.mark.parametrize(
    ("old", "new"), [("{#slap}", "{#klask}"), ('"slap-1")', '"slap-1", aside=true)')]
)
def test_a_translation_with_other_ids_or_tables(project, old, new):
    project.edit(NB, old, new)
    assert_faults(project.faults(), (project.place(NB, new), f"differ from those in {EN}"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{{ scenarios("slap-2") }}', "There is no scenario “slap-2”. Did you mean “slap-1”?"),
        ('{{ scenarios("win-1", "win-1") }}', "on this page twice"),
        ("## Again {#top}", "The id “top” is taken"),
        ("## Again {#win-1}", "The id “win-1” is taken"),
    ],
)
def test_a_fault_in_both_languages_is_named_in_both(project, text, cause):
    homes = [f"docs/{language}/index.md" for language in LANGUAGES]
    for home in homes:
        project.write(home, "# Home {#top}\n")
        project.append(home, '{{ scenarios("win-1") }}' if "#win-1" in text else "")
        project.append(home, text)
    assert_faults(project.faults(), *((project.place(home, text), cause) for home in homes))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('scenario("win-1")', "Did you mean “scenarios”?"),
        ("nobody", "Unknown macro or variable “nobody”"),
        ("scenarios()", "scenarios() cannot take these arguments"),
        ('scenarios(["win-1"])', "scenarios() cannot take these arguments"),
        ('scenarios("win-1", asid=true)', "aside=true"),
        ('scenarios("win-1", aside="no")', "aside=true"),
        ('scenarios(*["win-1"])', "Write plain values"),
        ('scenarios("win-1"', "not valid Jinja"),
        ('cards("AS") | shiny', "No filter named 'shiny'"),
        ("lesson_path()", 'as in lesson_path("game")'),
        ('lesson_path("spat")', "Did you mean “spit”?"),
        ('house_rules("Spit")', "Did you mean “spit”?"),
        ('house_rule("spit")', 'as in house_rule("game", "switch")'),
        ('house_rule("spit", "same-rank")', "Did you mean “same_rank”?"),
        ('cards("AS", "KS")', 'as in cards("KS AH 2D")'),
        ('cards("AS 1S")', "Unknown card “1S”"),
        ('cards("")', "where a pile belongs"),
    ],
)
def test_a_bad_macro_call_is_named_with_its_line_and_sets_off_nothing_else(project, call, cause):
    project.write(EN, f"---\ntitle: Spit\n---\n{project.read(EN)}\n{{{{ {call} }}}}\n")
    assert_faults(project.faults(), (project.place(EN, f"{{{{ {call} }}}}"), cause))


def test_front_matter_raw_blocks_and_a_pages_own_variables_are_no_faults(project):
    project.write(
        HOME,
        """\
        ---
        motto: "{{ not Jinja"
        ---
        {% set word = "hello" %}{{ word }} {{ motto }} {{ range(2) | list }}
        {% raw %}{{ scenarios(anything) }}{% endraw %}
        """,
    )
    assert list(project.prepare().project.pages["en"]["index.md"].tables()) == []


@pytest.mark.parametrize(
    ("name", "address"),
    [("index.md", ""), ("a/index.md", "a/"), ("a/README.md", "a/"), ("reindex.md", "reindex/")],
)
def test_a_pages_address_is_the_one_mkdocs_gives_it(project, name, address):
    project.write(f"docs/en/{name}", "# Page\n")
    docs = project.root / "docs/en"
    assert read_outline(read_page_file(docs / name), docs, Vocabulary()).address == address
