"""Whole games, from the choices to "Play again"."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from cardrules.bots import computer_move
from cardrules.core.cards import DECK
from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from cardrules.matches.match import Match, read_setup
from kortskole.commands.replay import replay_file
from tests.browser.game_table import COUNTDOWN, LONGEST_THOUGHT, GameTable

pytestmark = pytest.mark.slow
SHARED = {"game": "speed", "seed": 1007}


def play_with_a_reload(table, moves_first):
    table.play_on(moves_first)
    before, moves, log = table.picture(), table.saved["moves"], table.log
    assert not table.match.outcome
    table.reload()
    assert (table.picture(), table.saved["moves"]) == (before, moves)
    assert log
    expect(table.find(".ks-log li")).to_have_text(log)
    if table.host.game.is_race:
        table.press("game_resume")
        table.wait(COUNTDOWN)
    outcome = table.play_on().outcome
    assert outcome
    expect(table.find(".ks-result")).to_have_text(
        table.host.wording.say("result.won", seat=outcome["winner"])
    )
    expect(table.control("game_again")).to_be_focused()
    return outcome


def test_a_stress_match_against_the_clock_is_played_saved_and_stepped_through(reader, tmp_path):
    table = GameTable(reader, "speed", "speed/play/?seed=7")
    table.deal(pace="steady", refill=True, match=True, target=99)
    expect(table.find(".ks-curtain b")).to_have_text("3")
    outcome = play_with_a_reload(table, 8)
    assert "2 play" in " ".join(table.saved["moves"])
    expect(table.find(".ks-task")).to_contain_text(f": {outcome['points']} · ")

    with table.page.expect_download() as download:
        table.control("game_save").click()
    download.value.save_as(tmp_path / "game.yml")
    [replayed] = replay_file(SHIPPED, tmp_path / "game.yml")
    assert replayed.played.outcome == outcome

    log = table.log
    table.control("game_review").click()
    expect(table.find(".ks-task-text")).to_have_text("Step through your game.")
    table.press("forward")
    expect(table.answer).to_contain_text("are turned up")
    table.page.get_by_role("button", name="Back to the table").click()
    expect(table.find(".ks-log li")).to_have_text(log)

    # The round is over, but the match is not.
    table.control("game_new").click()
    table.page.locator(".ks-setup [type=submit]").click()
    table.choose("Back to my game")

    table.page.get_by_role("button", name="Next round").click()
    expect(table.find(".ks-curtain b")).to_have_text("3")
    assert (table.saved["setup"]["round"], sum(table.saved["setup"]["scores"])) == (
        2,
        outcome["points"],
    )
    cards = table.picture()
    table.control("game_share").click()
    link = table.page.locator("dialog textarea").first.input_value()
    assert link == f"{reader.site}speed/play/?seed=1007&rules=usual"
    table.reload()
    assert (reader.queries, table.picture()) == ({"seed": "1007"}, cards)
    assert table.match.position == Match.dealt(read_setup(SHIPPED, Field(SHARED))).position


@pytest.mark.parametrize("game", ["speed", "spit"])
def test_a_race_says_what_to_tap_until_the_reader_has_moved(reader, game):
    table = GameTable(reader, game, f"{game}/play/?seed=24")
    heading = table.find(".ks-task-text")
    table.deal(pace="wait")
    expect(heading).to_have_text("Deal number 24")
    table.wait(COUNTDOWN)
    expect(heading).to_have_text("Tap one of your cards, then tap where it goes.")
    table.make(computer_move(table.match.setup.game, table.match.position, 1).action)
    expect(heading).to_have_text("Deal number 24")


def test_spit_with_no_clock_is_played_round_after_round_to_the_end(reader):
    table = GameTable(reader, "spit", "spit/play/?seed=24")
    table.deal(pace="wait")
    table.wait(COUNTDOWN)
    table.wait(3 * LONGEST_THOUGHT)
    assert table.saved["moves"] == ["1 flip"]
    play_with_a_reload(table, 10)
    assert sum("claim" in move for move in table.saved["moves"]) > 1
    expect(table.control("game_again")).to_have_text("Play again")
    reader.spare_the_engine()
    expect(reader.visit("spit/play/").locator(".ks-setup [type=submit]")).to_be_visible()


def test_vandtia_is_played_from_the_swap_to_the_last_card_and_again(reader):
    table = GameTable(reader, "vandtia", "vandtia/play/?seed=6&seats=3")
    widths = [each.bounding_box()["width"] for each in table.page.locator("[name=seats]").all()]
    assert max(widths) - min(widths) < 1
    table.deal()
    assert len(table.match.position.seats) == 3
    expect(table.find(".ks-task-text")).to_contain_text("Then say “Ready”.")
    table.hand.tap(table.at("stock"))
    table.settle()
    expect(table.answer.locator("a")).to_have_attribute("href", f"{reader.site}vandtia/#start")
    for _ in range(3):
        table.press("hint")
    expect(table.find(".ks-finger")).to_be_visible()

    play_with_a_reload(table, 15)
    table.control("game_again").click()
    expect(table.root).to_have_attribute("data-state", "playing")
    assert table.saved["moves"] == []
    assert reader.queries == {"seed": str(table.saved["setup"]["seed"]), "seats": "3"}
    language = table.page.locator(".ks-language").first
    language.focus()
    assert language.get_attribute("href") == table.page.url.replace("/vandtia/", "/nb/vandtia/")


def test_a_race_can_be_paused_is_not_lost_with_the_worker_and_forgives_a_lost_pile(reader):
    table = GameTable(reader, "speed", "speed/play/?seed=4")
    table.deal(pace="quick")
    table.wait(COUNTDOWN)

    table.press("pause")
    table.wait(3 * LONGEST_THOUGHT)
    table.press("game_resume")
    table.hide()
    table.hide(False)
    table.wait(3 * LONGEST_THOUGHT)
    expect(table.find(".ks-curtain b")).to_have_text("Paused")
    assert table.saved["moves"] == ["1 flip"]
    table.press("game_resume")
    table.wait(COUNTDOWN)

    match = table.match
    theirs = match.computer_wish()
    mine = next(
        m for m in match.setup.game.legal_moves(match.position, 1) if m.number == theirs.number
    )
    crashing = reader.engine_worker
    crashing.evaluate("self.onmessage = () => { throw new Error('Crashed on purpose.') }; 0")
    reader.foresee("Crashed on purpose")
    table.wait(1400)
    assert table.saved["moves"] == ["1 flip", str(theirs)]
    assert reader.engine_worker is not crashing
    table.make(mine.action)
    expect(table.answer).to_have_attribute("data-answer", "note")
    expect(table.answer).to_contain_text("That's no mistake.")


def test_two_fingers_on_one_pile_lose_and_double_no_card(reader):
    table = GameTable(reader, "speed", "nb/speed/play/?seed=4")
    table.deal(opponent="friend", match=True)
    table.wait(COUNTDOWN)
    for end in (".ks-invitation", ".ks-task-text[data-far]"):
        expect(table.find(end)).to_be_visible()
        expect(table.find(end)).to_contain_text("din halvdel av bunken. Dere deler skjerm")
    plates = [f"Spiller {seat} 0 av 25 poeng" for seat in (2, 1)]
    expect(table.find(".ks-nameplate")).to_have_text(plates)
    position, game = table.match.position, table.host.game
    shown = {str(zone) for zone in position.piles if table.faces(str(zone))}
    assert shown == {"hand-1", "hand-2", "centre-1", "centre-2"}
    near, far = next(
        (first, second)
        for first in game.legal_moves(position, 1)
        for second in game.legal_moves(position, 2)
        if first.cards and first.number == second.number
    )

    pile = table.hand.aim(table.at(f"centre-{near.number}") + " > .ks-card")
    starts = [table.hand.aim(table.at(f"hand-{m.seat}", str(m.cards[0]))) for m in (near, far)]
    session = table.page.context.new_cdp_session(table.page)
    for kind, share in (
        ("touchStart", 0),
        ("touchMove", 0.3),
        ("touchMove", 0.6),
        ("touchMove", 1),
    ):
        points = [
            {"id": finger, "x": x + (pile[0] - x) * share, "y": y + (pile[1] - y) * share}
            for finger, (x, y) in enumerate(starts)
        ]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(table.find(".ks-dragged")).to_have_count(2)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(table.answer).to_contain_text("ikke noe galt")
    table.settle()

    assert table.saved["moves"] in (["1 flip", str(near)], ["1 flip", str(far)])
    after = table.match.position
    assert Counter(card for pile in after.piles.values() for card in pile) == Counter(DECK)
    for seat in (1, 2):
        held = next(pile for zone, pile in after.piles.items() if str(zone) == f"hand-{seat}")
        assert sorted(table.faces(f"hand-{seat}")) == sorted(map(str, held))


def test_a_saved_game_that_cannot_be_read_and_a_bad_link_are_told_and_nothing_is_lost(reader):
    game = {"setup": {"game": "vandtia", "seed": 1}, "pace": "turns", "moves": ["1 pickup"]}
    stored = json.dumps({"version": 1, "data": {"game": game}})
    reader.store("game.vandtia", stored)
    notice = reader.visit("vandtia/play/").locator(".ks-game-notice")
    expect(notice).to_contain_text("could not be opened")

    reader.visit("vandtia/play/?seed=<b>x&seats=11")
    expect(notice).to_contain_text("“seed=<b>x” could not be used")
    expect(notice).to_contain_text("“seats=11” could not be used")
    assert reader.stored("game.vandtia") == stored


def test_two_people_slap_their_own_halves_and_the_victory_call_wins(reader):
    setup = {"game": "spit", "seed": 24, "seats": 2, "people": 2}
    store_game(reader, setup, until=lambda position: position.round_ended)
    table = GameTable(reader, "spit", "spit/play/")
    table.press("game_resume")
    table.wait(COUNTDOWN)
    pile = table.page.locator(table.at("centre-1")).bounding_box()
    table.page.touchscreen.tap(pile["x"] + pile["width"] / 2, pile["y"] + pile["height"] / 5)
    expect(table.answer).to_contain_text("Player 2 takes")
    assert table.saved["moves"][-1] == "2 claim 1"

    setup = {"game": "speed", "seed": 7, "seats": 2, "people": 1, "rules": {"victory_call": True}}
    store_game(reader, setup, until=lambda position: not position.cards_left(1))
    table.game = "speed"
    reader.visit("speed/play/")
    table.control("game_resume").click()
    table.wait(COUNTDOWN)
    table.page.get_by_role("button", name="Stress!").click()
    expect(table.find(".ks-result")).to_have_text("You win!")


def test_a_saved_race_waits_paused_however_late_the_engine_answers(reader):
    setup = {"game": "speed", "seed": 7, "seats": 2, "people": 1, "clock": True}
    store_game(reader, setup, until=lambda position: position.started)
    reader.slow_down(1000)
    table = GameTable(reader, "speed", "speed/play/")
    table.press("game_resume")
    expect(table.find(".ks-curtain b")).to_have_text("3")
    assert table.saved["moves"] == ["1 flip"]


def store_game(reader, setup, until):
    """Save a game in which seat 1 has been the quicker, up to the position wanted."""
    match, moves = Match.dealt(read_setup(SHIPPED, Field(setup))), []
    while not until(match.position):
        wishes = (computer_move(match.setup.game, match.position, seat) for seat in (1, 2))
        moves.append(next(filter(None, wishes)))
        match, _ = match.make(moves[-1])
    game = {"setup": setup, "pace": "slow", "moves": list(map(str, moves))}
    reader.store(f"game.{setup['game']}", json.dumps({"version": 1, "data": {"game": game}}))


def test_the_coach_is_a_switch_that_a_reload_keeps_and_a_refusal_is_noted_for_practice(reader):
    table = GameTable(reader, "speed", "speed/play/?seed=24")
    table.deal(pace="wait")
    table.wait(COUNTDOWN)
    switch, finger = table.find("[name=coach]"), table.find(".ks-finger")
    expect(finger).to_have_count(0)
    switch.check()
    expect(table.find(".ks-task-text")).to_contain_text("is one step from")
    expect(finger).to_be_visible()

    table.reload()
    table.press("game_resume")
    expect(switch).to_be_checked()
    switch.uncheck()
    expect(table.root).not_to_have_attribute("data-coaching", "")
    expect(finger).to_have_count(0)
    assert "coach" not in table.saved

    table.make("draw")
    expect(table.answer).to_have_attribute("data-answer", "refused")
    assert [*json.loads(reader.stored("learning"))["data"]["speed"]["rules"]] == ["speed.refill"]


def test_when_both_are_stuck_the_button_says_to_turn_the_reserves_and_points(reader):
    setups = (read_setup(SHIPPED, Field({"game": "speed", "seed": seed})) for seed in range(1, 500))
    setup = next(each for each in setups if both_start_stuck(each))
    table = GameTable(reader, "speed", f"speed/play/?seed={setup.seed}")
    table.deal(pace="wait")
    table.wait(COUNTDOWN)
    for _ in range(2):
        table.make("wait")
        expect(table.answer).to_contain_text("reserve")
        expect(table.find("[data-zone^=reserve] .ks-hinted")).to_be_visible()


def both_start_stuck(setup):
    game, dealt = setup.game, Match.dealt(setup).position
    started = game.play(dealt, game.starting_move(dealt)).position
    return all(game.is_stuck(started, seat) for seat in (1, 2))
