"""The questions that the referee settles in Stress."""

from cardrules.games.speed.position import HAND_SIZE, SpeedPosition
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

_DRAW_PILE = ("left", "gone")


def _table(
    hearing: Hearing, top: Pile, mine: Pile, theirs: Pile, draw: int = 5, started: bool = True
) -> SpeedPosition:
    # The other player can always draw, so the game is neither won by them nor blocked.
    players = [
        {"hand": written(mine), "draw": written((), draw)},
        {"hand": written(theirs), "draw": "?x5"},
    ]
    position: SpeedPosition = hearing.position(
        players=players, centre=[written(top), "?"], reserves=["?x5", "?x5"], started=started
    )
    return position


def _flip(hearing: Hearing) -> Finding:
    tops, mine, theirs = RaceQuestions.shared_out(hearing)
    is_short = hearing.choices["short"] == "someone"
    if is_short and len(theirs) == HAND_SIZE:
        raise ImpossibleTableError("hands_are_full")
    # Every other card lies in the middle, so that the game cannot be blocked.
    rest = len(hearing.game.deck(2)) - len(tops + mine + theirs) - is_short
    in_reserve = 1 if hearing.choices["reserves"] == "left" else 0
    position = hearing.position(
        players=[{"hand": written(mine)}, {"hand": written(theirs), "draw": written((), is_short)}],
        centre=[written(tops[:1], rest - 2 * in_reserve), written(tops[1:])],
        reserves=[written((), in_reserve)] * 2,
    )
    result = hearing.game.play(position, Move(1, "flip"))
    if isinstance(result, Refusal):
        return RaceQuestions.no_turning(hearing, position, result)
    then = (line(f"then.{event.kind}") for event in result.events)
    return Finding("yes", result.events[0].rule, line("why.all_stuck"), tuple(then))


def _last(hearing: Hearing) -> Finding:
    top, card = hearing.cards("top", "card")
    position = _table(hearing, top, card, (), draw=5 if hearing.choices["draw"] == "left" else 0)
    result = hearing.game.play(position, Move(1, "play", card, 1))
    if isinstance(result, Refusal):
        return refused(result, line("then.take_back"))
    if won := result.event("won"):
        return Finding("yes", won.rule, line("why.all_gone"), (line("then.won"),))
    if not hearing.game.check(result.position, Move(1, "call")):
        why = line("switches.victory_call.with")
        return Finding("who", "speed.call", why, (line("then.shout"),), line("answers.shout"))
    return Finding("no", "speed.win", rule_line("speed.win"), (line("then.draw_on"),))


def _draw(hearing: Hearing) -> Finding:
    top, held = hearing.cards([Rank.SEVEN], list(Rank)[: int(hearing.choices["held"])])
    position = _table(hearing, top, held, (), draw=5 if hearing.choices["draw"] == "left" else 0)
    result = hearing.game.play(position, Move(1, "draw"))
    if isinstance(result, Refusal):
        if not position.cards_left(1):
            then = line("then.won" if position.result else "then.shout")
            return Finding("no", "speed.win", line("why.nothing_left"), (then,))
        return refused(result, line("then.play_or_wait"))
    rule = result.events[0].rule
    return Finding("yes", rule, rule_line(rule), (line("then.fill_hand"),))


def _begins(hearing: Hearing) -> Finding:
    top, mine, theirs = hearing.cards([Rank.SEVEN], [Rank.EIGHT], [Rank.EIGHT])
    result = hearing.accepted(_table(hearing, top, mine, theirs, started=False), Move(1, "flip"))
    rule, answer = result.events[0].rule, RaceQuestions.who_may_play(hearing, result.position)
    return Finding("who", rule, line("why.no_turns"), (rule_line(rule),), answer)


_RACE = RaceQuestions(_table, "speed.no-turns")
QUESTIONS = (
    _RACE.fits(),
    Question(
        "flip",
        (
            Ranks("tops", least=2, most=2),
            Ranks("cards", most=2 * HAND_SIZE),
            Choice("short", ("nobody", "someone"), "nobody"),
            Choice("reserves", ("left", "gone"), "left"),
        ),
        _flip,
    ),
    Question("last", (Ranks("top"), Ranks("card"), Choice("draw", _DRAW_PILE)), _last),
    _RACE.same_time(),
    Question(
        "draw",
        (Choice("held", tuple(map(str, range(HAND_SIZE + 1)))), Choice("draw", _DRAW_PILE, "left")),
        _draw,
    ),
    Question("begins", (), _begins),
    _RACE.next_player(),
)
