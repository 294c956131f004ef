"""A table to try moves on, so that a test reads like the rule it pins."""

import random

import pytest

from cardrules.core.fields import Field, InputError
from cardrules.core.game import Refusal
from cardrules.core.notation import write_pile
from cardrules.core.registry import SHIPPED
from kortskole.files.explaining import explain

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]


def reference_shuffle(cards, seed):
    """The shuffle as the rules word it, sharing no code with the engine."""
    pack, r = sorted(cards, key=DECK.index), random.Random(seed)
    for i in reversed(range(1, len(pack))):
        j = int(r.random() * (i + 1))
        pack[i], pack[j] = pack[j], pack[i]
    return pack


def dealt(pack, count):
    """Take `count` cards from the end of the pack, as a written pile."""
    return " ".join(pack.pop() for _ in range(count))


def fresh_deal(name, seats, seed):
    game = SHIPPED[name]
    return game.write_position(game.deal(seats, seed, game.house_rules()))


def error_from(function, *args, **kwargs):
    with pytest.raises(InputError) as caught:
        function(*args, **kwargs)
    return caught.value


def impossible(game, position):
    """The code and path of the error that a position gives, which must also have words."""
    error = error_from(Table, game, **position)
    assert "cannot be read" not in explain(error, game)
    return error.code, error.path


class Table:
    def __init__(self, game, rules=None, **position):
        self.game = SHIPPED[game] if isinstance(game, str) else game
        house = self.game.read_house_rules(Field(rules))
        self.position = self.game.read_position(Field(position), house)
        self.events = ()
        self.refusal = None

    def __getitem__(self, name):
        [zone] = [zone for zone in self.position.piles if str(zone) == name]
        return write_pile(self.position[zone])

    def cards(self, name):
        """A pile in which order means nothing."""
        return sorted(self[name].split())

    def verdict(self, move):
        result = self.game.play(self.position, self.game.read_move(Field(move), self.position))
        if isinstance(result, Refusal):
            self.refusal = result
            return result.rule
        self.position, self.events = result.position, result.events
        return "ok"

    def verdicts(self, *moves):
        return [self.verdict(move) for move in moves]

    def play(self, *moves):
        assert self.verdicts(*moves) == ["ok"] * len(moves)
        return self

    def seen_by(self, seat):
        """The faces that a seat sees, by zone."""
        sight = self.game.sight(self.position, seat)
        return {
            str(zone): write_pile(faces) for zone in sight.cards if (faces := sight.faces(zone))
        }

    @property
    def written(self):
        return self.game.write_position(self.position)

    @property
    def legal(self):
        return sorted(map(str, self.game.legal_moves(self.position)))

    @property
    def outcome(self):
        return self.game.outcome(self.position)

    @property
    def turn(self):
        return self.written["turn"]


def cards(text):
    return sorted(text.split())
