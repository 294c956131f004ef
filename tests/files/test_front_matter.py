"""Front matter gives templates what MkDocs would, and its texts as they were typed."""

from pathlib import Path

import pytest
from mkdocs.utils.meta import get_data

from kortskole.project.pages.source import read_page_file

DOCS = Path(__file__).parents[2] / "docs"
CLEAN = "---\ntitle: Klubben\nneeds: [spit]\n---\n\nTen\xa0cards.  \n"
AS_MKDOCS = [
    "---\nsearch: {boost: 0.5, exclude: yes}\nhide: [toc]\ntitle:\n---\nText.\n",
    "---\nday: 2024-05-17\nat: 2024-05-17 10:30:00\nfee: 1_000\nopen: no\nzip: '0150'\n...\nText.",
    "---\npoints: {1: a, '2': b, 2.5: ~}\nfirst: 1.5\ncards: [ace AS, KS]\n---\n",
    "---\nClub: &club {size: 8}\nother: {<<: *club, note: !!str 1}\nwhy: |\n  Fun.\n---\n",
    "Title: Klubben\nAuthors: Kari\n    Ola\nauthors: Per\n\nText: more.\n",
    "Title: Klubben\n# Heading\n",
    "---\nProse between rules.\n---\n",
    "\n---\n\nTip: play the ace.\n\n---\n",
    "# No front matter\n",
]


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "page.md").write_bytes(text.encode())
        return read_page_file(tmp_path / "page.md")

    return read


def test_values_are_those_that_mkdocs_gives(read):
    for text in (*AS_MKDOCS, *(file.read_text("utf-8") for file in DOCS.rglob("*.md"))):
        page, (body, meta) = read(text), get_data(text)
        if "tags" in meta:
            meta["tags"] = [str(tag) for tag in meta["tags"]]
        assert (page.meta, page.body.lstrip("\n")) == (meta, body.lstrip("\n"))
        assert page.body.count("\n") == text.count("\n")


@pytest.mark.parametrize(
    "typed", ["No", "10:30", "1.10", "007", "true", "null", "2024-05-17", "?x"]
)
def test_texts_are_as_typed(read, typed):
    page = read(f"---\ntitle: {typed}\ndescription: {typed}\ntags:\n- {typed}\n---\n")
    assert page.meta == {"title": typed, "description": typed, "tags": [typed]}
    assert page.front_matter.data == page.meta
    assert type(page.meta["title"]) is str


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(": ", ":\xa0"),
        CLEAN.replace("---", "---\xa0"),
        f"\n{CLEAN}",
        f" \n\xa0\n\u200b\n{CLEAN}",
        CLEAN.replace("title", "Title").replace("needs", "NEEDS"),
        CLEAN.replace("\n", "\r\n"),
    ],
)
def test_it_is_read_as_the_clean_file_is(read, text):
    page, above = read(text), text.count("\n") - CLEAN.count("\n")
    assert page.front_matter.data == {"title": "Klubben", "needs": ["spit"]}
    assert page.front_matter.line(("needs",)) == above + 3
    assert page.meta["title"] == "Klubben"
    assert page.body == "\n" * (above + 5) + "Ten\xa0cards.  \n"


def test_a_page_may_end_with_its_dashes(read):
    assert read("---\ntitle: A\n---").meta == {"title": "A"}


def test_a_pages_own_variables_keep_their_capitals(read):
    page = read("---\nTitle: A\nNeeds: a deck\nClub: B\n---\n{{ Title }} {{ Needs }} {{ Club }}")
    assert page.meta == {"Title": "A", "title": "A", "Needs": "a deck", "Club": "B"}
    assert read("---\ntitle: A\nTitle: B\n---\n").meta == {"title": "A", "Title": "B"}


def test_a_questions_move_may_have_commas(read):
    assert read("---\nmove: [play 8S, 8H]\n---\n").meta == {"move": ["play 8S, 8H"]}
