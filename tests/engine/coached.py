"""A reader who plays a whole game through the bridge with the coach on, as the page does."""

import json

from cardrules import bridge
from cardrules.core.registry import SHIPPED
from tests.tutorials.support import CATALOGUES


def action_at(view, pointer):
    """The action that the page sends when a reader does what is pointed at."""
    return f"{_gesture_at(view, pointer)} {pointer.get('choice', '')}".strip()


def _gesture_at(view, pointer):
    zones = {zone["id"]: zone for zone in view["zones"]}

    def face(spot):
        cards = zones[spot["zone"]]["cards"]
        return next((card.get("code", "") for card in cards if card["index"] == spot["index"]), "")

    sources, target = pointer["sources"], pointer["target"]
    cards = " ".join(map(face, sources))
    if pointer["button"]:
        return pointer["button"].format(cards=cards).strip()
    if target:
        route = sources[0]["zone"], target["zone"]
        [carry] = [each for each in view["carries"] if (each["source"], each["target"]) == route]
        return carry["action"].format(cards=cards, onto=face(target))
    taps = (tap for tap in view["taps"] if tap["zone"] == sources[0]["zone"])
    return next(tap["action"] for tap in taps if tap["index"] in (None, sources[0]["index"]))


class Coached:
    def __init__(self, game, catalogue=CATALOGUES["en"], told=(), games=SHIPPED, **setup):
        self.games = games
        self.setup = {"game": game, "seed": 1, "clock": False, "first": True, **setup}
        self.catalogues, self.told = {"own": catalogue}, list(told)
        self.tips, self.moves, self.own_moves = [], [], 0
        self._advance("deal", moves=[])

    def lay(self, position):
        """Put a written position on the table, and give what the coach says there."""
        state = json.dumps({"position": position, "idle": 0, "waiting": False})
        self.now = {"state": state}
        return self.call("coach", state=state, told=self.told)["tip"]

    def call(self, name, **keys):
        request = {"call": name, "language": "own", "setup": self.setup, **keys}
        reply = json.loads(bridge.call(self.games, self.catalogues, json.dumps(request)))
        assert "error" not in reply, reply
        return reply

    def move(self, action):
        self._advance("move", state=self.state, seen=self.state, action=action)
        self.own_moves += bool(self.now["moves"])
        return self.now

    def hinted(self):
        ladder = self.call("advise", state=self.state)["ladder"]
        return action_at(self.now["view"], ladder[-1]["show"])

    def play(self, choose=hinted, most_steps=2000):
        """To the end, or for so many steps. With no clock the computer has the first word."""
        for _ in range(most_steps):
            if self.now["over"]:
                break
            if self.now["computer"]:
                self._advance("computer", state=self.state, seen=self.state)
            else:
                assert self.move(choose(self))["answer"]["kind"] != "refused"
        return self

    @property
    def state(self):
        return self.now["state"]

    @property
    def written(self):
        return json.loads(self.state)["position"]

    def _advance(self, name, **keys):
        self.now = self.call(name, told=self.told, **keys)
        self.moves += self.now["moves"]
        if tip := self.now["tip"]:
            self.tips.append(tip)
            self.told += tip["topics"]
