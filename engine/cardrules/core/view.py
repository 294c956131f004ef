"""What one seat sees and may try. Lengths are in card widths, from the table's top left."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from cardrules.core.cards import Card
from cardrules.core.position import HouseRules, Zone

CARD_HEIGHT = 1.4
Outcome = Mapping[str, int | None]
"""`winner`, which is None in a draw, and whatever else the game counts."""


class Sight(NamedTuple):
    """All that a seat knows of the cards. Computer players and hints get nothing more."""

    seat: int
    cards: Mapping[Zone, tuple[Card | None, ...]]
    """None stands for a card whose face this seat may not see."""
    stuck: tuple[int, ...]
    """Players say so aloud."""
    house: HouseRules

    def faces(self, zone: Zone) -> list[Card]:
        return [card for card in self.cards[zone] if card]


class Box(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = CARD_HEIGHT


class Place(NamedTuple):
    zone: Zone
    shape: Literal["pile", "row", "hand"]
    """A pile is squared up, a row keeps its order, and a hand is sorted by rank."""
    box: Box
    scale: float = 1
    labelled: bool = True
    spent: bool = False
    """Its cards have left the game."""
    far: bool = False
    """It belongs to a second person at the table's far end, and is turned to face them."""
    label: str | None = None
    """Its key under `labels`, if that is not the zone's kind."""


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


class Button(NamedTuple):
    action: str
    """`{cards}` stands for the cards picked. The verb names the label."""
    far: bool = False
    idle: bool = False
    """Only another house rule gives it a use. It is there to be asked about, but not in Learn."""


Gesture = Tap | Carry | Pick | Button


class View(NamedTuple):
    sight: Sight
    layout: Layout
    gestures: tuple[Gesture, ...]
    """Wrong moves too: trying them is how the reader learns."""
    statuses: Mapping[int, str]
    """A word for a seat's nameplate, such as `turn` or `stuck`."""
    outcome: Outcome | None = None
