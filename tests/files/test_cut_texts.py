"""A `#` that cuts a text short is told of, and a real comment is not."""

import logging
from dataclasses import replace

import pytest

from kortskole.checks.checked import check
from kortskole.files.documents import read_documents
from kortskole.jobs.memo import Memo
from kortskole.project.settings import open_project
from tests.build.support import Project, sources_in


def notices(folder, text):
    (folder / "file.yml").write_text(f"game: speed\n{text}\n", "utf-8")
    [document] = read_documents(folder / "file.yml")
    return document.notices


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("task: Play card #1 first.", "#1"),
        ("task: Play card # 1 first.", "# 1"),
        ("task: Play card\n  #1 first.", "#1"),
        ("task: Well done. #2 is next.", "#2"),
        ("title: Turnering #høst", "#høst"),
        ("title: #1 rule", "#1"),
        ("pile: pile #{number}", "#{number}"),
    ],
)
def test_a_cut_text_names_what_it_lost(tmp_path, text, lost):
    [notice] = notices(tmp_path, text)
    assert notice.line == 2
    assert f"“#” for the start of a comment, so the text ends before “{lost}”" in notice.message


@pytest.mark.parametrize(
    "text",
    [
        "task: Play a card # Ask Kari.",
        "task: Play a card  #1 in the list",
        "task: Play a card. #todo",
        "task: Play a card\n#1 in the list",
        "task: 'Play card #1' #2",
        "task: >-\n  Play card #1.",
        "task: Play in C#, or see a.html#1",
        "teaches: speed.ace #the rule",
        "hand: 7S 8S #1st seat",
        "do: 1 play 7S 1 #1st move",
        "do: 2 draw #why",
        "seats: 3 #3 at most",
        "pile: #empty",
    ],
)
def test_a_real_comment_is_let_be(tmp_path, text):
    assert notices(tmp_path, text) == ()


def test_every_build_tells_of_each_kind_of_file(tmp_path, caplog):
    project = Project(tmp_path)
    project.write("kortskole.yml", "name: Club #1\n")
    project.write("messages/en/spit.yml", "name: Spit #1\n")
    for language in ("en", "nb"):
        project.write(f"docs/{language}/more.md", "---\ntitle: Rule #1\n---\n")
    project.edit("tutorials/win-1.yml", "Play a card.", "Play card #1 now.")
    sources, memo = replace(sources_in(project.root), settings=open_project(project.root)), Memo()
    caplog.set_level(logging.INFO)
    for _ in range(2):
        caplog.clear()
        assert check(sources, memo).problems == ()
        told = [each for each in caplog.records if "“#1”" in each.message]
        assert {each.levelno for each in told} == {logging.INFO}
        places = [each.message.split(": ")[1].removeprefix(f"{project.root}/") for each in told]
        assert places == [
            "messages/en/spit.yml:1",
            "kortskole.yml:1",
            "tutorials/win-1.yml:9",
            "docs/en/more.md:2",
            "docs/nb/more.md:2",
        ]
