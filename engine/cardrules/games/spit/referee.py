"""The questions that the referee settles in Spit."""

from cardrules.games.spit.position import SLOTS, SpitPosition
from cardrules.kit import (
    Choice,
    Finding,
    Hearing,
    ImpossibleTableError,
    Move,
    Pile,
    Question,
    RaceQuestions,
    Rank,
    Ranks,
    Refusal,
    line,
    refused,
    rule_line,
    written,
)


def _player(cards: Pile, under: int = 0, reserve: str = "") -> dict[str, object]:
    """A layout with these cards face up, each on top of `under` others."""
    layout = [written((card,), under) for card in cards]
    return {"layout": layout + [""] * (len(SLOTS) - len(cards)), "reserve": reserve}


def _table(hearing: Hearing, top: Pile, mine: Pile, theirs: Pile) -> SpitPosition:
    players = [
        _player(cards, 1, "?") if cards else {"layout": ["?"] * len(SLOTS), "reserve": "?"}
        for cards in (mine, theirs)
    ]
    position: SpitPosition = hearing.position(players=players, centre=[written(top), "?"])
    return position


def _flip(hearing: Hearing) -> Finding:
    tops, mine, theirs = RaceQuestions.shared_out(hearing)
    has_space = hearing.choices["space"] == "someone"
    if has_space and len(theirs) == len(SLOTS):
        raise ImpossibleTableError("rows_are_full")
    holders = ("none", "one", "both").index(hearing.choices["reserves"])
    position = hearing.position(
        players=[
            _player(mine, 0, "?x5" if holders else ""),
            _player(theirs, has_space, "?x5" if holders == 2 else ""),
        ],
        centre=[written(tops[:1]), written(tops[1:])],
    )
    result = hearing.game.play(position, Move(1, "flip", number=1 if holders == 1 else None))
    if isinstance(result, Refusal):
        return RaceQuestions.no_turning(hearing, position, result)
    rule = result.events[0].rule
    then = line("then.turned") if holders == 2 else rule_line(rule)
    return Finding("yes", rule, line("why.all_stuck"), (then,))


def _last(hearing: Hearing) -> Finding:
    top, card = hearing.cards("top", "card")
    middle = hearing.choices["middle"]
    reserves = ("" if middle == "theirs" else "?", "" if middle == "mine" else "?")
    centre = {"two": [written(top), "?"], "mine": [written(top), ""], "theirs": ["", written(top)]}
    position = hearing.position(
        players=[_player(card, 0, reserves[0]), {"layout": ["?"] * 5, "reserve": reserves[1]}],
        centre=centre[middle],
    )
    result = hearing.game.play(position, Move(1, "play", card, 2 if middle == "theirs" else 1))
    if isinstance(result, Refusal):
        return refused(result, line("then.take_back"))
    rule, claims = result.events[-1].rule, hearing.game.legal_moves(result.position)
    if len(claims) > 1:
        return Finding("yes", rule, line("why.row_is_empty"), (line("then.slap"),))
    won = hearing.accepted(result.position, claims[0]).event("won")
    then = (line("then.other_takes"), line("then.won" if won else "then.lay_out"))
    return Finding("yes", won.rule if won else rule, line("why.row_is_empty"), then)


def _pile(hearing: Hearing) -> Finding:
    end, more = hearing.choices["end"], hearing.choices.get("more", "me")
    sizes = {"mine": (0, 1), "theirs": (1, 0)}.get(end) or (
        1 + (more == "me"),
        1 + (more == "other"),
    )
    # Kings fit on no seven, so only a reserve keeps this round going.
    tops, mine, theirs = hearing.cards([Rank.SEVEN] * 2, *([Rank.KING] * size for size in sizes))
    number = 2 if more == "tie_theirs" else 1
    centre = [written(tops[:1]), written(tops[1:])]
    if hearing.choices["piles"] == "one":
        centre[2 - number] = ""
    players = [_player(mine, 0, "?" if end == "going" else ""), _player(theirs)]
    position = hearing.position(players=players, centre=centre)
    result = hearing.game.play(position, Move(1, "claim", number=number))
    if isinstance(result, Refusal) and not position.round_ended:
        return refused(result, line("then.round_goes_on"))
    if not position.only_pile():
        return Finding("yes", "spit.slap", line("why.round_ended"), (line("then.slap"),))
    why = line(f"why.taker.{more if end == 'stuck' else end}")
    if isinstance(result, Refusal):
        return Finding("no", result.rule, why, (line("then.other_takes"),))
    return Finding("yes", result.events[0].rule, why, (line("then.you_take"),))


def _shift(hearing: Hearing) -> Finding:
    place = hearing.choices["place"]
    target = Rank.KING if place == "same" else Rank.THREE
    top, cards = hearing.cards([Rank.SEVEN], [Rank.KING, target])
    mine = cards[:1] if place == "empty" else cards
    under = 1 if hearing.choices["under"] == "cards" else 0
    players = [_player(mine, under, "?"), {"layout": ["?"] * len(SLOTS), "reserve": "?"}]
    position = hearing.position(players=players, centre=[written(top), "?"])
    result = hearing.game.play(position, Move(1, "shift", cards[:1], 2))
    if isinstance(result, Refusal):
        return refused(result, line("then.stays_put"))
    rule = result.events[0].rule
    then = line("then.uncovered" if result.event("uncovered") else "then.new_space")
    return Finding("yes", rule, rule_line(rule), (then,))


def _begins(hearing: Hearing) -> Finding:
    top, mine, theirs = hearing.cards([Rank.SEVEN], [Rank.EIGHT], [Rank.EIGHT])
    other_reserve = "?" if hearing.choices["reserves"] == "both" else ""
    players = [_player(mine, 0, written(top, 1)), _player(theirs, 0, other_reserve)]
    result = hearing.accepted(hearing.position(players=players, started=False), Move(1, "flip"))
    turned, answer = result.events[0], RaceQuestions.who_may_play(hearing, result.position)
    then = line("then.started", count=len(turned.cards))
    return Finding("who", turned.rule, line("why.no_turns"), (then,), answer)


_RACE = RaceQuestions(_table, "spit.one-rank")
QUESTIONS = (
    _RACE.fits(),
    Question(
        "flip",
        (
            Ranks("tops", most=2),
            Ranks("cards", most=2 * len(SLOTS)),
            Choice("space", ("nobody", "someone"), "nobody"),
            Choice("reserves", ("both", "one", "none"), "both"),
        ),
        _flip,
    ),
    Question(
        "last", (Ranks("top"), Ranks("card"), Choice("middle", ("two", "theirs", "mine"))), _last
    ),
    _RACE.same_time(),
    Question(
        "pile",
        (
            Choice("piles", ("two", "one")),
            Choice("end", ("going", "mine", "theirs", "stuck")),
            Choice(
                "more",
                ("me", "other", "tie_mine", "tie_theirs"),
                unless={"piles": ("two",), "end": ("going", "mine", "theirs")},
            ),
        ),
        _pile,
    ),
    Question(
        "shift",
        (Choice("under", ("cards", "nothing")), Choice("place", ("empty", "same", "taken"))),
        _shift,
    ),
    Question("begins", (Choice("reserves", ("both", "one"), "both"),), _begins),
    _RACE.next_player(),
)
