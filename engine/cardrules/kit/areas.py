"""Declaring where a game's cards lie. The deal, the notation and the layout follow from it."""

from dataclasses import dataclass
from typing import Final, Literal

from cardrules.core.position import Zone
from cardrules.core.position_format import PileKey

REST: Final = -1
"""As an area's `dealt`: all the cards that the other areas leave, shared evenly."""
_FACES = ("none", "top", "owner", "all")


@dataclass(frozen=True)
class Area:
    """One kind of zone, which lies in the middle or in front of every seat."""

    kind: str
    dealt: int = 0
    faces: Literal["none", "top", "owner", "all"] = "none"
    """What is seen: no card, the top card, all cards by their owner, or all by everyone."""
    row: int | None = None
    """For several zones of this kind, which are numbered from 1."""
    in_trick: bool = False
    """Each seat's zone lies in the middle, towards that seat, and is nobody's own."""

    def __post_init__(self) -> None:
        if not self.kind.isidentifier():
            raise ValueError(f"an area's kind is one word, and {self.kind!r} is not")
        if self.faces not in _FACES:
            raise ValueError(f"faces is one of {', '.join(_FACES)}, and not {self.faces!r}")

    @property
    def key(self) -> PileKey:
        return PileKey(self.kind, self.row, in_trick=self.in_trick)

    @property
    def shape(self) -> Literal["pile", "row", "hand"]:
        if self.faces == "owner":
            return "hand"
        return "row" if self.faces == "all" else "pile"

    def zones(self, seat: int | None) -> list[Zone]:
        return self.key.zones(seat)

    def of(self, seat: int) -> Zone:
        """A seat's zone, where it has one of this kind."""
        [zone] = self.zones(seat)
        return zone

    def faces_shown(self, size: int, is_owner: bool) -> int:
        if self.faces == "all" or (self.faces == "owner" and is_owner):
            return size
        return 1 if self.faces == "top" else 0


TRICK: Final = Area("trick", faces="top", in_trick=True)
"""Among the `seat_areas`: the card that each seat has played to the trick."""
