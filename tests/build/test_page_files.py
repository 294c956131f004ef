"""Pages as people save them."""

import pytest

from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import MOST_BYTES, read_page_file

TEXT = '---\ntitle: Vändtia\n---\n\n## Tiere på alt {#ten}\n\n{{ scenarios("a", "b") }}\n'


def outline(folder, content, name="page.md"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_outline(read_page_file(folder / name), folder, Vocabulary())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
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
    problems = outline(tmp_path, '{{ cards("1OH, k♥ ♠K S7") }}').problems
    assert [problem.message[-6:] for problem in problems] == ["“10H”?", " “7S”?"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("The *ace* is a **bridge**", "The ace is a bridge"),
        ("The _ace_ and `<b>` of same_rank", "The ace and <b> of same_rank"),
        ("[The ace](index.md#ace) and [the ten][ten]", "The ace and the ten"),
        ("Q&amp;A &ndash; Tom & Jerry", "Q&A – Tom & Jerry"),
        (r"2 \* 3 < 7 \_", "2 * 3 < 7 _"),
        ('<span class="red">Hearts</span> <!-- soon --> win', "Hearts win"),
        ("*Red*{.red} cards", "Red cards"),
        ("1. Deal [five]", "1. Deal [five]"),
    ],
)
def test_a_sections_title_is_plain_text(tmp_path, typed, shown):
    page = outline(tmp_path, f"### {typed} {{#ace}}\n\n[ten]: index.md#ten\n")
    assert [(each.anchor, each.title) for each in page.sections[1:]] == [("ace", shown)]
