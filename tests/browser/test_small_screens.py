"""Text fits a phone, in every language."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES
from tests.browser.reader import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("home", HOMES.values())]

BROKEN_WORDS = """(buttons) => buttons.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\\S+/g)].flatMap(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1 ? [word] : [];
  }))"""


@pytest.fixture
def looking(new_reader):
    reader = new_reader(PHONE)
    reader.spare_the_engine()
    return reader


def test_no_word_of_the_referees_questions_is_broken(looking, home):
    page = looking.visit(f"{home}referee/")
    for game in ("speed", "spit", "vandtia", "eights"):
        page.locator(f".ks-ref-games [data-game={game}]").tap()
        questions = page.locator(f"[data-of={game}] > [data-ask]")
        questions.first.wait_for()
        assert questions.evaluate_all(BROKEN_WORDS) == []


def test_every_column_of_the_suits_and_ranks_is_in_sight(looking, home):
    boxes = looking.visit(f"{home}cards/").locator(".md-typeset__scrollwrap")
    assert boxes.evaluate_all("all => all.map((box) => box.scrollWidth - box.clientWidth)") == [
        0,
        0,
    ]


def test_the_sites_name_is_whole_beside_the_other_language(new_reader, home):
    reader = new_reader(PHONE, locale="nb-NO")
    reader.spare_the_engine()
    page = reader.visit(home)
    expect(page.locator(".ks-language")).to_have_text("English" if home else "Les på norsk")
    name = page.locator(".md-header__topic .md-ellipsis").first
    assert name.evaluate("name => name.scrollWidth - name.clientWidth") == 0
