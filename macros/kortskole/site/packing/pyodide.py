"""Pyodide and the QR library, fetched once into the user's cache from the shipped lock."""

import json
import shutil
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from kortskole.jobs import disk, progress
from kortskole.jobs.scratch import Scratch, sweep
from kortskole.site.packing.node import ToolError, run

RUNTIME = Path(__file__).parents[2] / "runtime"
DIGESTS = RUNTIME / "digests.json"
"""Of each file in the packages. The lock has only those of the archives that they come in."""
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_DOWNLOAD = "download-"
_NPM_OPTIONS = (
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--fetch-retry-maxtimeout=2000",
    "--fetch-retry-mintimeout=500",
)
"""With no network, npm's usual pauses between tries would add over a minute."""


def release() -> str:
    """A name that changes whenever the lock does."""
    return sha256((RUNTIME / "package-lock.json").read_bytes()).hexdigest()[:10]


def fetch() -> Path:
    """The folder that holds `FILES`."""
    return _packages() / "pyodide"


def qr_library() -> bytes:
    """The library as one ES module, headed by the notice that its licence asks for."""
    module = (_packages() / "uqr" / "dist" / "index.mjs").read_bytes()
    return f"/*! uqr\n\n{qr_licence()}*/\n".encode() + module


def qr_licence() -> str:
    return (_packages() / "uqr" / "LICENSE").read_text("utf-8")


def download(folder: Path) -> Path:
    """Install what the lock names in this folder, and give the folder of the packages."""
    for name in ("package.json", "package-lock.json"):
        shutil.copy(RUNTIME / name, folder)
    run("npm", "ci", *_NPM_OPTIONS, job="download Pyodide", cwd=folder)
    return folder / "node_modules"


def _packages() -> Path:
    with disk.writing_to(user_cache_path("kortskole")):
        cached = user_cache_path("kortskole", ensure_exists=True) / f"runtime-{release()}"
        if damaged := _damaged(cached):
            why = "since the cache's copy is damaged" if cached.exists() else "this first time only"
            progress.step(f"Downloading Pyodide, {why}")
            _renew(cached, damaged)
    return cached


def _renew(cached: Path, names: list[str]) -> None:
    """By renaming single files, so that another build loses none and sees no half one."""
    sweep(cached.parent, _DOWNLOAD)
    with Scratch(cached.parent, _DOWNLOAD) as scratch:
        fresh = download(scratch)
        if wrong := _damaged(fresh):
            raise ToolError(
                f"Kortskole could not download Pyodide, since npm left {wrong[0]} missing or "
                "damaged. See that the disk has room, and try again."
            )
        for name in names:
            (cached / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).replace(cached / name)


def _damaged(folder: Path) -> list[str]:
    """The files that are missing, or are not as they were published."""
    digests = json.loads(DIGESTS.read_bytes())
    return [name for name, wanted in digests.items() if _digest(folder / name) != wanted]


def _digest(file: Path) -> str | None:
    try:
        status = file.stat()
        return _digest_of_version(file, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError:
        return None


@cache
def _digest_of_version(file: Path, *_version: int) -> str:
    """A build asks several times, and reads each file once."""
    return sha256(file.read_bytes()).hexdigest()
