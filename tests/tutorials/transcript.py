"""One session with the bridge, recorded in `transcript.txt` with a digest of each reply.

It has its own lessons, so `tutorials/` does not affect it. After changing a reply on purpose (a
message, a layout, a hint), record it anew and read the difference:

    .venv/bin/python -m tests.tutorials.transcript
"""

import json
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardrules import bridge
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


class Exchange(NamedTuple):
    title: str
    request: str
    reply: str


def exchanges():
    for name, (lesson, doings) in SESSIONS.items():
        for language in LANGUAGES:
            # One language plays with a house rule, so that those cross the boundary too.
            switch = "free_pickup" if lesson["game"] == "vandtia" else "same_rank"
            state, rules = None, {switch: language == LANGUAGES[1]}
            for doing in ("open", *doings.split("; ")):
                call, _, action = doing.partition(" ")
                if call not in ("open", "hint", "reach"):
                    call, action = "act", doing
                keys = {"rules": rules, "state": state, "action": action}
                request = json.dumps({"call": call, "language": language, "lesson": lesson, **keys})
                reply = bridge.call(CATALOGUES, request)
                state = json.loads(reply).get("state", state)
                yield Exchange(f"{name}, {language}, {doing}", request, reply)


def line(title, reply):
    parts = json.loads(reply)
    said = parts.get("answer") or parts.get("ladder", [{}])[-1]
    gist = parts["error"]["code"] if "error" in parts else said.get("text", "")
    return f"{sha256(reply.encode()).hexdigest()[:16]} {title}: {gist}".strip()


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line(each.title, each.reply)}\n" for each in exchanges()), "utf-8")
