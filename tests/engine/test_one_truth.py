"""Under any house rules, what the engine says agrees with what it does."""

import re
from functools import cache
from random import Random

import pytest

from cardrules.core.cards import JOKER, Rank
from cardrules.core.game import Refusal
from cardrules.core.house_rules import settings_of
from cardrules.core.registry import SHIPPED
from cardrules.core.wording import Wording
from cardrules.matches.coach import Coach
from cardrules.matches.host import Host, Turn
from cardrules.matches.match import Match, Setup
from cardrules.tutor.tries import tries
from tests.benchmarks.playouts import tossed_rules
from tests.engine.support import Table
from tests.tutorials.support import CATALOGUES, LANGUAGES

HOUSES = range(1, 41)
# For each game: words that recite a rule, and the house rules under which that rule is in force.
CLAIMS = {
    "speed": {
        "one higher or one lower|only if you have agreed|may not go on": lambda h: not h.same_rank,
        "or the same as|rank fits too|may go on another": lambda h: h.same_rank,
        "No shout|You win when|draw pile are gone, so|pile left, and": lambda h: not h.victory_call,
        "^Shout|must shout|to shout|shouted": lambda h: h.victory_call,
    },
    "spit": {
        "one higher or one lower|can't go on.*have the same rank": lambda h: not h.same_rank,
        "or the same as": lambda h: h.same_rank,
        "It needs an empty|only to an empty|^Move a top card": lambda h: not h.stack_ranks,
        "onto the same rank|onto another|needs the same|stack": lambda h: h.stack_ranks,
    },
    "vandtia": {
        "(?i)takes? a chance(?!, since)|for a chance": lambda h: not h.no_chance,
        "no stock": lambda h: not h.no_chance,
        "and no stock\\?": lambda h: not h.free_pickup,
        "fits\\? Take a chance:": lambda h: not (h.free_chance or h.free_pickup),
        "no chance card": lambda h: h.no_chance,
        "Too low!|always fits": lambda h: not h.lower,
        "same or lower": lambda h: h.lower,
        "shows through|still counts": lambda h: h.see_through or h.jokers,
        "No rank is see-through|no jokers": lambda h: not h.jokers,
        "clockwise round|always goes clockwise": lambda h: not h.reverse,
        "direction of play turns": lambda h: h.reverse,
        "miss(es)? a turn": lambda h: h.skip,
        "can't go out|may not be an ace|Nobody (may|can) go": lambda h: not h.finish_on_special,
        "lowest card, so|lowest card and|card begins.$": lambda h: not h.start_from_three,
        "kind on top": lambda h: h.four_across_turns,
        "a seven goes on anything": lambda h: h.sevens_reset,
        "^The first player with no cards wins.$": lambda h: not h.play_to_last,
    },
    "eights": {
        "fits\\? Draw|only when": lambda h: not h.free_draw,
        "one card at a time, even|stock, one card at a time": lambda h: h.draw_limit != 1,
        "raw one card from": lambda h: h.draw_limit == 1,
        "Some families|last card may be": lambda h: h.finish_on_eight,
        "can't go out": lambda h: not h.finish_on_eight,
        "[Pp]lay one card at a time": lambda h: not h.several,
        "^Cards of one rank|may go together": lambda h: h.several,
    },
}


def wording(game, house, language="en"):
    return Wording(CATALOGUES[language], game, 1, 2, house)


def ranks_named(text, language):
    one = (
        CATALOGUES[language][f"referee.rank.one.{rank.name.lower()}"]
        for rank in Rank.__members__.values()
    )
    named = zip(Rank.__members__.values(), one, strict=True)
    return {rank for rank, words in named if re.search(rf"(?i)\b{words}\b", text)}


def ranks_accepted(house, rest, pile):
    """Those that a player may lay on the pile, holding the rest too."""
    ranks = [*Rank, *[Rank.JOKER] * house.jokers]
    cards = {rank: str(JOKER) if rank is Rank.JOKER else f"{rank.label}H" for rank in ranks}

    def is_accepted(card):
        players = [{"hand": f"{card} {rest}"}, {"hand": "4C 5C 6C"}]
        table = Table("vandtia", house.switches(), players=players, pile=pile)
        return f"1 play {card}" in table.legal

    return {rank for rank, card in cards.items() if is_accepted(card)}


@pytest.mark.parametrize("seed", HOUSES[:20])
def test_the_ranks_that_a_sentence_lists_are_the_engines(seed):
    house = tossed_rules("vandtia", seed)
    on_an_ace = ranks_accepted(house, "4D", "AS")
    barred = ranks_accepted(house, "4D", "") - ranks_accepted(house, "", "")
    for language in LANGUAGES:
        words = wording("vandtia", house, language)
        lists = {"rules.ace": on_an_ace, "rules.last-card": barred}
        lists |= {"coach.last-card.picked_up": barred} if barred else {}
        if language == "nb" and on_an_ace == {Rank.TWO, Rank.TEN, Rank.ACE}:
            del lists["rules.ace"]  # It lists them with no articles.
        for power in ("lower", "see_through", "skip", "reverse"):
            rank = getattr(house, power)
            lists[f"rules.{power.replace('_', '-')}"] = {rank} if rank else set()
        assert {key: ranks_named(words.say(key), language) for key in lists} == lists


@cache
def said(name, seed, language="en"):
    """All that a careless player hears in a game: each sentence, with its kind."""
    game, random = SHIPPED[name], Random(seed)
    setup = Setup(game, tossed_rules(name, seed), seed, clock=False, scores=(0, 0), first=True)
    host, turn, heard = Host(setup, CATALOGUES[language]), Turn(Match.dealt(setup)), []
    topics = []
    for step in range(60):
        match, words = turn.match, host.wording
        if tip := Coach(host, topics).tip(turn):
            heard.append(("coach", tip.text))
            topics += tip.topics
        if match.outcome:
            break
        if step % 4 == 0:
            heard.append(("hint", words.rule(host.hint(match).rule)))
            moves = tries(game, match.position, host.sight(match.position), dragged=True)
            refusals = filter(None, (game.check(match.position, move) for move in moves))
            heard += (("refusal", words.refusal(each)) for each in refusals)
        move = random.choice(game.legal_moves(match.position))
        made = match.make(move)
        assert not isinstance(made, Refusal)
        heard += (("event", each) for each in host.narrate([made[1]]))
        turn = Turn(made[0], moves=[move], played=[made[1]])
    return set(heard)


def assert_in_force(name, house, sentences):
    for claim, holds in CLAIMS[name].items():
        assert holds(house) or not [*filter(re.compile(claim).search, sentences)], house


@pytest.mark.parametrize("name", SHIPPED)
def test_no_rule_or_switch_recites_a_rule_that_is_not_in_force(name):
    for house in (tossed_rules(name, seed) for seed in HOUSES):
        words = wording(name, house)
        rules = [words.rule(rule) for rule in SHIPPED[name].rules]
        in_force = (each for each in rules if not each.startswith("With this house rule"))
        assert_in_force(name, house, [*in_force, *map(words.setting, settings_of(house))])


@pytest.mark.parametrize("name", SHIPPED)
def test_nothing_that_is_said_in_a_game_recites_a_rule_that_is_not_in_force(name):
    for seed in HOUSES[: 6 if name == "vandtia" else 4]:
        heard = said(name, seed)
        assert {kind for kind, _ in heard} == {"coach", "hint", "refusal", "event"}
        assert_in_force(name, tossed_rules(name, seed), [text for _, text in heard])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SHIPPED)
def test_refusals_and_the_coach_stay_brief(name, language):
    most = {"refusal": 15, "coach": 18}
    for kind, text in (each for seed in HOUSES[:3] for each in said(name, seed, language)):
        assert len(text.split()) <= most.get(kind, 25), text


def test_both_languages_overturn_the_same_texts():
    english, norwegian = (
        {key for key in CATALOGUES[each] if ".under." in key} for each in LANGUAGES
    )
    assert english == norwegian


@pytest.mark.parametrize(
    ("game", "rules", "rule", "words"),
    [
        ("vandtia", {"no_chance": True}, "pick-up", "No card that fits? Take the pile."),
        ("vandtia", {"no_chance": True, "free_pickup": True}, "pick-up", "instead of playing."),
        ("vandtia", {"no_chance": True, "free_chance": True}, "chance", "no chance card"),
        ("eights", {"draw_limit": 1, "free_draw": True}, "draw", "one card from the stock, even"),
        ("eights", {"draw_limit": False, "free_draw": True}, "pass", "once you have drawn"),
    ],
)
def test_a_rule_that_two_house_rules_change_is_worded_for_both(game, rules, rule, words):
    house = SHIPPED[game].house_rules(**rules)
    assert words in wording(game, house).rule(f"{game}.{rule}")
