"""Slips with decks, facts, choices, scores and races, and what gets only a notice."""

import re
from contextlib import nullcontext
from functools import partial
from logging import INFO

import pytest

from cardrules.bridge.drawing import strip_json
from cardrules.core.registry import SHIPPED
from cardrules.kit import DECK, Rank
from kortskole.checks.conformance import play, playouts
from kortskole.checks.conformance.person import _THIRD_PERSON
from kortskole.checks.conformance.watchdog import Watchdog
from kortskole.files.messages import shipped_catalogue
from kortskole.files.problems import ProblemsError
from kortskole.jobs import progress
from tests.additions.support import OwnProject
from tests.additions.test_game_faults import GAME, WORDS, method

WHIMS, DASH, WHIMS_WORDS = "games/whims.py", "games/dash.py", "messages/en/whims.yml"
KIT = "from cardrules.kit import"


@pytest.fixture(autouse=True)
def _short_games(monkeypatch, _briefly):
    """Few of these need more than the deal, and none needs the watchdog, which is slow."""
    monkeypatch.setattr(playouts, "Playout", partial(playouts.Playout, longest=20))
    monkeypatch.setattr(play, "_SAMPLES", 1)
    monkeypatch.setattr(Watchdog, "watching", lambda _: nullcontext())


@pytest.fixture
def whims(tmp_path):
    return OwnProject(tmp_path, games=["whims"])


@pytest.fixture
def notices(caplog):
    """Gives those of a project that has no fault."""

    def tell(project):
        caplog.clear()
        with caplog.at_level(INFO, progress.log.name):
            assert project.faults() == []
        told = [*map(str, project.additions().notices), *caplog.messages]
        return [each.removeprefix("Note: ").replace(f"{project.root}/", "") for each in told]

    return tell


def with_deck(echo, deck, name="deck(self, seats)"):
    echo.edit(GAME, KIT, f"{KIT} DECK, JOKER, Card, Suit,")
    echo.edit(GAME, *method(f"{name}: return {deck}"))


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("(*DECK, Card(Suit.SPADES, 15))", "holds Card(Suit.SPADES, 15), which is no card"),
        ("(*DECK[1:], Card(0, 2))", "holds Card(0, 2),"),
        ("(*DECK, Card(Rank.ACE, Suit.CLUBS))", "holds Card(Rank.ACE, Suit.CLUBS),"),
        ("(*DECK, Card(Suit.HEARTS, Rank.JOKER))", "holds Card(Suit.HEARTS, Rank.JOKER),"),
        ("(*DECK, Card(Suit.NONE, Rank.TWO))", "holds Card(Suit.NONE, Rank.TWO),"),
        ("DECK + JOKER", "holds Suit.NONE,"),
        ("range(52)", "holds 0,"),
        ("(*DECK, 'JOKER')", "holds 'JOKER',"),
        ("[[*DECK], [*DECK]]", "holds a list,"),
        ("()", "gives no cards"),
        ("None", "gives None."),
        ("(card for card in DECK)", "gives a generator."),
    ],
)
def test_a_deck_that_is_not_made_of_cards(echo, deck, words):
    with_deck(echo, deck)
    echo.assert_one_fault(GAME, "def deck", words)


def test_a_bad_deck_under_a_house_rule_is_named_by_any_command(echo):
    with_deck(echo, "DECK + (Card(0, 15),) * house.wild_aces", "deck_under(self, seats, house)")
    additions = echo.additions()
    game = additions.games["echo"]
    place = echo.place(GAME, "def deck_under")
    named = pytest.raises(
        ProblemsError, match=re.escape(f"{place}: “deck_under” holds Card(0, 15)")
    )
    with named, additions.blaming():
        game.write_position(game.deal(2, 0, game.house_rules(wild_aces=True)))


def test_a_deck_may_be_a_list(echo):
    with_deck(echo, "[*DECK, *DECK]")
    assert echo.faults() == []
    additions = echo.additions()
    wording = additions.texts.wording("en", "echo")
    strip = strip_json(additions.games["echo"], [*DECK], [Rank.TWO], [], wording)["strip"]
    assert [each["label"] for each in strip if each["fits"]] == ["2"]


def declared(text):
    return "    remembers_moves = True", f"    {text}"


FACTS, WISH = '("clockwise", "wish", "nudged", "nudges")', '"wish WISH", choices=("high", "low")'
SCORES = "[4 - len(position.cards_of(seat)) for seat in position.seats]"
OFFERED = '("high", "low") if move.cards in ((), (JOKER,)) else ()'
ORDER = "15 if card.rank == Rank.TEN else card.rank, card.suit"


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        (FACTS, '("wsih",)', "public_facts", "is no mark. Add a field of that name"),
        (FACTS, '("wish")', "public_facts", "with its comma"),
        ('"whom": Seat', '"whom": list[int]', "event_facts", "a goal cannot be written with"),
        ('"whom": Seat', '"rank": Rank', "event_facts", "a filter called “rank” already"),
        ('"whom": Seat', '"whom": Rank', "event_facts", "has the Seat"),
        ('{"whom": Seat, "wish": Literal["high", "low"]}', '("whom",)', "event_facts", "maps"),
        (
            "nudges: tuple[int, ...]",
            "nudges: tuple[int, int, int]",
            "nudges: ",
            "cannot be written",
        ),
        ("= (0, 0, 0)", "= (0, 0, 0, 0)", "public_facts", "has 4 numbers, but there are 3 seats"),
        ("mark(wish=move.choice)", "mark(wish=1)", "def carry_out", "set to the int 1"),
        (WISH, '"wish WISH", choices=(each for each in "ab")', "verbs", "not in a tuple"),
        (WISH, '"wish WISH", choices="high"', "verbs", "not in a tuple"),
        (WISH, '"wish WISH", choices=DECK', "verbs", "The choice 2S of “wish” cannot be written"),
        (WISH, '"wish WISH", choices=("very high",)', "verbs", "cannot be written"),
        (WISH, '"wish WISH", choices=("low", "Low")', "verbs", "from an earlier one"),
        (OFFERED, '("high", "odd")', "def choices_for", "The choice 'odd' is offered for “play”"),
        (OFFERED, "None", "def choices_for", "TypeError"),
        ("default=2", "default=3", "jokers: int", "default 3, which is not among its values"),
        ("default=Rank.QUEEN", 'default="Q"', "reverse: Rank", "not among its values"),
        ("one_of(0, 2, 4,", "one_of([0, 2, 4],", "house_rules =", "one_of(1, 3, False, default=3)"),
        (*declared("match_target = 0"), "match_target", "from 1 to 999"),
        (*declared('lowest_wins = "yes"'), "lowest_wins", "True or False"),
        (*declared('own_cards_rule = "whims.turn"'), "own_cards", "mean “whims.turns”?"),
        (ORDER, "{7: 1}[card.rank]", "{7: 1}", "KeyError"),
        (ORDER, "None", "def hand_order", "TypeError"),
        ("hand_order(self, card)", "hand_order(card)", "def hand_order", "hand_order(self, card)"),
        ('Area("bin"))', 'Area("bin", in_trick=True))', "table_areas", "to “seat_areas”"),
        ("(HAND,)", '(HAND, Area("t", row=2, in_trick=True))', "seat_areas", "Remove “row”"),
    ],
)
def test_a_slip_in_a_declaration(whims, old, new, at, words):
    whims.edit(WHIMS, old, new)
    whims.assert_one_fault(WHIMS, at, words)


@pytest.mark.parametrize(
    ("scores", "words"),
    [("[1, 2]", "(1, 2)"), ("[0.5] * 3", "(0.5,"), ("{1: 0, 2: 0, 3: 9}", "{1: 0,")],
)
def test_scores_that_are_not_a_number_for_each_seat(whims, scores, words):
    whims.edit(WHIMS, "dealt=4", "dealt=1")
    whims.edit(WHIMS, SCORES, scores)
    whims.assert_one_fault(WHIMS, "def seat_scores", f"The scores are {words}")


def test_a_lead_that_cannot_move_on(whims):
    whims.edit(WHIMS, *declared("lead_moves_on = True"))
    first = (
        'if move.seat > 1 and len(position[PILE]) == 1: return Refusal("whims.turns", "no_stock")'
    )
    whims.edit(
        WHIMS,
        '        if move.verb == "play":',
        f'        {first}\n        if move.verb == "play":',
    )
    whims.assert_one_fault(WHIMS, "lead_moves_on", "seat 2 must lead")


@pytest.mark.parametrize(
    ("mark", "missing"),
    [
        ("bool = False", "facts.extra.with"),
        ("Rank | None = None", "facts.extra"),
        ("str = ''", "facts.extra"),
    ],
)
def test_a_public_fact_needs_its_text_though_play_never_sets_it(whims, mark, missing):
    whims.edit(WHIMS, "    clockwise: bool", f"    extra: {mark}\n    clockwise: bool")
    whims.edit(WHIMS, FACTS, '("extra",)')
    [fault] = whims.faults()
    assert fault.startswith(f"{WHIMS_WORDS}:")
    assert f"The text “{missing}” is missing" in fault


@pytest.mark.parametrize(("zone", "is_secret"), [("STOCK", True), ("PILE", False)])
def test_a_public_fact_may_name_only_a_card_that_all_have_seen(whims, zone, is_secret):
    whims.edit(WHIMS, "    Button,", "    Button, Card,")
    whims.edit(WHIMS, "    clockwise: bool", "    last: Card | None = None\n    clockwise: bool")
    whims.edit(WHIMS, FACTS, '("last",)')
    whims.edit(WHIMS, "self.end_turn", f"table.mark(last=now.top({zone})); self.end_turn")
    whims.edit(WHIMS_WORDS, "facts:\n", 'facts:\n  last: "Last: {value}"\n')
    if is_secret:
        whims.assert_one_fault(WHIMS, "public_facts", "a card that some player has not seen")
    else:
        assert whims.faults() == []


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        *(
            ("    seat_areas", f"    {line}\n    seat_areas", line, words)
            for line, words in [
                ("lead_moves_on = True", "no lead to move on"),
                ("seat_counts = range(2, 5)", "for two players"),
                ("is_race = False; waiting_rule = 'dash.stall'", "has no turns"),
                ("refill_verb = 'draw'", "verbs are: play, flip"),
                ("position_type = TurnPosition", "a subclass of RacePosition"),
            ]
        ),
        ('"dash.stall", "dash.win"', '"dash.win"', "rules =", "told to wait by the rule"),
        ("self.end_move(table)", "pass", "def carry_out", "self.end_move(table)"),
    ],
)
def test_a_slip_in_a_race(tmp_path, old, new, at, words):
    dash = OwnProject(tmp_path, games=["dash"])
    dash.edit(DASH, "dealt=4", "dealt=1")
    dash.edit(DASH, KIT, f"{KIT} TurnPosition,")
    dash.edit(DASH, old, new)
    dash.assert_one_fault(DASH, at, words)


# Notices


@pytest.mark.parametrize("game", ["echo", "climb", "whims", "dash"])
def test_a_sound_game_gets_no_notice(tmp_path, notices, game):
    assert notices(OwnProject(tmp_path, games=[game])) == []


def test_an_event_with_no_you_is_noted_though_play_never_meets_it(echo, notices):
    echo.edit(WORDS, "refusals:", 'events: {blocked: "{who} takes the trick."}\nrefusals:')
    [notice] = notices(echo)
    place = echo.place(WORDS, "takes the trick")
    assert notice.startswith(f"{place}: “events.blocked” would tell the reader “you takes”.")


@pytest.mark.parametrize(("seat", "count"), [("move.seat", 1), ("move.seat % 2 + 1", 0)])
def test_a_refusal_with_no_you_is_noted_if_it_is_about_the_mover(echo, notices, seat, count):
    echo.edit(GAME, '"must_play")', f'"must_play", {{"seat": {seat}}})')
    echo.edit(WORDS, "No need to draw. You have", "No need. {Who} still has")
    assert ["“you still has”" in each for each in notices(echo)] == [True] * count


@pytest.mark.parametrize(
    ("text", "jars"),
    [
        ("{who} passes.", True),
        ("Oops, {who} doesn't follow suit.", True),
        ("{who} was too slow.", True),
        ("It is {who}'s trick.", True),
        ("{who} took the trick.", False),
        ("{who} must pass.", False),
        ("{who} always won.", False),
        ("That gives {who} points.", False),
        ("The trick goes to {who}.", False),
    ],
)
def test_which_sentences_need_a_you(text, jars):
    assert bool(_THIRD_PERSON.search(text)) == jars


@pytest.mark.parametrize("game", SHIPPED)
def test_our_own_events_have_their_you(game):
    ours = shipped_catalogue("en")
    events = {key: ours[key] for key in ours if key.startswith(f"{game}.events.")}
    for_all = [key for key in events if not {"other", "unseen"} & {*key.split(".")}]
    assert for_all
    assert [key for key in for_all if _THIRD_PERSON.search(events[key])] == []


@pytest.mark.parametrize(
    ("fact", "text", "is_noted"),
    [
        ("asked=move.seat % 2 + 1", "Ask {asked}.", True),
        ("victim=1", "Poor {victim}.", True),
        ("by=move.seat", "By {by}.", True),
        ("victim=1", "Poor player {victim}.", False),
        ("victim=Seat(1)", "Poor {victim}.", False),
        ("steps=1", "{steps} up.", False),
    ],
)
def test_a_seat_that_is_passed_as_a_number(echo, notices, fact, text, is_noted):
    echo.edit(GAME, KIT, f"{KIT} Seat,")
    echo.edit(GAME, "dealt=5", "dealt=12")
    echo.edit(GAME, "[(spot, PILE)]", f"[(spot, PILE)], {fact}")
    echo.edit(WORDS, "refusals:", f'events: {{played: "{text}"}}\nrefusals:')
    start = f"{echo.place(GAME, fact)}: “events.played” says the fact"
    assert [each.startswith(start) for each in notices(echo)] == [True] * is_noted


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        ("rests: int", "rests: float", "rests: float", "a position cannot be written with"),
        ('"points")', '"points")\n    def seat_scores(s, p): ...', "def seat_s", "Nothing asks"),
    ],
)
def test_a_declaration_that_does_less_than_it_seems_to(climb, notices, old, new, at, words):
    name = "games/climb/__init__.py"
    climb.edit(name, old, new)
    [notice] = notices(climb)
    assert notice.startswith(f"{climb.place(name, at)}: ")
    assert words in notice


def test_an_older_games_scores_may_be_anything(echo, notices):
    echo.edit(GAME, "    verbs =", '    outcome_keys = ("winner", "scores")\n    verbs =')
    ending = "{'winner': 1, 'scores': ['a']} if p[PILE][2:] else None"
    echo.edit(GAME, *method(f"outcome(self, p): return {ending}"))
    [notice] = notices(echo)
    assert notice.startswith(f"{echo.place(GAME, 'def outcome')}: The scores are ['a']")


def test_an_older_games_member_may_have_a_name_that_the_kit_has_taken(echo, notices):
    echo.edit(GAME, "    verbs =", '    public_facts = {"å": 3}\n    verbs =')
    echo.edit(
        GAME, *method('ended(self, p): return len(p[PILE]) > len("å") * self.public_facts["å"]')
    )
    echo.edit(GAME, *method("winner(self, p): return 2 if self.ended(p) else None"))
    places = [echo.place(GAME, each) for each in ("public_facts =", "def ended")]
    assert [each.partition(": ")[0] for each in notices(echo)] == places

    additions = echo.additions()
    game = additions.games["echo"]
    position = game.deal(2, 0, game.house_rules())
    while legal := game.legal_moves(position):
        position = game.play(position, legal[0]).position
    assert (game.outcome(position), len(position.piles[game.table_areas[1].of(None)])) == (
        {"winner": 2},
        4,
    )
    assert b"def ended(" not in additions.code.sources[GAME]


def test_a_chooser_may_not_follow_a_hidden_card(whims):
    peeking = '("high", "low")[: 1 + position.top(STOCK).rank % 2] if move.cards in'
    whims.edit(WHIMS, '("high", "low") if move.cards in', peeking)
    whims.edit(WHIMS, "position.top(STOCK).rank", "(position.top(STOCK) or JOKER).rank")
    whims.assert_one_fault(WHIMS, "def choices_for", "choices_for")


POWER = "    reverse: Rank = one_of(False, Rank.NINE, Rank.QUEEN, Rank.JOKER, default=Rank.QUEEN)"


def with_powers(whims, more="", words=""):
    whims.edit(WHIMS, "    one_of,\n", "    one_of,\n    power,\n")
    whims.edit(WHIMS, POWER, f"    reverse: Rank = power(Rank.NINE, Rank.QUEEN)\n{more}")
    whims.edit(WHIMS_WORDS, "name: Whims\n", f"name: Whims\n{words}\n")


def test_a_game_may_have_powers_named_ways_and_texts_under_them(whims):
    more = (
        '    named_ways: ClassVar = {"wild": {"reverse": 9}}\n'
        '    may_be_set_aside = ("reverse",)\n'
        "    def named_ranks(self): return {'turning': [self.reverse]} if self.reverse else {}"
    )
    with_powers(whims, more, 'under: {reverse: {rules: {turns: "Turn at {turning}."}}}')
    assert whims.faults() == []


@pytest.mark.parametrize(
    ("more", "words", "said"),
    [
        ('    named_ways = {"wild": {"reverse": 8}}', "", "“reverse” cannot be 8"),
        ('    may_be_set_aside = ("revers",)', "", "Did you mean “reverse”"),
        ('    skip: Rank = power(Rank.TEN, Rank.ACE, jokers="joker")', "", "Unknown house rule"),
        ("    skip: Rank = power(8, 9)", "", "“power” from different ranks"),
        ("", "under: {revers: {rules: {turns: Turn.}}}", "Did you mean “reverse”"),
        ("", "under: {reverse: {rules: {turn: Turn.}}}", "Did you mean “rules.turns”"),
        ("", 'under: {reverse: {rules: {turns: "Turn at {rank}."}}}', "rank"),
    ],
)
def test_a_slip_in_those(whims, more, words, said):
    with_powers(whims, more, words)
    [fault] = whims.faults()
    assert said in str(fault)
