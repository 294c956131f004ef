"""People who play a whole game through the bridge, as the page does."""

import json
import re
from functools import lru_cache
from random import Random

from cardrules.bots import computer_move
from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from tests.tutorials.support import cards_named, send

_FACE_DOWN = ("draw", "reserve", "stock", "hidden")


def position_of(game, written, **rules):
    game = SHIPPED[game]
    return game, game.read_position(Field(written), game.read_house_rules(Field(rules)))


class Table:
    """Every reply that comes to it is checked for lost cards and for hidden ones."""

    def __init__(self, game, moves=(), language="en", **setup):
        self.setup, self.language = {"game": game, "seed": 1, **setup}, language
        self.people, self.moves = setup.get("people", 1), list(moves)
        self.told = []
        self.now = self.call("deal", moves=self.moves)
        self.game = SHIPPED[game]
        assert not self._shown(self.now) & self._hidden(self.position)

    def lay(self, position, idle=0):
        """Put a written position on the table, in place of the deal."""
        state = {"position": position, "idle": idle, "waiting": False}
        self.now = {"state": json.dumps(state)}
        return self

    def call(self, name, **keys):
        reply = send(call=name, language=self.language, setup=self.setup, **keys)
        assert "error" not in reply, reply
        return reply

    def move(self, action, seen=None):
        return self._advance("move", action=action, seen=seen or self.state)["answer"]

    def computer(self, seen=None):
        return self._advance("computer", seen=seen or self.state)["moves"]

    def advise(self):
        reply = self.call("advise", state=self.state)
        assert not self._shown(reply) & self._hidden(self.position)
        return reply["ladder"]

    def record(self):
        return self.call("record", moves=self.moves)

    def play(self, most_steps=None):
        """Play on. Where several want to move, a seeded toss decides who is quickest."""
        toss = Random(0)
        for _ in range(most_steps or 5000):
            if self.now["over"]:
                return self
            if self.now["countdown"]:
                assert self.move(self.now["countdown"])["kind"] == "good"
                continue
            wishes = [*self._wishes(), *["computer"] * bool(self.now["computer"])]
            if (action := toss.choice(wishes or ["wait"])) == "computer":
                assert self.computer()
            else:
                assert self._offers(action), action
                assert self.move(action)["kind"] != "refused"
                assert self.now["moves"] or self.now["computer"], "nobody can go on"
        assert most_steps, "the game did not end"
        return self

    @property
    def state(self):
        return self.now["state"]

    @property
    def position(self):
        return _read(self.setup["game"], self.state, **self.setup.get("rules", {}))

    @property
    def outcome(self):
        return self.game.outcome(self.position)

    def zone(self, name):
        [zone] = [zone for zone in self.now["view"]["zones"] if zone["id"] == name]
        return zone

    def faces(self, name):
        return [card["code"] for card in self.zone(name)["cards"] if "code" in card]

    def _wishes(self):
        position, idle = self.position, json.loads(self.state)["idle"]
        for seat in range(1, self.people + 1):
            if move := computer_move(self.game, position, seat, idle=idle):
                yield str(move) if self.people > 1 else move.action

    def _offers(self, action):
        view = self.now["view"]
        gestures = view["buttons"] + view["taps"] + view["carries"]
        return any(re.fullmatch(re.sub(r"\{\w+\}", ".+", g["action"]), action) for g in gestures)

    def _advance(self, name, **keys):
        before = self.position
        self.now = self.call(name, state=self.state, **keys)
        self.moves += self.now["moves"]
        if self.now["moves"]:
            self.told.append("{earlier} {text}".format(**self.now["answer"]).strip())
        after = self.position
        assert _all_cards(after) == _all_cards(before)
        # A card that is turned up and fails is seen on its way from one hidden place to another.
        turned = sum(move.split()[1] in ("chance", "blind") for move in self.now["moves"])
        leaked = self._shown(self.now) & self._hidden(before) & self._hidden(after)
        assert len(leaked) <= turned, leaked
        return self.now

    def _shown(self, reply):
        return cards_named({key: reply[key] for key in reply if key not in ("state", "moves")})

    def _hidden(self, position):
        """Worked out from the rules, not from the engine's own idea of who sees what."""
        hidden, others = set(), set()
        for zone, pile in position.piles.items():
            is_secret = (
                zone.kind in _FACE_DOWN
                or (zone.kind == "hand" and zone.seat > self.people)
                or (zone.kind == "centre" and not position.started)
            )
            count = len(pile) if is_secret else len(pile[:-1]) if zone.kind == "layout" else 0
            hidden.update(map(str, pile[:count]))
            others.update(map(str, pile[count:]))
        return hidden - others


@lru_cache(maxsize=4)
def _read(game, state, **rules):
    return position_of(game, json.loads(state)["position"], **rules)[1]


def _all_cards(position):
    return sorted(card for pile in position.piles.values() for card in pile)
