"""The pages that a project's own game gets without asking: its place on the home page, its form."""

import re
import tarfile

import pytest
from jinja2 import Environment

from kortskole.jobs.memo import Memo
from kortskole.project.pages.conditions import COMMENT_START
from kortskole.project.reading import read_project
from kortskole.site.macros.lessons import empty_scenario
from kortskole.site.rendering import TEMPLATES
from kortskole.site.variables import page_variables
from tests.build.support import ROOT
from tests.language.support import Site
from tests.ours import OURS
from tests.released.support import RELEASES


def home_page(release):
    if not release:
        return (ROOT / "docs/en/index.md").read_text("utf-8")
    with tarfile.open(release / "projects/untouched.tar.xz") as archive:
        return archive.extractfile("docs/en/index.md").read().decode()


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path, games=["echo"])
    (tmp_path / "tutorials/one.yml").unlink()
    site.write("docs/en/index.md", home_page(None))
    return site


def shown(site):
    """The home page's Markdown, with each table as its arguments."""
    project, problems = read_project(site.sources(), Memo())
    assert problems == []
    home = project.pages["en"]["index.md"]
    body = project.page_files[home.file].body
    assert body.count("\n") == site.read("docs/en/index.md").count("\n")
    macros = {"scenarios": lambda *ids, **options: f"<{ids} {options}>", "cards": str}
    page = Environment(comment_start_string=COMMENT_START).from_string(body)
    return page.render(**page_variables(project, "en", home), **macros)


@pytest.mark.parametrize("release", [None, *RELEASES], ids=lambda each: each and each.name)
def test_the_home_page_opens_on_its_first_lesson_and_its_tile_has_its_aim(site, release):
    site.write("docs/en/index.md", home_page(release))
    page = shown(site)
    assert re.findall(r"<\(.*>", page) == ["<('echo-play',) {'pointer': True}>"]
    assert re.search(r"### \[Learn Echo\].*\nThe first player with no cards wins.\n", page)
    site.edit("messages/en/echo.yml", "rules:", "aim: Echo *it*!\nrules:")
    assert "\nEcho &#42;it&#42;!\n" in shown(site)


@pytest.mark.parametrize("own", ['{{ scenarios("echo-draw") }}', "## Play {#echo-play}"])
def test_a_home_page_with_no_room_for_the_lesson_goes_without(site, own):
    site.write("docs/en/index.md", f"{home_page(None)}\n{own}\n")
    assert "'echo-play'" not in shown(site)


def test_a_home_page_of_the_authors_own_is_left_alone(site):
    site.write("docs/en/index.md", "# Our club {#top}")
    assert shown(site) == "# Our club {#top}"


@pytest.mark.parametrize(
    ("counts", "is_asked", "sent"),
    [(range(2, 3), False, []), (range(3, 4), False, ["3"]), (range(3, 5), True, ["3"])],
)
def test_the_number_of_players_is_asked_only_if_there_is_a_choice(echo, counts, is_asked, sent):
    echo.edit("games/echo.py", "range(2, 6)", repr(counts))
    texts = OURS.texts.for_pages("en")
    html = TEMPLATES.get_template("game.html").render(
        texts=texts,
        game=echo.additions().games["echo"],
        has_points=False,
        strengths=(),
        panel=None,
        scenario=empty_scenario("review", steps=True),
    )
    assert (texts["game_seats"] in html) == is_asked
    assert re.findall(r'name="seats" value="(\d+)" checked', html) == sent
