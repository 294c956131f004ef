"""Worked examples."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS, page_of

EXAMPLE = "speed-example-tug-of-war"
PAGE = "speed/examples/"


def at_step(reader, query):
    reader.visit(f"{PAGE}?scenario={EXAMPLE}&step={query}")
    reader.wait_for_engine()
    table = reader.table(EXAMPLE)
    table.settle()
    return table


def expect_step(table, step):
    expect(table.find(".ks-tally")).to_have_text(f"{step} / {len(table.lesson.steps)}")


@pytest.mark.uncached
def test_an_example_steps_forward_and_back_and_each_step_has_a_link(reader):
    table = reader.sit_at(EXAMPLE)
    expect(table.control("back")).to_be_disabled()
    table.play("step 1", "step 2")
    told, cards = table.answer.text_content(), table.find(".ks-table").inner_html()
    table.play("step 3")
    assert table.find(".ks-table").inner_html() != cards
    table.play("step 2")
    assert (table.answer.text_content(), table.find(".ks-table").inner_html()) == (told, cards)

    link = table.find(".ks-tally").get_attribute("href")
    assert link == f"{reader.site}{PAGE}?scenario={EXAMPLE}&step=2"
    table = at_step(reader, 2)
    expect_step(table, 2)
    assert (table.answer.text_content(), table.find(".ks-table").inner_html()) == (told, cards)


def test_a_link_past_the_end_shows_the_last_step_and_earns_no_tick(reader):
    table = at_step(reader, 9999)
    expect_step(table, len(table.lesson.steps))
    assert reader.stored("progress") is None


def test_autoplay_steps_by_itself_until_it_is_paused(reader):
    clock = reader.page.clock
    clock.install()
    table = reader.sit_at(EXAMPLE)
    table.press("autoplay")
    expect(table.control("autoplay")).to_have_accessible_name(TEXTS["en"]["pause"])
    clock.fast_forward(15_000)
    reader.page.wait_for_function("new URLSearchParams(location.search).get('step') >= 2")
    table.press("autoplay")
    paused_at = reader.queries["step"]
    clock.run_for(15_000)
    table.settle()
    expect_step(table, paused_at)
    expect(table.control("autoplay")).to_have_accessible_name(TEXTS["en"]["autoplay"])


@pytest.mark.uncached
@pytest.mark.slow
def test_try_from_here_hands_over_the_cards_to_play_out_against_the_computer(reader):
    table = reader.sit_at(EXAMPLE)
    table.play("step 1", "step 2")
    hand = table.faces("hand-1")
    table.play("take_over")
    assert table.faces("hand-1") == hand
    assert table.faces("hand-2") == []
    expect(table.control("forward")).to_be_hidden()
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")


@pytest.mark.uncached
def test_one_more_tap_on_forward_at_the_last_step_does_nothing(reader):
    last = len(reader.table(EXAMPLE).lesson.steps)
    table = at_step(reader, last - 1)
    place = table.hand.aim(f"{table.selector} [data-control=forward]")
    reader.page.touchscreen.tap(*place)
    expect_step(table, last)
    table.settle()
    ending = table.answer.text_content()
    # The buttons that have come take taps only after a moment.
    table.hand.aim(f"{table.selector} [data-control=restart]")
    reader.page.touchscreen.tap(*place)
    table.settle()
    expect(table.control("forward")).to_be_disabled()
    expect_step(table, last)
    assert table.answer.text_content() == ending


def test_an_example_that_is_taken_over_is_shared_and_restarted_at_that_step(reader):
    table = reader.sit_at(EXAMPLE)
    table.play("step 1", "step 2", "step 3")
    hand = table.faces("hand-1")
    table.play("take_over")
    table.play(next(table.solution()))
    table.find("> .ks-extras > .ks-share").tap()
    link = reader.page.locator("dialog textarea").first
    expect(link).to_have_value(f"{reader.site}{PAGE}?scenario={EXAMPLE}&step=3&rules=usual")
    reader.page.keyboard.press("Escape")
    table.press("restart")
    expect_step(table, 3)
    assert table.faces("hand-1") == hand


@pytest.mark.parametrize(("name", "goes_on"), [(EXAMPLE, True), ("spit-whole-game", False)])
def test_try_from_here_is_offered_at_the_last_step_if_the_game_goes_on(reader, name, goes_on):
    reader.visit(f"{page_of(name)}?scenario={name}&step=9999")
    table = reader.table(name)
    expect_step(table, len(table.lesson.steps))
    expect(table.control("take_over")).to_be_visible(visible=goes_on)
    if goes_on:
        table.press("take_over")
        expect(table.root).to_have_attribute("data-mode", "moves")
        expect(table.root).to_have_attribute("data-state", "playing")
