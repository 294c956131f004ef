"""From the home page to a won first game and through a round of practice, by the screen alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, TEXTS
from tests.browser.learner import Learner
from tests.browser.sight import SCREENS
from tests.sampling import EXTRA

pytestmark = pytest.mark.slow

# Between them they cover the four screens, and each game is seen both upright and wide.
COURSES = [
    pytest.param("speed", "en", "360x640", marks=EXTRA),
    ("speed", "nb", "1366x683"),
    ("spit", "en", "640x360"),
    pytest.param("spit", "nb", "360x640", marks=EXTRA),
    pytest.param("vandtia", "en", "844x390", marks=EXTRA),
    ("vandtia", "nb", "360x640"),
    ("eights", "nb", "360x640"),
    pytest.param("eights", "en", "640x360", marks=EXTRA),
]


def come_from_home(reader, game, language):
    """The first game is on the home page's table, and the others have a tile each."""
    learner = Learner(reader, HOMES[language], ".ks-lessons > .ks-current")
    if game == "speed":
        home_task = learner.showing
        learner.work_it_out()
        assert learner.go() == "aim"
        assert learner.go() != home_task
    else:
        assert learner.follow(reader.page.locator(f"#{game} > a[href*=learn]")) == "aim"
        learner.go()
    return learner


def work_until(learner, last):
    """Gives the screens on the way."""
    shown = []
    while (showing := learner.showing) != last:
        shown.append(showing)
        assert len(shown) < 30, shown
        if learner.has_table:
            learner.work_it_out()
        learner.go()
    return shown


@pytest.mark.parametrize(("game", "language", "screen"), COURSES)
def test_a_new_reader_wins_a_first_game_and_practises(new_reader, game, language, screen):
    reader, texts = new_reader(SCREENS[screen]), TEXTS[language]
    learner = come_from_home(reader, game, language)
    hidden, loads = {}, []
    learner.on_screen = lambda: hidden.update(
        dict.fromkeys(learner.out_of_sight(), learner.showing)
    )
    reader.page.on("load", loads.append)

    assert 1 <= len(work_until(learner, "first-game")) <= 4
    expect(learner.root).to_have_attribute("data-coaching", "")
    learner.moves = 0
    learner.work_it_out()
    assert 0 < learner.moves <= 40
    assert learner.go() == "summary"
    expect(learner.find("h2")).to_have_text(texts["learn_won"])
    assert (
        learner.find("[data-rules=met] li").count() > learner.find("[data-rules=left] li").count()
    )

    assert "deal" in work_until(learner, "finish")[1]
    assert loads == []
    reader.page.emulate_media(reduced_motion="no-preference")
    reader.page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    expect(learner.find(".ks-confetti")).to_be_attached()
    reader.page.emulate_media(reduced_motion="reduce")
    expect(learner.find(".ks-next")).to_have_text(texts["course_practise"])
    learner.go("practise")
    tasks = work_until(learner, "round-over")
    assert 8 <= len(set(tasks)) == len(tasks) <= 12
    assert hidden == {}
