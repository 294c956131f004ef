"""What the engine searches out for Learn and Practice: a first deal, and tables to ask about."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from cardrules.bridge.drawing import Json
from cardrules.bridge.text import write_json
from cardrules.core.game import AnyGame
from cardrules.matches.first_game import choose_deal
from cardrules.practice.mining import mine
from cardrules.tutor.kinds.cards import TOPICS
from cardrules.tutor.quiet_rules import dealing_rule
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.project.games.sources import GameCode
from kortskole.project.main_path import main_rules
from kortskole.project.model import Project
from kortskole.site.packing.bytecode import engine_sources
from kortskole.site.packing.cache import digest, remembered


@dataclass(frozen=True)
class FirstDeal:
    seed: int
    rules: list[str]
    """Those that the coach tells a reader who follows the hints."""


def first_deals(project: Project, memo: Memo) -> dict[str, FirstDeal]:
    """For each game that has a Learn page."""
    games = _with_course(project, "learn")
    if games:
        progress.step("Choosing the deals for first games")
    return {game.name: _first_deal(project, game, memo) for game in games}


def stock_files(project: Project, memo: Memo) -> Iterator[tuple[str, bytes]]:
    """A file for each rule that can be practised, by its name among the assets."""
    games = _with_course(project, "practice")
    if games:
        progress.step("Finding tables to practise on")
    for game in games:
        code = project.additions.code
        yield from memo.recall(("stocks", game.name), code, partial(_stock_files, code, game))


def _stock_files(code: GameCode, game: AnyGame) -> list[tuple[str, bytes]]:
    return [
        (stock_file(rule), write_json(each).encode()) for rule, each in stocks(code, game).items()
    ]


def stock_file(rule: str) -> str:
    return f"stocks/{rule}.json"


def card_lessons(project: Project) -> dict[str, Json]:
    """The tasks for a reader who does not know the cards, by id. Any game can host them."""
    return {
        f"cards.{topic}": {
            "game": game.name,
            "teaches": game.rules[0],
            "kind": "cards",
            "topic": topic,
        }
        for game in _with_course(project, "learn")[:1]
        for topic in TOPICS
    }


def _with_course(project: Project, kind: str) -> list[AnyGame]:
    languages = project.languages
    return [
        g for g in project.games if any(project.course(each, g.name, kind) for each in languages)
    ]


def _first_deal(project: Project, game: AnyGame, memo: Memo) -> FirstDeal:
    rules, catalogue = main_rules(project, game.name), project.texts.catalogue(project.languages[0])

    house = project.house(game.name)

    def search() -> bytes:
        chosen = choose_deal(game, rules, catalogue, house)
        return json.dumps([chosen.seed, chosen.rules]).encode()

    def find() -> FirstDeal:
        # Which texts there are decides what the coach tells, but their wording does not.
        texts = [key for key in catalogue if key.startswith((f"{game.name}.", "common."))]
        key = _key(project.additions.code, "deal", game.name, rules, texts, house.switches())
        return FirstDeal(*json.loads(remembered(key, search)))

    return memo.recall(("deal", game.name), (project.additions, project.languages, rules), find)


def stocks(code: GameCode, game: AnyGame) -> Json:
    found = remembered(_key(code, "stocks", game.name), lambda: write_json(mine(game)).encode())
    # A task on dealing is made from a fresh deal, so its stock may be empty.
    empty: Json = {rule: {}} if (rule := dealing_rule(game)) else {}
    return empty | dict(json.loads(found))


def _key(code: GameCode, *facts: object) -> str:
    sources = (source for _, source in sorted(engine_sources(code).items()))
    return digest([*sources, json.dumps(facts).encode()])
