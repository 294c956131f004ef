"""Starting a project, and keeping the files that Kortskole makes for it up to date."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from kortskole.checks import published
from kortskole.commands.starter.lesson_schema import lesson_schema
from kortskole.commands.starter.sample import manual_pages, sample_files
from kortskole.commands.starter.wheel import own_wheel
from kortskole.jobs import disk
from kortskole.project.additions import Additions
from kortskole.project.settings import FILE_NAME, Settings, settings_schema

MADE = ".kortskole"
"""The folder of a project that `refresh` owns."""
_FILES = Path(__file__).parent / "files"
_OWN_FILES = {
    "README.md": "README.md",
    ".gitignore": "gitignore",
    ".github/workflows/pages.yml": "pages.yml",
    ".vscode/extensions.json": "extensions.json",
    ".vscode/settings.json": "settings.json",
}


def write_project(root: Path) -> list[str]:
    """Gives the names of the files that were there already, and are left as they were."""
    kept = []
    # A start that fails takes its files back, or a part might pass for a project.
    with ExitStack() as undoing:
        for name, contents in _project_files(root):
            if os.path.lexists(file := root / name):
                kept.append(name)
            else:
                disk.write_whole(file, contents)
                undoing.callback(file.unlink, missing_ok=True)
        undoing.pop_all()
    return kept


def refresh(settings: Settings) -> list[str]:
    """Make the schemas, manual and wheel again, and give the names of those that changed."""
    files, changed = dict(_made_files(settings)), []
    for name, contents in files.items():
        if not (file := settings.root / name).exists() or file.read_bytes() != contents:
            disk.write_whole(file, contents)
            changed.append(name)
    for wheel in (settings.root / MADE).glob("kortskole-*.whl"):
        if f"{MADE}/{wheel.name}" not in files:
            wheel.unlink()
    return changed


def _project_files(root: Path) -> Iterator[tuple[str, bytes]]:
    """What marks a folder as a project comes last, so an interrupted start can be run again."""
    yield from ((name, (_FILES / file).read_bytes()) for name, file in _OWN_FILES.items())
    yield from _made_files(Settings(root, Additions()))
    yield published.FILE_NAME, published.HEADER.encode()
    yield from ((name, file.read_bytes()) for name, file in sample_files())
    yield FILE_NAME, (_FILES / FILE_NAME).read_bytes()


def _made_files(settings: Settings) -> Iterator[tuple[str, bytes]]:
    schemas = {"lesson": lesson_schema(settings.additions), "settings": settings_schema(settings)}
    for name, schema in schemas.items():
        text = json.dumps(schema, ensure_ascii=False, indent=2)
        yield f"{MADE}/{name}.schema.json", f"{text}\n".encode()
    yield from ((f"{MADE}/manual/{name}", text.encode()) for name, text in manual_pages())
    name, wheel = own_wheel()
    yield f"{MADE}/{name}", wheel
    # So that one command installs any release, in a shell that expands no `*` too.
    yield f"{MADE}/requirements.txt", f"./{MADE}/{name}\n".encode()
