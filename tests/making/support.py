"""A teacher who talks to the bridge as the editor does."""

import base64
import json
import string
import zlib
from random import Random

from cardrules import bridge
from cardrules.bots import computer_move
from cardrules.core.fields import Field
from cardrules.matches.match import Match, read_setup
from tests.ours import OURS

LETTERS = f"{string.ascii_uppercase}{string.ascii_lowercase}{string.digits}-_"
ADDRESS = "https://example.github.io/kortskole/nb/task/#"
ASKS = ("fits", "allowed", "turn", "goal")


class Teacher:
    def __init__(self, additions=OURS, language="en"):
        self.games, self.language = additions.games, language
        self.catalogues = {language: additions.texts.catalogue(language)}

    def send(self, call, **request):
        text = json.dumps({"call": call, "language": self.language, **request})
        reply = json.loads(bridge.call(self.games, self.catalogues, text))
        assert "error" not in reply, (reply, request)
        return reply

    def new(self, game, seed=1, **rules):
        return self.send("task_new", game=game, rules=rules, seed=seed)["draft"]

    def lay(self, draft, **change):
        return self.send("task_lay", draft=draft, change=change)

    def put(self, draft, **places):
        """Cards by place, as in `hand_1="10H 4C"`."""
        for place, cards in places.items():
            for card in cards.split():
                draft = self.lay(draft, place=place.replace("_", "-"), card=card)["draft"]
        return draft

    def play(self, draft, ask, *actions):
        """The draft with these moves, and the last reply."""
        draft = draft | {"ask": ask, "moves": []}
        for action in actions:
            reply = self.send("task_rehearse", draft=draft, action=action)
            draft = draft | {"moves": reply["moves"]}
        return draft, reply

    def prove(self, draft, **changes):
        return self.send("task_prove", draft=draft | changes)

    def read(self, written):
        return self.send("task_read", written=written)

    def game(self, game, seed, moves, seats=None, **rules):
        """The setup and the moves of a game between computers, and the position that it leaves."""
        setup = {"game": game, "rules": rules, "seed": seed, "seats": seats}
        match, made = Match.dealt(read_setup(self.games, Field(setup))), []
        rules, position, dice = match.setup.game, match.position, Random(seed)
        while len(made) < moves and not rules.outcome(position):
            seats = dice.sample([*position.seats], len(position.seats))
            wishes = (computer_move(rules, position, seat, idle=len(made)) for seat in seats)
            if not (move := next(filter(None, wishes), None)):
                break
            made.append(str(move))
            position = rules.play(position, move).position
        return {"setup": setup, "moves": made}, position

    def seize(self, seed=7, **table):
        return self.send("task_seize", seed=seed, **table)["draft"]

    def position(self, draft, written=None):
        game = self.games[draft["game"]]
        house = game.read_house_rules(Field(draft["rules"]))
        return game.read_position(Field(written or draft["position"]), house)

    def tasks(self, draft, dice):
        """A draft of each kind that there is at this table, with the moves left to chance."""
        game, asks = self.games[draft["game"]], self.lay(draft)["asks"]
        if "fits" in asks:
            yield draft | {"ask": "fits"}
        if "goal" not in asks or not (legal := game.legal_moves(self.position(draft), 1)):
            return
        for ask in (ask for ask in ("allowed", "turn") if ask in asks):
            yield self.play(draft, ask, dice.choice(legal).action)[0]
        played, reply = self.play(draft, "goal", dice.choice(legal).action)
        yield from (played | {"goal": aim["word"]} for aim in reply["aims"])

    def solve(self, task):
        """Follow the hints, as a pupil. The last reply."""
        from cardrules.tutor.reading import read_lesson

        game, catalogue = self.games[task["game"]], self.catalogues[self.language]
        lesson = read_lesson(game, Field(task["lesson"]), Field(task["rules"]), catalogue)
        reply = task["scene"]
        while not reply["solved"]:
            action = lesson.hint(lesson.read_state(Field(json.loads(reply["state"])))).action
            reply = self.send("act", lesson=task["lesson"], state=reply["state"], action=action)
        return reply


def payload_of(written):
    """As `web/task/payload.js` writes it."""
    body = base64.urlsafe_b64encode(zlib.compress(written.encode())).decode().rstrip("=")
    return "1" + "".join(LETTERS[len(body) >> shift & 63] for shift in (12, 6, 0)) + body + "z"


def written_in(payload):
    return zlib.decompress(base64.urlsafe_b64decode(payload[4:-1] + "==")).decode()
