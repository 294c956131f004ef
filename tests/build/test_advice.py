"""The commands, workflows and version bounds that we hand to others."""

import re

import pytest

from kortskole.commands.cli import _quoted
from scripts.lowest import pinned
from tests.build.support import ROOT

STARTER = ROOT / "macros/kortskole/commands/starter/files"
PAGES = [ROOT / "README.md", STARTER / "README.md", *sorted(ROOT.glob("docs/en/manual/*.md"))]
ONLY_POSIX = re.compile(r"^\w+=\S* \w|\*|&&|\|\||\$\w|<|\\$|/bin/|^(export|source) ")
FIRST_ON_NODE_24 = {
    "checkout": 5,
    "setup-python": 6,
    "setup-node": 5,
    "configure-pages": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


def commands(page):
    """Those of its shell blocks, and those in its text that run pip, MkDocs or Kortskole."""
    text = page.read_text("utf-8")
    for block in re.findall(r"^```sh\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        yield from (line.partition(" #")[0] for line in block.splitlines())
    yield from re.findall(r"`((?:[^`\s]+[ /])?(?:pip|mkdocs|kortskole) [^`\n]+)`", text)


def test_no_command_needs_a_posix_shell():
    found = [command for page in PAGES for command in commands(page)]
    assert "pip install -r .kortskole/requirements.txt" in found
    assert [command for command in found if ONLY_POSIX.search(command)] == []


@pytest.mark.parametrize(
    ("folder", "typed"),
    [
        ("blåbær/4b", "blåbær/4b"),
        ("my site", '"my site"'),
        ("cards(4B)&co", '"cards(4B)&co"'),
        ("Ola's", '"Ola\'s"'),
        ("$5", "'$5'"),
    ],
)
def test_a_folder_to_go_to_is_quoted_for_any_shell(folder, typed):
    assert _quoted(folder) == typed


@pytest.mark.parametrize("file", [ROOT / ".github/workflows/pages.yml", STARTER / "pages.yml"])
def test_no_action_is_built_for_node_20(file):
    used = dict(re.findall(r"uses: (\S+)@v?(\S+)", file.read_text()))
    assert used.keys() == {f"actions/{name}" for name in FIRST_ON_NODE_24}
    for name, first in FIRST_ON_NODE_24.items():
        assert int(used[f"actions/{name}"]) >= first, name


def test_a_lower_bound_becomes_a_pin_and_cannot_be_left_out():
    assert pinned("a>=1.2,<2; python_version == '3.14'") == 'a==1.2; python_version == "3.14"'
    with pytest.raises(SystemExit, match="needs one lower bound"):
        pinned("a<2")
