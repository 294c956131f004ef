"""A served site follows each edit, and is then what a whole build would have made."""

import re
import sys

import pytest
from jinja2 import TemplateNotFound

from kortskole.files.problems import ProblemsError
from kortskole.host import runner
from kortskole.jobs.memo import Memo
from kortskole.jobs.watching import Watch
from tests.build.support import LANGUAGES, LESSON, ROOT, NewProject, Project, contents
from tests.sampling import sampled

pytestmark = pytest.mark.slow
URL = "http://localhost:8000/"
RULES = "docs/{}/spit/index.md"
_STAMPS = re.compile(
    rb'kortskole-(?:preview|[0-9a-f]{10})|(?<=release" content=")\w*|(?<=data-bytes=")\d*'
)
_ONLY_WHEN_PUBLISHED = ("release.json", "sw.js", "offline.html", "nb/offline.html")


def unstamped(site):
    files = (each for each in contents(site).items() if each[0] not in _ONLY_WHEN_PUBLISHED)
    return {_STAMPS.sub(b"", name.encode()): _STAMPS.sub(b"", data) for name, data in files}


class Served:
    def __init__(self, project, site):
        self.project, self.site, self._watch = project, site, Watch()
        self._watch.add(project.root / "kortskole.yml")
        self.preview = runner.preview(project.root, site, URL, Memo(), self._watch.add)

    def follow(self):
        return self.preview.follow(self._watch.changes())

    def settle(self):
        """Follow the edits to the end, and give the pages that were written."""
        before = self._times()
        assert self.follow()
        while not self.preview.is_settled:
            self.preview.step()
        return {name for name, _ in self._times() - before}

    def assert_as_built(self):
        served, built = unstamped(self.site), unstamped(runner.build(self.project.root, URL))
        assert served.keys() == built.keys()
        assert [name for name in built if served[name] != built[name]] == []

    def _times(self):
        pages = self.site.rglob("*.html")
        return {(page.relative_to(self.site).as_posix(), page.stat().st_mtime_ns) for page in pages}


@pytest.fixture
def served(tmp_path):
    project = Project(tmp_path / "project")
    project.append("docs/en/index.md", "{{ lesson_path('spit') }}")
    return Served(project, tmp_path / "served")


def test_only_the_pages_that_an_edit_touches_are_written(served):
    project = served.project
    project.edit("tutorials/win-1.yml", "Legg et kort.", "Legg hva du vil.")
    assert served.settle() == {"nb/spit/index.html"}
    project.append(RULES.format("en"), "A closing word.")
    assert served.settle() == {"spit/index.html"}
    project.edit(RULES.format("en"), "On slap", "The slap")
    assert served.settle() == {"spit/index.html", "index.html"}
    project.edit("docs/nb/index.md", "Home in nb", "Hjemme")
    assert served.settle() == {"nb/index.html", "nb/spit/index.html", "404.html"}
    project.write("tutorials/extra.yml", LESSON)
    for language in LANGUAGES:
        project.edit(RULES.format(language), '"one-rank-1"', '"one-rank-1", "extra"')
    assert len(served.settle()) == 4
    project.edit(RULES.format("nb"), "# Spit", "---\ntitle: Spytt\ntags: [rask]\n---\n# Spit")
    served.settle()
    served.assert_as_built()


def test_a_page_that_is_asked_for_goes_first(served):
    served.project.edit("tutorials/win-1.yml", "goal: played", "goal: {played: {card: 6C}}")
    served.project.edit("tutorials/win-1.yml", "Play a card.", "Play the six.")
    assert served.follow()
    served.preview.catch_up("spit/index.html")
    assert not served.preview.is_settled
    for name in ("spit/index.html", "assets/kortskole-preview/en/lessons.json"):
        assert "Play the six." in (served.site / name).read_text("utf-8")
    served.preview.catch_up("search/index.json")
    assert "Play the six." in (served.site / "search/index.json").read_text("utf-8")


def test_each_fault_is_told_and_mending_it_needs_no_whole_build(served):
    project = served.project
    for name, old, new, words in [
        ("tutorials/win-1.yml", "goal: played", "goal: won", "cannot be solved"),
        (RULES.format("nb"), "{#top}", "{#top}\n\n{{ page.colour }}", "colour"),
        (RULES.format("en"), "{#top}", "{#top}\n\n[Lost](lost.md)", "lost.md"),
    ]:
        project.edit(name, old, new)
        with pytest.raises(ProblemsError, match=rf"{name}:\d+: .*{words}"):
            served.settle()
        project.edit(name, new, old)
        served.settle()
    served.assert_as_built()


def test_what_is_no_edit_of_a_lesson_or_a_page_calls_for_a_whole_build(served):
    for name in ("kortskole.yml", "main.py", "docs/en/picture.png", "docs/en/new.md"):
        served.project.write(name, "")
        assert not served.follow(), name


def test_a_page_that_stands_in_for_a_translation_follows_in_each_language(
    project, tmp_path_factory
):
    options = (ROOT / "mkdocs.yml").read_text("utf-8")
    project.write("mkdocs.yml", options.replace("to_default: false", "to_default: true"))
    project.write("docs/en/manual/index.md", "# Manual")
    served = Served(project, tmp_path_factory.mktemp("served") / "site")
    project.edit("docs/en/manual/index.md", "Manual", "Handbook")
    served.settle()
    served.assert_as_built()


def test_a_page_that_could_not_be_written_fails_until_it_is_mended(served):
    served.project.edit("docs/en/index.md", "# Home", "---\ntemplate: lost.html\n---\n# Home")
    for _ in range(2):
        with pytest.raises(TemplateNotFound):
            served.settle()
        served.project.append("tutorials/win-1.yml", "# A remark.")


@pytest.mark.parametrize(
    ("option", "name", "text"),
    [
        ("theme: {custom_dir: own}", "own/404.html", "{{ nav.pages[0].title }}"),
        ("", "main.py", "def on_post_build(env): pass"),
    ],
)
def test_what_may_draw_on_every_page_calls_for_a_whole_build(tmp_path, option, name, text):
    project = Project(tmp_path / "project")
    project.append("mkdocs.yml", option)
    project.write(name, text)
    served = Served(project, tmp_path / "served")
    project.edit("docs/en/index.md", "Home", "Start")
    assert not served.follow()


def test_edited_hooks_and_macros_are_noticed_and_read_anew(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    project = Project(tmp_path / "project")
    project.append("mkdocs.yml", "hooks: [hook.py]")
    project.append("docs/en/index.md", "{{ word }}")
    project.write("hook.py", "def on_page_content(html, **_): return html + 'Old hook'")
    project.write("main/__init__.py", "from .words import define_env")
    project.write("main/words.py", "def define_env(env): env.variables.word = 'Old macro'")
    watch = Watch()
    runner.preview(project.root, tmp_path / "served", URL, Memo(), watch.add)
    for name in ("hook.py", "main/words.py"):
        project.edit(name, "Old", "Newer")
        assert watch.changes() == {project.root / name}
    runner.preview(project.root, tmp_path / "served", URL, Memo(), watch.add)
    home = (tmp_path / "served/index.html").read_text("utf-8")
    assert "Newer hook" in home
    assert "Newer macro" in home


def test_an_edit_during_the_first_build_is_noticed(tmp_path):
    project = Project(tmp_path / "project")
    project.write("main.py", "import os\ndef define_env(env): os.utime(__file__)")
    watch = Watch()
    runner.preview(project.root, tmp_path / "served", URL, Memo(), watch.add)
    assert watch.changes() == {project.root / "main.py"}


@pytest.mark.parametrize("games", sampled(["speed", "speed, spit, vandtia"], every=2))
def test_our_own_site_is_as_built_after_edits_of_every_kind(tmp_path, games):
    project = NewProject(tmp_path / "project", f"languages: [en, nb]\ngames: [{games}]")
    served = Served(project, tmp_path / "served")
    lesson = project.read("tutorials/speed/speed-first-round.yml")
    task = re.search(r"task:\n +en: (.*)", lesson)[1]
    project.edit("tutorials/speed/speed-first-round.yml", task, "Play these three.")
    touched = served.settle()
    assert {"speed/index.html", "projector/index.html"} <= touched
    assert [page for page in touched if page.startswith(("nb/", "vandtia/"))] == []
    question = "docs/nb/faq/ace-on-king.md"
    project.write(question, re.sub(r"(?m)^title: .*", "title: Går det an?", project.read(question)))
    project.write(
        "docs/en/cards.md", re.sub(r"(?m)^# \w+", "# Retitled", project.read("docs/en/cards.md"))
    )
    rules = "docs/en/speed/index.md"
    project.write(rules, re.sub(r"(?m)^## ", "## On ", project.read(rules)))
    served.settle()
    served.assert_as_built()
