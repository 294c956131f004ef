"""A teacher's site, made by an installed Kortskole and by the manual's examples."""

import json
import re
import shutil
import sys
from html import unescape

import pytest

from kortskole.files.messages import MESSAGES
from tests.build.support import BIN, ROOT, NewProject, shell

pytestmark = pytest.mark.slow

NAME = """Kort & <b>"spill"</b> {{ 7 * 7 }} *på* Åsen"""
SOURCES = ("engine", "macros", "docs", "tutorials")
_EXAMPLE = re.compile(r'^```(?:sh|\w+ title="(.+?)")\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def follow(page, cwd, programs=BIN):
    """Run a manual page's commands and write its files, in their order."""
    examples = _EXAMPLE.findall((ROOT / "docs/en/manual" / page).read_text("utf-8"))
    steps = (f"cat > {name} <<'END'\n{text}END\n" if name else text for name, text in examples)
    return shell("".join(steps), cwd, programs)


def installed(requirement, folder):
    shell(f'"{sys.executable}" -m venv env && env/bin/pip install -q {requirement}', folder)
    return folder / "env/bin"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working files, so that what is not yet committed is tested too."""
    copy = tmp_path_factory.mktemp("repository")
    for name in SOURCES:
        shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "mkdocs.yml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    author = "-c user.name=Test -c user.email=test@example.org"
    shell(f"git init -q && git add -A && git {author} commit -qm Test", copy)
    return copy


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory):
    """A Norwegian site of one game, and the programs that built it."""
    folder = tmp_path_factory.mktemp("wheel")
    shell(f'pip wheel -q --no-deps "{repository}"', folder)
    programs = installed("kortskole-*.whl", folder)
    shell('kortskole new "Blåbær og sølv"', folder, programs)
    root = folder / "Blåbær og sølv"
    (root / "kortskole.yml").write_text(f"name: {NAME}\nlanguages: [nb]\ngames: [spit]\n", "utf-8")
    (root / "docs/nb/om.md").write_text("# Om\n\nVelkommen til {{ config.site_name }}!\n", "utf-8")
    output = follow("publishing.md", root, programs)
    assert not re.search("INFO|WARNING|MkDocs", output), output
    return root, programs


def test_installed_from_git_it_takes_an_author_through_the_manual(repository, tmp_path):
    programs = installed(f'"git+{repository.as_uri()}"', tmp_path)
    assert "All is well." in follow("writing-lessons.md", tmp_path, programs)
    site = tmp_path / "my-site/site"
    assert 'data-scenario="saved-by-a-two"' in (site / "vandtia/this-week/index.html").read_text()
    assert 'href="../this-week/"' in (site / "vandtia/play/index.html").read_text()
    assert not (site / "nb").exists()


def test_a_site_holds_only_what_is_kept(from_wheel):
    site = from_wheel[0] / "site"
    assert not {"speed", "vandtia", "compare", "en", "nb", "manual"} & {
        each.name for each in site.iterdir()
    }
    pages = [file for file in site.rglob("*.html") if file.name != "licences.html"]
    for file in (*pages, site / "search/index.json", site / "assets/pages.json"):
        shown = re.sub(r"<script.*?</script>", "", file.read_text("utf-8"), flags=re.DOTALL)
        assert not re.search("Stress|Vändtia|Kortskole|ks-language", shown), file
    home = (site / "index.html").read_text("utf-8")
    assert '<html lang="nb"' in home
    assert 'data-scenario="spit-up-or-down"' in home
    assert '<link rel="canonical" href="https://example.org/cards/">' in home


def test_a_sites_name_is_text(from_wheel):
    site = from_wheel[0] / "site"
    for name in ("index.html", "om/index.html", "404.html", "licences.html"):
        html = (site / name).read_text("utf-8")
        assert not re.search("<b>(.|&\\w+;|&#\\d+;)spill", html)
        assert "&amp;amp;" not in html
        assert unescape(re.search("<title>(.*)</title>", html)[1]).endswith(NAME)
    assert f"Velkommen til {NAME}!" in unescape((site / "om/index.html").read_text("utf-8"))
    assert json.loads((site / "manifest.json").read_bytes())["name"] == NAME


def test_every_page_links_to_the_notices_of_all_that_is_shipped(from_wheel):
    site = from_wheel[0] / "site"
    for page in (*site.rglob("index.html"), site / "404.html"):
        assert 'licences.html">Lisenser</a>' in page.read_text("utf-8"), page
    html = unescape((site / "licences.html").read_text("utf-8"))
    notices = dict(
        re.findall(r'<summary lang="en">(.*?)<.*?<pre lang="en">(.*?)</pre>', html, re.S)
    )
    assert notices["Kortskole"] == (ROOT / "LICENSE").read_text()
    assert "Mozilla Public License Version 2.0" in notices["Pyodide"]
    assert "Mozilla Public License Version 2.0" in notices["hiwire"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices["CPython"]
    assert "Martin Donath" in notices["Material for MkDocs"]
    assert "Permission is hereby granted" in notices["uqr"]
    # The theme's source maps name the packages that it bundles.
    sources = [json.loads(file.read_bytes())["sources"] for file in site.glob("assets/**/*.map")]
    bundled = set(re.findall(r"node_modules/([\w-]+)/", str(sources)))
    assert "rxjs" in bundled
    assert bundled <= notices.keys()
    assert not list(site.rglob("lunr*"))


def test_the_workflows_are_sound_and_a_projects_installs_what_it_carries(from_wheel):
    root, programs = from_wheel
    workflow = root / ".github/workflows/pages.yml"
    shell(f'actionlint "{workflow}" .github/workflows/pages.yml', ROOT)
    [install] = re.findall(r"run: (pip install .*)", workflow.read_text())
    shell(f"pip uninstall -qy kortskole && {install}", root, programs)
    assert shell("kortskole refresh", root, programs) == "All is up to date.\n"


def test_the_manuals_commands_run(tmp_path):
    assert "Added " in follow("command-line.md", tmp_path)


def test_the_manuals_settings_take_a_language_that_the_theme_lacks(tmp_path):
    project = NewProject(tmp_path)
    follow("settings.md", tmp_path)
    assert project.run("check").exit_code == 0
    # Northern Sami, with the Norwegian texts standing in for a translation.
    project.write("kortskole.yml", "languages: [se]\ngames: [spit]")
    shutil.copytree(MESSAGES / "nb", tmp_path / "messages/se")
    shutil.copytree(tmp_path / "docs/nb", tmp_path / "docs/se")
    project.edit("messages/se/site.yml", "Forside", "Ruoktu")
    for lesson in tmp_path.glob("tutorials/spit/*"):
        lesson.write_text(re.sub(r"\bnb:", "se:", lesson.read_text("utf-8")), "utf-8")
    shell("kortskole build", tmp_path)
    page = project.read("site/klubben/index.html")
    assert '<html lang="se"' in page
    assert "Ruoktu" in page
    assert 'Vi spiller <a href="../spit/play/">Spit</a>.' in page
    assert "Begynn med" not in page
