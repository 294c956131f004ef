"""A move, a goal and what follows from a move, in a few words that a question can hold."""

from cardrules.core.notation import Move
from cardrules.core.position import Spot
from cardrules.core.wording import Wording, anchor
from cardrules.practice.situations import Table
from cardrules.tutor import READER
from cardrules.tutor.directions import button_label
from cardrules.tutor.pointing import Pointer, point_at


def describe(wording: Wording, table: Table, move: Move) -> tuple[str, Pointer] | None:
    """The reader's move as an infinitive, and where it is on the table. None if it cannot be said.

    A game words its verbs under `carries`, `taps` and `moves`, or else the gesture is named.
    """
    words = _gesture(wording, table, move)
    if words and len(move.cards) > 1 and table.game.verbs[move.verb].order_matters:
        words = wording.phrase("practice.in_order", move=words[0], card=move.cards[0]), words[1]
    if not words or move.choice is None:
        return words
    choice, key = wording.choice(move.verb, move.choice), f"choosing.{move.verb}"
    return wording.phrase(key, "practice.choosing", move=words[0], choice=choice), words[1]


def _gesture(wording: Wording, table: Table, move: Move) -> tuple[str, Pointer] | None:
    game, position = table.game, table.position
    view = game.view(position, READER)
    if not (pointer := point_at(view, move.action, move.cards) or _carried(table, move)):
        # No gesture shows which pile is meant, so the answer must be the same for them all.
        is_clear = not move.cards and all(other.verb != move.verb for other in table.legal)
        key = f"moves.{move.verb}"
        if not is_clear or not wording.has(key):
            return None
        return wording.phrase(key, number=move.number), Pointer()
    if pointer.target:
        zone, index = pointer.target
        cards = tuple(position[spot.zone][spot.index] for spot in pointer.sources if move.cards)
        onto = (view.sight.cards[zone][index] if index >= 0 else None) or zone
        keys = [f"carries.{move.verb}_empty"] * (index < 0) + [f"carries.{move.verb}"]
        facts = {"cards": cards or pointer.sources[0].zone, "onto": onto}
        return wording.phrase(*keys, "practice.carry", **facts), pointer
    if pointer.button:
        label = button_label(pointer.button, wording)
        key = "practice.pick" if move.cards else "practice.press"
        offered = {"label": label, "cards": move.cards, "number": move.number}
        return wording.phrase(f"moves.{move.verb}", key, **offered), pointer
    keys = [f"taps.{move.verb}", f"moves.{move.verb}", "practice.tap"]
    return wording.phrase(*keys, zone=pointer.sources[0].zone, number=move.number), pointer


def others_move(wording: Wording, move: Move) -> str | None:
    """Another player's move as a sentence. Most games ask about none."""
    return _optional(wording, f"others.{move.verb}", seat=move.seat)


def goal_text(wording: Wording, kind: str, rule: str, is_only_cause: bool = True) -> str | None:
    """The event's own text would be unfair where another rule can bring it about too."""
    by_rule = _optional(wording, f"goals.{kind}.{anchor(rule)}")
    return by_rule or (_optional(wording, f"goals.{kind}") if is_only_cause else None)


def sequel_label(wording: Wording, kind: str, rule: str, seat: object) -> str | None:
    """None for what is too small to ask about, or has no words in this game."""
    by_rule = _optional(wording, f"sequels.{kind}.{anchor(rule)}", seat=seat)
    return by_rule or _optional(wording, f"sequels.{kind}", seat=seat)


def no_sequel_label(wording: Wording, kind: str) -> str | None:
    """For when the event does not happen, and the game goes on."""
    return _optional(wording, f"sequels.no_{kind}")


def who_question(wording: Wording, kind: str) -> str | None:
    """In place of "What happens next?", where the answers differ only in whom the event befalls."""
    return _optional(wording, f"sequels.who_{kind}")


def _optional(wording: Wording, key: str, **facts: object) -> str | None:
    return wording.say(key, **facts) if wording.has(key, **facts) else None


def _carried(table: Table, move: Move) -> Pointer | None:
    """For cards that no gesture would pick, or not together."""
    if not move.cards or not (carry := table.carry(move)):
        return None
    piles = table.position.piles.items()
    spots = {card: Spot(zone, at) for zone, pile in piles for at, card in enumerate(pile)}
    target = Spot(carry.target, len(table.position[carry.target]) - 1)
    return Pointer(tuple(spots[card] for card in move.cards), target)
