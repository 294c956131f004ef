"""Whole builds by MkDocs, and what they write."""

import json
import os
import subprocess
import sys
from html import unescape
from html.parser import HTMLParser

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from kortskole.site.packing import pyodide
from kortskole.site.packing.node import ToolError, run
from tests.build.support import ANCHORS, LANGUAGES, Project, assert_faults

EN, NB = "docs/en/spit/index.md", "docs/nb/spit/index.md"
MARKUP = """</script><script>alert("x")</script> {{ 7 * 7 }} {% it's *so* <!--kortskole:0--> &lt;"""


class Element(HTMLParser):
    """An element with all that is inside it. Made with no tag, it is a page to feed."""

    def __init__(self, tag=None, attrs=()):
        super().__init__()
        self.tag, self.attrs, self.inside, self.text = tag, dict(attrs), [], ""
        self._open = [self]

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs)
        for outer in self._open:
            outer.inside.append(element)
        if tag not in ("meta", "link", "img", "input", "br", "hr"):
            self._open.append(element)

    def handle_endtag(self, tag):
        if self._open[-1].tag == tag:
            self._open.pop()

    def handle_data(self, data):
        for outer in self._open:
            outer.text += data

    def having(self, name, value=None):
        found = [element for element in self.inside if name in element.attrs]
        return [element for element in found if value in (None, element.attrs[name])]

    def one(self, name, value):
        [element] = self.having(name, value)
        return element


def page(project, address):
    element = Element()
    element.feed(project.read(f"site/{address}index.html"))
    return element


def mkdocs_build(project, **environment):
    command = [sys.executable, "-m", "mkdocs", "build"]
    return subprocess.run(
        command,
        cwd=project.root,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )


def build_faults(project, caplog):
    with pytest.raises(Abort):
        build(load_config(str(project.root / "mkdocs.yml")))
    return project.faults_in("\n".join(caplog.messages))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    quoted = json.dumps(MARKUP)
    project.edit("tutorials/win-1.yml", "Play a card.", quoted)
    project.edit("tutorials/win-1.yml", "Well played.", quoted)
    project.edit("tutorials/slap-1.yml", "[6C, 7H", "[AD 6C, 7H")
    project.append("tutorials/slap-1.yml", "rules: {same_rank: true}")
    for language in LANGUAGES:
        project.edit(f"docs/{language}/spit/index.md", '"start-1")', '"start-1", aside=true)')
        project.edit(
            f"docs/{language}/spit/index.md", "{#top}", '{#top}\n\n{{ lesson_path("spit") }}'
        )
        project.append(
            f"docs/{language}/index.md",
            '{{ lesson_path("spit") }}\n\n{{ house_rules("spit") }}\n\n{{ cards("KH 10s") }}\n\n'
            '{{ config.site_name }}: {{ page.title }}, <a href="spit/#slap">raw</a>, '
            "[plain](spit/index.md#win-1), [away](https://example.org/#nowhere)",
        )
    done = mkdocs_build(project, SITE_URL="http://localhost/school/cards/")
    assert done.returncode == 0, done.stdout
    return project


@pytest.mark.parametrize(
    ("home", "task", "ending"),
    [("", "Play a card.", "Well played."), ("nb/", "Legg et kort.", "Godt spilt.")],
)
def test_every_scenario_is_in_the_html_with_its_table_and_solution(built, home, task, ending):
    scenarios = page(built, f"{home}spit/").having("data-scenario")
    assert [each.attrs["data-rule"] for each in scenarios] == [f"spit.{name}" for name in ANCHORS]
    for name, scenario in zip(ANCHORS, scenarios, strict=True):
        assert scenario.attrs["data-scenario"] == f"{name}-1"
        assert scenario.attrs["data-state"] == "playing"
        assert scenario.one("data-zone", "centre-1").one("data-card", "7S").tag == "button"
        assert scenario.one("role", "status").text == ""
        [step] = [each for each in scenario.one("class", "ks-solution").inside if each.tag == "li"]
        assert "6♣" in step.text
        if name != "win":
            assert scenario.one("class", "ks-task-text").text == task
            assert step.text.endswith(ending)


def test_an_authors_markup_stays_text(built):
    scenario = page(built, "spit/").one("data-scenario", "win-1")
    [script] = [element for element in scenario.inside if element.tag == "script"]
    assert script.attrs == {"type": "application/json"}
    assert json.loads(script.text)["scene"]["task"] == MARKUP
    assert scenario.one("class", "ks-task-text").text == MARKUP
    assert MARKUP in scenario.one("class", "ks-solution").text
    [lessons] = built.root.glob("site/assets/*/en/lessons.json")
    assert json.loads(lessons.read_bytes())["win-1"]["solved"] == MARKUP


def test_an_authors_markup_stays_text_in_the_search_index(built):
    entries = json.loads(built.read("site/search/index.json"))["docs"]
    [text] = [entry["text"] for entry in entries if entry["location"] == "spit/#win"]
    assert "<script" not in text
    assert '<script>alert("x")' in unescape(text)


def test_a_covered_card_is_in_neither_the_table_nor_its_data(built):
    scenario = page(built, "spit/").one("data-scenario", "slap-1")
    assert scenario.having("data-card", "6C")
    assert not scenario.having("data-card", "AD")
    assert '"AD"' not in scenario.one("type", "application/json").text
    assert "state" not in json.loads(scenario.one("type", "application/json").text)["scene"]


def test_only_a_lesson_that_departs_from_the_rules_in_force_says_so(built):
    scenarios = page(built, "spit/").having("data-scenario")
    fixing = [each.attrs["id"] for each in scenarios if each.one("class", "ks-fixed").text]
    assert fixing == ["slap-1"]


def test_next_passes_over_a_lesson_beside_the_path_and_leaves_the_page_at_the_end(built):
    links = [each.attrs["href"] for each in page(built, "nb/spit/").having("data-control", "next")]
    assert links[:3] == ["#own-cards", "#own-cards", "#one-rank"]
    assert links[-1] == "../../nb/"


def test_the_lesson_path_sets_apart_what_is_beside_it_or_on_another_page(built):
    def links(address, group):
        return [a.attrs["href"] for a in page(built, address).one("class", group).having("href")]

    assert links("nb/spit/", "ks-stops") == [f"#{name}" for name in ANCHORS if name != "start"]
    assert links("nb/spit/", "ks-chips") == ["#start"]
    assert links("nb/", "ks-chips") == [f"../nb/spit/#{name}" for name in ANCHORS]


def test_the_other_macros_draw_in_the_pages_language(built):
    home = page(built, "nb/")
    switches = [each.attrs["data-switch"] for each in home.having("data-switch")]
    assert switches == ["spit.same_rank", "spit.stack_ranks"]
    cards = home.one("class", "ks-cards").having("aria-label")
    assert [card.attrs["aria-label"] for card in cards] == ["hjerter konge", "spar ti"]


def test_the_runtime_is_served_from_the_site_itself(built):
    settings = json.loads(page(built, "").one("id", "kortskole-settings").text)
    folder = built.root / "site" / settings["runtime"]["folder"]
    assert {file.name for file in folder.iterdir()} >= {"pyodide.js", "pyodide.asm.wasm"}


def test_the_themes_partials_are_not_shipped_as_files(built):
    assert not (built.root / "site/partials").exists()


def test_mkdocs_build_fails_with_every_fault_in_one_run(project):
    project.edit("tutorials/win-1.yml", "goal: played", "goal: won")
    project.edit("tutorials/slap-1.yml", "  nb: Godt spilt.\n", "")
    project.edit("tutorials/stall-1.yml", "goal: played", "goal: [played")
    project.append("docs/en/index.md", '{{ cards("1S") }}')
    project.write("docs/nb/extra.md", "# Ekstra\n")
    done = mkdocs_build(project)
    assert done.returncode == 1
    assert_faults(
        project.faults_in(done.stdout),
        (project.place("tutorials/win-1.yml", "goal:"), "cannot be solved"),
        (project.place("tutorials/slap-1.yml", "solved:"), "lacks a text in “nb”"),
        (project.place("tutorials/stall-1.yml", "goal:"), "A bracket opens here"),
        (project.place("docs/en/index.md", "cards"), "Unknown card “1S”"),
        ("docs/nb/extra.md:1", "missing in “en”"),
    )
    assert not (project.root / "site").exists()


def test_every_dead_link_and_anchor_is_named_in_one_run(project, caplog):
    links = {
        "[a page](missing.md)": "“missing.md”, which does not exist",
        "[an anchor](../index.md#nowhere)": "#nowhere”, which does not exist",
        "[here](#absent)": "“#absent”, which does not exist",
        '<a href="../gone/">raw</a>': "“../gone/”, which does not exist",
        '<a href="../#void">raw</a>': "“../#void”, which does not exist",
        '<img src="lost.png" alt="">': "“lost.png”, which does not exist",
        '<a href="../../../spit/">too far up</a>': "“../../../spit/”, which does not exist",
        '<a href="http://[broken">raw</a>': "“http://[broken”, which does not exist",
        '<a href="/spit/#win">from the root</a>': "Make it relative",
    }
    for name in (EN, NB):
        project.append(name, "\n\n".join(links))
    expected = [(project.place(name, link), links[link]) for name in (EN, NB) for link in links]
    assert_faults(build_faults(project, caplog), *expected)


def test_a_heading_or_scenario_that_never_reaches_the_html_is_named(project, caplog):
    project.edit(EN, '{{ scenarios("slap-1") }}', '{{ scenarios("slap-1") if false }}')
    project.edit(NB, "## On stall {#stall}", "<!--\n## On stall {#stall}\n-->")
    faults = [fault for fault in build_faults(project, caplog) if "is missing from" in fault[1]]
    assert_faults(
        faults,
        (project.place(EN, "slap-1"), "“slap-1” is missing from the built page"),
        (project.place(NB, "{#stall}"), "“stall” is missing from the built page"),
    )


def test_without_node_the_build_says_what_to_install(project):
    pyodide.fetch()
    done = mkdocs_build(project, PATH=str(project.root))
    errors = [line for line in done.stdout.splitlines() if line.startswith("ERROR")]
    assert done.returncode == 1
    assert "Traceback" not in done.stdout
    assert [line.partition("-")[2].strip() for line in errors] == [
        "Kortskole needs Node 20 or newer to build a site, so install it from nodejs.org "
        "and try again."
    ]


def test_without_npm_the_first_download_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ToolError, match=r"^Kortskole needs npm to download Pyodide, so install"):
        pyodide.fetch()
    assert list(tmp_path.iterdir()) == []


def test_a_failing_program_is_quoted():
    with pytest.raises(ToolError, match=r"could not count\. node said:\nno fingers$"):
        run("node", "-e", "console.error('no fingers'); process.exit(1)", job="count")
