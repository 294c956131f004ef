"""The files that the pages load: scripts, styles, the engine, its texts and the lessons."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cardrules
from kortskole.catalogues import load_catalogue
from kortskole.site import pyodide
from kortskole.site.project import Project

WEB = Path(__file__).parent.parent / "web"
_BUILD_TIME_ONLY = ("deck", "draw.js")


@dataclass(frozen=True)
class Assets:
    """Both folders are named by their contents, so a browser's cache never mixes two releases."""

    files: Mapping[str, bytes]
    folder: str
    runtime: Path
    runtime_folder: str

    @property
    def runtime_bytes(self) -> int:
        """What the page counts its progress towards. Modules load unseen, and are left out."""
        fetched = [name for name in pyodide.FILES if not name.endswith(".mjs")]
        return sum((self.runtime / name).stat().st_size for name in fetched)

    def write(self, site: Path) -> None:
        for name, contents in self.files.items():
            file = site / self.folder / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents)
        (site / self.runtime_folder).mkdir(parents=True, exist_ok=True)
        for name in pyodide.FILES:
            shutil.copyfile(self.runtime / name, site / self.runtime_folder / name)


def gather_assets(project: Project) -> Assets:
    scripts = (file.relative_to(WEB) for file in sorted(WEB.rglob("*.js")))
    files = {
        name.as_posix(): (WEB / name).read_bytes()
        for name in scripts
        if name.parts[0] not in _BUILD_TIME_ONLY
    }
    files["kortskole.css"] = b"\n".join(map(Path.read_bytes, sorted(WEB.glob("styles/*.css"))))
    files["vendor/uqr.js"] = pyodide.qr_library()
    files["cardrules.zip"] = engine_zip()
    for language in project.languages:
        lessons = {name: each.scenario.source(language) for name, each in project.scenarios.items()}
        files[f"{language}/lessons.json"] = _json(lessons)
        files[f"{language}/catalogues.json"] = _json({language: load_catalogue(language)})
    digest = sha256(b"".join(name.encode() + contents for name, contents in files.items()))
    folder = f"assets/kortskole-{digest.hexdigest()[:10]}/"
    return Assets(files, folder, pyodide.fetch(), f"assets/pyodide-{pyodide.release()}/")


def engine_zip() -> bytes:
    """The `cardrules` package. Its entries have no dates, so the same code gives the same bytes."""
    package, packed = Path(cardrules.__file__).parent, BytesIO()
    with ZipFile(packed, "w") as archive:
        for file in sorted(package.rglob("*.py")):
            entry = ZipInfo(file.relative_to(package.parent).as_posix())
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
