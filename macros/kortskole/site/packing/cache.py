"""What is slow to make, kept in the user's cache under a digest of all that it is made from."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

import cardrules
from kortskole.jobs import disk

_UNUSED_FOR = 30 * 24 * 3600


def digest(parts: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:20]


def _code_digest() -> str:
    folders = (Path(cardrules.__file__).parent, Path(__file__).parent)
    return digest(file.read_bytes() for each in folders for file in sorted(each.rglob("[!.]*.py")))


_LOADED_CODE = _code_digest()
"""Part of every key. A server goes on running this code after an upgrade has changed the files."""


def remembered(key: str, make: Callable[[], bytes]) -> bytes:
    """A cache that is damaged, full or read-only only makes the build slower."""
    # Releases that wrote no seal have other names for their entries, and can share the folder.
    name = digest([key.encode(), _LOADED_CODE.encode()])
    file = _pruned(user_cache_path("kortskole") / "made") / name
    with suppress(OSError):
        seal, _, contents = file.read_bytes().partition(b"\n")
        if seal == _seal(name, contents):
            with suppress(OSError):
                file.touch()
            return contents
    contents = make()
    with suppress(OSError, disk.DiskFullError):
        disk.write_whole(file, b"%b\n%b" % (_seal(name, contents), contents))
    return contents


def _seal(name: str, contents: bytes) -> bytes:
    return digest([name.encode(), contents]).encode()


@cache
def _pruned(folder: Path) -> Path:
    for file in folder.glob("*"):
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - _UNUSED_FOR:
                file.unlink()
    return folder
