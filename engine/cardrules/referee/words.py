"""The referee's sentences. A card whose suit is made up is named by its rank alone."""

import re
from collections.abc import Iterable
from dataclasses import replace

from cardrules.core.cards import Card, Pile, Rank
from cardrules.core.house_rules import HouseRules
from cardrules.core.wording import Catalogue, Wording
from cardrules.referee.finding import Line


class Words:
    """A key is looked for in `referee-<game>.yml`, then `referee.yml`, then the game's own."""

    def __init__(
        self,
        catalogue: Catalogue,
        game: str,
        real_cards: Pile = (),
        house: HouseRules | None = None,
    ) -> None:
        scopes = {"referee": "common", f"referee-{game}": game}
        entries = (key.partition(".") for key in catalogue if key.startswith("referee"))
        own = {
            _key(scopes[scope], name): catalogue[f"{scope}.{name}"]
            for scope, _, name in entries
            if scope in scopes
        }
        self.wording = Wording({**catalogue, **own}, game, house=house)
        self._real_cards = real_cards

    def under(self, house: HouseRules | None) -> "Words":
        """The same texts, which take a while to gather, under other house rules."""
        words = Words({}, self.wording.game, self._real_cards)
        words.wording = replace(self.wording, house=house)
        return words

    def say(self, *keys: str, **facts: object) -> str:
        named = {name: self._named(name, value) for name, value in facts.items()}
        return self.wording.say(*(f"referee.{key}" for key in keys), *keys, **named)

    def has(self, *keys: str) -> bool:
        return any(self.wording.has(f"referee.{key}") for key in keys)

    def lines(self, lines: Iterable[Line]) -> str:
        return " ".join(self.say(key, **facts) for key, facts in lines)

    def either(self, ranks: Iterable[Rank]) -> str:
        return self.wording.any_of([*ranks])

    def one_of(self, words: Iterable[str]) -> str:
        *others, last = words
        phrase = self.wording.phrase
        return phrase("referee.either", others=", ".join(others), last=last) if others else last

    def _named(self, name: str, value: object) -> object:
        if isinstance(value, Card):
            return value if value in self._real_cards else self._rank("one", value.rank)
        if isinstance(value, tuple):
            return tuple(self._named(name, each) for each in value)
        return (
            self._rank("several", value) if name == "alike" and isinstance(value, Rank) else value
        )

    def _rank(self, form: str, rank: Rank) -> str:
        return self.wording.phrase(f"referee.rank.{form}.{rank.name.lower()}")


def _key(scope: str, name: str) -> str:
    """The house rules that a text is for stay next to the game's name, where `Wording` looks."""
    return f"{scope}." + re.sub(r"^(under\.[^.]+\.)*", r"\g<0>referee.", name)
