"""Verdicts that were worked out from the rule book, not from the engine."""

import pytest

from cardrules.core.registry import SHIPPED
from cardrules.referee.questions import questions_of
from tests.referee.support import ask

# question | given | house rules turned the other way | headline | rule | in what happens next |
# the switches that change something
CASES = """
speed.fits | top=7 card=6 | | Yes! | one-rank | a five or a seven |
speed.fits | top=7 card=9 | | No. | one-rank | Take it back |
speed.fits | top=K card=A | | Yes! | ace | a two or a king |
speed.fits | top=A card=2 | | Yes! | ace | a three or an ace |
speed.fits | top=K card=2 | | No. | one-rank | Take it back |
speed.fits | top=7 card=7 | | No. | same-rank | Take it back | same_rank
speed.fits | top=7 card=7 | same_rank | Yes! | same-rank | a six, a seven or an eight | same_rank
speed.flip | tops=7,Q cards=2,4,9 | | Yes! | stall | each reserve |
speed.flip | tops=7,Q cards=2,K | | No. | stall | Play on |
speed.flip | tops=7,Q cards=7 | | Yes! | stall | each reserve | same_rank
speed.flip | tops=7,Q cards=2 short=someone | | No. | refill | Fill your hands |
speed.flip | tops=7,Q cards=2 reserves=gone | | Yes! | reshuffle | First shuffle |
speed.last | top=7 card=8 draw=gone | | Yes! | win | You win | victory_call
speed.last | top=7 card=8 draw=gone | victory_call | Only if you shout! | call | wins | victory_call
speed.last | top=7 card=8 draw=left | | No. | win | Draw and play on |
speed.last | top=7 card=9 draw=gone | | No. | one-rank | Take it back |
speed.race | top=7 first=8 second=6 | | The first card. | no-turns | last card goes back |
speed.race | top=7 first=8 second=9 | | Both stay. | no-turns | Play on |
speed.race | top=7 first=9 second=6 | | The last card. | no-turns | first card goes back |
speed.race | top=7 first=9 second=10 | | Neither. | no-turns | Both cards go back |
speed.race | top=7 first=8 second=8 | | The first card. | no-turns | goes back | same_rank
speed.draw | held=4 | | Yes! | refill | until you hold five |
speed.draw | held=5 | | No. | refill | Play a card |
speed.draw | held=2 draw=gone | | No. | refill | Play a card |
speed.draw | held=0 draw=gone | | No. | win | You win | victory_call
speed.begins | | | Both of you! | start | two single cards |
speed.next | | | Both of you! | no-turns | as soon as |
spit.fits | top=2 card=A | | Yes! | one-rank | a two or a king |
spit.fits | top=J card=J | | No. | one-rank | Take it back | same_rank
spit.flip | tops=7,Q cards=2,4 | | Yes! | stall | each reserve |
spit.flip | tops=7,Q cards=2,8 | | No. | stall | Play on |
spit.flip | tops=7,Q cards=2 space=someone | | No. | stall | empty place |
spit.flip | tops=7 cards=2 reserves=one | | Yes! | last-reserve | turns alone |
spit.flip | tops=7,Q cards=2 reserves=none | | No. | slap | centre are taken |
spit.last | top=7 card=8 middle=two | | Yes! | slap | first to slap |
spit.last | top=7 card=8 middle=theirs | | Yes! | win | you win the game |
spit.last | top=7 card=8 middle=mine | | Yes! | few-cards | lay out again |
spit.last | top=7 card=9 middle=two | | No. | one-rank | Take it back |
spit.race | top=K first=A second=Q | | The first card. | one-rank | last card goes back |
spit.pile | piles=two end=going | | No. | slap | play on |
spit.pile | piles=two end=theirs | | Yes! | slap | first to slap |
spit.pile | piles=two end=stuck | | Yes! | slap | first to slap |
spit.pile | piles=one end=mine | | No. | few-cards | other player takes |
spit.pile | piles=one end=theirs | | Yes! | few-cards | must take |
spit.pile | piles=one end=stuck more=me | | Yes! | few-cards | must take |
spit.pile | piles=one end=stuck more=other | | No. | few-cards | other player takes |
spit.pile | piles=one end=stuck more=tie_mine | | Yes! | few-cards | must take |
spit.pile | piles=one end=stuck more=tie_theirs | | No. | few-cards | other player takes |
spit.shift | under=cards place=empty | | Yes! | spaces | Turn up |
spit.shift | under=nothing place=empty | | No. | spaces | Leave the card |
spit.shift | under=cards place=taken | | No. | spaces | Leave the card |
spit.shift | under=cards place=taken | stack_ranks | No. | spaces | Leave the card |
spit.shift | under=cards place=same | | No. | spaces | Leave the card | stack_ranks
spit.shift | under=cards place=same | stack_ranks | Yes! | stack | Turn up | stack_ranks
spit.shift | under=nothing place=same | stack_ranks | Yes! | stack | now empty | stack_ranks
spit.flip | tops=7,Q cards=2,4,2 | stack_ranks | Yes! | stall | each reserve |
spit.begins | | | Both of you! | start | Each of you turns |
spit.begins | reserves=one | | Both of you! | start | turns one card |
spit.next | | | Both of you! | one-rank | as soon as |
vandtia.fits | top=9 card=9 | | Yes! | equal-or-higher | next player |
vandtia.fits | top=9 card=8 | | No. | equal-or-higher | Take it back |
vandtia.fits | top=none card=3 | | Yes! | equal-or-higher | next player |
vandtia.fits | top=K card=A | | Yes! | equal-or-higher | can't go out on an ace |
vandtia.fits | top=A card=K | | No. | equal-or-higher | Take it back |
vandtia.fits | top=A card=2 | | Yes! | two | go again | two_plays_again
vandtia.fits | top=A card=2 | two_plays_again | Yes! | two | next player | two_plays_again
vandtia.fits | top=A card=10 | | Yes! | ten | burns. You go again |
vandtia.fits | top=K card=7 | | No. | equal-or-higher | Take it back | sevens_reset
vandtia.fits | top=7 card=3 | sevens_reset | Yes! | seven | next player | sevens_reset
vandtia.last | top=5 cards=K | | Yes! | win | game is over | play_to_last
vandtia.last | top=5 cards=A | | No. | last-card | take the pile | finish_on_special
vandtia.last | top=none cards=10 | | No. | last-card | you pass | finish_on_special
vandtia.last | top=5 cards=2,2 | | No. | last-card | a two on its own | finish_on_special
vandtia.last | top=K cards=5 | | No. | equal-or-higher | take the pile |
vandtia.last | top=5 cards=7 | | Yes! | win | you win | sevens_reset play_to_last
vandtia.last | top=5 cards=A lies=hidden | | No. | last-card | the whole pile | finish_on_special
vandtia.last | top=5 cards=5 lies=hidden | | Yes! | win | you win | hidden_must_beat play_to_last
vandtia.pile | top=K left=table cards=4,9 | | Yes! | pick-up | take the pile. Then it is the next |
vandtia.pile | top=K left=table cards=4,A | | No. | pick-up | Play a card | free_pickup
vandtia.pile | top=K left=stock cards=4 | | No. | chance | Turn the top | no_chance free_pickup
vandtia.pile | top=K left=stock cards=A | free_pickup | Yes! | pick-up | You take | free_pickup
vandtia.pile | top=K left=nothing cards=A | | Yes! | last-card | You take | finish_on_special
vandtia.pile | top=K left=nothing cards=A,A | | No. | pick-up | Play a card | free_pickup
vandtia.chance | top=K cards=4,9 | | Yes! | chance | top card of the stock | no_chance
vandtia.chance | top=K cards=4,10 | | No. | chance | Play a card | free_chance
vandtia.chance | top=K cards=4 stock=gone | | No. | chance | take the pile |
vandtia.burn | top=8 lying=3 cards=8 | | Yes! | four-of-a-kind | go again | four_across_turns
vandtia.burn | top=8 lying=2 cards=8 | | No. | four-of-a-kind | next player | skip
vandtia.burn | top=none cards=8,8,8,8 | | Yes! | four-of-a-kind | go again |
vandtia.burn | top=9 lying=1 cards=8,8,8,8 | | No. | equal-or-higher | Take it back |
vandtia.burn | top=A lying=1 cards=10 | | Yes! | ten | go again |
vandtia.burn | top=4 lying=1 cards=8,9 | | No. | several | Take it back |
vandtia.burn | top=K lying=3 cards=K,K decks=2 | | Yes! | four-of-a-kind | again | four_across_turns
vandtia.hidden | top=9 card=9 | | Yes! | hidden-cards | next player | hidden_must_beat
vandtia.hidden | top=9 card=4 | | No. | hidden-cards | the whole pile |
vandtia.hidden | top=9 card=10 | | Yes! | hidden-cards | burns |
vandtia.begins | cards=5,3,K | | Player 2. | start | any card |
vandtia.begins | cards=2,3 | | Player 1. | start | any card | start_from_three
vandtia.begins | cards=10,A | start_from_three | Player 2. | start | any card | start_from_three
vandtia.begins | cards=9,4,4 | | Whoever has the heart. | start | heart, player 2 begins |
vandtia.begins | cards=4,4,4,4 | | Whoever has the heart. | start | any card |
vandtia.next | did=play cards=K | | The next player. | turns | clockwise |
vandtia.next | did=play cards=2 | | The same player. | two | any card | two_plays_again
vandtia.next | did=play cards=10 | | The same player. | ten | any card |
vandtia.next | did=play cards=7 | sevens_reset | The next player. | turns | clockwise |
vandtia.next | did=fourth | | The same player. | four-of-a-kind | any card | four_across_turns
vandtia.next | did=pile | | The next player. | pick-up | clockwise |
eights.fits | top=7H card=KH | | Yes! | match | next player |
eights.fits | top=7H card=7C | | Yes! | match | next player |
eights.fits | top=7H card=KD | | No. | match | Take it back |
eights.fits | top=7H card=8C | | Yes! | eight | Name the suit |
eights.fits | top=7H card=8C | finish_on_eight | Yes! | eight | can't go out on an eight |
eights.fits | top=8H suit=C card=5C | | Yes! | eight | next player |
eights.fits | top=8H suit=C card=5H | | No. | eight | Take it back |
eights.fits | top=8H suit=S card=8D | | Yes! | eight | Name the suit |
eights.fits | top=8H suit=none card=5H | | Yes! | match | next player |
eights.fits | top=8H suit=none card=5C | | No. | match | Take it back |
eights.draw | top=7H drawn=0 cards=2C,KS | | Yes! | draw | draw again | draw_limit free_draw
eights.draw | top=7H drawn=2 cards=2C,KS,3D | | Yes! | draw | you pass | draw_limit draw_limit
eights.draw | top=7H drawn=3 cards=2C,KS,3D,4D | | No. | draw | Say pass | draw_limit
eights.draw | top=7H drawn=0 cards=2C,7S | | No. | draw | Play a card | free_draw
eights.draw | top=7H drawn=0 cards=2C,7S | free_draw | Yes! | draw | or pass | free_draw draw_limit
eights.draw | top=7H drawn=0 cards=8S | | No. | draw | Play a card | finish_on_eight free_draw
eights.draw | top=7H drawn=0 cards=2C stock=nothing | | No. | draw | Say pass |
eights.draw | top=7H drawn=0 cards=2C stock=gone | | Yes! | reshuffle | shuff | draw_limit free_draw
eights.pass | top=7H drawn=0 cards=2C | | No. | pass | Draw a card |
eights.pass | top=7H drawn=0 cards=2C stock=gone | | No. | pass | First shuffle |
eights.pass | top=7H drawn=0 cards=2C stock=nothing | | Yes! | pass | next player |
eights.pass | top=7H drawn=1 cards=2C,KS | | No. | pass | Draw a card | draw_limit free_draw
eights.pass | top=7H drawn=3 cards=2C,KS,3D,4D | | Yes! | pass | next player | draw_limit
eights.pass | top=7H drawn=3 cards=2C,KS,3D,4H | | No. | pass | Play a card | free_draw
eights.last | top=7H cards=KH | | Yes! | win | You win |
eights.last | top=7H cards=KS | | No. | match | Draw a card |
eights.last | top=7H cards=8S | | Yes! | win | You win | finish_on_eight
eights.last | top=7H cards=8S | finish_on_eight | No. | last-card | Draw a card | finish_on_eight
eights.last | top=7H cards=KS,KH | | No. | several | Play a card | several free_draw
eights.last | top=7H cards=KS,KH | several | Yes! | win | You win | several
eights.several | top=7H cards=KH,KS | | No. | several | Take them back | several
eights.several | top=7H cards=KH,KS | several | Yes! | several | K♠ ends on top | several
eights.several | top=7H cards=KS,KH | several | No. | match | Play K♥ first | several
eights.several | top=7H cards=KH,QH | several | No. | several | Take them back |
eights.several | top=7H cards=8H,8S | several | No. | several | Take them back |
eights.stock | stock=gone | | Shuffle the pile. | reshuffle | top card stays |
eights.stock | stock=nothing | | Play on without it. | draw | passes |
eights.next | did=deal | | Player 1. | turns | next player |
eights.next | did=play | | The next player. | turns | clockwise |
eights.next | did=eight | | The next player. | turns | named suit |
eights.next | did=draw | | The same player. | turns | play a card or pass |
eights.next | did=pass | | The next player. | turns | clockwise |
eights.points | cards=8,K,10,A,4 | | 75 points. | points | An eight is 50 |
eights.points | cards=A | | 1 point. | points | an ace 1 |
"""
ROWS = [[cell.strip() for cell in row.split("|")] for row in CASES.strip().splitlines()]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: " ".join(row[:3]))
def test_the_verdict_is_the_rule_books(row):
    question, given, flipped, headline, rule, sequel, switches = row
    game = SHIPPED[question.split(".")[0]]
    rules = {name: not game.house_rules().switches()[name] for name in flipped.split()}
    verdict = ask(question, given, **rules)
    assert (verdict["headline"], verdict["rule"]) == (headline, f"{game.name}.{rule}")
    assert sequel in verdict["next"]
    assert [change["switch"] for change in verdict["houseRules"]] == switches.split()
    assert bool(verdict["unchanged"]) != bool(switches)
    assert bool(verdict["judgedBy"]) == bool(flipped)


def test_every_question_has_a_case():
    declared = {f"{game}.{name}" for game in SHIPPED for name in questions_of(SHIPPED, game)}
    assert {row[0] for row in ROWS} == declared


def test_house_rules_are_told_both_ways_and_named():
    [allows] = ask("speed.fits", "top=7 card=7")["houseRules"]
    assert allows["text"] == "With the house rule “Same rank fits”: Yes!"
    verdict = ask("vandtia.fits", "top=K card=7", sevens_reset=True, two_plays_again=False)
    assert verdict["houseRules"][0]["text"] == "Without the house rule “Sevens reset”: No."
    assert verdict["judgedBy"] == (
        "Your house rules: “Sevens reset” and “Go again after a two” switched off."
    )


def test_cards_are_named_by_rank_in_each_language():
    assert ask("speed.fits", "top=8 card=A")["why"] == "An ace can't go on an eight."
    assert ask("speed.fits", "top=8 card=A", "nb")["why"] == "Et ess kan ikke legges på en åtter."
    assert ask("spit.flip", "tops=7,Q cards=2,8")["why"] == "An eight can still be played."
    assert ask("vandtia.begins", "cards=4,9,4")["why"].startswith("Players 1 and 3 tie")


def test_only_cards_whose_suits_were_told_are_named_with_them():
    assert ask("eights.fits", "top=7H card=KH", "nb")["why"] == "K♥ og 7♥ har samme farge."
    assert ask("eights.points", "cards=8")["why"] == "An eight counts 50."
    assert ask("eights.points", "cards=8,A,K")["why"] == "50 + 1 + 10 = 61."


def test_the_strip_marks_the_suit_and_the_ranks_that_would_fit():
    def fitting(given):
        strip = ask("eights.fits", given)["ranks"]["strip"]
        return [each["label"] for each in strip if each["fits"]]

    assert fitting("top=7H card=KD") == ["♥", "7", "8"]
    assert fitting("top=8H suit=C card=KD") == ["♣", "8"]


def test_cards_and_suits_are_read_as_people_type_them():
    plain = ask("eights.last", "top=8H suit=C cards=10C,10D", several=True)
    assert plain["kind"] == "yes"
    assert ask("eights.last", "top=♥\ufe0f8 suit=♣ cards=tc,10♦", several=True) == plain


def test_a_named_suit_counts_only_with_an_eight_on_top():
    assert ask("eights.fits", "top=7H suit=C card=2C")["kind"] == "no"


@pytest.mark.parametrize(
    ("question", "given", "english", "norwegian"),
    [
        ("vandtia.burn", "top=K lying=3 cards=K,K", "5 kings, but one deck", "5 konger, men én"),
        ("vandtia.burn", "top=K lying=3 cards=K,K,K,K,K,K decks=2", "only 8", "bare 8"),
        ("vandtia.begins", "cards=3,3,3,3,3", "5 threes", "5 treere"),
        ("vandtia.fits", "top=10 card=J", "can't stay on top", "kan ikke ligge øverst"),
        ("vandtia.burn", "top=K lying=4 cards=A", "burned the pile already", "allerede"),
        ("vandtia.last", "top=4 cards=K,K lies=hidden", "one at a time", "ett om gangen"),
        ("speed.flip", "tops=A,A cards=A,A,A", "5 aces", "5 ess"),
        ("speed.flip", "tops=A,A cards=4,4,4,4,5,5,5,5,6,6 short=someone", "full", "fulle"),
        ("spit.flip", "tops=A,A cards=4,4,4,4,5,5,5,5,6,6 space=someone", "no gap", "ingen tom"),
        ("spit.flip", "tops=7 cards=2", "only one of you", "bare én av dere"),
        ("eights.fits", "top=7H card=7H", "7♥ more than once", "7♥ mer enn én gang"),
        ("eights.last", "top=7H cards=KC,KC", "K♣ more than once", "K♣ mer enn én gang"),
        ("eights.fits", "top=7H card=JOKER", "a joker is not in", "ikke en joker med"),
        ("eights.points", "cards=JOKER", "no jokers", "ingen jokere"),
    ],
)
def test_an_impossible_table_is_told_what_is_wrong(question, given, english, norwegian):
    for language, words in (("en", english), ("nb", norwegian)):
        verdict = ask(question, given, language)
        assert verdict["kind"] == "impossible"
        assert words in verdict["why"]


def test_four_alike_may_lie_on_top_where_they_burn_only_if_played_at_once():
    verdict = ask("vandtia.burn", "top=K lying=4 cards=A", four_across_turns=False)
    assert (verdict["kind"], verdict["houseRules"]) == ("no", [])


@pytest.mark.parametrize(
    ("question", "given", "code"),
    [
        ("poker.fits", "", "unknown_game"),
        ("speed.burn", "", "unknown_choice"),
        ("speed.fits", "top=7", "missing"),
        ("speed.fits", "top=7 card=1", "unknown_rank"),
        ("speed.fits", "top=none card=2", "unknown_rank"),
        ("speed.fits", "top=7,8 card=2", "card_count"),
        ("speed.fits", "top=7 card=2 decks=2", "unknown_key"),
        ("speed.draw", "held=6", "unknown_choice"),
        ("eights.fits", "top=7 card=2H", "unknown_card"),
        ("eights.fits", "top=7H,8H card=2H", "card_count"),
        ("eights.fits", "top=8H card=2H", "missing"),
        ("eights.fits", "top=8H suit=red card=2H", "unknown_choice"),
    ],
)
def test_a_call_that_cannot_be_read_is_an_error(question, given, code):
    assert ask(question, given)["error"]["code"] == code
