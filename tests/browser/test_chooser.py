"""A move with a choice, and the fact that it leaves on the felt."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_table import LONGEST_THOUGHT, GameTable
from tests.browser.reader import DESKTOP

LESSON, EIGHT, SUIT = "eights-name-diamonds", "8S", "D"


def put_the_eight_down(table):
    table.pick_cards("hand-1", EIGHT)
    table.hand.tap(table.at("pile") + " button")
    chooser = table.root.get_by_role("dialog", name="Which suit must come next?")
    expect(chooser).to_be_visible()
    return chooser


def test_a_double_tap_chooses_nothing_and_a_tap_beside_it_takes_the_card_back(phone):
    table = phone.sit_at(LESSON)
    table.pick_cards("hand-1", EIGHT)
    pile = table.hand.aim(table.at("pile") + " button")
    # Sent as one, so that the second tap is as quick as a finger's however busy the machine is.
    table.page.evaluate(
        """([x, y]) => {
          const option = () => document.querySelector(".ks-chooser button");
          for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"]) {
            const target = option() ?? document.elementFromPoint(x, y);
            target.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: x, clientY: y }));
          }
          option().dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
        }""",
        pile,
    )
    expect(table.find(".ks-chooser")).to_be_visible()
    table.page.wait_for_timeout(400)
    table.hand.tap(table.selector + " .ks-task-text")
    expect(table.find(".ks-chooser, .ks-sent")).to_have_count(0)
    assert EIGHT in table.faces("hand-1")

    chooser = put_the_eight_down(table)
    table.page.wait_for_timeout(400)
    table.hand.tap(f'{table.selector} [data-word="{SUIT}"]')
    expect(table.root).to_have_attribute("data-state", "solved")
    expect(chooser).to_have_count(0)
    expect(table.find("[data-fact=suit]")).to_contain_text("diamonds", ignore_case=True)


def test_by_keyboard_escape_returns_to_the_card_and_another_suit_does_not_solve(new_reader):
    table = new_reader(DESKTOP).sit_at(LESSON)
    keys = table.page.keyboard

    def open_chooser():
        table.card(EIGHT).press("Enter")
        table.find("[data-zone=pile] button").press("Enter")
        expect(table.root.get_by_role("button", name="spades", exact=True)).to_be_focused()

    open_chooser()
    keys.press("Escape")
    expect(table.card(EIGHT)).to_be_focused()
    open_chooser()
    table.root.get_by_role("button", name="Take it back").press("Enter")
    expect(table.find(".ks-chooser")).to_have_count(0)
    open_chooser()
    keys.press("ArrowRight")
    expect(table.root.get_by_role("button", name="hearts", exact=True)).to_be_focused()
    keys.press("Enter")
    expect(table.find("[data-fact=suit]")).to_contain_text("hearts", ignore_case=True)
    assert table.root.get_attribute("data-state") == "playing"
    assert table.read("(root) => root.contains(document.activeElement)")


@pytest.mark.slow
def test_a_match_under_a_house_rule_moves_the_lead_on_and_its_link_gives_that_round(reader):
    table = GameTable(reader, "eights", "eights/play/?seed=4&rules=eights.draw_limit:1")
    table.deal(seats=3, match=True)
    assert (table.saved["setup"]["rules"], table.saved["setup"]["target"]) == (
        {"draw_limit": 1},
        100,
    )
    first = table.play_on()
    assert any(move.startswith("1 play 8") for move in table.saved["moves"])
    expect(table.find(".ks-task")).to_contain_text(f"Player 3: {first.scores[2]}")
    table.control("game_again").click()
    table.page.wait_for_url("**lead=2*")
    table.wait(LONGEST_THOUGHT)
    assert table.saved["moves"][0].startswith("2 ")
    assert (reader.queries["seed"], table.saved["setup"]["scores"]) == ("1004", [*first.scores])
    picture, moves = table.picture(), table.saved["moves"]
    table.reload()
    assert table.picture() == picture

    link = table.page.url.removeprefix(reader.site)
    table.page.evaluate("localStorage.clear()")
    friend = GameTable(reader, "eights", link)
    friend.deal()
    friend.wait(LONGEST_THOUGHT)
    assert friend.saved["moves"][0] == moves[0]
