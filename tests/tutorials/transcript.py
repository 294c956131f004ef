"""Every call of the bridge, recorded in `transcript.txt` with a digest of each reply.

It has its own lessons, so `tutorials/` does not affect it. After changing a reply on purpose (a
message, a layout, a hint), record it anew and read the difference:

    make transcript
"""

import json
from hashlib import sha256
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from cardrules import bridge
from cardrules.bots import computer_move
from cardrules.bridge import lessons, matches
from cardrules.core.registry import SHIPPED
from kortskole.site.packing.courses import stocks
from tests.matches.support import position_of
from tests.ours import OURS
from tests.tutorials.support import CATALOGUES, LANGUAGES, TEXTS, fresh, played, speed, vandtia

RECORD = Path(__file__).with_suffix(".txt")
SLAP = {
    "players": [
        {"layout": ["9D 6C", "", "", "", ""], "reserve": "?x8"},
        {"layout": ["?x2 2D", "2H", "2S", "3H", "3S"], "reserve": "?x8"},
    ],
    "centre": ["?x5 7S", "?x14 10H"],
    "seed": 2**40,
}
EIGHTS = {"fill": True, "players": [{"hand": "8S 3H KC"}, {}, {}], "pile": "7H"}
SCRIPT = [{"when": "race", "do": "2 play 8D 1"}, {"when": "wait", "do": "2 play 7D 1"}]
CHOICES = [{"text": "Ingenting", "if": {"never": "burned"}}, {"text": "Bål", "if": "burned"}]

SESSIONS = {
    "race": (
        speed("6C 7H 2D", "8D 7D 3C", goal=played("6C"), opponent=SCRIPT),
        "hint; play 7H 1; wait; play 6C 1; reach play 7H 1; play 7H 1; hint; play 1C 1; play 6C 1",
    ),
    "reshuffle": (
        speed("2D 4D", "4S", ("?x9 7S", "?x9 QH"), goal={"played": {"times": 2}}),
        "call; hint; flip; hint; flip",
    ),
    "slap": (
        fresh("spit", position=SLAP, opponent="computer", goal={"all": ["laid_out", "turned"]}),
        "flip; shift 6C 2; play 6C 1; play 9D 2; hint; claim 1; flip",
    ),
    "gamble": (
        vandtia({"hidden": "3H KS"}, goal={"all": ["played", {"never": "picked_up"}]}),
        "pickup; hint; reach blind 1; blind 2",
    ),
    "two decks": (
        fresh("vandtia", seats=7, seed=11, opponent="computer", goal={"played": {"times": 9}}),
        "chance; ready; hint; pickup",
    ),
    "naming": (
        fresh("eights", position=EIGHTS, opponent="computer", goal={"named": {"suit": "D"}}),
        "play KC; pass; hint; reach play 8S H; play 8S; play 8S diamonds",
    ),
    "deal": (
        fresh("spit", kind="deal", deal="layout-1-1", seed=3),
        "deal layout-1-1; deal layout-1-1; check; hint; take_back; check",
    ),
    "fits": (
        speed("6C 7H KS", kind="predict", ask="fits"),
        "check 6C; hint; check 6C KS",
    ),
    "choices": (
        vandtia("10H 4C", kind="predict", ask="choices", moves="play 10H", choices=CHOICES),
        "choose 1; choose 2",
    ),
    "example": (
        {
            **TEXTS,
            "game": "speed",
            "teaches": "speed.start",
            "kind": "example",
            "seed": 5,
            "steps": [{"say": "Klar, ferdig …"}, {"do": "flip"}],
        },
        "step 1; step 2; step 3; take_over; hint; draw; wait",
    ),
}
"""Each lesson, and what the reader does in it."""

GAMES = {
    "against the computer": (
        {"game": "speed", "seed": 7, "strength": "sharp", "target": 20},
        "play 2S 1; coach; on 6; advise; deal; on 400; story; record",
    ),
    "two people": ({"game": "spit", "seed": 2**40, "people": 2}, "on 12; advise; story; record"),
    "seven seats": (
        {"game": "vandtia", "seed": 3, "seats": 7, "rules": {"free_pickup": True}},
        "pickup; on 30; advise; coach; deal",
    ),
    "a later round": (
        {
            "game": "eights",
            "seed": 3,
            "seats": 3,
            "target": 60,
            "round": 2,
            "rules": {"draw_limit": 1},
        },
        "pass; on 8; advise; coach; on 400; record",
    ),
    "first game": (
        {"game": "vandtia", "seed": 4, "first": True, "clock": False},
        "on 10; coach; play 1C",
    ),
}
"""Each setup, and the calls and moves in it. "on N" plays on for N turns, or to the end."""

DISPUTES = {
    "speed.fits": {"top": "7", "card": "7"},
    "speed.flip": {"tops": "7,Q", "cards": "2,6,8,K"},
    "spit.pile": {"piles": "two", "end": "mine"},
    "eights.fits": {"top": "8H", "suit": "C", "card": "5H"},
    "vandtia.burn": {"top": "9", "lying": "2", "cards": "9,9"},
    "vandtia.last": {"top": "5", "cards": "10"},
    "vandtia.begins": {"cards": "3,3,3,3,3,3,3,3,3"},
}


class Exchange(NamedTuple):
    title: str
    request: str
    reply: str

    @property
    def parts(self):
        return json.loads(self.reply)


def exchanges():
    for language in LANGUAGES:
        for name, (lesson, doings) in SESSIONS.items():
            yield from _lesson(name, language, lesson, doings)
        for question, given in DISPUTES.items():
            game, _, ask = question.partition(".")
            keys = {"game": game, "ask": ask, "given": given, "rules": _rules(game, language)}
            yield _ask(question, language, "referee", **keys)
        yield from _making(language)
    for game in SHIPPED:
        yield from _practice(game)
    for (name, (setup, doings)), language in zip(GAMES.items(), cycle(LANGUAGES)):
        yield from _game(name, language, setup, doings)


def _ask(name, language, call, **keys):
    request = json.dumps({"call": call, "language": language, **keys})
    title = f"{name}, {language}, {call} {keys.get('action') or ''}".strip()
    return Exchange(title, request, bridge.call(SHIPPED, CATALOGUES, request))


def _rules(game, language):
    """One language plays with a house rule, so that those cross the boundary too."""
    switch = {"vandtia": "free_pickup", "eights": "free_draw"}.get(game, "same_rank")
    return {switch: language == LANGUAGES[1]}


def _lesson(name, language, lesson, doings):
    state, rules = None, _rules(lesson["game"], language)
    yield _ask(name, language, "openings", lesson=lesson)
    for doing in ("open", *doings.split("; ")):
        call, _, action = doing.partition(" ")
        if call not in lessons.CALLS:
            call, action = "act", doing
        made = _ask(name, language, call, lesson=lesson, rules=rules, state=state, action=action)
        yield made
        state = made.parts.get("state", state)


def _game(name, language, setup, doings):
    table, moves, told = {}, [], []

    def ask(call, action=None):
        """Every call gets all that any of them takes."""
        state = table.get("state")
        keys = {"state": state, "seen": state, "moves": moves, "told": told, "action": action}
        made = _ask(name, language, call, setup=setup, **keys)
        if "state" in (reply := made.parts):
            table.update(reply)
            moves.extend(reply["moves"] if call != "deal" else [])
        told.extend((reply.get("tip") or {}).get("topics", []))
        return made

    for doing in ("deal", *doings.split("; ")):
        if doing in matches.CALLS:
            told.clear()  # So that the coach has something to say.
            yield ask(doing)
        elif doing.startswith("on "):
            for turn in range(int(doing.removeprefix("on "))):
                if table["over"]:
                    break
                action = table["countdown"] or _own_move(setup, table["state"])
                is_theirs = table["computer"] and (turn % 2 or not action)
                yield ask("computer") if is_theirs else ask("move", action or "wait")
        else:
            yield ask("move", doing)


def _making(language):
    """A task from a blank table to its file, and an example from a game."""
    asked = []

    def ask(call, **keys):
        asked.append(_ask("making", language, call, **keys))
        return json.loads(asked[-1].reply)

    draft = ask("task_new", game="vandtia", rules=_rules("vandtia", language), seed=1)["draft"]
    for place, card in (("hand-1", "10H"), ("pile", "KS")):
        draft = ask("task_lay", draft=draft, change={"place": place, "card": card})["draft"]
    draft |= {"ask": "goal", "moves": []}
    draft["moves"] = ask("task_rehearse", draft=draft, action="play 10H")["moves"]
    written = ask("task_prove", draft=draft | {"ask": "allowed"})["written"]
    ask("task_read", written=written)
    ask("task_file", written=written, languages=LANGUAGES, remark="Ours")
    setup = {"game": "vandtia", "rules": {}, "seed": 1, "seats": 2}
    seized = ask("task_seize", seed=1, setup=setup, moves=["1 ready", "2 ready"])["draft"]
    ask("task_story", draft=seized | {"ask": "example"})
    return asked


def _own_move(setup, state):
    stored, people = json.loads(state), setup.get("people", 1)
    game, position = position_of(setup["game"], stored["position"], **setup.get("rules", {}))
    for seat in range(1, people + 1):
        if move := computer_move(game, position, seat, idle=stored["idle"]):
            return str(move) if people > 1 else move.action
    return None


def _practice(game):
    """A task for every rule that has any, and its hint."""
    for seed, (rule, stock) in enumerate(stocks(OURS.code, SHIPPED[game]).items()):
        language = LANGUAGES[seed % len(LANGUAGES)]
        rules = _rules(game, language)
        keys = {"game": game, "rules": rules, "rule": rule, "stock": stock, "seed": seed}
        made = _ask(rule, language, "practise", **keys)
        yield made
        if lesson := made.parts["lesson"]:
            state = made.parts["scene"]["state"]
            yield _ask(rule, language, "hint", lesson=lesson, rules=rules, state=state)


def line(exchange):
    """Its digest, and enough of its words to judge a change by."""
    parts = exchange.parts
    said = parts.get("answer") or (parts.get("ladder") or [parts.get("tip")])[-1] or {}
    task = parts.get("scene", {}).get("task")
    error = parts.get("error", {}).get("code")
    gist = (
        error
        or (said if isinstance(said, str) else said.get("text"))
        or parts.get("headline")
        or task
        or ""
    )
    return f"{sha256(exchange.reply.encode()).hexdigest()[:16]} {exchange.title}: {gist}".strip()


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line(each)}\n" for each in exchanges()), "utf-8")
