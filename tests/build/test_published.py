"""The list of published addresses: the command that adds to it, and the build's check."""

import pytest
from click.testing import CliRunner

from kortskole.checks.published import FILE_NAME, check_published, unlisted
from kortskole.commands.cli import addresses
from kortskole.files.problems import ProblemsError
from kortskole.jobs.memo import Memo
from kortskole.project.reading import read_project
from kortskole.site.redirects import link_settings
from tests.build.support import LANGUAGES, ROOT, assert_faults, sources_in
from tests.build.test_site import build_faults


def check(project):
    read, _ = read_project(sources_in(project.root), Memo())
    moved, problems = check_published(project.root / FILE_NAME, read)
    if problems:
        raise ProblemsError(problems)
    return moved


def add_new(project):
    return CliRunner().invoke(addresses, [str(project.root)])


def test_the_sites_own_list_is_complete():
    assert unlisted(ROOT) == [], "Run: kortskole addresses"


def test_a_project_with_no_list_has_nothing_to_check(project):
    assert check(project) == {}


def test_the_command_adds_what_is_new_and_keeps_every_line(project):
    kept = "# Ours.\n/gone/ -> /spit/\n/spit/"
    project.write(FILE_NAME, kept)
    project.write("docs/en/manual.md", "# In English only\n")
    assert add_new(project).exit_code == 0
    text = project.read(FILE_NAME)
    assert text.startswith(f"{kept}\n")
    assert {"/", "/spit/#slap", "?scenario=slap-1"} <= set(text.splitlines())
    assert "manual" not in text
    assert add_new(project).output.startswith("Added 0 ")
    assert project.read(FILE_NAME) == text
    assert check(project) == {"/gone/": "/spit/"}


def test_the_command_leaves_a_list_that_it_cannot_read_alone(project):
    project.write(FILE_NAME, "/\nspit\n")
    done = add_new(project)
    assert done.exit_code == 1
    assert_faults(project.faults_in(done.output), (f"{FILE_NAME}:2", "is not an address"))
    assert project.read(FILE_NAME) == "/\nspit\n"


def test_the_build_fails_when_a_page_an_anchor_or_a_scenario_disappears(project, caplog):
    for language in LANGUAGES:
        project.write(f"docs/{language}/extra.md", "# Extra\n")
    add_new(project)
    (project.root / "tutorials/slap-1.yml").rename(project.root / "tutorials/slap-2.yml")
    for language in LANGUAGES:
        (project.root / f"docs/{language}/extra.md").unlink()
        project.edit(f"docs/{language}/spit/index.md", "{#top}", "{#beginning}")
        project.edit(f"docs/{language}/spit/index.md", "slap-1", "slap-2")
    gone = ("/extra/", "/spit/#top", "?scenario=slap-1")
    expected = [(project.place(FILE_NAME, address), f"“{address} -> …”") for address in gone]
    assert_faults(build_faults(project, caplog), *expected)


def test_redirects_are_followed_to_their_end_and_anchors_go_with_their_page(project):
    project.write(FILE_NAME, "/a/ -> /b/\n/a/#slap\n/b/ -> /spit/\n/c/ -> /a/#slap\n/c/#top\n")
    assert check(project) == {
        "/a/": "/spit/",
        "/b/": "/spit/",
        **dict.fromkeys(("/a/#slap", "/c/", "/c/#top"), "/spit/#slap"),
    }


def test_an_assignment_can_follow_a_renamed_scenario_or_question(project):
    read, _ = read_project(sources_in(project.root), Memo())
    moved = {"?scenario=a": "?scenario=b", "/faq/c/": "/faq/d/", "/faq/e/": "/spit/"}
    assert link_settings(read, "en", moved)["renamed"] == {"a": "b", "faq.c": "faq.d"}


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("/a/ -> /b/", 1, "“/b/”, which does not exist"),
        ("/a/ -> /spit/\n/a/#lost", 2, "“/spit/#lost”, which does not exist"),
        ("/a/ -> /a/", 1, "in a circle"),
        ("/spit/ -> /", 1, "still exists"),
        ("/a/ -> ?scenario=slap-1", 1, "A scenario leads to a scenario"),
        ("/\n\n/", 3, "on line 1 too"),
        ("/../a/ -> /", 1, "is not an address"),
    ],
)
def test_a_faulty_line_is_named(project, lines, line, words):
    project.write(FILE_NAME, lines)
    with pytest.raises(ProblemsError) as caught:
        check(project)
    assert_faults(project.faults_in(str(caught.value)), (f"{FILE_NAME}:{line}", words))
