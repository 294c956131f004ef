"""The engine, and the part of the standard library that it needs, as bytecode for Pyodide."""

import json
import os
import subprocess
import sys
from collections.abc import Collection, Mapping
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cardrules
from cardrules.core.registry import SHIPPED
from kortskole.jobs import disk, progress
from kortskole.project.games.sources import GameCode
from kortskole.site.packing import pyodide
from kortskole.site.packing.cache import digest, remembered
from kortskole.site.packing.node import ToolError, run

ENGINE, STDLIB = "cardrules.zip", "python_stdlib.zip"
_TRIM, _COMPILE = pyodide.RUNTIME / "trim.py", pyodide.RUNTIME / "compile.py"
_IN_PYODIDE = pyodide.RUNTIME / "in-pyodide.js"
_RECIPE = (_TRIM, _COMPILE, _IN_PYODIDE, pyodide.RUNTIME / "sitecustomize.py")


def compiled(code: GameCode) -> dict[str, bytes]:
    """`ENGINE` and `STDLIB`. They are made once for each state of the engine."""
    sources = _zipped(engine_sources(code))
    recipe = (file.read_bytes() for file in (*_RECIPE, Path(__file__)))
    key = digest([sources, *recipe, pyodide.release().encode(), compiler().encode()])
    return _unzipped(remembered(key, lambda: _zipped(_compile(sources))))


def engine_without(engine: bytes, games: Collection[str], code: GameCode) -> bytes:
    """Less these games of ours, unless the project's code may import them.

    They are taken out after compiling, so that every site shares the one compilation.
    """
    folders = tuple(f"{SHIPPED.modules[game].replace('.', '/')}/" for game in games)
    if not folders or any(b"cardrules.games" in each for each in code.sources.values()):
        return engine
    files = _unzipped(engine)
    return _zipped({name: files[name] for name in files if not name.startswith(folders)})


def parted(engine: bytes) -> tuple[bytes, bytes]:
    """What every reader needs, and what is fetched only to make a task or to open one."""
    files = _unzipped(engine)
    rooms = ("cardrules/authoring/", "cardrules/making/")
    later = {name: files.pop(name) for name in [*files] if name.startswith(rooms)}
    return _zipped(files), _zipped(later)


def compiler() -> Literal["pyodide-build", "node"]:
    """Bytecode suits only the Python that made it, and `pyodide-build` uses the one it runs on."""
    lock = json.loads((pyodide.fetch() / "pyodide-lock.json").read_bytes())
    same = lock["info"]["python"].startswith("{}.{}.".format(*sys.version_info))
    is_final = sys.implementation.name == "cpython" and sys.version_info.releaselevel == "final"
    return "pyodide-build" if same and is_final and find_spec("pyodide_build") else "node"


def engine_sources(code: GameCode) -> dict[str, bytes]:
    """All the Python that the browser gets, by its path in `ENGINE`."""
    package = Path(cardrules.__file__).parent
    files = package.rglob("*.py")
    ours = {file.relative_to(package.parent).as_posix(): file.read_bytes() for file in files}
    return {**ours, **code.sources}


def _compile(sources: bytes) -> dict[str, bytes]:
    progress.step("Compiling the engine")
    with disk.writing_to(Path(gettempdir())), TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / ENGINE).write_bytes(sources)
        scripts = (_TRIM, _COMPILE) if compiler() == "node" else (_TRIM,)
        arguments = (_IN_PYODIDE, pyodide.fetch(), scratch, *scripts)
        run("node", *map(str, arguments), job="compile the engine")
        if _COMPILE not in scripts:
            # A game's own assertions stay, so that it behaves as it did in the build.
            _run_pyodide_build(scratch / ENGINE, optimize=0)
            _run_pyodide_build(scratch / STDLIB, optimize=2)
        packed = {name: (scratch / name).read_bytes() for name in (ENGINE, STDLIB)}
    return {name: _zipped(_unzipped(archive)) for name, archive in packed.items()}


def _run_pyodide_build(archive: Path, optimize: int) -> None:
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
    environment = os.environ | {
        "PYTHONOPTIMIZE": str(optimize),
        # With any date set that a zip can hold, bytecode carries its source's hash, not the time.
        "SOURCE_DATE_EPOCH": "946684800",
        # Bytecode marks the strings that its compiler had interned, which depends on whether that
        # read its own modules from a cache. With an empty one, it always starts alike.
        "PYTHONPYCACHEPREFIX": str(archive.with_name("no-cache")),
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    disk.raise_if_told_full(done.stderr)
    if done.returncode:
        said = done.stderr.strip().rpartition("\n")[2]
        raise ToolError(f"Kortskole could not compile the engine. pyodide-build said: {said}")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Its entries have no dates, so the same files give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def _unzipped(packed: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
