"""A JSON Schema of lesson files, made from the grammar, for completion in editors.

It offers the plain spelling of each word. The build takes more, and has the last word.
"""

from collections.abc import Sequence
from typing import Any

from cardrules.core.cards import Rank
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import suggested_settings, takes_a_value, values_of
from cardrules.core.marks import mark_kinds
from cardrules.core.notation import PILE_WORD
from cardrules.core.values import write_value
from cardrules.core.wording import Catalogue, Wording
from cardrules.tutor import READER, WAIT, grammar
from cardrules.tutor.grammar import KINDS, USUAL_KIND
from cardrules.tutor.grammar.terms import (
    Among,
    Keys,
    ListOf,
    Number,
    OneOrMore,
    Stepwise,
    Term,
    Word,
)
from cardrules.tutor.grammar.words import SEAT_IN_TURN
from kortskole.commands.starter.position_schema import kind_schema, position_schema
from kortskole.commands.starter.schema_parts import (
    DESCRIPTIONS,
    FLAG,
    INTEGER,
    Schema,
    among,
    defined,
    described,
    mapping,
    one_of,
)
from kortskole.project.additions import Additions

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
        "kind": among("kinds", KINDS),
        "game": one_of({each.game.name: each.said("name") for each in vocabularies}),
    }
    definitions = {
        "text": _text(texts.languages),
        "pile": {"anyOf": [_CARDS, {"type": "array", "items": _CARDS}]},
    }
    for vocabulary in vocabularies:
        definitions |= vocabulary.definitions()
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Kortskole lesson",
        **mapping(common, "keys", required=["game"]),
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
            "rule": one_of(rules),
            "zone": one_of(zones),
            "move": self._move(),
            "rules": self._house_rules(),
            "position": position_schema(self.game, self._table),
            "event": {
                **self._term(grammar.filters_of(self.game), "filters"),
                "type": ["object", "null"],
            },
            "goal": self._goal(),
            "opponent": {"anyOf": [self._term(grammar.MANNER), self._term(grammar.SCRIPT)]},
        }
        return {f"{self.game.name}.{name}": part for name, part in parts.items()}

    def branch(self, kind: str) -> Schema:
        """All that holds for one kind of lesson in this game."""
        chosen = {"game": {"const": self.game.name}, "kind": {"const": kind}}
        required = ["game"] if kind == USUAL_KIND else ["game", "kind"]
        return {"if": {"properties": chosen, "required": required}, "then": self._term(KINDS[kind])}

    def _own(self, name: str) -> Schema:
        return defined(f"{self.game.name}.{name}")

    def _term(self, term: Term[Any], group: str = "keys") -> Schema:
        match term:
            case Keys():
                keys = {key: self._term(inner, group) for key, inner in term.terms.items()}
                return mapping(keys, group, term.required) | _together(term)
            case OneOrMore():
                item = self._term(term.item, group)
                return {"anyOf": [item, _list_of(item, term)]}
            case ListOf():
                return _list_of(self._term(term.item, group), term)
            case Number():
                return INTEGER if term.least is None else {**INTEGER, "minimum": term.least}
            case Among():
                return among(term.name, term.words)
        assert isinstance(term, Word)
        return self._word(term.holds)

    def _word(self, holds: str) -> Schema:
        seat = {**INTEGER, "minimum": 1, "maximum": self.game.seat_counts[-1]}
        results: dict[str, Schema] = {
            key: {"type": ["integer", "null"]} for key in self.game.outcome_keys
        }
        if "scores" in results:
            results["scores"] = {"type": ["array", "integer", "null"], "items": INTEGER}
        marks = {name: kind_schema(kind) for name, kind in mark_kinds(type(self._table)).items()}
        plain: dict[str, Schema] = {
            "value": {},
            "marks": mapping(marks, "marks"),
            "kind": {},
            "versions": self._versions(),
            "game": {},
            "text": defined("text"),
            "cards": defined("pile"),
            "rank": _RANK,
            "seat": seat,
            "any_seat": {"anyOf": [seat, {"const": "any"}]},
            "seats": {"enum": list(self.game.seat_counts)},
            "outcome": {**mapping(results), "type": ["object", "null"]},
        }
        return plain.get(holds, self._own(holds))

    def _versions(self) -> Schema:
        """Their cards may have an X for a rank, so only the keys are offered."""
        keys = {key for kind in KINDS.values() for key in kind.terms}
        version = mapping(
            {key: {} for key in sorted(keys - {*grammar.SAME_IN_EVERY_VERSION})}, "keys"
        )
        offered = {
            str(each): described({}, self.said(f"switches.{each.switch}.name"))
            for each in suggested_settings(self._table.house)
        }
        return {"type": "object", "properties": offered, "patternProperties": {".": version}}

    def _move(self) -> Schema:
        usages = [verb.usage for verb in self.game.verbs.values()]
        return {
            "type": "string",
            "pattern": rf"^(?:[0-9]+\s+)?(?:{'|'.join(self.game.verbs)}|{WAIT})(?:\s|$)",
            "patternErrorMessage": f"The moves are: {', '.join(usages)}.",
            "examples": usages,
        }

    def _house_rules(self) -> Schema:
        usual = self.game.house_rules()

        def schema(name: str) -> Schema:
            if not takes_a_value(usual, name):
                return described(FLAG, self.said(f"switches.{name}.with"))
            values = write_value(values_of(type(usual))[name])
            return described({"enum": values}, self.said(f"switches.{name}.name"))

        return mapping({name: schema(name) for name in usual.switches()})

    def _goal(self) -> Schema:
        words = {
            word: self._term(term, "states")
            for word, term in grammar.GOALS.items()
            if not (term is SEAT_IN_TURN and self.game.is_race)
        }
        events = {kind: DESCRIPTIONS["events"].get(kind, "") for kind in grammar.events(self.game)}
        keyed: Schema = {**mapping(words, "goals"), "minProperties": 1, "maxProperties": 1}
        keyed["properties"] |= {
            kind: described(self._own("event"), text) for kind, text in events.items()
        }
        return {"anyOf": [one_of(events), keyed]}


def _list_of(item: Schema, term: ListOf[Any]) -> Schema:
    return {"type": "array", "items": item} | ({} if term.may_be_empty else {"minItems": 1})


def _together(keys: Keys) -> Schema:
    """Which keys need which others."""
    if isinstance(keys, Stepwise):
        step = list(keys.step.terms)
        needs = {key: [other for other in step if other != key] for key in step}
        return {"dependencies": needs, "if": {"required": ["steps"]}, "else": {"required": step}}
    return {"anyOf": [{"required": [key]} for key in keys.one_of]} if keys.one_of else {}


def _text(languages: Sequence[str]) -> Schema:
    line = {"type": "string", "minLength": 1}
    by_language = {
        "type": "object",
        "properties": dict.fromkeys(languages, line),
        "additionalProperties": line,
        "required": [],
    }
    return {"anyOf": [line, by_language]}
