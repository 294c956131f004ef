"""A reader who talks to the bridge as the page does, and small lessons to try it on."""

import json
import re
from pathlib import Path

from cardrules import bridge
from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from cardrules.core.wording import Wording
from cardrules.tutor.reading import read_lesson
from tests.ours import OURS

ROOT = Path(__file__).parents[2]
LANGUAGES = ("en", "nb")
CATALOGUES = {language: OURS.texts.catalogue(language) for language in LANGUAGES}
TEXTS = {"task": "The task.", "solved": "The takeaway."}
_CARD = re.compile(r"(?<![\w-])(10|[2-9JQKA])([SHDC♠♥♦♣])(?!\w)")
_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def speed(hand, other="3C", centre=("7S", "QH"), table=None, **keys):
    position = {"players": _players(hand, other), "centre": list(centre), **(table or {})}
    return {"game": "speed", "teaches": "speed.one-rank", "position": position, **TEXTS, **keys}


def vandtia(hand, other="3C 4D", pile="5S", table=None, **keys):
    position = {"players": _players(hand, other), "pile": pile, **(table or {})}
    return {"game": "vandtia", "teaches": "vandtia.ten", "position": position, **TEXTS, **keys}


def fresh(game, **keys):
    return {"game": game, "teaches": f"{game}.setup", **TEXTS, **keys}


def _players(*seats):
    return [{"hand": seat} if isinstance(seat, str) else seat for seat in seats]


def played(card):
    return {"played": {"card": card}}


def lesson_of(source, rules=None):
    return read_lesson(SHIPPED[source["game"]], Field(source), Field(rules), CATALOGUES["en"])


def say(key, game="speed", **facts):
    return Wording(CATALOGUES["en"], game, reader=1).say(key, **facts)


def send(**request):
    return json.loads(bridge.call(SHIPPED, CATALOGUES, json.dumps(request)))


def cards_named(value):
    text = json.dumps(value, ensure_ascii=False)
    return {rank + suit.translate(_LETTERS) for rank, suit in _CARD.findall(text)}


class Reader:
    def __init__(self, lesson, rules=None, language="en"):
        self.lesson, self.language = lesson, language
        self.scene = self.call("open", rules=rules)

    def call(self, name, **keys):
        reply = send(call=name, language=self.language, lesson=self.lesson, **keys)
        assert "error" not in reply, reply
        return reply

    def act(self, *actions):
        """The answer to the last action. Those before it must not be refused."""
        *earlier, last = actions
        for action in earlier:
            assert self.act(action)["kind"] != "refused", action
        self.scene = self.call("act", state=self.state, action=last)
        return self.scene["answer"]

    def kinds(self, *actions):
        return [self.act(action)["kind"] for action in actions]

    def reach(self, action):
        """The sentence that would follow the answer to this action, if any."""
        answer = self.call("reach", state=self.state, action=action)["answer"]
        assert answer is None or answer["kind"] == "out_of_reach"
        return answer and answer["text"]

    def ladder(self):
        return self.call("hint", state=self.state)["ladder"]

    def zone(self, name):
        [zone] = [zone for zone in self.scene["view"]["zones"] if zone["id"] == name]
        return zone

    def faces(self, name):
        return [card["code"] for card in self.zone(name)["cards"] if "code" in card]

    @property
    def state(self):
        return self.scene["state"]

    @property
    def buttons(self):
        return [button["action"] for button in self.scene["view"]["buttons"]]

    @property
    def told(self):
        """All that the last answer says, with what did not fit under the table."""
        answer = self.scene["answer"]
        return f"{answer['earlier']} {answer['text']}".strip()
