"""What the tutor does between the first move and "Next"."""

import re

import pytest
from playwright.sync_api import expect

from cardrules.core.cards import DECK
from cardrules.core.registry import SHIPPED
from tests.browser.contents import TEXTS, pages

STOP_ANIMATIONS = """() => {
  Object.defineProperty(Animation.prototype, "finished", { get: () => new Promise(() => {}) });
}"""
RECORD_MOTION = """() => {
  window.moved = new Set();
  const note = (element) => element.closest?.(".ks-scenario") && moved.add(element.dataset.card);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    note(this);
    return animate.apply(this, how);
  };
  addEventListener("transitionrun", (e) => e.target.matches(".ks-card") && note(e.target));
}"""


def test_another_correct_route_solves_the_scenario(phone):
    table = phone.sit_at("speed-first-round")
    route = ["play KS 2", "play 6C 1", "play 5D 1"]
    if next(table.solution()) == route[0]:
        route.append(route.pop(0))
    table.play(*route)
    expect(table.root).to_have_attribute("data-state", "solved")


@pytest.mark.uncached
def test_undo_takes_back_one_move_and_start_again_takes_back_all(phone):
    table = phone.sit_at("speed-first-round")
    opening = table.faces("hand-1")
    expect(table.control("undo")).to_be_disabled()
    table.play("play 6C 1", "play 5D 1")
    expect(table.find(".ks-tally")).to_have_text("2 / 3")
    table.press("undo")
    assert table.faces("centre-1")[-1] == "6C"
    expect(table.find(".ks-tally")).to_have_text("1 / 3")
    table.press("restart")
    assert (table.faces("hand-1"), table.faces("centre-1")) == (opening, ["7S"])
    expect(table.control("undo")).to_be_disabled()


def test_a_solved_table_takes_no_more_moves_until_it_is_started_again(phone):
    table = phone.sit_at("speed-first-round")
    table.solve()
    table.card("9H").tap()
    expect(table.find("[aria-pressed=true]")).to_have_count(0)
    table.restart()
    expect(table.root).to_have_attribute("data-state", "playing")


@pytest.mark.uncached
def test_hints_give_the_rule_then_the_card_then_the_move(phone):
    table = phone.sit_at("speed-spot-the-run")
    table.press("hint")
    expect(table.why).to_have_attribute("href", phone.site + "speed/#one-rank")
    expect(table.find(".ks-hinted")).to_have_count(0)
    table.press("hint")
    expect(table.answer).to_have_text("Look at 6♣.")
    expect(table.find(".ks-hinted")).to_have_attribute("data-card", "6C")
    table.press("hint")
    expect(table.answer).to_have_text("Move 6♣ to 7♦.")
    expect(table.find(".ks-finger")).to_be_visible()
    table.play("play 6C 1")
    expect(table.find(".ks-finger, .ks-hinted")).to_have_count(0)


@pytest.mark.uncached
def test_after_a_detour_hints_follow_the_table_as_it_now_stands(phone):
    table = phone.sit_at("speed-first-round")
    table.press("hint")
    table.play("play KS 2", "play 6C 1", "draw")
    for _ in range(3):
        table.press("hint")
    expect(table.answer).to_have_text("Move 5♦ to 6♣.")


@pytest.mark.uncached
def test_a_move_that_puts_the_goal_out_of_reach_is_allowed_and_can_be_undone(phone):
    table = phone.sit_at("speed-spot-the-run")
    table.play("play 8H 1")
    expect(table.answer).to_have_attribute("data-answer", "out_of_reach")
    assert table.faces("centre-1")[-1] == "8H"
    table.press("hint")
    expect(table.answer).to_contain_text("Undo")
    table.press("undo")
    table.state = table.lesson.opening()
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")


@pytest.mark.uncached
def test_a_lost_race_returns_the_card_and_is_not_called_a_mistake(phone):
    table = phone.sit_at("speed-beaten-to-it")
    table.play("play 9H 1")
    expect(table.answer).to_have_attribute("data-answer", "note")
    expect(table.answer).to_contain_text("no mistake")
    assert table.faces("centre-1")[-1] == "7D"
    assert "9H" in table.faces("hand-1")


@pytest.mark.uncached
def test_neither_hidden_faces_nor_the_game_state_reach_the_page(phone):
    table = phone.sit_at("speed-first-round")
    seen = set()
    for action in ("play 9H 1", "play 6C 1", "draw"):
        table.play(action)
        html = table.root.evaluate("root => root.outerHTML")
        seen |= {str(card) for cards in table.scene.view.sight.cards.values() for card in cards}
        hidden = [card for card in DECK if str(card) not in seen]
        assert len(hidden) > 40
        names = [str(card) for card in hidden] + [table.lesson.wording.card_name(c) for c in hidden]
        assert [name for name in names if re.search(rf"\b{name}\b", html)] == []
        assert "cues_done" not in phone.page.content()


def test_why_opens_the_rule_in_place_and_closing_it_returns_to_the_table(phone):
    table = phone.sit_at("speed-same-rank-detour")
    table.play("play 7H 1")
    address = phone.page.url
    table.why.tap()
    dialog = phone.page.get_by_role("dialog", name=phone.page.text_content("#same-rank"))
    expect(dialog).to_contain_text(phone.page.text_content("#same-rank ~ p"))
    dialog.get_by_role("button", name=TEXTS["en"]["close"]).tap()
    expect(dialog).to_have_count(0)
    expect(table.why).to_be_focused()
    assert phone.page.url == address


def test_next_shows_the_next_scenario_of_the_section(phone):
    table = phone.sit_at("speed-first-round")
    table.solve()
    expect(table.control("next")).to_be_focused()
    table.control("next").tap()
    following = phone.table("speed-which-fit")
    expect(following.root).to_be_focused()
    expect(following.find(".ks-felt")).to_be_in_viewport(ratio=1)
    expect(table.root).to_be_hidden()


def test_next_from_the_last_first_game_lesson_passes_over_the_rare_rules(phone):
    tables = list(pages("en")["speed/"].tables())
    first_rare = next(at for at, table in enumerate(tables) if table.aside)
    after_rare = next(table for table in tables[first_rare:] if not table.aside)
    table = phone.sit_at(tables[first_rare - 1].ids[-1])
    table.solve()
    table.control("next").tap()
    expect(phone.page.locator(f".ks-lessons:has(#{after_rare.ids[0]})")).to_be_in_viewport()


@pytest.mark.parametrize("game", SHIPPED)
def test_next_joins_the_whole_main_path_and_ends_at_a_whole_game(new_reader, game):
    page = new_reader(java_script_enabled=False).visit(f"{game}/")
    tables = pages("en")[f"{game}/"].tables()
    main_path = [name for table in tables if not table.aside for name in table.ids]
    walked = [main_path[0]]
    while len(walked) <= len(main_path):
        link = page.get_attribute(f"#{walked[-1]} [data-control=next]", "href")
        if not link.startswith("#"):
            break
        reached = page.locator(f"{link}[data-scenario], {link} ~ * [data-scenario]").first
        walked.append(reached.get_attribute("data-scenario"))
    assert walked == main_path
    assert link.endswith(f"{game}/play/")


@pytest.mark.uncached
@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_the_reader_has_asked_for_less_motion(phone, motion, moves):
    table = phone.sit_at("speed-first-round")
    phone.page.evaluate(RECORD_MOTION)
    phone.page.emulate_media(reduced_motion=motion)
    try:
        table.play("play 9H 1", "play 6C 1", "draw")
    finally:
        phone.page.emulate_media(reduced_motion="reduce")
    moved = phone.page.evaluate("[...moved]")
    assert ({"9H", "6C"} <= set(moved)) if moves else (moved == [])
    expect(table.find(".ks-ghost, .ks-sent, .ks-flying")).to_have_count(0)
    assert table.faces("centre-1")[-1] == "6C"


@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_home_page_is_a_live_table_whose_why_opens_the_rule_in_place(new_reader, language):
    phone = new_reader()
    home = "" if language == "en" else "nb/"
    page = phone.visit(home)
    table = phone.table("speed-first-round", language)
    expect(table.find(".ks-felt")).to_be_in_viewport(ratio=1)
    expect(table.find(".ks-finger")).to_be_visible()
    phone.wait_for_engine()
    table.play("play 9H 1")
    table.why.tap()
    [rule] = [s for s in pages(language)[f"{home}speed/"].sections if s.anchor == "one-rank"]
    dialog = page.get_by_role("dialog", name=rule.title)
    expect(dialog).to_be_visible()
    assert phone.path == home
    dialog.get_by_role("link", name=TEXTS[language]["go_to_lesson"]).tap()
    expect(page).to_have_url(f"{phone.site}{home}speed/#one-rank")


def test_a_task_is_saved_before_its_last_move_has_been_shown(new_reader):
    reader = new_reader(reduced_motion="no-preference")
    table = reader.sit_at("speed-first-round")
    table.play("play 6C 1", "play 5D 1")
    # No card ever lands now, as for a reader who has left the page.
    reader.page.evaluate(STOP_ANIMATIONS)
    table.begin("play KS 2")
    reader.page.wait_for_function(
        "localStorage.getItem('kortskole.progress')?.includes('speed-first-round')"
    )
    expect(table.root).to_have_attribute("data-state", "playing")
