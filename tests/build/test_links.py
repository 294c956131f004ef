"""Dead links and failing Jinja, which `check` finds as a build does."""

import json
from unicodedata import normalize

import pytest

from tests.build.support import LANGUAGES, NewProject, assert_faults
from tests.sampling import sampled

PAGE = "docs/en/spit/index.md"
DEAD = {
    "[a page](../indx.md)": "“../indx.md”, which does not exist. Did you mean “../index.md”?",
    "[an anchor](index.md#slep)": "Did you mean “./#slap”?",
    "[here](#absent)": "“#absent”, which does not exist",
    '[titled](gone.md "Gone")': "“gone.md”, which does not exist",
    "[defined]: lost.md": "“lost.md”, which does not exist",
    "![a picture](lost.png)": "“lost.png”, which does not exist",
    '<a href="../#void">raw</a>': "“../#void”, which does not exist",
    '<a href="../index.md">raw</a>': "“../index.md”, which does not exist.",
    '<a href="../../../spit/">too far up</a>': "“../../../spit/”, which does not exist",
    '<a href="http://[broken">raw</a>': "“http://[broken”, which does not exist",
    "[from the root](/spit/)": "Make it relative",
}
ALIVE = """
[home](../index.md) [a heading](../index.md#home-in-en) [a rule](#slap) [a lesson](index.md#win-1)
[an address](../) [a query](index.md?step=1) [away](https://example.org/a.md) ![a](../a%20b.png)
<a href="../nb/spit/#win" id="own">raw</a> [that](#own) [made](../assets/kortskole.svg)
[worked out]({{ "../" }}) `[code](gone.md)` <!-- [hidden](gone.md) --> [blåbær](#pa-blabr-1)
[by reference][defined]

## På *blåbær* 1

```
[fenced](gone.md)
```
"""


@pytest.mark.parametrize("command", ["check", pytest.param("build", marks=pytest.mark.slow)])
def test_dead_links_are_named_and_live_ones_are_not(project, command):
    project.write("docs/en/a b.png", "")
    project.append(PAGE, ALIVE + "\n\n".join(DEAD))
    expected = [(project.place(PAGE, link), words) for link, words in DEAD.items()]
    faults = project.faults_of(command)
    assert_faults(faults, *expected)
    assert sum("Did you mean “../index.md”" in message for _, message in faults) == 1


def test_a_build_that_a_lesson_stops_still_names_the_faults_in_the_pages(project):
    project.edit("tutorials/win-1.yml", "goal: played", "goal: won")
    project.write("docs/nb/index.md", "# Hjem\n\n{{ page.colour }}\n")
    project.append(PAGE, "[Lost](lost.md), unlike [this](#win-1)")
    assert_faults(
        project.faults_of("build"),
        (project.place("tutorials/win-1.yml", "goal:"), "cannot be solved"),
        ("docs/nb/index.md:3", "colour"),
        (project.place(PAGE, "Lost"), "lost.md"),
    )
    assert sorted(each.name for each in project.root.iterdir()) == [
        "docs",
        "mkdocs.yml",
        "tutorials",
    ]


def test_a_link_into_a_page_that_has_a_fault_is_not_called_dead(project):
    project.append(PAGE, "{{ scenarios(")
    project.append("docs/en/index.md", "[Slap](spit/index.md#slap)")
    [(place, _)] = project.faults_of("check")
    assert place.startswith(PAGE)


@pytest.mark.parametrize("mark", sampled(["{%", "{{", "{##"], every=3))
@pytest.mark.slow
def test_a_jinja_mark_in_a_title_does_not_make_links_dead(tmp_path, mark):
    project = NewProject(tmp_path, "languages: [en]\ngames: [speed]")
    project.write(
        "docs/en/faq/marked.md",
        f"""\
        ---
        title: "May an ace go on a king? {mark}"
        description: Yes, they are neighbours.
        rule: speed.ace
        move: play AS 1
        ---
        """,
    )
    project.append(
        "docs/en/faq/marked.md",
        '{% call question() %}\n{{ scenarios("speed-ace-bridge") }}\n\n'
        '{% if "spit" in games %}[Spit](../spit/index.md){% endif %}\n{% endcall %}',
    )
    done = project.run("check")
    assert done.exit_code == 0, done.output


@pytest.mark.slow
def test_a_pages_name_may_hold_marks_that_mean_something_in_an_address(project):
    names = {"Hva er Stress?": "Hva%20er%20Stress%3F", "Cup #1": "Cup%20%231", "100%": "100%25"}
    for language in LANGUAGES:
        for name, quoted in names.items():
            project.write(f"docs/{language}/{name}.md", '# A {#top}\n\n{{ scenarios("win-1") }}\n')
            project.append(f"docs/{language}/index.md", f"[A]({quoted}.md#win-1)")
    assert project.run("addresses").exit_code == 0
    done = project.run("build")
    assert done.exit_code == 0, done.output
    titles = json.loads(project.read("site/assets/pages.json"))
    for name, quoted in names.items():
        assert f'href="../nb/{quoted}/"' in project.read(f"site/{name}/index.html")
        assert f"/{quoted}/#top\n" in project.read("published.txt")
        assert titles[f"{quoted}/"] == "A"


@pytest.mark.parametrize(("on_disk", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_a_link_finds_its_file_however_the_letters_are_composed(project, on_disk, typed):
    for language in LANGUAGES:
        project.write(normalize(on_disk, f"docs/{language}/på/påske.md"), "# Easter\n")
        project.write(normalize(on_disk, f"docs/{language}/blå.png"), "")
        links = "[A](på/påske.md#easter) ![B](blå.png)"
        project.append(f"docs/{language}/index.md", normalize(typed, links))
    done = project.run("check")
    assert done.exit_code == 0, done.output


def test_where_the_composition_matters_it_is_given_as_the_cause(project):
    project.write(normalize("NFD", "docs/en/påske.md"), "# Easter\n")
    project.write("docs/nb/påske.md", "# Påske\n")
    project.append("docs/en/index.md", '<a href="påske/">Easter</a>')
    faults = project.faults_of("check")
    assert ["type its name anew" in message for _, message in faults] == [True] * 3


def test_check_passes_over_an_anchor_in_a_projects_own_template(project):
    project.append("mkdocs.yml", "theme: {custom_dir: own}")
    project.write("own/partials/footer.html", '<p id="contact"></p>')
    project.append("docs/en/index.md", "[Write](#contact)\n\n[Ring](#phone)")
    assert_faults(project.faults_of("check"), (project.place("docs/en/index.md", "Ring"), "#phone"))
