"""A reader's game is never lost or replaced without a word."""

import json

import pytest
from playwright.sync_api import expect

from cardrules.bots import computer_move
from tests.browser.contents import TEXTS
from tests.browser.game_table import COUNTDOWN, LONGEST_THOUGHT, GameTable
from tests.browser.learner import Learner
from tests.browser.test_games import store_game

pytestmark = pytest.mark.slow
EN = TEXTS["en"]
DEAL = ".ks-setup [type=submit]"
FILL_STORAGE = """() => {
  for (let size = 2 ** 23, at = 0; size >= 1; ) {
    try { localStorage.setItem(at++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
EMPTY_STORAGE = "Object.keys(localStorage).forEach((key) => key >= 0 && delete localStorage[key])"


def next_move(table):
    return computer_move(table.match.setup.game, table.match.position, 1)


def test_an_unfinished_game_is_fetched_and_is_replaced_only_when_the_reader_says_so(reader):
    store_game(reader, {"game": "speed", "seed": 7, "seats": 2}, until=lambda at: at.started)
    stored = reader.stored("game.speed")
    reader.spare_the_engine()
    page = reader.visit("speed/play/")
    expect(page.get_by_text(EN["game_fetching"])).to_be_visible()
    expect(page.locator(DEAL)).to_be_hidden()
    reader.want_the_engine()

    table = GameTable(reader, "speed", "speed/play/?seed=7&rules=speed.same_rank")
    notice = page.locator(".ks-game-notice")
    expect(notice).to_contain_text("deal number 7")
    expect(notice).to_contain_text(EN["game_other_rules"])
    page.locator(DEAL).dblclick()
    expect(page.locator("dialog")).to_have_count(1)
    table.choose(EN["game_go_on"])
    expect(table.root).to_be_visible()
    expect(page.get_by_text(EN["rules_from_link"])).to_have_count(0)
    assert (reader.queries, reader.stored("game.speed")) == ({"seed": "7"}, stored)

    reader.visit("speed/play/?seed=7&rules=speed.same_rank").locator(DEAL).click()
    table.choose(EN["game_replace_yes"])
    expect(table.root).to_be_visible()
    assert (table.saved["setup"]["rules"], table.saved["moves"]) == ({"same_rank": True}, [])


def test_two_tabs_play_one_game_and_neither_deals_over_the_other_unasked(reader):
    first = GameTable(reader, "vandtia", "vandtia/play/?seed=6")
    first.deal()
    first.play_on(2)
    second = first.in_another_tab()
    second.hide()
    first.play_on(9)
    moves = first.saved["moves"]
    second.hide(False)
    expect(second.answer).to_have_text(EN["game_caught_up"])
    expect(second.find(".ks-log li")).to_have_text(first.log)
    assert (second.picture(), second.saved["moves"]) == (first.picture(), moves)

    # Both are in sight, and both have a computer player.
    second.play_on(4)
    expect(first.find(".ks-log li")).to_have_text(second.log)
    assert first.saved["moves"][: len(moves)] == moves != first.saved["moves"]

    # A tab of an earlier release saves its stale table without looking.
    whole = json.loads(reader.stored("game.vandtia"))
    stale = {"version": 1, "data": {"game": first.saved | {"moves": moves[:2]}}}
    write = "(text) => localStorage.setItem('kortskole.game.vandtia', text)"
    second.page.evaluate(write, json.dumps(stale))
    is_whole = "(text) => localStorage['kortskole.game.vandtia'] === text"
    second.page.wait_for_function(is_whole, arg=json.dumps(whole, separators=(",", ":")))

    second.control("game_new").click()
    second.page.locator(DEAL).click()
    second.choose(EN["game_replace_yes"])
    first.choose(EN["game_dealt_stay"])
    second.choose(EN["game_dealt_go"])
    expect(second.find(".ks-log li")).to_have_text(first.log)
    assert (second.picture(), second.saved) == (first.picture(), whole["data"]["game"])


def test_a_damaged_record_and_a_full_storage_are_told_at_once_and_no_move_is_lost(reader):
    damaged = '{"version":1,"data":{"game":{"setup":{"ga'
    reader.store("game.speed", damaged)
    table = GameTable(reader, "speed", "speed/play/?seed=24")
    banner = table.page.get_by_role("alert")
    expect(banner).to_contain_text("The old save is damaged")
    table.deal()
    table.wait(COUNTDOWN)
    assert reader.stored("game.speed") == damaged
    banner.get_by_role("button", name=EN["unsaved_afresh"]).click()
    expect(banner).to_have_count(0)
    assert table.saved["moves"] == ["1 flip"]

    table.page.evaluate(FILL_STORAGE)
    move = next_move(table)
    table.make(move.action)
    expect(banner).to_contain_text("no room to save your game")
    expect(banner).to_be_in_viewport(ratio=1)
    table.page.evaluate(EMPTY_STORAGE)
    table.make("draw")
    expect(banner).to_have_count(0)
    made = ["1 flip", str(move), "1 draw"]
    assert table.saved["moves"] == made

    # The page is closed before the engine has answered.
    reader.engine_worker.evaluate("self.onmessage = () => {}; 0")
    move = next_move(table)
    table.begin_move(move)
    table.reload()
    table.wait(LONGEST_THOUGHT)
    assert (table.saved["moves"], "pending" in table.saved) == ([*made, str(move)], False)


def test_the_first_game_follows_another_tab_and_says_when_it_cannot_be_opened(reader):
    game = {"setup": {"game": "speed", "seed": 1}, "pace": "wait", "moves": ["1 draw"]}
    reader.store("first-game.speed", json.dumps({"version": 1, "data": {"game": game}}))
    learner = Learner(reader, "speed/learn/?at=game")
    learner.wait_for("first-game")
    expect(reader.page.get_by_text(EN["learn_unreadable"])).to_be_visible()
    learner.hand.tap(".ks-notices .ks-share-close")
    learner.step()
    started = reader.stored("first-game.speed")
    learner.step()
    cards, further = learner.cards_in_sight(), reader.stored("first-game.speed")

    other = reader.context.new_page()
    other.goto(f"{reader.site}cards/")
    write = "(text) => localStorage.setItem('kortskole.first-game.speed', text)"
    other.evaluate(write, started.replace('"id":"', '"id":"other'))
    go = reader.page.locator("dialog").get_by_role("button", name=EN["game_dealt_go"])
    learner.follow(go)
    assert learner.cards_in_sight() != cards
    other.evaluate(write, further.replace('"id":"', '"id":"other'))
    expect(learner.answer).to_have_text(EN["game_caught_up"])
    assert learner.cards_in_sight() == cards
