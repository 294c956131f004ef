"""The smallest project that builds: one game, with a section and a lesson for each rule."""

import errno
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from cardrules.core.registry import SHIPPED
from cardrules.core.wording import anchor
from kortskole.checks.checked import check
from kortskole.commands.cli import main
from kortskole.files.problems import ProblemsError
from kortskole.jobs.memo import Memo
from kortskole.project.reading import Sources
from kortskole.project.settings import Settings
from kortskole.site.build import prepare
from tests.ours import OURS

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
LANGUAGES = ("en", "nb")
ANCHORS = [anchor(rule) for rule in SHIPPED["spit"].rules]
LESSON = """\
game: spit
teaches: spit.one-rank
position:
  players:
    - layout: [6C, 7H, 9D, "", ""]
    - layout: [JD, 3C, "", "", ""]
  centre: [7S, QH]
task:
  en: Play a card.
  nb: Legg et kort.
goal: played
solved:
  en: Well played.
  nb: Godt spilt.
"""


def sources_in(root):
    return Sources(root / "docs", root / "tutorials", LANGUAGES, Settings(root, OURS))


class Project:
    def __init__(self, root):
        self.root = root
        # The site's own settings, so that these tests hold for them.
        self.write(
            "mkdocs.yml", f"INHERIT: {ROOT / 'mkdocs.yml'}\nnav: [index.md, spit/index.md]\n"
        )
        sections = (
            f'## On {name} {{#{name}}}\n\n{{{{ scenarios("{name}-1") }}}}\n' for name in ANCHORS
        )
        rule_book = "# Spit {#top}\n\n" + "\n".join(sections)
        for language in LANGUAGES:
            self.write(f"docs/{language}/index.md", f"# Home in {language}\n")
            self.write(f"docs/{language}/spit/index.md", rule_book)
        for name in ANCHORS:
            self.write(f"tutorials/{name}-1.yml", LESSON.replace("one-rank", name))

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(dedent(text), "utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def append(self, name, text):
        self.write(name, f"{self.read(name)}\n{text}\n")

    def place(self, name, text):
        """`file:line` of the one line that holds this text."""
        lines = enumerate(self.read(name).split("\n"), start=1)
        [number] = [number for number, line in lines if text in line]
        return f"{name}:{number}"

    def prepare(self):
        checked = check(sources_in(self.root), Memo())
        if checked.problems:
            raise ProblemsError(checked.problems)
        return prepare(checked, Memo())

    def run(self, *arguments):
        """One of our commands, in this process."""
        return CliRunner().invoke(main, [*arguments, str(self.root)], catch_exceptions=False)

    def faults_of(self, command):
        done = self.run(command)
        assert done.exit_code == 1, done.output
        return self.faults_in(done.output)

    def faults(self):
        with pytest.raises(ProblemsError) as caught:
            self.prepare()
        return self.faults_in(str(caught.value))

    def faults_in(self, output):
        """The place and message of each fault in a build's output."""
        assert "Traceback" not in output
        return re.findall(r"(\S+:\d+): (.*)", output.replace(f"{self.root}/", ""))


class NewProject(Project):
    """What `kortskole new` writes."""

    def __init__(self, root, settings=None):
        self.root = root
        assert self.run("new").exit_code == 0
        if settings:
            self.write("kortskole.yml", settings)


def shell(script, cwd, programs=BIN, **environment):
    """The output of commands that must all pass, with these programs first on the path."""
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=cwd,
        env=os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def stand_in(monkeypatch, folder, program, script):
    """A shell script goes before the real program of that name."""
    write_files(folder, {program: f"#!/bin/sh\n{script}\n".encode()})
    (folder / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)


def no_room(*_, **__):
    """Fails as a write to a full disk does, with no file's name."""
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def course_data(html):
    """What a built page of Learn or Practice gives its script."""
    return json.loads(re.search(r"data-course>(.*?)</script>", html)[1])


def assert_faults(found, *expected):
    """Just these faults, each given as its place and a part of its message."""
    assert sorted(place for place, _ in found) == sorted(place for place, _ in expected), found
    for place, words in expected:
        assert any(place == at and words in message for at, message in found), (words, found)
