"""YAML 1.2 from libyaml, which is quick, but has the stricter syntax of YAML 1.1.

What only 1.2 allows is masked before the parser sees it, and unmasked in the values.
"""

import json
import re
from collections.abc import Iterator

import yaml

# A colon that is part of a text in brackets, as in `{en: Look:}`.
_COLON = re.compile(r""":(?:(?<!["']:)(?=[,?\]}])|(?<=[\[{, ]:)(?<!["'] :)(?=\S))""")
_ANCHOR = re.compile(r"[&*](?<![^\s\[{,].)[^\s\[\]{},]+")
_ODD_IN_ANCHOR = re.compile(r"""(?<=.)[^-\w"'\\:]""", re.ASCII)
# JSON escapes an emoji as two halves.
_HALVES = re.compile(r"\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})")
_INNER_TAB = re.compile(r"(?<=\S) *\t[ \t]*")
_TAB_BEFORE_A_BRACKET = re.compile(r"^[ \t]+(?=[\]},])", re.MULTILINE)
_MASK = re.compile(r"_masked([0-9]{2,6})_")


def masked(text: str) -> str:
    """Every line keeps its number."""
    if "\t" in text:
        text = _TAB_BEFORE_A_BRACKET.sub(lambda blanks: blanks[0].expandtabs(), text)
        text = _INNER_TAB.sub(" ", text)
    text = _MASK.sub(lambda typed: f"_masked{ord('_')}_{typed[0][1:]}", text)
    text = _HALVES.sub(lambda halves: json.loads(f'"{halves[0]}"'), text)
    text = _ANCHOR.sub(lambda anchor: _ODD_IN_ANCHOR.sub(_mask, anchor[0]), text)
    return _COLON.sub(_mask, text)


def unmasked(text: str) -> str:
    return _MASK.sub(lambda mask: chr(int(mask[1])), text)


def events(masked_text: str) -> Iterator[yaml.Event]:
    found: Iterator[yaml.Event] = yaml.parse(masked_text, yaml.CBaseLoader)
    return found


def _mask(character: re.Match[str]) -> str:
    return f"_masked{ord(character[0])}_"
