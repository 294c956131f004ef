"""Finding what the releases left here."""

import json
import tarfile
from pathlib import Path

import pytest

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/published.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def frozen(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def each_of(file, keeps=lambda _: True):
    """Runs a test with the `name` and `was` of each entry in this file, of every release."""
    entries = [
        pytest.param(name, was, id=f"{release.name}-{name}")
        for release in RELEASES
        for name, was in frozen(release, file).items()
        if keeps(was)
    ]
    return pytest.mark.parametrize(("name", "was"), entries)


def addresses(published):
    """Each address on a published list, and where it has moved to, if it has."""
    lines = published.read_text("utf-8").splitlines()
    parts = (line.partition("->") for line in lines if line.strip() and line[0] != "#")
    return {old.strip(): new.strip() for old, _, new in parts}


def unpack(release, project, root):
    for name in ("untouched", project):
        with tarfile.open(release / "projects" / f"{name}.tar.xz") as archive:
            for member in archive:
                (root / member.name).parent.mkdir(parents=True, exist_ok=True)
                (root / member.name).write_bytes(archive.extractfile(member).read())
    return root
