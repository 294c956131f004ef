"""A JSON Schema of lesson files, for completion in editors.

It offers the plain spelling of each word. The build takes more, and has the last word.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML

from cardrules.core.cards import Rank
from cardrules.core.game import AnyGame
from cardrules.core.notation import PILE_WORD
from cardrules.core.position_format import PileKey
from cardrules.core.wording import Catalogue, Wording
from cardrules.tutor import READER
from cardrules.tutor.goals import WAITED
from kortskole.project.additions import Additions
from kortskole.project.lessons.schema import KINDS, Choice, Example, Mistake, Shown, Step

Schema = dict[str, Any]

_WORDS = YAML(typ="safe", pure=True).load(Path(__file__).with_name("descriptions.yml"))
_INTEGER: Schema = {"type": "integer"}
_FLAG: Schema = {"enum": [True, False, "yes", "no", "on", "off"]}
_RANK: Schema = {"enum": [int(rank) if rank <= Rank.TEN else rank.label for rank in Rank]}
_CARDS: Schema = {
    "type": ["string", "null"],
    "pattern": rf"^[\s,]*(?:{PILE_WORD}(?:[\s,]+|$))*$",
    "patternErrorMessage": "Write cards with spaces between them, as in 7S 10H.",
}


def lesson_schema(additions: Additions) -> Schema:
    """A text in any language passes, so that the schema need not follow the settings."""
    texts = additions.texts
    vocabularies = [_Vocabulary(game, texts.naming(name)) for name, game in additions.games.items()]
    common = {
        "kind": _one_of(_WORDS["kinds"]),
        "game": _one_of({each.game.name: each.said("name") for each in vocabularies}),
    }
    definitions = {"text": _text(texts.languages), "pile": _one_or_more(_CARDS)}
    for vocabulary in vocabularies:
        definitions |= vocabulary.definitions()
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Kortskole lesson",
        **_mapping(common, "keys", required=["game"]),
        "additionalProperties": True,
        "allOf": [each.branch(kind) for each in vocabularies for kind in KINDS],
        "definitions": definitions,
    }


class _Vocabulary:
    """The part of the schema that depends on the game."""

    def __init__(self, game: AnyGame, catalogue: Catalogue) -> None:
        self.game = game
        self._table = game.deal(game.seat_counts[-1], 0, game.house_rules())
        self._wording = Wording(catalogue, game.name, READER, len(self._table.seats))
        self._seat = {**_INTEGER, "minimum": 1, "maximum": game.seat_counts[-1]}

    def said(self, key: str, **facts: object) -> str:
        """A missing text is no fault of the schema's, and is reported by the build."""
        try:
            return self._wording.say(key, **facts)
        except KeyError:
            return ""

    def definitions(self) -> Schema:
        rules = {rule: self.said(f"rules.{rule.partition('.')[2]}") for rule in self.game.rules}
        zones = {
            str(zone): self.said(f"zones.{zone.kind}", seat=zone.seat, number=zone.number)
            for zone in self._table.piles
        }
        parts = {
            "rule": _one_of(rules),
            "zone": _one_of(zones),
            "move": self._move(),
            "rules": self._house_rules(),
            "position": self._position(),
            "event": self._event(),
            "goal": self._goal(),
            "opponent": self._opponent(),
        }
        return {f"{self.game.name}.{name}": part for name, part in parts.items()}

    def branch(self, kind: str) -> Schema:
        """All that holds for one kind of lesson in this game."""
        chosen = {"game": {"const": self.game.name}, "kind": {"const": kind}}
        lesson = self._model(KINDS[kind])
        if kind == "play":
            lesson["dependencies"] = {"task": ["goal"], "goal": ["task"]}
            lesson |= {"if": {"required": ["steps"]}, "else": {"required": ["task"]}}
        required = ["game"] if kind == "play" else ["game", "kind"]
        return {"if": {"properties": chosen, "required": required}, "then": lesson}

    def _own(self, name: str) -> Schema:
        return _defined(f"{self.game.name}.{name}")

    def _model(self, model: type[BaseModel]) -> Schema:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        required = [key for key, field in fields.items() if field.is_required()]
        return _mapping({key: self._value(model, key) for key in fields}, "keys", required)

    def _value(self, model: type[BaseModel], key: str) -> Schema:
        step = Shown if model is Example else Step
        if inner := {"steps": step, "mistakes": Mistake, "choices": Choice}.get(key):
            return {"type": "array", "items": self._model(inner)}
        values = {
            ("kind", "game"): {},
            ("task", "solved", "say", "text"): _defined("text"),
            ("teaches", "refused"): self._own("rule"),
            ("goal", "if"): self._own("goal"),
            ("rules", "position", "opponent"): self._own(key),
            ("try",): self._own("move"),
            ("after", "moves", "do"): _one_or_more(self._own("move")),
            ("pile",): self._own("zone"),
            ("deal", "reveal"): _one_or_more(self._own("zone")),
            ("seats",): {"enum": list(self.game.seat_counts)},
            ("seed",): _INTEGER,
            ("ask",): _one_of(_WORDS["asks"]),
        }
        return next(value for keys, value in values.items() if key in keys)

    def _move(self) -> Schema:
        usages = [verb.usage for verb in self.game.verbs.values()]
        return {
            "type": "string",
            "pattern": rf"^(?:[0-9]+\s+)?(?:{'|'.join(self.game.verbs)}|wait)(?:\s|$)",
            "patternErrorMessage": f"The moves are: {', '.join(usages)}.",
            "examples": usages,
        }

    def _house_rules(self) -> Schema:
        switches = self.game.house_rules().switches()
        return _mapping(
            {name: _described(_FLAG, self.said(f"switches.{name}.with")) for name in switches}
        )

    def _position(self) -> Schema:
        written, counts = self.game.format, self.game.seat_counts
        player = {**_mapping(_piles(written.seat_keys)), "type": ["object", "null"]}
        players = {"type": "array", "items": player, "minItems": counts[0], "maxItems": counts[-1]}
        marks = self._table.marks()
        keys = {"fill": _FLAG, "players": players, "seed": _INTEGER}
        position = _mapping(keys, "position", required=["players"])
        position["properties"] |= _piles(written.table_keys) | {
            name: _described(_like(marks.get(name)), _WORDS["marks"].get(name, ""))
            for name in written.marks
        }
        return position

    def _event(self) -> Schema:
        filters = {
            "seat": {"anyOf": [self._seat, {"const": "any"}]},
            "card": _defined("pile"),
            "rank": _RANK,
            "count": {**_INTEGER, "minimum": 0},
            "by": self._own("rule"),
            "from": self._own("zone"),
            "to": self._own("zone"),
            "times": {**_INTEGER, "minimum": 1},
        }
        return {**_mapping(filters, "filters"), "type": ["object", "null"]}

    def _goal(self) -> Schema:
        goal, zone, cards = self._own("goal"), self._own("zone"), _defined("pile")
        sizes = dict.fromkeys(("is", "at_least", "at_most"), _INTEGER)
        within = {"moves": {**_INTEGER, "minimum": 1}, "goal": goal}
        results = {key: {"type": ["integer", "null"]} for key in self.game.outcome_keys}
        several = {"type": "array", "items": goal, "minItems": 1}
        words = {
            **dict.fromkeys(("all", "any", "in_order"), several),
            "never": goal,
            "within": _mapping(within, "states", required=within),
            "count": _mapping({"zone": zone, **sizes}, "states", required=["zone"]),
            "top": _mapping({"zone": zone, "card": cards, "rank": _RANK}, "states", ["zone"]),
            "has": _mapping({"zone": zone, "card": cards}, "states", ["zone", "card"]),
            **({} if self.game.is_race else {"turn": self._seat}),
            "stuck": self._seat,
            "outcome": {**_mapping(results), "type": ["object", "null"]},
        }
        events = {kind: _WORDS["events"].get(kind, "") for kind in (*self.game.event_kinds, WAITED)}
        keyed: Schema = {**_mapping(words, "goals"), "minProperties": 1, "maxProperties": 1}
        keyed["properties"] |= {
            kind: _described(self._own("event"), text) for kind, text in events.items()
        }
        return {"anyOf": [_one_of(events), keyed]}

    def _opponent(self) -> Schema:
        cue = {"when": _one_of(_WORDS["cues"]), "do": _one_or_more(self._own("move"))}
        script = {"type": "array", "items": _mapping(cue, "keys", required=cue)}
        return {"anyOf": [_one_of(_WORDS["opponents"]), script]}


def _text(languages: Sequence[str]) -> Schema:
    line = {"type": "string", "minLength": 1}
    by_language = {
        "type": "object",
        "properties": dict.fromkeys(languages, line),
        "additionalProperties": line,
        "required": [],
    }
    return {"anyOf": [line, by_language]}


def _piles(keys: Iterable[PileKey]) -> Schema:
    words, pile = _WORDS["position"], _defined("pile")
    return {
        key.name: _described(
            {"type": "array", "items": pile, "minItems": key.row, "maxItems": key.row},
            words["row"].format(count=key.row),
        )
        if key.row
        else _described(pile, words["pile"])
        for key in keys
    }


def _like(mark: object) -> Schema:
    """A game does not declare its marks' types, so they are told from a fresh deal."""
    if isinstance(mark, bool):
        return _FLAG
    if isinstance(mark, list):
        return {"type": "array"}
    return {"examples": [mark]} if isinstance(mark, str) else {}


def _mapping(keys: Mapping[str, Schema], group: str = "", required: Iterable[str] = ()) -> Schema:
    """`group` is where in `descriptions.yml` the keys are described."""
    properties = {
        key: _described(value, _WORDS[group][key]) if group else value
        for key, value in keys.items()
    }
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _described(schema: Schema, description: str) -> Schema:
    # In this draft, whatever stands beside a `$ref` is ignored.
    body = {"allOf": [schema]} if "$ref" in schema else schema
    return {"description": description, **body} if description else schema


def _one_of(words: Mapping[str, str]) -> Schema:
    return {"type": "string", "enum": list(words), "enumDescriptions": list(words.values())}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _defined(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
