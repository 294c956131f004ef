"""Where YAML ends an unquoted value sooner than its author meant: at a comma, or at a `#`."""

import re

from cardrules.core.notation import PILE_WORD

_LONGEST = 1_000
_CARDS = rf"{PILE_WORD}(?:[ ,]+{PILE_WORD})*"
_PILE = re.compile(_CARDS)
_MOVE_WITH_CARDS = re.compile(rf"(?:[0-9]+ +)?[A-Za-z_]{{3,}} +{_CARDS}")
_REST_OF_MOVE = re.compile(rf"{_CARDS}(?: +[0-9]+)?|[0-9]+")

# A real comment has a space after its `#`, or two before it.
_NUMBER_SIGN = re.compile(r"(?: |\n +)(#[0-9{]\S*)")
_LOOSE_SIGN = re.compile(r" (#(?:\w| [0-9])\S*)")
_MOVE = rf"[0-9]+ [a-z_]+(?: [0-9]+)?|(?:[0-9]+ )?[a-z_]+ {_CARDS}(?: [0-9]+)?"
_NO_WORDS = re.compile(rf"{_CARDS}|{_MOVE}|[0-9]+|true|false")
_NAME_OR_WHOLE_SENTENCE = re.compile(r"[-a-z0-9_.]*|.*[.!?]")


def is_pile(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_PILE.fullmatch(text))


def goes_on_move(earlier: object, item: str) -> bool:
    """To YAML, `[1 play 8S, 8H]` has a second move, `8H`."""
    if not isinstance(earlier, str) or len(earlier) + len(item) > _LONGEST:
        return False
    return bool(_REST_OF_MOVE.fullmatch(item) and _MOVE_WITH_CARDS.fullmatch(earlier))


def goes_on_pile(earlier: object, key: str) -> bool:
    """To YAML, `{hand: 7S, 8S}` has a key `8S` with no value."""
    if not isinstance(earlier, str) or len(earlier) > _LONGEST:
        return False
    return key[:1].isdigit() or is_pile(key)


def cut_off(value: str, text: str, end: int) -> str | None:
    """The first word of a comment at `end` that reads as more of the value, as in `card #1`."""
    sign = _NUMBER_SIGN.match(text, end)
    if not sign and (sign := _LOOSE_SIGN.match(text, end)):
        sign = None if _NAME_OR_WHOLE_SENTENCE.fullmatch(value) else sign
    return sign[1] if sign and not _NO_WORDS.fullmatch(value[:_LONGEST]) else None
