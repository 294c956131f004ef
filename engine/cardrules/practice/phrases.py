"""A move, and what follows from one, in a few words that a question can hold."""

from cardrules.notation import Move
from cardrules.position import Spot
from cardrules.practice.situations import GOES_ON, Sequel, Table
from cardrules.tutor import READER
from cardrules.tutor.pointing import Pointer, point_at
from cardrules.wording import Wording


def describe(wording: Wording, table: Table, move: Move) -> tuple[str, Pointer] | None:
    """The move as an infinitive, and where it is on the table. None if it cannot be said.

    A game words its verbs under `carries` and `moves`. If it does not, the gesture is named.
    """
    game, position = table.game, table.position
    view = game.view(position, READER)
    if not (pointer := point_at(view, move.action, move.cards) or _carried(table, move)):
        # No gesture shows which pile is meant, so the answer must be the same for them all.
        is_clear = not move.cards and all(other.verb != move.verb for other in table.legal)
        key = f"moves.{move.verb}"
        return (wording.phrase(key), Pointer()) if is_clear and wording.has(key) else None
    if pointer.target:
        zone, index = pointer.target
        cards = tuple(position[spot.zone][spot.index] for spot in pointer.sources if move.cards)
        onto = (view.sight.cards[zone][index] if index >= 0 else None) or zone
        facts = {"cards": cards or pointer.sources[0].zone, "onto": onto}
        return wording.phrase(f"carries.{move.verb}", "practice.carry", **facts), pointer
    if pointer.button:
        label = wording.say(f"buttons.{move.verb}")
        key = "practice.pick" if move.cards else "practice.press"
        return wording.phrase(f"moves.{move.verb}", key, label=label, cards=move.cards), pointer
    zone = pointer.sources[0].zone
    return wording.phrase(
        f"taps.{move.verb}", f"moves.{move.verb}", "practice.tap", zone=zone
    ), pointer


def sequel_label(wording: Wording, sequel: Sequel, is_race: bool) -> str | None:
    """None for what is too small to ask about, or has no words in this game."""
    kind, seat = sequel
    key = f"sequels.{'turn_passes' if sequel == GOES_ON and not is_race else kind}"
    return wording.say(key, seat=seat) if wording.has(key, seat=seat) else None


def _carried(table: Table, move: Move) -> Pointer | None:
    """For cards that no gesture would pick, or not together."""
    if not move.cards or not (carry := table.carry(move)):
        return None
    piles = table.position.piles.items()
    spots = {card: Spot(zone, at) for zone, pile in piles for at, card in enumerate(pile)}
    target = Spot(carry.target, len(table.position[carry.target]) - 1)
    return Pointer(tuple(spots[card] for card in move.cards), target)
