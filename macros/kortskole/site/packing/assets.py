"""The files that the pages load: scripts, styles, the engine, its texts and the lessons."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from posixpath import dirname, join, normpath

from cardrules.bridge.text import write_json
from kortskole.checks.checked import Checked
from kortskole.jobs.memo import Memo
from kortskole.project.model import Project
from kortskole.project.texts.kinship import without_games
from kortskole.site.packing import bytecode, pyodide
from kortskole.site.packing.cache import digest
from kortskole.site.packing.courses import card_lessons, stock_files
from kortskole.site.packing.replies import reply_files

WEB = Path(__file__).parents[2] / "web"
_ENGINE, _MAKING, _STDLIB = "cardrules.data", "making.data", "python_stdlib.data"
"""They are zips, but schools' filters refuse files that are named so."""
_IN_A_PREVIEW = "assets/kortskole-preview/"
"""It has no digest, or an edit of one lesson would change every page."""
_NOT_FOR_PAGES = ("deck/", "draw.js", "offline/worker/")
_STATIC_IMPORT = re.compile(r'^import\b[^;]*?"(\.[^"]+)";', re.MULTILINE)
_SOURCE_MAP = re.compile(rb"^//# sourceMappingURL=.*", re.MULTILINE)


@dataclass(frozen=True)
class Folder:
    """It is named by its contents, so a browser's cache never mixes two releases."""

    address: str
    files: Mapping[str, bytes]

    @staticmethod
    def of(name: str, files: Mapping[str, bytes]) -> "Folder":
        contents = digest(part for file in files for part in (file.encode(), files[file]))
        return Folder(f"assets/{name}-{contents[:10]}/", files)


@dataclass(frozen=True)
class Assets:
    own: Folder
    runtime: Folder
    """It seldom changes, so a new release does not fetch it again."""

    @property
    def runtime_bytes(self) -> int:
        """What the page counts its progress towards. Modules load unseen, and are left out."""
        return sum(len(data) for name, data in self.runtime.files.items() if name[-3:] != ".js")

    def write(self, site: Path, written: "Assets | None" = None) -> None:
        """Given those that are `written` there already, only what has changed."""
        old, new = written.files() if written else {}, self.files()
        for name in old.keys() - new.keys():
            (site / name).unlink(missing_ok=True)
        for name in (name for name in new if new[name] != old.get(name)):
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(new[name])

    def files(self) -> dict[str, bytes]:
        """By their path in the site."""
        folders = (self.own, self.runtime)
        return {each.address + name: data for each in folders for name, data in each.files.items()}


def gather_assets(checked: Checked, memo: Memo, *, is_preview: bool) -> Assets:
    project, code = checked.project, checked.project.additions.code
    compiled = memo.recall("bytecode", code, partial(bytecode.compiled, code))
    unserved = project.unserved_games
    absent = [*unserved, *project.texts.replaced]
    trim = partial(bytecode.engine_without, compiled[bytecode.ENGINE], absent, code)
    engine = memo.recall("engine", (code, unserved), trim)
    parts = memo.recall("engine-parts", engine, partial(bytecode.parted, engine))
    files = {
        **memo.recall("scripts", (), _scripts_and_styles),
        _ENGINE: parts[0],
        _MAKING: parts[1],
    }
    for language in project.languages:
        files[f"{language}/lessons.json"] = _lessons(project, language)
        files |= _catalogues(language, without_games(project.texts.catalogue(language), unserved))
    files.update(reply_files(checked, memo))
    files.update(stock_files(project, memo))
    own = Folder(_IN_A_PREVIEW, files) if is_preview else Folder.of("kortskole", files)
    return Assets(own, memo.recall("runtime", code, partial(_runtime, compiled[bytecode.STDLIB])))


def _catalogues(language: str, catalogue: Mapping[str, str]) -> dict[str, bytes]:
    """The texts for making a task come with that code. Its page has the page's own."""
    usual = {key: text for key, text in catalogue.items() if not key.startswith("task-making.")}
    making = (
        key for key in catalogue if key not in usual and not key.startswith("task-making.page.")
    )
    parts = {"catalogues": usual, "making": {key: catalogue[key] for key in making}}
    return {f"{language}/{n}.json": write_json({language: p}).encode() for n, p in parts.items()}


def _lessons(project: Project, language: str) -> bytes:
    lessons = {name: each.source(language) for name, each in project.scenarios.items()}
    return write_json(lessons | card_lessons(project)).encode()


@cache
def modules_of(entry: str) -> list[str]:
    """A module and all that it imports, so that a page can ask for them at once."""
    found = [entry]
    for module in found:
        imported = _STATIC_IMPORT.findall((WEB / module).read_text("utf-8"))
        paths = (normpath(join(dirname(module), each)) for each in imported)
        found += [path for path in dict.fromkeys(paths) if path not in found]
    return found


def _scripts_and_styles() -> dict[str, bytes]:
    scripts = (file.relative_to(WEB).as_posix() for file in sorted(WEB.rglob("*.js")))
    files = {
        name: (WEB / name).read_bytes() for name in scripts if not name.startswith(_NOT_FOR_PAGES)
    }
    for name, folder in (("kortskole.css", "styles"), ("apart.css", "styles/apart")):
        files[name] = b"\n".join(map(Path.read_bytes, sorted((WEB / folder).glob("*.css"))))
    files["vendor/uqr.js"] = pyodide.qr_library()
    return files


def _runtime(stdlib: bytes) -> Folder:
    folder = pyodide.fetch()
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    files = {
        # As `.js`, since a browser refuses a module whose type the host does not know.
        "pyodide.js": _SOURCE_MAP.sub(b"", (folder / "pyodide.mjs").read_bytes()),
        "pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        _STDLIB: stdlib,
    }
    return Folder.of("pyodide", files)
