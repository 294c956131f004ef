"""Guessing the word that an author meant."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

_LONGEST_WORD = 60
_PARTS = re.compile(r"[^./#]+")


def near_match(value: object, known: object) -> str | None:
    """The known word that was most likely meant."""
    if not isinstance(value, str) or not isinstance(known, Iterable):
        return None
    typed = value[:_LONGEST_WORD].strip().lower()
    words = {str(word).lower(): str(word) for word in known}
    for matches in (
        [word for word in words if typed in (word, word.rpartition(".")[2])],
        [word for word in words if sorted(word) == sorted(typed.replace("1o", "10"))],
        _closest(typed, words) if len(typed) > 2 or typed.isalpha() else [],
        # One wrong letter in two is too much for difflib, but “no” does mean “nb”.
        [word for word in words if len(word) == len(typed) == 2 and word[0] == typed[0]],
    ):
        if len(matches) == 1:
            return words[matches[0]]
    return None


def _closest(typed: str, words: Collection[str]) -> list[str]:
    """A beginning or an ending that they all have, such as `speed.`, is no likeness."""
    shared = set(_PARTS.findall(typed)).intersection(*map(_PARTS.findall, words))

    def own(word: str) -> str:
        return _PARTS.sub(lambda part: "" if part[0] in shared else part[0], word)

    by_own = {own(word): word for word in words}
    return [by_own[match] for match in get_close_matches(own(typed), by_own, n=1)]
