"""The questions, and finding them."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, TEXTS, pages, rule_address
from tests.browser.reader import DESKTOP

SEARCHES = {
    "en": {
        "same number": "faq/same-number/",
        "can an ace go on a king?": "faq/ace-on-king/",
        "vendtia": "vandtia/",
        "vandtia ten": "faq/what-a-ten-does/",
        "vandtia": "vandtia/",
        "stress": "speed/",
    },
    "nb": {
        "ess på konge": "faq/ace-on-king/",
        "vendtia": "vandtia/",
        "tier": "faq/what-a-ten-does/",
        "vandtia": "vandtia/",
        "samme tall": "faq/same-number/",
        "Vändtia": "vandtia/",
    },
}
AMONG_THE_FIRST_THREE = """address => [...document.querySelectorAll(".md-search-result__item > a")]
  .slice(0, 3).some((link) => link.href === address)"""


@pytest.mark.parametrize("language", HOMES)
def test_search_finds_what_people_type_in_their_language_only(new_reader, language):
    reader = new_reader(DESKTOP)
    page, home = reader.visit(f"{HOMES[language]}cards/"), reader.site + HOMES[language]
    box, links = page.locator(".md-search__input"), page.locator(".md-search-result__link")
    readable = {reader.site + address for address in pages(language) if "manual/" not in address}
    for words, address in SEARCHES[language].items():
        box.fill(words)
        box.press("End")  # Material searches when a key goes up.
        page.wait_for_function(AMONG_THE_FIRST_THREE, arg=home + address)
        found = links.evaluate_all("links => links.map((link) => link.origin + link.pathname)")
        assert set(found) <= readable, words
        box.fill("")
        box.press("End")
        expect(links).to_have_count(0)


@pytest.mark.parametrize("language", HOMES)
def test_the_list_has_every_question_under_its_game(onlooker, language):
    folder = f"{HOMES[language]}faq/"
    page = onlooker.visit(folder)
    listed = page.locator("article a[data-share]").evaluate_all("all => all.map((a) => a.href)")
    written = [each for each in pages(language) if each.startswith(folder) and each != folder]
    assert sorted(listed) == sorted(onlooker.site + address for address in written)
    assert len(listed) >= 30
    eights = {"en": "Crazy Eights", "nb": "Vri åtter"}[language]
    expect(page.locator("article h2")).to_have_text(["Stress", "Spit", "Vändtia", eights])
    expect(page.locator('#vandtia + ul a[href$="/jack-on-jack/"]')).to_be_visible()


@pytest.mark.uncached
def test_the_answer_and_its_proof_follow_the_readers_house_rule(reader):
    page, texts = reader.visit("nb/faq/same-number/"), TEXTS["nb"]
    answer = page.locator(".ks-verdict:visible").first
    expect(answer).to_be_in_viewport(ratio=1)
    assert answer.inner_text().startswith("Nei, ")
    rule = page.get_by_role("link", name=texts["question_rule"])
    assert rule.evaluate("a => a.href") == reader.site + rule_address("speed.same-rank", "nb")

    table = reader.table("faq-same-number", "nb")
    table.show()
    table.play("play 7H 1")
    expect(table.answer).to_have_attribute("data-answer", "refused")

    page.get_by_role("switch").check()
    expect(answer).to_contain_text(f"{texts['question_your_rules']}: Ja.")
    expect(page.get_by_text(texts["question_usual_rules"])).to_be_visible()
    table = reader.table("faq-same-number", "nb", same_rank=True)
    table.settle()
    table.show()
    table.play("play 7H 1")
    expect(table.root).to_have_attribute("data-state", "solved")

    reader.spare_the_engine()
    following = page.get_by_role("link", name=texts["question_next"]).evaluate("a => a.href")
    table.control("next").tap()
    page.wait_for_url(f"{following}**")
    assert reader.path.startswith("nb/faq/")


def test_a_links_house_rules_change_only_the_answers_that_depend_on_them(onlooker):
    rules = "?rules=vandtia.two_plays_again:off,vandtia.free_chance"
    answers = onlooker.page.locator(".ks-verdict:visible")
    onlooker.visit(f"faq/again-after-a-two/{rules}")
    expect(answers).to_contain_text(["No. After a two, it is the next player's turn.", "Yes, "])
    onlooker.visit(f"faq/go-out-on-a-ten/{rules}")
    expect(onlooker.page.get_by_role("switch")).to_be_enabled()
    assert [text[:4] for text in answers.all_inner_texts()] == ["No, "]
