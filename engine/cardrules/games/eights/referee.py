"""The questions that the referee settles in Vri åtter. The reader sits in seat 1."""

from cardrules.games.eights.position import PILE, EightsPosition, points
from cardrules.kit import (
    DECK,
    Card,
    Cards,
    Choice,
    Finding,
    Hearing,
    Line,
    Move,
    Pile,
    Question,
    Rank,
    Ranks,
    Refusal,
    Suit,
    line,
    refused,
    rule_line,
    written,
)

_TOP = (Cards("top"), Choice("suit", (*Suit, "none"), when={"top": ("8",)}))
_TURN = (
    *_TOP,
    Choice("drawn", ("0", "1", "2", "3")),
    Cards("cards", most=12),
    Choice("stock", ("left", "gone", "nothing"), "left"),
)
_DRAW, _PASS = Move(1, "draw"), Move(1, "pass")
_NEXT_PLAYER = line("then.next")
_SOME_TOP, _A_MATCH = Card(Suit.HEARTS, Rank.KING), Card(Suit.HEARTS, Rank.FOUR)
_A_MISS, _AN_EIGHT = Card(Suit.CLUBS, Rank.FOUR), Card(Suit.CLUBS, Rank.EIGHT)


def _table(hearing: Hearing, top: Pile, hand: Pile, has_more: bool = False) -> EightsPosition:
    """The reader's table. With `has_more`, the hand also has a card that was not told of.

    Suits decide everything here, so no card is left to chance: all that the reader could come by
    is a miss, and the other player has a play, which keeps the game going.
    """
    told = hearing.choices
    suit, stock = told.get("suit"), told.get("stock", "left")
    marks = {"suit": None if suit == "none" else suit, "drawn": int(told.get("drawn", 0))}
    bare = hearing.position(players=[{"hand": "?"}] * 2, pile=written(top), stock="?", **marks)
    spare = [card for card in DECK if card not in (*top, *hand)]
    misses = tuple(card for card in spare if not bare.fits(card))
    own, other = hand + misses[:has_more], (next(filter(bare.fits, spare)), misses[1])
    position: EightsPosition = hearing.position(
        players=[{"hand": written(own)}, {"hand": written(other)}],
        pile=written((misses[2:4] if stock == "gone" else ()) + top),
        stock=written(misses[2:4] if stock == "left" else ()),
        **marks,
    )
    return position


def _play(cards: Pile) -> Move:
    """Any suit will do for an eight, since none is reported."""
    return Move(1, "play", cards, choice=Suit.SPADES if cards[0].rank == Rank.EIGHT else None)


def _play_of_all(hearing: Hearing, position: EightsPosition, cards: Pile) -> Move | None:
    """A way to play these cards together, if their order can be changed."""
    moves = (_play(cards), *hearing.game.legal_moves(position, 1))
    whole = (move for move in moves if set(move.cards) == set(cards))
    return next((move for move in whole if not hearing.game.check(position, move)), None)


def _verbs(hearing: Hearing, position: EightsPosition) -> str:
    """What the reader may do, as the end of a key."""
    return "_".join(sorted({move.verb for move in hearing.game.legal_moves(position, 1)}))


def _shuffling(hearing: Hearing, position: EightsPosition) -> tuple[Line, ...]:
    result = hearing.game.play(position, _DRAW)
    is_due = not isinstance(result, Refusal) and result.event("shuffled")
    return (line("then.shuffle"),) if is_due else ()


def _instead(hearing: Hearing, position: EightsPosition) -> tuple[Line, ...]:
    return (*_shuffling(hearing, position), line(f"then.do.{_verbs(hearing, position)}"))


def _why_it_fits(position: EightsPosition, card: Card) -> Line:
    top = position[PILE][-1]
    if card.rank == Rank.EIGHT:
        return line("why.eight")
    if position.suit:
        return line("why.named_suit", card=card, suit=position.suit)
    return line("why.same_suit" if card.suit == top.suit else "why.same_rank", card=card, top=top)


def _fits(hearing: Hearing) -> Finding:
    top, card = hearing.cards("top", "card")
    position, move = _table(hearing, top, card, has_more=True), _play(card)
    result = hearing.game.play(position, move)
    if isinstance(result, Refusal):
        return refused(result, line("then.take_back"))
    then = (line("then.name"), _NEXT_PLAYER) if result.event("named") else (_NEXT_PLAYER,)
    is_barred = hearing.game.check(_table(hearing, top, card), move)
    caveat = line("then.not_as_last") if is_barred else None
    why = _why_it_fits(position, card[0])
    return Finding("yes", result.events[0].rule, why, then, caveat=caveat)


def _several(hearing: Hearing) -> Finding:
    top, cards = hearing.cards("top", "cards")
    position = _table(hearing, top, cards, has_more=True)
    result = hearing.game.play(position, _play(cards))
    if isinstance(result, Refusal):
        move = _play_of_all(hearing, position, cards)
        then = line("then.reorder", card=move.cards[0]) if move else line("then.take_all_back")
        return refused(result, then)
    on_top = line("then.on_top", card=result.position[PILE][-1])
    why = line("why.together", card=cards[0])
    return Finding("yes", result.events[0].rule, why, (on_top, _NEXT_PLAYER))


def _last(hearing: Hearing) -> Finding:
    top, cards = hearing.cards("top", "cards")
    position = _table(hearing, top, cards)
    move = _play_of_all(hearing, position, cards) or _play(cards)
    result = hearing.game.play(position, move)
    if isinstance(result, Refusal):
        return refused(result, *_instead(hearing, position))
    why = line("why.goes_out", card=move.cards[0], count=len(cards))
    return Finding("yes", result.events[-1].rule, why, (line("then.won"),))


def _draw(hearing: Hearing) -> Finding:
    top, cards = hearing.cards("top", "cards")
    position = _table(hearing, top, cards)
    result = hearing.game.play(position, _DRAW)
    if isinstance(result, Refusal):
        return refused(result, *_instead(hearing, position))
    if hearing.is_owed_to("free_draw", position, _DRAW):
        why = line("why.free_draw")
    elif position.is_barred(1):
        why = line("why.lone_eight")
    else:
        why = line("why.nothing_fits")
    after = line(f"then.after_a_miss.{_verbs(hearing, result.position)}")
    then = (*_shuffling(hearing, position), line("then.draw_one"), after)
    return Finding("yes", result.events[0].rule, why, then)


def _pass(hearing: Hearing) -> Finding:
    top, cards = hearing.cards("top", "cards")
    position = _table(hearing, top, cards)
    result = hearing.game.play(position, _PASS)
    if isinstance(result, Refusal):
        return refused(result, *_instead(hearing, position))
    if hearing.is_owed_to("free_draw", position, _PASS):
        why = line("why.free_pass")
    else:
        why = line("why.drawn_enough" if position.has_drawn_the_limit else "why.nothing_to_draw")
    return Finding("yes", result.events[0].rule, why, (_NEXT_PLAYER,))


def _stock(hearing: Hearing) -> Finding:
    position = _table(hearing, (_SOME_TOP,), (_A_MISS,))
    result = hearing.game.play(position, _DRAW)
    if isinstance(result, Refusal):
        why, answer = line(f"refusals.{result.reason}"), line("answers.play_on")
        return Finding("who", result.rule, why, (line("then.play_or_pass"),), answer)
    rule = result.events[0].rule
    return Finding("who", rule, rule_line(rule), (line("then.top_stays"),), line("answers.shuffle"))


def _next(hearing: Hearing) -> Finding:
    did = hearing.choices["did"]
    if did == "deal":
        answer = line("answers.player", seat=hearing.game.deal(2, 0, hearing.house).turn)
        return Finding("who", "eights.turns", line("why.deal"), (line("then.rounds"),), answer)
    hand = {"play": (_A_MATCH,), "eight": (_AN_EIGHT,)}.get(did, ())
    if did == "pass":
        # With all the other cards in the hands, a pass is allowed under any house rules.
        players = [{"hand": str(_A_MISS)}, {"hand": str(_A_MATCH)}]
        position = hearing.position(players=players, pile=str(_SOME_TOP))
    else:
        position = _table(hearing, (_SOME_TOP,), hand, has_more=True)
    result = hearing.accepted(position, _play(hand) if hand else Move(1, did))
    answer = line("answers.same" if result.position.turn == position.turn else "answers.next")
    then = line(f"then.after.{did}")
    return Finding("who", "eights.turns", line(f"why.did.{did}"), (then,), answer)


def _points(hearing: Hearing) -> Finding:
    [cards] = hearing.cards("cards")
    position = hearing.position(players=[{"hand": written(cards)}, {}], pile="?")
    outcome = hearing.game.outcome(position)
    assert outcome
    total, terms = outcome["scores"][0], " + ".join(str(points(card)) for card in cards)
    why = line("why.sum", terms=terms, total=total, card=cards[0], count=len(cards))
    answer = line("answers.points", count=total)
    return Finding("who", "eights.points", why, (line("then.values"),), answer)


QUESTIONS = (
    Question("fits", (*_TOP, Cards("card")), _fits),
    Question("draw", _TURN, _draw),
    Question("pass", _TURN, _pass),
    Question("last", (*_TOP, Cards("cards", most=4)), _last),
    Question("several", (*_TOP, Cards("cards", least=2, most=4)), _several),
    Question("stock", (Choice("stock", ("gone", "nothing")),), _stock),
    Question("next", (Choice("did", ("deal", "play", "eight", "draw", "pass")),), _next),
    Question("points", (Ranks("cards", most=18),), _points),
)
