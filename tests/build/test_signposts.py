"""A newcomer finds the manual, and the commands find the project."""

import re

from click.testing import CliRunner

from kortskole.commands.cli import main
from tests.build.support import ROOT

MANUAL = ROOT / "docs/en/manual"


def test_the_manuals_front_page_leads_to_every_other():
    linked = re.findall(r"\]\((.+?)\)", (MANUAL / "index.md").read_text("utf-8"))
    assert sorted([*linked, "index.md"]) == sorted(page.name for page in MANUAL.iterdir())


def test_a_new_project_has_the_pages_of_the_manual_that_it_names(tmp_path):
    done = CliRunner().invoke(main, ["new", str(tmp_path)])
    assert ".kortskole/manual/" in done.output
    for name in ("README.md", "kortskole.yml"):
        named = re.findall(r"\.kortskole/manual/[\w.-]+", (tmp_path / name).read_text("utf-8"))
        assert named
        assert [page for page in named if not (tmp_path / page).is_file()] == []


def test_addresses_works_from_a_folder_inside_the_project(project):
    project.write("published.txt", "")
    done = CliRunner().invoke(main, ["addresses", str(project.root / "docs/en")])
    assert done.exit_code == 0
    assert "/" in project.read("published.txt").splitlines()


def test_a_word_processors_quotes_and_a_norwegian_file_name_get_advice_that_works(project):
    project.write("docs/en/index.md", "# Home\n\n{{ scenarios(“win-1”) }}\n")
    project.write("tutorials/Min første blåbær.yml", project.read("tutorials/win-1.yml"))
    output = project.run("check").output
    assert "docs/en/index.md:3: A macro takes only straight quotes" in output
    assert "Did you mean “min-forste-blabaer”?" in output
