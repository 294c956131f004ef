"""What lets a browser install the site, and keep it for use with no network."""

import json
import mimetypes
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from kortskole.project.model import Project
from kortskole.site.packing.assets import WEB
from kortskole.site.rendering import TEMPLATES

RELEASE = "release.json"
_WORKER = "sw.js"
_STAMP = re.compile(rb'(?<=<meta name="kortskole-release" content=")[0-9a-f]*(?=">)')
_SIZE = re.compile(rb'(?<=class="ks-offline" data-bytes=")\d*')
_MODULE_SYNTAX = re.compile(r"^(import [^;]*;\n|export )", re.MULTILINE)
_FELT = "#14523a"
_NEVER_LOADED = re.compile(r".*\.map|sitemap\.xml.*|manual/.*|assets/preview\.png")
_FOR_THE_HOST = re.compile(r"(.*/)?[._].*|404\.html|CNAME|web\.config|vercel\.json|netlify\.toml")
"""A host may keep these to itself, and one missing file would stop the whole copy."""


def write_app_manifests(site: Path, project: Project, name: str) -> None:
    """One for each language, so that the home screen's icon opens in the reader's own."""
    for language in project.languages:
        home = project.home(language)
        root = "../" * home.count("/") or "./"
        icons = [
            {
                "src": f"{root}assets/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ]
        manifest = {
            "name": name,
            "lang": language,
            "start_url": "./",
            "scope": root,
            "display": "standalone",
            "theme_color": _FELT,
            "background_color": _FELT,
            "icons": icons,
        }
        # Not `.webmanifest`, for which many hosts have no type.
        (site / home / "manifest.json").write_text(json.dumps(manifest), "utf-8")


def write_release(site: Path, project: Project) -> None:
    """List the finished site for the service worker: the `Release` type in its `host.js`.

    Without a list the pages register no worker, and one that is left from before removes itself.
    """
    for language in project.languages:
        home = project.home(language)
        page = TEMPLATES.get_template("offline.html").render(
            language=language, texts=project.texts.for_pages(language)
        )
        (site / home / "offline.html").write_text(page, "utf-8")
    digests, sizes = {}, {}
    for name in _kept_files(site):
        contents = _unstamped(site / name)
        digests[name], sizes[name] = _digest(contents), len(zlib.compress(contents, level=3))
    release = _digest(json.dumps(digests).encode())
    groups = {name: _language_of(name, project) or "shared" for name in digests}
    totals = Counter[str]()
    for name, group in groups.items():
        totals[group] += sizes[name]
    files: dict[str, dict[str, str]] = {each: {} for each in ("shared", *project.languages)}
    for name, group in groups.items():
        is_stamped = _stamp(site / name, release, totals["shared"] + totals[group])
        # Some hosts rewrite pages, so a page is known by its stamp and not by its bytes.
        files[group][name] = release if is_stamped else digests[name]
    homes = {language: project.home(language) for language in project.languages}
    listed = {"id": release, "homes": homes, "files": files, "sizes": sizes}
    (site / RELEASE).write_text(json.dumps(listed))
    (site / _WORKER).write_text(_service_worker(), "utf-8")


def _service_worker() -> str:
    """Its modules as one plain script. Those that the others import come first."""
    modules = ("copy", "host", "answering", "updating", "main")
    texts = ((WEB / f"offline/worker/{name}.js").read_text("utf-8") for name in modules)
    return _MODULE_SYNTAX.sub("", "\n".join(texts))


def _stamp(file: Path, release: str, size: int) -> bool:
    """If it is one of our pages, tell it its release and how large the copy in its language is."""
    if file.suffix != ".html" or not _STAMP.search(html := file.read_bytes()):
        return False
    file.write_bytes(_SIZE.sub(b"%d" % size, _STAMP.sub(release.encode(), html, 1), 1))
    return True


def _unstamped(file: Path) -> bytes:
    """So that listing a site a second time gives the same release."""
    contents = file.read_bytes()
    return _SIZE.sub(b"", _STAMP.sub(b"", contents, 1), 1) if file.suffix == ".html" else contents


def _kept_files(site: Path) -> Iterator[str]:
    for file in sorted(site.rglob("*")):
        name = file.relative_to(site).as_posix()
        is_streamed = (mimetypes.guess_type(name)[0] or "").startswith(("audio/", "video/"))
        is_listed = _NEVER_LOADED.fullmatch(name) or _FOR_THE_HOST.fullmatch(name)
        if file.is_file() and not (is_streamed or is_listed or name in (RELEASE, _WORKER)):
            yield name


def _language_of(name: str, project: Project) -> str | None:
    """None for a file that every reader needs."""
    first, *below = name.split("/")
    if first == "assets":
        return next((folder for folder in below[1:2] if folder in project.languages), None)
    if first in project.languages[1:]:
        return first
    # A picture beside the first language's pages may be shown by the others too.
    return project.languages[0] if name.endswith(".html") or first == "search" else None


def _digest(contents: bytes) -> str:
    return sha256(contents).hexdigest()[:16]
