"""What can be chosen about a table besides its cards: seats, marks and house rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from cardrules.core.cards import Rank, Suit
from cardrules.core.fields import Field
from cardrules.core.house_rules import Setting, setting_of, takes_a_value, turned, values_of
from cardrules.core.marks import Kind, mark_kinds
from cardrules.core.values import Seat, write_value
from cardrules.core.wording import Wording
from cardrules.making.draft import Draft
from cardrules.making.laying import blank, relaid
from cardrules.making.words import optional

_COUNTS = range(4)


class Way(NamedTuple):
    word: str
    label: str
    make: Callable[[], Draft]


class Option(NamedTuple):
    name: str
    label: str
    chosen: str
    ways: Sequence[Way]
    is_house_rule: bool = False


def options(draft: Draft, wording: Wording) -> list[Option]:
    found = [_seats(draft, wording), *_marks(draft, wording), *_house_rules(draft, wording)]
    return [option for option in found if len(option.ways) > 1]


def chosen(draft: Draft, wording: Wording, change: Field) -> Draft:
    """After an `option` is set to a `way`. One that a quick second choice has outdated is not."""
    for option in options(draft, wording):
        for way in option.ways:
            if (option.name, way.word) == (change["option"].value, change["way"].value):
                return way.make()
    return draft


def _seats(draft: Draft, wording: Wording) -> Option:
    def seated(seats: int) -> Draft:
        fresh = blank(draft.game, draft.house, seats, draft.spread.seed)
        laid = draft.spread.piles
        kept = {zone: laid[zone] for zone in fresh.piles if any(laid.get(zone, ()))}
        return relaid(draft._replace(story=None), fresh.with_piles(kept))

    ways = [Way(str(each), str(each), partial(seated, each)) for each in draft.game.seat_counts]
    return Option("seats", wording.say("making.marks.seats"), str(draft.spread.seats), ways)


def _marks(draft: Draft, wording: Wording) -> Iterator[Option]:
    game, spread = draft.game, draft.spread
    position = spread.possible(draft.house)
    dealt = game.deal(spread.seats, 0, draft.house)
    kinds, marks = mark_kinds(type(dealt)), (position or dealt).marks()
    for name in (name for name in game.format.marks if name in kinds):
        now = marks.get(name) if position else spread.marks.get(name, marks.get(name))
        values = [*_values(draft, name, kinds[name]), dealt.marks().get(name), now]
        ways: dict[str, Way] = {}
        for value in values:
            other = spread._replace(marks={**spread.marks, name: value})
            # At a possible table, only what changes it and leaves it possible is offered.
            made = other.possible(draft.house)
            if value == now or not position or (made and made.marks().get(name) == value):
                label = _way_label(wording, name, kinds[name], value, spread.seats)
                ways.setdefault(str(value), Way(str(value), label, partial(relaid, draft, other)))
        label = (
            optional(wording, f"making.marks.{name}.name") or name.replace("_", " ").capitalize()
        )
        yield Option(f"mark.{name}", label, str(now), [*ways.values()])


def _values(draft: Draft, name: str, kind: Kind) -> Sequence[object]:
    """As a position has them written."""
    if name == "turn" or (kind.item is Seat and not kind.is_several):
        return range(1, draft.spread.seats + 1)
    if kind.is_several:
        return ()
    if isinstance(kind.item, tuple):
        return [*map(write_value, kind.item)]
    if kind.item in (Suit, Rank):
        return [None, *map(write_value, kind.item)]
    if kind.item is bool:
        return True, False
    return _COUNTS if kind.item is int and name in draft.game.public_facts else ()


def _way_label(wording: Wording, name: str, kind: Kind, value: Any, seats: int) -> str:
    if own := optional(wording, f"making.marks.{name}.ways.{str(value).lower()}"):
        return own
    if value is None or value in ([], ""):
        return wording.say("making.marks.none")
    if type(value) is int and (name == "turn" or kind.item is Seat):
        return wording.nameplate(value)
    if isinstance(value, bool):
        plain = "making.marks.with" if value else "making.marks.without"
        return wording.fact(name, value) or wording.say(plain)
    if kind.item in (Suit, Rank) and not kind.is_several:
        return wording.say("making.marks.value", value=kind.read(Field(value), seats))
    return wording.say("making.marks.value", value=value)


def _house_rules(draft: Draft, wording: Wording) -> Iterator[Option]:
    def under(setting: Setting) -> Draft:
        return relaid(draft._replace(house=turned(draft.house, setting), story=None), draft.spread)

    def label(setting: Setting) -> str:
        if takes_a_value(draft.house, setting.switch):
            return wording.say("making.marks.value", value=wording.setting_value(setting))
        return wording.say("making.marks.with" if setting.is_on else "making.marks.without")

    for switch, values in values_of(type(draft.house)).items():
        settings = [Setting(switch, value) for value in values]
        ways = [Way(str(each), label(each), partial(under, each)) for each in settings]
        name, now = wording.say(f"switches.{switch}.name"), setting_of(draft.house, switch)
        yield Option(f"rule.{switch}", name, str(now), ways, is_house_rule=True)
