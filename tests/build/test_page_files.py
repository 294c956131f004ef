"""Pages as people save them, and their dead links, found without a build."""

import pytest

from kortskole.checks.written_links import dead_written_links
from kortskole.jobs.memo import Memo
from kortskole.project.pages.outline import MOST_BYTES, Scope, read_outline
from kortskole.project.reading import read_project
from tests.build.support import assert_faults, sources_in

PAGE = "docs/en/spit/index.md"
TEXT = '---\ntitle: Vändtia\n---\n\n## Tiere på alt {#ten}\n\n{{ scenarios("a", "b") }}\n'
DEAD = {
    "[a page](../indx.md)": "“../indx.md”, which does not exist. Did you mean “../index.md”?",
    "[an anchor](index.md#slep)": "Did you mean “index.md#slap”?",
    "[here](#absent)": "“#absent”, which does not exist",
    '[titled](gone.md "Gone")': "“gone.md”, which does not exist",
    "[defined]: lost.md": "“lost.md”, which does not exist",
    "![a picture](lost.png)": "“lost.png”, which does not exist",
    '<a href="../#void">raw</a>': "“../#void”, which does not exist",
    '<a href="../index.md">raw</a>': "“../index.md”, which does not exist",
    '<a href="../../../spit/">too far up</a>': "“../../../spit/”, which does not exist",
    '<a href="http://[broken">raw</a>': "“http://[broken”, which does not exist",
    "[from the root](/spit/)": "Make it relative",
}
ALIVE = """
[home](../index.md) [a heading](../index.md#home-in-en) [a rule](#slap) [a lesson](index.md#win-1)
[an address](../) [a query](index.md?step=1) [away](https://example.org/a.md) ![a](../a%20b.png)
<a href="../nb/spit/#win" id="own">raw</a> [that](#own) [made](../assets/kortskole.svg)
[worked out]({{ "../" }}) `[code](gone.md)` <!-- [hidden](gone.md) --> [blåbær](#pa-blabr-1)

## På *blåbær* 1

```
[fenced](gone.md)
```
"""


def dead_links(project):
    read, _ = read_project(sources_in(project.root), Memo())
    return project.faults_in("\n".join(map(str, dead_written_links(read))))


def test_dead_links_are_named_and_live_ones_are_not(project):
    project.write("docs/en/a b.png", "")
    project.append(PAGE, ALIVE + "\n\n".join(DEAD))
    expected = [(project.place(PAGE, link), words) for link, words in DEAD.items()]
    assert_faults(dead_links(project), *expected)


def outline(folder, content, name="page.md"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_outline(folder / name, folder, Scope())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_page_has_the_same_outline_however_it_was_saved(tmp_path, encoding):
    typed = TEXT.replace(" ", "\xa0").replace("\n", " \r\n")
    page = outline(tmp_path, typed.encode(encoding))
    assert [(each.title, each.line, each.scenario_ids) for each in page.sections[1:]] == [
        ("Tiere på alt", 5, ["a", "b"])
    ]
    assert page.problems == ()


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("page.MD", TEXT, 1, "Rename it to page.md"),
        ("page.markdown", TEXT, 1, "Rename it to page.md"),
        ("page.md", TEXT.replace("Vändtia", "Tens: a rule"), 2, "Put quotes round text"),
        ("page.md", TEXT.replace("Vändtia", "{0} cards"), 2, "Put single quotes round"),
        pytest.param("page.md", "x" * (MOST_BYTES + 1), 1, "larger than 1 MB", id="big"),
        pytest.param("page.md", "{{ " + "(" * 5000 + " }}", 1, "too large", id="deep"),
    ],
)
def test_a_page_that_cannot_be_read_says_why(tmp_path, name, text, line, words):
    [problem] = outline(tmp_path, text, name).problems
    assert (problem.line, words in problem.message) == (line, True), problem


def test_each_bad_card_of_a_macro_is_named(tmp_path):
    problems = outline(tmp_path, '{{ cards("1OH, k♥ S7") }}').problems
    assert [problem.message[-6:] for problem in problems] == ["“10H”?", " “7S”?"]
