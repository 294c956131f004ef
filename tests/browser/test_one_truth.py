"""Under house rules, all that one screen says agrees."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS

SEVENS = "vandtia.sevens_reset"
MANY = f"vandtia.finish_on_special,{SEVENS},vandtia.lower:9,vandtia.no_chance,vandtia.jokers"


def turn(page, switch):
    page.locator(f"input[data-switch='{switch}']").first.evaluate("each => each.click()")


def test_prose_hint_and_why_have_the_rule_in_force(reader):
    page = reader.visit(f"vandtia/?rules={SEVENS}&scenario=vandtia-on-an-ace")
    in_force = "an ace, a two, a seven or a ten"
    note = page.locator("#ace ~ .ks-in-force").first
    expect(note.locator("[data-when]:visible").first).to_contain_text(in_force)
    root = page.locator("#vandtia-on-an-ace")
    root.locator("[data-control=hint]").tap()
    expect(root.locator("[role=status]")).to_contain_text(in_force)
    root.locator(".ks-why").tap()
    expect(page.locator("dialog [data-when]:visible").first).to_contain_text(in_force)
    page.keyboard.press("Escape")
    turn(page, SEVENS)
    expect(page.locator(".ks-in-force:visible")).to_have_count(0)


def test_a_half_solved_task_starts_again_only_if_the_rule_bears_on_it_and_says_so(reader):
    page = reader.visit("speed/")
    table = reader.sit_at("speed-same-rank-detour")
    table.play("play 8C 1")
    on_the_pile = table.find("[data-zone=centre-1] [data-card='8C']")
    turn(page, "speed.victory_call")
    reader.wait_for_engine()
    table.control("hint").tap()
    expect(table.answer).to_have_attribute("data-answer", "hint")
    expect(on_the_pile).to_be_visible()

    turn(page, "speed.same_rank")
    expect(table.answer).to_have_text(TEXTS["en"]["rules_changed"])
    expect(on_the_pile).to_have_count(0)
    expect(table.find(".ks-task-text")).to_contain_text("begin with your seven")


def test_a_question_shows_the_version_for_its_answer_before_python_starts(onlooker):
    usual = onlooker.visit("nb/faq/go-out-on-an-ace/").locator(".ks-task-text").first.inner_text()
    page = onlooker.visit(f"nb/faq/go-out-on-an-ace/?rules={MANY}")
    expect(page.locator(".ks-verdict:visible b").first).to_have_text("Ja.")
    expect(page.locator(".ks-task-text").first).not_to_have_text(usual)


@pytest.mark.parametrize(
    ("view", "size", "last"),
    [("projector", (1280, 720), ".ks-stage-links"), ("embed", (640, 640), ".ks-controls")],
)
def test_the_buttons_stay_in_sight_under_many_rules(onlooker, view, size, last):
    page = onlooker.visit(f"nb/{view}/?scenario=faq.go-out-on-a-pair&rules={MANY}")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    expect(page.locator(".ks-felt [data-card]").first).to_be_visible()
    expect(page.locator(last)).to_be_in_viewport(ratio=1)
    rules = page.locator(".ks-kit-rules")
    folded = rules.bounding_box()["height"]
    rules.locator("summary").click()
    assert rules.bounding_box()["height"] > folded
