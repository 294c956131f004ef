"""Material for MkDocs: our templates over its own, and what we take out of it."""

import re
from collections.abc import Collection, Iterator
from copy import copy
from importlib.metadata import distribution
from pathlib import Path

from jinja2 import ChoiceLoader, DictLoader, Environment, FunctionLoader
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from kortskole.files.finding import authors_files
from kortskole.site.licences import Notice, notice_text

_OVERRIDES = Path(__file__).parent / "theme"
_INLINED = [file.relative_to(_OVERRIDES).as_posix() for file in _OVERRIDES.glob("partials/**/*.*")]
"""They are in every page, but MkDocs takes all that is not HTML for a file to copy."""
_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/search.")
"""Its search worker and what that loads. `web/search/` takes their place."""
_BUNDLED = (
    "clipboard", "escape-html", "focus-visible", "material-design-color", "rxjs",
    "tiny-emitter", "tslib",
)  # fmt: skip
_NARROWER = {
    r"table:not\(\[class\]\)\+\*": "table+p",
    r"table:not\(\[class\]\)(?= t[dh]>:)": "table",
}
"""These end in any element at all, so a browser restyles every card inside an element that gets a
class or a child. No rule of ours can undo that."""


def add_overrides(config: MkDocsConfig) -> None:
    """The project's own go before them."""
    config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(_OVERRIDES))


def own_templates(config: MkDocsConfig) -> list[Path]:
    folder = config.theme.custom_dir
    found = authors_files(Path(folder), (".html", ".xml")) if folder else ()
    return [file for file in found if file.is_file()]


def drop_unused(files: Files, docs: str) -> None:
    for file in list(files):
        is_unused = file.src_uri in _INLINED or file.src_uri.startswith(_SEARCH)
        if is_unused and file.src_dir != docs:
            files.remove(file)


def search_worker() -> str:
    """Its address, as the theme's settings in each page have it."""
    templates = Path(str(distribution("mkdocs-material").locate_file("material/templates")))
    [worker] = templates.glob(f"{_SEARCH[1]}*.js")
    return worker.relative_to(templates).as_posix()


def add_languages(env: Environment, languages: Collection[str]) -> None:
    """For a language that the theme lacks, a template that leaves its few words in English."""
    macro = '{%% macro t(key) %%}{{ "%s" if key == "language" else "" }}{%% endmacro %%}'
    stand_ins = {f"partials/languages/{code}.html": macro % code for code in languages}
    assert env.loader
    env.loader = ChoiceLoader([env.loader, DictLoader(stand_ins)])


def leave_out(env: Environment) -> None:
    """A page is then just its content."""
    env.loader = FunctionLoader(lambda _: "{{ page.content if page }}\n<!-- unthemed -->")


def with_site_name(config: MkDocsConfig, name: str) -> MkDocsConfig:
    """A copy for templates, which take the site's name as markup."""
    shown = copy(config)
    shown.site_name = name
    return shown


def narrow_selectors(site: Path) -> None:
    for file in site.glob("assets/stylesheets/main.*.css"):
        styles = file.read_text("utf-8")
        for wide, narrow in _NARROWER.items():
            styles = re.sub(wide, narrow, styles)
        file.write_text(styles, "utf-8")


def notices() -> Iterator[Notice]:
    theme = distribution("mkdocs-material")
    icons = Path(str(theme.locate_file("material/templates/.icons")))
    yield Notice("Material for MkDocs", theme.read_text("licenses/LICENSE") or "")
    material_icons = (icons / "material" / "LICENSE").read_text("utf-8")
    yield Notice("Material Design Icons", f"{material_icons}\n{notice_text('apache')}")
    yield Notice("Octicons", (icons / "octicons" / "LICENSE").read_text("utf-8"))
    yield Notice("Font Awesome", (icons / "fontawesome" / "LICENSE.txt").read_text("utf-8"))
    yield from (Notice(name, notice_text(name)) for name in _BUNDLED)
