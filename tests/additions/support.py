"""Projects with a game of their own: those in the manual, and Climb, Whims and Dash."""

import re
import shutil
from pathlib import Path

from kortskole.checks import conformance
from kortskole.project.additions import read_additions

MANUAL = Path(__file__).parents[2] / "docs" / "en" / "manual"
CLIMB = Path(__file__).parent / "climb"
_PAGES = {"echo": "adding-a-game.md", "hearts": "adding-a-trick-game.md", "snip": "python-races.md"}
_TITLED = re.compile(r'^```\w+ title="(.+?)"\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def files_in(page):
    """The examples on a page of the manual that have a file's name as their title."""
    return dict(_TITLED.findall((MANUAL / page).read_text("utf-8")))


class OwnProject:
    def __init__(self, root, games=("echo",), languages=("en",)):
        self.root, self.games, self.languages = root, games, languages
        for page in (_PAGES[game] for game in games if game in _PAGES):
            for name, text in files_in(page).items():
                self.write(name, text)
        if "climb" in games:
            shutil.copytree(CLIMB, root, dirs_exist_ok=True)
        if {"whims", "dash"} & {*games}:
            shutil.copytree(CLIMB.with_name("whims"), root, dirs_exist_ok=True)

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def place(self, name, text):
        """`file:line` of the first line that holds this text."""
        lines = enumerate(self.read(name).split("\n"), start=1)
        return f"{name}:{next(number for number, line in lines if text in line)}"

    def additions(self):
        """As they now stand on disk, with no fault in the reading."""
        additions, problems = read_additions(self.root)
        assert problems == []
        return additions

    def faults(self):
        additions, problems = read_additions(self.root)
        problems = problems or conformance.faults(additions, self.languages, self.games)
        return [str(problem).replace(f"{self.root}/", "") for problem in problems]

    def assert_one_fault(self, name, text, words):
        faults = self.faults()
        assert len(faults) == 1, faults
        [fault] = faults
        assert fault.startswith(f"{self.place(name, text)}: "), fault
        assert words in fault
