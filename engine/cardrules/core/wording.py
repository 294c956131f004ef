"""The one formatter. It makes every sentence, from a catalogue that is passed in as data."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardrules.core.cards import JOKER, Card, Rank, Suit
from cardrules.core.events import Event
from cardrules.core.game import Refusal
from cardrules.core.house_rules import HouseRules, Setting, rank_of, unusual_settings
from cardrules.core.position import Zone
from cardrules.core.values import Seat, write_value

Catalogue = Mapping[str, str]
"""Templates by dotted key. A key starts with a game's name, or with `common`."""


def anchor(rule: str) -> str:
    """The part of a rule's id after the dot."""
    return rule.partition(".")[2]


class MissingTextError(KeyError):
    """The catalogue has none of these keys in any of these variants. The last key is the widest."""

    def __init__(self, game: str, keys: Sequence[str], variants: Sequence[str]) -> None:
        super().__init__(game, keys, variants)
        self.game, self.keys, self.variants = game, keys, variants


class PlaceholderError(KeyError):
    """A template asks for a fact that its sentence is not given."""

    def __init__(self, template: str, name: str, offered: Sequence[str]) -> None:
        super().__init__(template, name, offered)
        self.template, self.name, self.offered = template, name, offered


@dataclass(frozen=True)
class Wording:
    """Words for one game, in one language, as they are said to one seat.

    A template may have variants: `you` and `other` by the fact `seat`, then `one` and `many`
    by the fact `count`. The fact `seat` is also offered as `{who}`, and as `{Who}`.
    Where a house rule overturns a text, the game has another under `under.<setting>`.
    That may have an `under` of its own, for a second house rule that is declared later.
    """

    catalogue: Catalogue
    game: str
    reader: int | None = None
    seats: int = 2
    house: HouseRules | None = None

    def say(self, *keys: str, **facts: object) -> str:
        """The first of these keys that the catalogue has, filled in and begun with a capital."""
        return _capitalised(self.phrase(*keys, **facts))

    def phrase(self, *keys: str, **facts: object) -> str:
        if (template := self._find(keys, facts)) is None:
            raise MissingTextError(self.game, keys, self._variants(facts))
        words = {name: self._word(value) for name, value in facts.items()}
        if isinstance(seat := facts.get("seat"), int):
            words["who"] = self.player(seat)
            words["Who"] = _capitalised(words["who"])
        for name, ranks in self._named_ranks.items():
            if f"{{{name}}}" in template:
                words.setdefault(name, self.any_of(ranks))
        try:
            return template.format_map(words)
        except KeyError as error:
            raise PlaceholderError(template, error.args[0], tuple(words)) from None

    def has(self, key: str, **facts: object) -> bool:
        """For a text that a game may go without."""
        return self._find([key], facts) is not None

    def rule(self, rule: str) -> str:
        """The rule in one sentence, as the house rules have it."""
        return self.say(f"rules.{anchor(rule)}")

    def refusal(self, refusal: Refusal) -> str:
        return self.say(f"refusals.{refusal.reason}", **refusal.facts)

    def event(self, event: Event, cards: Iterable[Card]) -> str:
        """One sentence about an event. It names no other cards than those given."""
        named, key = tuple(cards), f"events.{event.kind}"
        keys = [f"{key}.{anchor(event.rule)}", key]
        if len(named) < len(event.cards):
            keys.insert(0, f"{key}.unseen")
        facts = {"seat": event.seat, "cards": named, "count": len(event.cards), **event.facts}
        return self.say(*keys, **facts)

    def run(self, events: Sequence[Event], cards: Iterable[Card]) -> str | None:
        """One sentence for several events of one kind by one seat, if the catalogue has it."""
        named, count = tuple(cards), sum(len(event.cards) for event in events)
        key = f"runs.{events[0].kind}" + (".unseen" if len(named) < count else "")
        facts = {"seat": events[0].seat, "cards": named, "count": count}
        return self.say(key, **facts) if self.has(key, **facts) else None

    def fact(self, name: str, value: object) -> str | None:
        """None if there is nothing to tell: no value, a count of 0, or a flag with no text."""
        if isinstance(value, bool):
            key = f"facts.{name}.{'with' if value else 'without'}"
            return self.say(key) if self.has(key) else None
        if value is None or value == () or (type(value) is int and not value):
            return None
        own = [f"facts.{name}.{value}"] if isinstance(value, str) else []
        seat = value if isinstance(value, Seat) else None
        return self.say(*own, f"facts.{name}", value=value, count=value, seat=seat)

    def choice(self, verb: str, value: object) -> str:
        """One of a verb's choices, as it is named in a sentence."""
        key = f"choices.{verb}.{write_value(value)}"
        is_worded = isinstance(value, str) or self.has(key)
        return self.phrase(key, f"words.{value}") if is_worded else self._word(value)

    def setting(self, setting: Setting) -> str:
        """What holds with a house rule turned this way."""
        key = f"switches.{setting.switch}.{'with' if setting.is_on else 'without'}"
        if isinstance(setting.value, bool):
            return self.say(key)
        own, value = f"{key}.{write_value(setting.value)}", setting.value
        card = {"card": self.any_of([value])} if isinstance(value, Rank) else {}
        return self.say(own, key, value=self.setting_value(setting), count=value, **card)

    def setting_value(self, setting: Setting) -> str:
        """Its word among the values to choose from."""
        key = f"switches.{setting.switch}.values.{str(setting).partition(':')[2]}"
        if not setting.is_on:
            return self.phrase(key, "house_rule.value_off")
        is_worded = isinstance(setting.value, str) or self.has(key)
        return self.phrase(key) if is_worded else self._word(setting.value)

    def setting_name(self, setting: Setting) -> str:
        """The house rule's name, with the value if it has one."""
        name = self.say(f"switches.{setting.switch}.name")
        if setting.value is True or self.goes_without(setting):
            return name
        return self.say("house_rule.valued", name=name, value=self.setting_value(setting))

    def goes_without(self, setting: Setting) -> bool:
        """Whether it is plainly off, and has no word of its own such as "No limit"."""
        return not setting.is_on and not self.has(f"switches.{setting.switch}.values.off")

    def player(self, seat: int) -> str:
        if seat == self.reader:
            return self.phrase("players.reader")
        if self.reader and self.seats == 2:
            return self.phrase("players.opponent")
        return self.phrase("players.numbered", number=int(seat))

    def nameplate(self, seat: int) -> str:
        return _capitalised(self.player(seat))

    def zone(self, zone: Zone) -> str:
        return self.phrase(f"zones.{zone.kind}", seat=zone.seat, number=zone.number)

    def label(self, zone: Zone) -> str:
        """A zone's short name, as it is written on the felt."""
        return self.say(f"labels.{zone.kind}", seat=zone.seat, number=zone.number)

    def card_name(self, card: Card) -> str:
        """A card as it is spoken."""
        if card == JOKER:
            return self._word(card.rank)
        return self.phrase("card", rank=card.rank, suit=card.suit)

    def listed(self, words: Iterable[str]) -> str:
        *others, last = list(words) or [""]
        return self.phrase("list", others=", ".join(others), last=last) if others else last

    def any_of(self, ranks: Sequence[Rank]) -> str:
        """As in "a two, a ten or an ace", in the referee's words."""
        *others, last = [self.catalogue[f"referee.rank.one.{each.name.lower()}"] for each in ranks]
        either = self.catalogue["referee.either"]
        return either.format(others=", ".join(others), last=last) if others else last

    @cached_property
    def _named_ranks(self) -> Mapping[str, Sequence[Rank]]:
        return self.house.named_ranks() if self.house else {}

    @cached_property
    def _scopes(self) -> tuple[str, ...]:
        """Where a key is looked for, from the narrowest. A switch's name stands for any value."""
        return (*(f"{self.game}.{under}" for under in self._unders), self.game, "common")

    @cached_property
    def _unders(self) -> tuple[str, ...]:
        if not (house := self.house):
            return ()
        # A rank's power only adds to a rule, which another house rule may have done away with.
        unusual = sorted(unusual_settings(house), key=lambda each: bool(rank_of(house, each)))
        words = (word for each in unusual for word in (str(each), *[each.switch] * each.is_on))
        return tuple(f"under.{word}" for word in dict.fromkeys(words))

    def _variants(self, facts: Mapping[str, object]) -> tuple[str, ...]:
        person = ".you" if self.reader and facts.get("seat") == self.reader else ".other"
        number = ".one" if facts.get("count") == 1 else ".many"
        return person + number, person, number, ""

    def _find(self, keys: Iterable[str], facts: Mapping[str, object]) -> str | None:
        variants = self._variants(facts)
        for key in keys:
            for scope in self._scopes:
                for variant in variants:
                    if (template := self.catalogue.get(f"{scope}.{key}{variant}")) is not None:
                        both = (f"{scope}.{under}.{key}{variant}" for under in self._unders)
                        return next(filter(None, map(self.catalogue.get, both)), template)
        return None

    def _word(self, value: object) -> str:
        if isinstance(value, Card):
            return self.phrase("joker") if value == JOKER else value.label
        if isinstance(value, Seat):
            is_reader = value == self.reader
            return (
                self.phrase("players.to_reader", "players.reader")
                if is_reader
                else self.player(value)
            )
        if isinstance(value, Rank):
            return self.phrase(f"ranks.{value.name.lower()}")
        if isinstance(value, Suit):
            return self.phrase(f"suits.{value.name.lower()}")
        if isinstance(value, Zone):
            return self.zone(value)
        if isinstance(value, tuple | list):
            if (jokers := value.count(JOKER)) > 1:
                others = (self._word(each) for each in value if each != JOKER)
                return self.listed([*others, self.phrase("jokers", count=jokers)])
            return self.listed(map(self._word, value))
        # A game's own word, such as a choice, is said in the language if the catalogue has it.
        return self.catalogue.get(f"{self.game}.words.{value}", str(value))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
