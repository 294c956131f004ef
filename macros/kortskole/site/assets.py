"""The files that the pages load: scripts, styles, the engine, its texts and the lessons."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from kortskole.catalogues import load_catalogue
from kortskole.site import bytecode, pyodide
from kortskole.site.project import Project

WEB = Path(__file__).parent.parent / "web"
_BUILD_TIME_ONLY = ("deck", "draw.js")


@dataclass(frozen=True)
class Assets:
    """Both folders are named by their contents, so a browser's cache never mixes two releases."""

    files: Mapping[str, bytes]
    folder: str
    runtime: Mapping[str, Path]
    runtime_folder: str

    @property
    def runtime_bytes(self) -> int:
        """What the page counts its progress towards. Modules load unseen, and are left out."""
        return sum(file.stat().st_size for file in self.runtime.values() if file.suffix != ".mjs")

    def write(self, site: Path) -> None:
        for name, contents in self.files.items():
            file = site / self.folder / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents)
        (site / self.runtime_folder).mkdir(parents=True, exist_ok=True)
        for name, file in self.runtime.items():
            shutil.copyfile(file, site / self.runtime_folder / name)


def gather_assets(project: Project) -> Assets:
    scripts = (file.relative_to(WEB) for file in sorted(WEB.rglob("*.js")))
    files = {
        name.as_posix(): (WEB / name).read_bytes()
        for name in scripts
        if name.parts[0] not in _BUILD_TIME_ONLY
    }
    for name, folder_of_styles in (("kortskole.css", "styles"), ("apart.css", "styles/apart")):
        styles = sorted((WEB / folder_of_styles).glob("*.css"))
        files[name] = b"\n".join(map(Path.read_bytes, styles))
    files["vendor/uqr.js"] = pyodide.qr_library()
    compiled = bytecode.compiled()
    files[bytecode.ENGINE] = (compiled / bytecode.ENGINE).read_bytes()
    for language in project.languages:
        lessons = {name: each.scenario.source(language) for name, each in project.scenarios.items()}
        files[f"{language}/lessons.json"] = _json(lessons)
        files[f"{language}/catalogues.json"] = _json({language: load_catalogue(language)})
    digest = sha256(b"".join(name.encode() + contents for name, contents in files.items()))
    folder = f"assets/kortskole-{digest.hexdigest()[:10]}/"
    runtime = {name: pyodide.fetch() / name for name in pyodide.FILES}
    runtime[bytecode.STDLIB] = compiled / bytecode.STDLIB
    digest = sha256(pyodide.release().encode() + runtime[bytecode.STDLIB].read_bytes())
    return Assets(files, folder, runtime, f"assets/pyodide-{digest.hexdigest()[:10]}/")


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
