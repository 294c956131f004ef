"""The questions."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, TEXTS, pages, rule_address


@pytest.mark.parametrize("language", HOMES)
def test_the_list_has_every_question_under_its_game(onlooker, language):
    folder = f"{HOMES[language]}faq/"
    page = onlooker.visit(folder)
    listed = page.locator("article a[data-share]").evaluate_all("all => all.map((a) => a.href)")
    written = [each for each in pages(language) if each.startswith(folder) and each != folder]
    assert sorted(listed) == sorted(onlooker.site + address for address in written)
    assert len(listed) >= 30
    eights = {"en": "Crazy Eights", "nb": "Vri åtter"}[language]
    vandtia = {"en": "Vändtia (Palace)", "nb": "Vändtia (Idiot)"}[language]
    expect(page.locator("article h2")).to_have_text(["Stress", "Spit", vandtia, eights])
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


def test_no_page_denies_a_house_rule_that_changes_the_fate_of_its_cards(onlooker):
    page = onlooker.visit("faq/four-on-anything/?rules=vandtia.see_through:5")
    expect(page.locator(".ks-fixed")).to_contain_text(TEXTS["en"]["fixed_without"])
    links = page.locator(".ks-question-links")
    expect(links).to_contain_text(TEXTS["en"]["question_only_the_cards"])
    expect(links).not_to_contain_text(TEXTS["en"]["question_unchanged"])


def test_a_links_house_rules_change_only_the_answers_that_depend_on_them(onlooker):
    rules = "?rules=vandtia.two_plays_again:off,vandtia.free_chance"
    answers = onlooker.page.locator(".ks-verdict:visible")
    onlooker.visit(f"faq/again-after-a-two/{rules}")
    expect(answers).to_contain_text(["No. After a two, it is the next player's turn.", "Yes, "])
    onlooker.visit(f"faq/go-out-on-a-ten/{rules}")
    expect(onlooker.page.get_by_role("switch")).to_be_enabled()
    assert [text[:4] for text in answers.all_inner_texts()] == ["No, "]
