"""What one seat sees and may try. Lengths are in card widths, from the table's top left."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from cardrules.core.cards import Card
from cardrules.core.house_rules import HouseRules
from cardrules.core.notation import Move
from cardrules.core.position import Zone
from cardrules.core.records import unpacks_into

CARD_HEIGHT = 1.4
Outcome = Mapping[str, Any]
"""`winner`, which is None in a draw, the winner's `points` or each seat's `scores`, or more."""


@unpacks_into(4)
class Sight(NamedTuple):
    """All that a seat knows. Computer players and hints get nothing more."""

    seat: int
    cards: Mapping[Zone, tuple[Card | None, ...]]
    """None stands for a card whose face this seat may not see."""
    stuck: tuple[int, ...]
    """Players say so aloud."""
    house: HouseRules
    facts: Mapping[str, Any] = {}
    """The game's `public_facts`."""
    moves: Sequence[Move] = ()
    """Those so far, if the game `remembers_moves`, without the cards that some did not see."""

    def faces(self, zone: Zone) -> list[Card]:
        return [card for card in self.cards[zone] if card]


class Box(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = CARD_HEIGHT


@unpacks_into(7)
class Place(NamedTuple):
    zone: Zone
    shape: Literal["pile", "row", "hand"]
    """A pile is squared up, a row keeps its order, and a hand is sorted."""
    box: Box
    scale: float = 1
    labelled: bool = True
    spent: bool = False
    """Its cards have left the game."""
    far: bool = False
    """It belongs to a second person at the table's far end, and is turned to face them."""
    label: str | None = None
    """Its key under `labels`, if that is not the zone's kind."""
    towards: int | None = None
    """In a trick, the seat whose card it holds."""
    fanned: int = 3
    """The most faces that a pile shows."""


@unpacks_into(7)
class Layout(NamedTuple):
    width: float
    height: float
    places: tuple[Place, ...]
    """In reading order. Where two overlap, the later lies on top."""
    nameplates: Mapping[int, Box]
    buttons: Box
    deck: Place
    """Where the undealt cards lie while the reader deals."""
    far_buttons: Box | None = None
    facts: Box | None = None
    """Where the public facts are shown. Those with a number for each seat go on the nameplates."""


class Tap(NamedTuple):
    """Tapping a zone, or one card of a row, makes a move."""

    zone: Zone
    action: str
    index: int | None = None  # type: ignore[assignment]  # It hides `tuple.index`.
    grace: bool = False
    """Ignored at first, so that a finger already on its way does not make the move."""
    repeats: bool = False
    """Holding makes the move again and again."""
    far: bool | None = None
    """With a person at each end: whether this is the far half of the zone, or the near."""


class Carry(NamedTuple):
    """Picking cards in one zone and bringing them to another makes a move."""

    source: Zone
    target: Zone
    action: str
    """`{cards}` stands for the cards picked, and `{onto}` for the card they were brought to."""
    several: bool = False
    """Cards of one rank may be picked together."""
    drag_only: bool = False
    """A tap on the target picks that card instead."""


class Pick(NamedTuple):
    """Any of a zone's cards may be picked together, for a button to use."""

    zone: Zone


@unpacks_into(2)
class Button(NamedTuple):
    action: str
    """`{cards}` stands for the cards picked. The verb names the label."""
    far: bool = False
    idle: bool = False
    """Only another house rule gives it a use. It is there to be asked about, but not in Learn."""


Gesture = Tap | Carry | Pick | Button


def actions_of(
    gestures: Sequence[Gesture], sight: Sight, dragged: bool, picked: bool = False
) -> Iterator[str]:
    """Those that take one card at most.

    With `dragged`, also those that taps cannot make, and with `picked`, a button's with a card.
    """
    picks = [each.zone for each in gestures if isinstance(each, Pick)]
    for gesture in gestures:
        if isinstance(gesture, Tap | Button):
            yield gesture.action
            if "{cards}" in gesture.action and picks and picked:
                cards = (card for zone in picks for card in sight.faces(zone))
                yield from (gesture.action.format(cards=card) for card in cards)
        elif isinstance(gesture, Carry) and (dragged or not gesture.drag_only):
            moved = sight.faces(gesture.source) if "{cards}" in gesture.action else [None]
            ontos = sight.faces(gesture.target) if "{onto}" in gesture.action else [None]
            yield from (gesture.action.format(cards=c, onto=onto) for c in moved for onto in ontos)


class Chooser(NamedTuple):
    """A gesture's action is no whole move until one of these is named."""

    verb: str
    choices: tuple[Any, ...]


def by_rank(card: Card) -> tuple[int, int]:
    return card.rank, card.suit


class View(NamedTuple):
    sight: Sight
    layout: Layout
    gestures: tuple[Gesture, ...]
    """Wrong moves too: trying them is how the reader learns."""
    statuses: Mapping[int, str]
    """A word for a seat's nameplate, such as `turn` or `stuck`."""
    outcome: Outcome | None = None
    choosers: Mapping[str, Chooser] = {}
    """By the action that they complete."""
    order: Callable[[Card], Any] = by_rank
    """Of the cards in a hand."""
