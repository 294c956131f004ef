"""The questions that the referee settles in Vändtia. The reader sits in seat 1."""

from cardrules.games.vandtia.house_rules import PLAIN, VandtiaHouseRules
from cardrules.games.vandtia.position import FOUR_OF_A_KIND, PILE, SWAP, VandtiaPosition
from cardrules.kit import (
    JOKER,
    Accepted,
    Card,
    Choice,
    Finding,
    Hearing,
    ImpossibleTableError,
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

Result = Accepted[VandtiaPosition]
_TOP = Ranks("top", may_be_empty=True)
_LABELS = [rank.label for rank in PLAIN]
_BENEATH = Ranks(
    "beneath",
    may_be_empty=True,
    house={f"see_through:{label}": {"top": (label,)} for label in _LABELS}
    | {"jokers": {"top": (str(JOKER),)}},
)
"""The card that counts, asked for only when the top card is see-through."""
_PLAYERS = Choice(
    "players",
    ("2", "3", "4", "5", "6"),
    house={
        f"skip:{word}": {"cards": tuple(",".join([card] * n) for n in range(1, FOUR_OF_A_KIND))}
        for word, card in (*zip(_LABELS, _LABELS, strict=True), ("joker", str(JOKER)))
    },
)
"""Those still in, asked for only after a skip. Four of a kind burn, and skip nobody."""
_DECKS = Choice("decks", ("1", "2"), "1")
_HAND = Ranks("cards", most=12)
_PICKUP, _CHANCE = Move(1, "pickup"), Move(1, "chance")
_TAKE_BACK, _SAME_PLAYER = line("then.take_back"), line("answers.same")


def _anchor(rule: str) -> str:
    return rule.removeprefix("vandtia.")


def _seats(hearing: Hearing) -> int:
    """Unless told: three, so that a game goes on after a win, or the fewest with two decks."""
    if players := hearing.choices.get("players"):
        return int(players)
    return 6 if hearing.choices.get("decks") == "2" else 3


def _told(hearing: Hearing, played: str) -> list[Pile]:
    """The pile as far down as the card that counts, and the cards of another input."""
    ranks, choices = hearing.ranks, hearing.choices
    beneath = ranks.get("beneath", ()) * int(choices.get("deep", "1"))
    if any(map(_house(hearing).is_see_through, beneath)):
        raise ImpossibleTableError("also_see_through")
    pile = beneath + ranks["top"] * int(choices.get("lying", "1"))
    return hearing.cards(pile, played, seats=_seats(hearing))


def _house(hearing: Hearing) -> VandtiaHouseRules:
    assert isinstance(hearing.house, VandtiaHouseRules)
    return hearing.house


def _position(hearing: Hearing, pile: Pile, stock: str = "", **own: str) -> VandtiaPosition:
    others = [{"hand": "?x3", "hidden": "?x3"}] * (_seats(hearing) - 1)
    position: VandtiaPosition = hearing.position(
        players=[own, *others], pile=written(pile), stock=stock
    )
    return position


def _table(hearing: Hearing, pile: Pile, stock: str = "", **own: str) -> VandtiaPosition:
    """The reader's table, once the game agrees that such a pile could be left lying."""
    for size in range(1, len(pile) + 1):
        before = _position(
            hearing, pile[: size - 1], hand=written(pile[size - 1 : size]), hidden="?"
        )
        result = hearing.game.play(before, Move(1, "play", pile[size - 1 : size]))
        if isinstance(result, Refusal):
            raise ImpossibleTableError("could_not_lie")
        if burned := result.event("burned"):
            raise ImpossibleTableError(_anchor(burned.rule))
    return _position(hearing, pile, stock, **own)


def _aftermath(result: Result) -> tuple[Line, ...]:
    """What became of the pile and the turn. No table here has a stock to draw from."""
    kinds = [event.kind for event in result.events]
    told = [line(f"then.{kind}") for kind in ("burned", "picked_up", "passed") if kind in kinds]
    if "won" in kinds:
        return (line("then.won"), line("then.play_on" if result.position.turn else "then.over"))
    played, house = result.event("played"), result.position.house
    if played and "skipped" in kinds:
        # Who is next depends on how many play, which the reader has not told.
        return (line("then.skipped", count=len(played.cards)),)
    told += [line("then.reversed")] * ("reversed" in kinds)
    told.append(line("then.again" if "kept_turn" in kinds else "then.next"))
    to_beat = result.position.card_to_beat
    return (*told, *[line("then.lower")] * bool(to_beat and to_beat.rank == house.lower))


def _why_it_fits(position: VandtiaPosition, card: Card) -> tuple[str, Line]:
    top, house = position.card_to_beat, position.house
    if house.goes_on_anything(card.rank):
        key = "why.see_through" if top and house.is_see_through(card.rank) else "why.on_anything"
        return house.rule_of(card.rank), line(key, card=card, top=top)
    if top is None:
        if lying := position.top(PILE):
            return house.rule_of(lying.rank), line("why.nothing_counts")
        return "vandtia.equal-or-higher", line("why.empty_pile")
    if house.resets(top.rank):
        return house.rule_of(top.rank), line("why.takes_anything", top=top)
    rule = "vandtia.lower" if top.rank == house.lower else "vandtia.equal-or-higher"
    key = "equal" if card.rank == top.rank else "lower" if card.rank < top.rank else "higher"
    return rule, line(f"why.{key}", card=card, top=top)


def _unless_last(position: VandtiaPosition, card: Card) -> Line | None:
    return line("then.not_as_last", card=card) if position.house.is_barred(card.rank) else None


def _instead(hearing: Hearing, position: VandtiaPosition, alone: bool = False) -> Line:
    """What the reader does after a refusal. With `alone`, a card to play is named."""
    move = hearing.game.legal_moves(position, 1)[0]
    if move.verb == "pickup" and not position[PILE]:
        return line("then.passed")
    if move.cards and alone:
        return line("then.play_alone", card=move.cards[0])
    return line(f"then.{move.verb}")


def _fits(hearing: Hearing) -> Finding:
    pile, card = _told(hearing, "card")
    position = _table(hearing, pile, hand=written(card), hidden="?")
    result = hearing.game.play(position, Move(1, "play", card))
    if isinstance(result, Refusal):
        return refused(result, _TAKE_BACK)
    rule, why = _why_it_fits(position, card[0])
    return Finding("yes", rule, why, _aftermath(result), caveat=_unless_last(position, card[0]))


def _last(hearing: Hearing) -> Finding:
    pile, cards = _told(hearing, "cards")
    if hearing.choices["lies"] == "hidden":
        if len(cards) > 1:
            raise ImpossibleTableError("one_hidden_card")
        position, move = _table(hearing, pile, hidden=written(cards)), Move(1, "blind", number=1)
    else:
        position, move = _table(hearing, pile, hand=written(cards)), Move(1, "play", cards)
    result = hearing.game.play(position, move)
    if isinstance(result, Refusal):
        return refused(result, _instead(hearing, position, alone=True))
    if not result.event("won"):
        return _failed_hidden_card(position, cards[0], result)
    return Finding("yes", "vandtia.win", line("why.goes_out", card=cards[0]), _aftermath(result))


def _hidden(hearing: Hearing) -> Finding:
    pile, card = _told(hearing, "card")
    position = _table(hearing, pile, hidden=written(card, 1))
    result = hearing.accepted(position, Move(1, "blind", number=2))
    if not result.event("played"):
        return _failed_hidden_card(position, card[0], result)
    _, why = _why_it_fits(position, card[0])
    caveat = _unless_last(position, card[0])
    return Finding("yes", result.events[0].rule, why, _aftermath(result), caveat=caveat)


def _failed_hidden_card(position: VandtiaPosition, card: Card, result: Result) -> Finding:
    rule, top = result.events[-1].rule, position.card_to_beat
    if rule == "vandtia.last-card":
        why = line("refusals.barred", card=card, count=1)
    elif position.house.fits(card.rank, top):
        why = line("switches.hidden_must_beat.with")
    elif top and top.rank == position.house.lower:
        why = line("refusals.too_high", card=card, top=top)
    else:
        reason = "too_low" if top == position.top(PILE) else "shows_through"
        why = line(f"refusals.{reason}", card=card, top=top)
    return Finding("no", rule, why, (line("then.with_the_card"), line("then.next")))


def _pile(hearing: Hearing) -> Finding:
    pile, cards = _told(hearing, "cards")
    left = hearing.choices["left"]
    stock, hidden = "?" if left == "stock" else "", "" if left == "nothing" else "?"
    position, move = _table(hearing, pile, stock, hand=written(cards), hidden=hidden), _PICKUP
    result = hearing.game.play(position, move)
    if isinstance(result, Refusal):
        return refused(result, _instead(hearing, position))
    rule = result.events[0].rule
    is_free = hearing.is_owed_to("free_pickup", position, move)
    why = line("switches.free_pickup.with" if is_free else f"why.take.{_anchor(rule)}")
    return Finding("yes", rule, why, _aftermath(result))


def _chance(hearing: Hearing) -> Finding:
    pile, cards = _told(hearing, "cards")
    stock = "?" if hearing.choices["stock"] == "left" else ""
    position, move = _table(hearing, pile, stock, hand=written(cards), hidden="?"), _CHANCE
    if refusal := hearing.game.check(position, move):
        return refused(refusal, _instead(hearing, position))
    is_free = hearing.is_owed_to("free_chance", position, move)
    why = line("switches.free_chance.with" if is_free else "why.nothing_fits")
    return Finding("yes", "vandtia.chance", why, (line("then.chance"),))


def _burn(hearing: Hearing) -> Finding:
    pile, cards = _told(hearing, "cards")
    position = _table(hearing, pile, hand=written(cards), hidden="?")
    result = hearing.game.play(position, Move(1, "play", cards))
    if isinstance(result, Refusal):
        return refused(result, _TAKE_BACK)
    if burned := result.event("burned"):
        why = line(f"events.burned.{_anchor(burned.rule)}")
        return Finding("yes", burned.rule, why, (line("then.put_away"), line("then.again")))
    count = result.position.alike_on_top
    why = line("why.run" if position.house.four_across_turns else "why.at_once", count=count)
    return Finding("no", "vandtia.four-of-a-kind", why, _aftermath(result))


def _next(hearing: Hearing) -> Finding:
    did = hearing.choices["did"]
    if did == "pile":
        low = next(rank for rank in PLAIN if not _house(hearing).goes_on_anything(rank))
        pile, cards = hearing.cards([Rank.ACE], [low])
    elif did == "fourth":
        pile, cards = hearing.cards([Rank.ACE] * 3, [Rank.ACE])
    else:
        pile, cards = hearing.cards((), "cards", seats=_seats(hearing))
    position = _table(hearing, pile, hand=written(cards), hidden="?")
    result = hearing.game.play(position, _PICKUP if did == "pile" else Move(1, "play", cards))
    if isinstance(result, Refusal):
        return Finding("who", result.rule, rule_line(result.rule), (_TAKE_BACK,), _SAME_PLAYER)
    if result.event("skipped"):
        return _after_a_skip(hearing, result)
    if kept := result.event("kept_turn"):
        why = line(f"why.again.{_anchor(kept.rule)}")
        return Finding("who", kept.rule, why, (line("then.any_card"),), _SAME_PLAYER)
    if turned := result.event("reversed"):
        then = line("then.until_turned")
        return Finding(
            "who",
            turned.rule,
            line("why.reversed", card=cards[0]),
            (then,),
            line("answers.other_way"),
        )
    rule = result.events[0].rule if did == "pile" else "vandtia.turns"
    why = line("why.pile_ends_turn" if did == "pile" else "why.turn_ends")
    return Finding("who", rule, why, (line("then.clockwise"),), line("answers.next"))


def _after_a_skip(hearing: Hearing, result: Result) -> Finding:
    why, then = line("why.skips", card=result.events[0].cards[0]), line("then.pile_stays")
    if "players" not in hearing.choices:  # For a remark on a house rule that is not in force.
        answer = line("then.skipped", count=len(result.events[0].cards))
    elif result.event("kept_turn"):
        answer, why = _SAME_PLAYER, line("why.again.skip")
    else:
        answer = line("answers.after_skip", count=sum(e.kind == "skipped" for e in result.events))
    return Finding("who", "vandtia.skip", why, (then,), answer)


def _begins(hearing: Hearing) -> Finding:
    [cards] = hearing.cards("cards", seats=len(hearing.ranks["cards"]))
    # Suits were not told. So each player in turn is given the heart, to see whom it would help.
    tied = sorted({_beginner(hearing, _with_heart(cards, card)) for card in range(len(cards))})
    first = _beginner(hearing, cards)
    if len(tied) == 1:
        card = cards[first - 1]
        why = (
            line("why.only_jokers") if card == JOKER else line("why.lowest", seat=first, card=card)
        )
        answer = line("answers.player", seat=first)
        return Finding("who", "vandtia.start", why, (line("then.lead"),), answer)
    may_lack_heart = cards[first - 1].suit != Suit.HEARTS
    then = line("then.no_heart", seat=first) if may_lack_heart else line("then.lead")
    why = line("why.tie", numbers=tuple(tied))
    return Finding("who", "vandtia.start", why, (then,), line("answers.heart"))


def _with_heart(cards: Pile, index: int) -> Pile:
    """These cards, with one of them a heart. If another had that heart, the two change places."""
    if cards[index] == JOKER:
        return cards
    heart, dealt = Card(Suit.HEARTS, cards[index].rank), list(cards)
    if heart in cards:
        dealt[cards.index(heart)] = cards[index]
    dealt[index] = heart
    return tuple(dealt)


def _beginner(hearing: Hearing, cards: Pile) -> int:
    players = [{"hand": str(card), "hidden": "?x3"} for card in cards]
    ready = list(range(2, len(cards) + 1))
    position = hearing.position(players=players, stock="?x9", turn=SWAP, ready=ready)
    seat: int = hearing.accepted(position, Move(1, "ready")).position.turn
    return seat


QUESTIONS = (
    Question("fits", (_TOP, _BENEATH, Ranks("card")), _fits),
    Question(
        "last",
        (
            _TOP,
            _BENEATH,
            Ranks("cards", most=4),
            Choice("lies", ("seen", "hidden"), "seen"),
            _DECKS,
        ),
        _last,
    ),
    Question(
        "pile",
        (_TOP, _BENEATH, Choice("left", ("stock", "table", "nothing")), _HAND, _DECKS),
        _pile,
    ),
    Question(
        "chance",
        (_TOP, _BENEATH, _HAND, Choice("stock", ("left", "gone"), "left"), _DECKS),
        _chance,
    ),
    Question(
        "burn",
        (
            _TOP,
            Choice("lying", ("1", "2", "3", "4"), unless={"top": (Ranks.EMPTY,)}),
            _BENEATH,
            Choice(
                "deep", ("1", "2", "3"), unless={"beneath": (Ranks.EMPTY,)}, house=_BENEATH.house
            ),
            Ranks("cards", most=8),
            _DECKS,
        ),
        _burn,
    ),
    Question("hidden", (_TOP, _BENEATH, Ranks("card")), _hidden),
    Question("begins", (Ranks("cards", least=2, most=10),), _begins),
    Question(
        "next",
        (
            Choice("did", ("play", "fourth", "pile")),
            Ranks("cards", most=4, unless={"did": ("fourth", "pile")}),
            _PLAYERS,
        ),
        _next,
    ),
)
