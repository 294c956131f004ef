"""Languages, search and the page for a wrong address."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, TEXTS
from tests.browser.reader import DESKTOP


def switch_language(reader):
    before = reader.path
    reader.page.locator(".ks-language").tap()
    reader.page.wait_for_url(lambda _: reader.path != before)


def test_the_language_switch_keeps_the_section_there_and_back(onlooker):
    page = onlooker.visit("vandtia/")
    page.locator("#ten").evaluate("heading => heading.scrollIntoView()")
    for path, language in (("nb/vandtia/", "nb"), ("vandtia/", "en")):
        switch_language(onlooker)
        assert (onlooker.path, page.get_attribute("html", "lang")) == (path, language)
        expect(page.locator("#ten")).to_be_in_viewport()


def test_the_language_switch_keeps_the_scenario_and_the_house_rules(onlooker):
    page = onlooker.visit("speed/?rules=speed.same_rank")
    onlooker.table("speed-ace-both-ways").show()
    switch_language(onlooker)
    assert onlooker.queries == {"rules": "speed.same_rank", "scenario": "speed-ace-both-ways"}
    expect(onlooker.table("speed-ace-both-ways", "nb").find(".ks-felt")).to_be_in_viewport(ratio=1)
    expect(page.locator('[data-switch="speed.same_rank"]').first).to_be_checked()


def test_the_language_switch_keeps_the_step_of_an_example(reader):
    table = reader.sit_at("speed-example-whole-round")
    table.play("step 1", "step 2")
    switch_language(reader)
    reader.wait_for_engine()
    assert reader.path == "nb/speed/examples/"
    expect(table.find(".ks-tally")).to_have_text(f"2 / {len(table.lesson.steps)}")
    expect(table.find(".ks-felt")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("locale", "label"),
    [("nb-NO", "Les på norsk"), ("nn", "Les på norsk"), ("no", "Les på norsk"), ("de", "Norsk")],
)
def test_only_a_norwegian_browser_is_offered_norwegian(new_reader, locale, label):
    reader = new_reader(locale=locale)
    page = reader.visit("cards/")
    expect(page.get_by_role("link", name=label, exact=True)).to_be_in_viewport(ratio=1)
    switch_language(reader)
    assert reader.path == "nb/cards/"


@pytest.mark.parametrize("language", HOMES)
def test_a_wrong_address_gives_a_page_that_leads_home_in_each_language(onlooker, language):
    onlooker.foresee(r"404.*/no/such/page/$")
    page = onlooker.visit("no/such/page/")
    expect(page.get_by_role("heading", name=TEXTS[language]["not_found"])).to_be_visible()
    page.get_by_role("link", name=TEXTS[language]["go_home"]).tap()
    expect(page).to_have_url(onlooker.site + HOMES[language])


@pytest.mark.parametrize(
    ("start", "words", "found"),
    [("cards/", "burn", "vandtia/"), ("nb/cards/", "trekkbunke", "nb/speed/")],
)
def test_search_leads_to_the_rule(new_reader, start, words, found):
    reader = new_reader(DESKTOP)
    page = reader.visit(start)
    page.locator(".md-search__input").press_sequentially(words)
    page.locator(f'.md-search-result__link[href^="{reader.site}{found}"]').first.click()
    page.wait_for_url(f"{reader.site}{found}**")
    expect(page.locator("article")).to_contain_text(words)
