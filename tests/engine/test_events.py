"""What a move reports: each event's kind, rule and seat, and where its cards went."""

from tests.engine.test_speed import speed
from tests.engine.test_spit import player, spit
from tests.engine.test_vandtia import vandtia


def told(table, move):
    return [(event.kind, event.rule, event.seat) for event in table.play(move).events]


def routes(event):
    return [
        f"{t.card} {t.source.zone}[{t.source.index}] {t.target.zone}[{t.target.index}]"
        for t in event.transfers
    ]


def test_a_stress_play_names_the_rule_that_let_it_fit():
    table = speed("2C AD KS 7H 8D", "3C 9C", rules={"same_rank": True})
    assert told(table, "1 play KS 2") == [("played", "speed.one-rank", 1)]
    assert routes(table.events[0]) == ["KS hand-1[2] centre-2[1]"]
    assert told(table, "1 play AD 2") == [("played", "speed.ace", 1)]
    assert told(table, "1 play 2C 2") == [("played", "speed.ace", 1)]
    assert told(table, "1 play 7H 1") == [("played", "speed.same-rank", 1)]
    assert told(table, "1 play 8D 1") == [("played", "speed.one-rank", 1), ("won", "speed.win", 1)]


def test_the_stress_start_turns_cards_over_where_they_lie():
    table = speed("8D", started=False)
    assert told(table, "2 flip") == [("turned", "speed.start", None)]
    assert routes(table.events[0]) == ["7S centre-1[0] centre-1[0]", "QH centre-2[0] centre-2[0]"]


def test_a_stress_reshuffle_comes_before_the_turn():
    table = speed("2H", centre=["7S", "4D QH"])
    assert told(table, "1 flip") == [
        ("shuffled", "speed.reshuffle", None),
        ("turned", "speed.stall", None),
    ]
    assert [routes(event) for event in table.events] == [
        ["4D centre-2[0] reserve-1[0]"],
        ["4D reserve-1[0] centre-1[1]"],
    ]


def test_a_draw_can_block_stress():
    table = speed({"draw": "3H"})
    assert told(table, "1 draw") == [
        ("drew", "speed.refill", 1),
        ("blocked", "speed.blocked", None),
    ]
    assert routes(table.events[0]) == ["3H draw-1[0] hand-1[0]"]


def test_a_spit_shift_uncovers_the_card_beneath():
    table = spit(player("8D 3D"), player("2C"))
    assert told(table, "1 shift 3D 4") == [
        ("shifted", "spit.spaces", 1),
        ("uncovered", "spit.own-cards", 1),
    ]
    assert [routes(event) for event in table.events] == [
        ["3D layout-1-1[1] layout-1-4[0]"],
        ["8D layout-1-1[0] layout-1-1[0]"],
    ]


def test_a_spit_round_ends_and_is_claimed_and_laid_out():
    table = spit(player("8D"), player("2C", reserve="?x20"))
    assert told(table, "1 play 8D 1") == [
        ("played", "spit.one-rank", 1),
        ("round_ended", "spit.slap", None),
    ]
    assert told(table, "2 claim 2") == [
        ("claimed", "spit.slap", 2),
        ("claimed", "spit.slap", 1),
        ("laid_out", "spit.few-cards", None),
    ]
    assert routes(table.events[0]) == ["QH centre-2[0] reserve-2[20]"]


def test_a_ten_is_played_and_burned_before_the_refill():
    table = vandtia("3D 10S 4D", pile="KH", stock="8S 9S")
    assert told(table, "1 play 10S") == [
        ("played", "vandtia.ten", 1),
        ("burned", "vandtia.ten", 1),
        ("drew", "vandtia.refill", 1),
        ("kept_turn", "vandtia.ten", 1),
    ]
    assert [routes(event) for event in table.events] == [
        ["10S hand-1[1] pile[1]"],
        ["KH pile[0] burned[0]", "10S pile[1] burned[1]"],
        ["9S stock[1] hand-1[2]"],
        [],
    ]


def test_twin_cards_come_from_two_spots():
    table = vandtia("8S 3D 8S", "4C", "4C", "5C", "5C", "6C")
    assert told(table, "1 play 8S 8S") == [("played", "vandtia.several", 1)]
    assert routes(table.events[0]) == ["8S hand-1[0] pile[0]", "8S hand-1[2] pile[1]"]


def test_swapped_cards_take_each_others_spots():
    table = vandtia({"hand": "KS 9D", "open": "3S 4S"}, turn="swap").play("1 swap KS 4S")
    assert routes(table.events[0]) == ["KS hand-1[0] open-1[1]", "4S open-1[1] hand-1[0]"]


def test_a_failed_hidden_card_is_shown_before_it_is_taken():
    table = vandtia({"hidden": "9S 4S"}, pile="KH")
    assert told(table, "1 blind 2") == [
        ("turned", "vandtia.hidden-cards", 1),
        ("picked_up", "vandtia.hidden-cards", 1),
    ]
    assert routes(table.events[0]) == ["4S hidden-1[1] pile[1]"]


def test_taking_the_pile_is_put_down_to_a_last_card_only_if_it_is_one():
    assert told(vandtia("AS", pile="8H"), "1 pickup") == [("picked_up", "vandtia.last-card", 1)]
    assert told(vandtia("AS"), "1 pickup") == [("passed", "vandtia.last-card", 1)]
    with_stock = vandtia("AS", pile="8H", stock="KS", on=["free_pickup"])
    assert told(with_stock, "1 pickup") == [("picked_up", "vandtia.pick-up", 1)]


def test_playing_to_the_last_has_a_winner_and_then_a_loser():
    table = vandtia("4S", "5S", "6S", on=["play_to_last"])
    assert told(table, "1 play 4S")[1:] == [("won", "vandtia.win", 1)]
    assert told(table, "2 play 5S")[1:] == [
        ("went_out", "vandtia.win", 2),
        ("lost", "vandtia.win", 3),
    ]


def test_a_burn_can_block_vandtia():
    assert told(vandtia("10S AS", "2S", pile="8H"), "1 play 10S")[1:] == [
        ("burned", "vandtia.ten", 1),
        ("blocked", "vandtia.blocked", None),
    ]
