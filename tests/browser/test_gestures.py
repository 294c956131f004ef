"""Taps, drags, holds and keys."""

import re

import pytest
from playwright.sync_api import Locator, Page, expect

from tests.browser.contents import TEXTS

FIRST_ROUND = ("play 6C 1", "play 5D 1", "play KS 2")


def test_tapping_a_card_and_then_a_pile_plays_it(phone):
    table = phone.sit_at("speed-first-round")
    table.card("6C").tap()
    expect(table.card("6C")).to_have_attribute("aria-pressed", "true")
    table.card("7S", "centre-1").tap()
    expect(table.answer).to_have_text("You play 6♣ on 7♠.")
    assert table.faces("centre-1")[-1] == "6C"
    assert "6C" not in table.faces("hand-1")


def test_tapping_a_pile_with_no_card_picked_says_what_to_do(phone):
    table = phone.sit_at("speed-first-round")
    table.card("7S", "centre-1").tap()
    expect(table.answer).to_have_text(TEXTS["en"]["pick_first"])


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_cards_are_dragged_with_a_finger_or_a_mouse(request, device):
    reader = request.getfixturevalue(device)
    table = reader.sit_at("speed-first-round")
    scrolled = reader.page.evaluate("scrollY")
    table.play(*FIRST_ROUND, drag=True)
    expect(table.root).to_have_attribute("data-state", "solved")
    assert reader.page.evaluate("scrollY") == scrolled


@pytest.mark.parametrize("drag", [False, True], ids=["tapped", "dragged"])
def test_a_wrong_card_bounces_back_and_the_answer_names_both_cards(phone, drag):
    table = phone.sit_at("speed-first-round")
    home = table.card("9H").bounding_box()
    table.play("play 9H 1", drag=drag)
    expect(table.answer).to_contain_text("9♥ can't go on 7♠")
    expect(table.find(".ks-fits")).to_have_text(["6", "8"])
    assert table.card("9H").bounding_box() == home
    assert table.faces("centre-1") == ["7S"]


def test_a_dragged_card_follows_the_mouse_and_goes_home_if_dropped_on_nothing(desktop):
    table = desktop.sit_at("speed-first-round")
    home = table.card("6C").bounding_box()
    x, y = table.hand.aim(table.at("hand-1", "6C"))
    with table.hand.pressing((x, y), (x - 150, y)):
        assert table.card("6C").bounding_box()["x"] == pytest.approx(home["x"] - 150, abs=10)
    table.settle()
    assert table.card("6C").bounding_box() == home
    expect(table.control("undo")).to_be_disabled()


def test_a_swipe_over_the_felt_scrolls_the_page(phone):
    table = phone.sit_at("speed-first-round")
    scrolled = phone.page.evaluate("scrollY")
    x, y = table.hand.aim(table.at("centre-1"))
    table.hand.slide((x, y), (x, y - 120))
    phone.page.wait_for_function("before => scrollY > before + 60", arg=scrolled)
    expect(table.control("undo")).to_be_disabled()


def test_a_scenario_is_solved_with_the_keyboard_alone(desktop):
    table, page = desktop.sit_at("speed-first-round"), desktop.page
    table.root.focus()
    for card, pile in (("9H", 1), ("6C", 1), ("5D", 1), ("KS", 2)):
        # The hand comes after the centre piles.
        press_until(page, "Tab", table.find('[data-zone="hand-1"] button').first)
        press_until(page, "ArrowRight", table.card(card))
        page.keyboard.press("Enter")
        press_until(page, "Shift+Tab", table.find(f'[data-zone="centre-{pile}"] button').last)
        page.keyboard.press("Enter")
        table.settle()
        if card != "KS":
            expect(table.find(f'[data-zone="centre-{pile}"] :focus')).to_have_count(1)
    expect(table.root).to_have_attribute("data-state", "solved")
    expect(table.control("next")).to_be_focused()


def test_arrows_move_between_rows_and_escape_puts_a_card_down(desktop):
    table, keys = desktop.sit_at("speed-first-round"), desktop.page.keyboard
    table.card("6C").focus()
    keys.press("ArrowLeft")
    expect(table.card("5D")).to_be_focused()
    keys.press("Space")
    expect(table.card("5D")).to_have_attribute("aria-pressed", "true")
    keys.press("Escape")
    expect(table.card("5D")).to_have_attribute("aria-pressed", "false")
    keys.press("ArrowUp")
    expect(table.find(":is([data-zone^=centre], [data-zone^=reserve]) :focus")).to_have_count(1)
    keys.press("ArrowDown")
    expect(table.find('[data-zone="hand-1"] :focus')).to_have_count(1)


def test_undo_keeps_the_focus_when_nothing_is_left_to_undo(desktop):
    table = desktop.sit_at("speed-first-round")
    table.play("play 6C 1")
    table.control("undo").press("Enter")
    expect(table.control("undo")).to_be_disabled()
    expect(table.control("undo")).to_be_focused()


def test_holding_a_place_deals_card_after_card(phone):
    table = phone.sit_at("speed-deal-yours")
    pile = phone.page.locator(table.at("draw-1"))
    with table.hand.pressing(table.hand.aim(table.at("draw-1"))):
        expect(pile).to_have_accessible_name(re.compile(r", ([4-9]|\d\d) cards"))
    table.settle()
    dealt = count_in(pile)
    phone.page.locator(table.at("draw-1")).get_by_role("button").tap()
    table.settle()
    assert count_in(pile) == dealt + 1


def test_a_dealt_card_is_taken_back_with_the_button_or_by_dragging_it_to_the_deck(phone):
    table = phone.sit_at("speed-deal-yours")
    pile = phone.page.locator(table.at("draw-1"))
    table.play(*["deal draw-1"] * 4, "take_back")
    assert count_in(pile) == 3
    table.play("take_back draw-1", drag=True)
    assert count_in(pile) == 2


def test_checking_a_short_deal_says_how_many_cards_belong_there(phone):
    table = phone.sit_at("speed-deal-yours")
    table.play(*["deal hand-1"] * 4, "check")
    expect(table.answer).to_contain_text("Your hand: 4 cards. It should be 5.")


@pytest.mark.slow
def test_every_card_of_a_big_stacked_hand_can_be_picked(phone):
    table = phone.sit_at("vandtia-big-hand")
    hand = table.faces("hand-1")
    assert len(hand) > 20
    for code in hand:
        table.pick_cards("hand-1", code)
        expect(table.find("[aria-pressed=true]")).to_have_attribute("data-card", code)


@pytest.mark.parametrize("drag", [False, True], ids=["tapped", "dragged"])
def test_several_cards_of_one_rank_are_played_together(phone, drag):
    table = phone.sit_at("vandtia-pair")
    table.play("play 8H 8C", drag=drag)
    assert sorted(table.faces("pile")[-2:]) == ["8C", "8H"]


def press_until(page: Page, key: str, target: Locator) -> None:
    for _ in range(20):
        if target.evaluate("target => target === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} does not lead to {target}.")


def count_in(zone: Locator) -> int:
    return int(re.search(r"(\d+) cards?", zone.get_attribute("aria-label"))[1])
