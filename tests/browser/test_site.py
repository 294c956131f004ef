"""Languages, other names and the page for a wrong address."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, TEXTS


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


def test_a_wrong_address_in_a_languages_folder_keeps_to_that_language(onlooker):
    onlooker.foresee(r"404.*/nb/borte/$")
    page = onlooker.visit("nb/borte/")
    expect(page.get_by_role("heading")).to_have_text([TEXTS["nb"]["not_found"]])
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    page.get_by_role("searchbox", name=TEXTS["nb"]["search"]).fill("ess på konge")
    page.keyboard.press("Enter")
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", f"{onlooker.site}nb/faq/ace-on-king/")


def test_an_address_with_a_games_other_name_leads_to_the_game(onlooker):
    onlooker.foresee(r"404.*/(stress|shithead)/$")
    for asked, found in (("stress/", "speed/"), ("nb/shithead/", "nb/vandtia/")):
        page = onlooker.visit(asked)
        expect(page).to_have_url(onlooker.site + found)


def test_the_root_opens_in_the_chosen_language_and_links_as_they_were_sent(onlooker):
    page, site = onlooker.visit("cards/"), onlooker.site
    switch_language(onlooker)
    onlooker.visit("")
    expect(page).to_have_url(f"{site}nb/")

    def expect_english():
        expect(page.locator("html[lang=en]")).to_have_attribute("data-scripts", "running")
        # It is there only if the page was started, and so is staying.
        expect(page.locator("article .ks-share").first).to_be_attached()

    for address in ("?rules=speed.same_rank", "faq/ace-on-king/"):
        onlooker.visit(address)
        expect_english()
    page.locator("header .md-logo").dispatch_event("click")
    expect(page).to_have_url(site)
    expect_english()
    onlooker.visit("nb/cards/")
    switch_language(onlooker)
    onlooker.visit("")
    expect_english()


@pytest.mark.parametrize(("language", "other"), [("en", "Palace"), ("nb", "Idiot")])
def test_the_other_name_is_beside_vandtia_where_a_reader_meets_it(built, language, other):
    def found(address, pattern):
        html = (built / HOMES[language] / address / "index.html").read_text("utf-8")
        return " ".join(re.sub("<[^>]*>", "", each) for each in re.findall(pattern, html, re.S))

    both, own = (
        f"Vändtia ({other}",
        ["vandtia", "vandtia/learn", "vandtia/practice", "vandtia/play"],
    )
    for address in ("", "faq", *own):
        assert found(address, "<h[1-3].*?</h[1-3]>").count(both) == 1, address
    for address in ("faq/who-begins", *own):
        for pattern in ("<title>(.*?)<", 'og:title" content="(.*?)"'):
            assert found(address, pattern).count(both) == 1, address
    for address in ("", *own):
        assert found(address, 'og:description" content="(.*?)"').count(both) == 1, address
    assert both not in found("vandtia", "<header.*?</header>")
