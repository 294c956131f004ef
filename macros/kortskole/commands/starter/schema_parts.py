"""Small pieces of JSON Schema, described from `descriptions.yml`."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

Schema = dict[str, Any]

DESCRIPTIONS = yaml.load(
    Path(__file__).with_name("descriptions.yml").read_bytes(), yaml.CBaseLoader
)
INTEGER: Schema = {"type": "integer"}
FLAG: Schema = {"enum": [True, False, "yes", "no", "on", "off"]}


def mapping(keys: Mapping[str, Schema], group: str = "", required: Iterable[str] = ()) -> Schema:
    """`group` is where in `descriptions.yml` the keys are described."""
    properties = {
        key: described(value, DESCRIPTIONS[group].get(key, "")) if group else value
        for key, value in keys.items()
    }
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def described(schema: Schema, description: str) -> Schema:
    # In this draft, whatever stands beside a `$ref` is ignored.
    body = {"allOf": [schema]} if "$ref" in schema else schema
    return {"description": description, **body} if description else schema


def one_of(words: Mapping[str, str]) -> Schema:
    return {"type": "string", "enum": list(words), "enumDescriptions": list(words.values())}


def among(group: str, words: Iterable[str]) -> Schema:
    return one_of({word: DESCRIPTIONS[group].get(word, "") for word in words})


def defined(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
