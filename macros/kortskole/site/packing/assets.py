"""The files that the pages load: scripts, styles, the engine, its texts and the lessons."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from posixpath import dirname, join, normpath

from cardrules.bridge.text import write_json
from kortskole.checks.checked import Checked
from kortskole.site.packing import bytecode, pyodide
from kortskole.site.packing.cache import digest
from kortskole.site.packing.courses import card_lessons, stock_files
from kortskole.site.packing.replies import reply_files

WEB = Path(__file__).parents[2] / "web"
_ENGINE, _STDLIB = "cardrules.data", "python_stdlib.data"
"""They are zips, but schools' filters refuse files that are named so."""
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

    def write(self, site: Path) -> None:
        for folder in (self.own, self.runtime):
            for name, contents in folder.files.items():
                file = site / folder.address / name
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(contents)


def gather_assets(checked: Checked) -> Assets:
    project = checked.project
    compiled = bytecode.compiled(project.additions.code)
    files = {**_scripts_and_styles(), _ENGINE: compiled[bytecode.ENGINE]}
    for language in project.languages:
        lessons = {name: each.source(language) for name, each in project.scenarios.items()}
        files[f"{language}/lessons.json"] = write_json(lessons | card_lessons(project)).encode()
        files[f"{language}/catalogues.json"] = write_json(
            {language: project.texts.catalogue(language)}
        ).encode()
    files.update(reply_files(checked))
    files.update(stock_files(project))
    runtime = {**_pyodide_files(), _STDLIB: compiled[bytecode.STDLIB]}
    return Assets(Folder.of("kortskole", files), Folder.of("pyodide", runtime))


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


def _pyodide_files() -> dict[str, bytes]:
    folder = pyodide.fetch()
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    return {
        # As `.js`, since a browser refuses a module whose type the host does not know.
        "pyodide.js": _SOURCE_MAP.sub(b"", (folder / "pyodide.mjs").read_bytes()),
        "pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }
