"""Search in the built site: what it finds, under Node, and that the pages are wired to it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, pages
from tests.browser.reader import DESKTOP
from tests.search.asking import ask, first_three, misses

RUDE = ["shithead", "skitgubbe"]
NAMES = {
    "vandtia/": [
        *("Vändtia", "vandtia", "vaendtia", "vendtia", "vändtian", "vendtier", "vend 10"),
        *("idiot", "idioten", "palace", "karma", "shed", *RUDE),
    ],
    "spit/": ["spit", "slam"],
    "speed/": ["stress", "Speed"],
    "eights/": [
        *("Olsen", "Crazy Eights", "crazy", "Vändåtta", "vandatta", "vaendaatta"),
        *("vri åtter", "vri atter", "vriåtter", "vri"),
    ],
}
QUESTIONS = {
    "en": {
        "same number": "faq/same-number/",
        "can an ace go on a king?": "faq/ace-on-king/",
        "vandtia ten": "faq/what-a-ten-does/",
        "what does 2 do": "vandtia/#two",
        "can you end with a ten": "faq/go-out-on-a-ten/",
        "queen on queen": "faq/jack-on-jack/",
    },
    "nb": {
        "ess på konge": "faq/ace-on-king/",
        "tier": "faq/what-a-ten-does/",
        "samme tall": "faq/same-number/",
        "skriv ut": "teachers/",
        "hva gjør toeren": "vandtia/#two",
        "dame på dame": "faq/jack-on-jack/",
    },
}
PAGES_OWN_WORD = {
    "valor": "valør",
    "hand": "hånd",
    "syver": "sjuer",
    "arbeidsark": "oppgaveark",
    "fasit": "oppgaveark",
}


def test_nine_in_ten_queries_have_a_right_page_in_the_first_three(built):
    missed, count = misses(built, "queries.yml")
    assert count == 60
    assert len(missed) <= 6, missed


@pytest.mark.parametrize("language", HOMES)
def test_names_and_questions_are_found_in_the_readers_language(built, language):
    games = {name: game for game, names in NAMES.items() for name in names}
    found = ask(built, language, [*games, *QUESTIONS[language]])
    assert {name: found[name][0][0]["location"] for name in games} == games
    for query, address in QUESTIONS[language].items():
        assert address in first_three(found[query]), query
    items = [item for results in found.values() for page in results for item in page]
    addresses = {HOMES[language] + item["location"].partition("#")[0] for item in items}
    assert addresses <= {address for address in pages(language) if "manual/" not in address}
    assert not re.search("|".join(RUDE), str(items), re.IGNORECASE)


def test_another_spelling_or_word_has_the_hits_of_the_pages_own(built):
    found = ask(built, "nb", list({*PAGES_OWN_WORD, *PAGES_OWN_WORD.values()}))
    for typed, own in PAGES_OWN_WORD.items():
        assert found[typed] == found[own] != [], typed


def test_no_page_has_a_rude_name(built):
    # The 404 page knows the names in a script's data, and shows none.
    for file in built.rglob("index.html"):
        html = file.read_bytes().lower()
        assert not any(name.encode() in html for name in RUDE), file


@pytest.mark.parametrize(
    ("start", "words", "found"),
    [("cards/", "burn", "vandtia/"), ("nb/cards/", "trekkbunke", "nb/speed/")],
)
def test_search_leads_to_the_rule(new_reader, start, words, found):
    reader = new_reader(DESKTOP)
    reader.spare_the_engine()
    with reader.page.expect_response("**/search/search_index.json") as with_every_page:
        page = reader.visit(start)
    assert with_every_page.value.json()["docs"] == []
    page.locator(".md-search__input").press_sequentially(words)
    expect(page.locator(".md-search-result mark").first).to_contain_text(words)
    page.locator(f'.md-search-result__link[href^="{reader.site}{found}"]').first.click()
    page.wait_for_url(f"{reader.site}{found}**")
    expect(page.locator(".md-content article")).to_contain_text(words)


def test_words_of_another_language_lead_to_its_results(onlooker):
    page = onlooker.visit("cards/")
    page.locator("label.md-header__button[for=__search]").tap()
    page.locator(".md-search__input").press_sequentially("ess på konge")
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", f"{onlooker.site}nb/?q=ess+p%C3%A5+konge")
    expect(first).to_contain_text("Se treffene på norsk")
    first.tap()
    expect(first).to_have_attribute("href", f"{onlooker.site}nb/faq/ace-on-king/")
