"""Noting English texts that would say "You takes the trick" to the reader."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from cardrules.core.wording import Wording
from cardrules.tutor import READER
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.files.messages import ENGLISH
from kortskole.project.texts.fallback import without_variants
from kortskole.project.texts.kinship import base_language

_BEFORE_A_SUBJECT = "and|as|because|before|but|if|now|once|since|so|that|then|until|when|while"
_ADVERB = r"(?:\w+ly|also|already|always|just|never|now|still|then) "
_NO_VERB = r"(?:always|as|his|its|perhaps|plus|this|thus|towards|versus|\w*ss)\b"
_THIRD_PERSON = re.compile(
    r"\{who\}['’]s\b"
    rf"|(?:^|[.,:;!?–—] |\b(?:{_BEFORE_A_SUBJECT}) )"
    rf"(\{{who\}} (?:{_ADVERB})?(?!{_NO_VERB})\w+s(?:n['’]t)?)\b(?!['’])",
    re.IGNORECASE,
)
"""A past tense or "can" suits every person, and so does a name that is no subject."""


class _Watched(dict[str, str]):
    """A catalogue that tells which of its texts were chosen."""

    chosen: list[str]

    def get(self, key: str, /, *default: Any) -> Any:
        if key in self:
            self.chosen.append(key)
        return super().get(key, *default)


def note_events_without_you(inquiry: Inquiry) -> None:
    """Any event may be the reader's own, also one that random play never meets."""
    sections = tuple(f"{inquiry.game.name}.{each}." for each in ("events", "runs"))
    for language in _english(inquiry):
        keys = (key for key in inquiry.texts.entries(language) if key.startswith(sections))
        for stem in dict.fromkeys(without_variants(key).partition(".")[2] for key in keys):
            # Whether the reader can miss the cards of a move of their own, only play shows.
            for count in () if stem.endswith(".unseen") else (1, 2):
                _note(inquiry, language, partial(Wording.has, key=stem, seat=READER, count=count))


def note_sentence_without_you(
    inquiry: Inquiry, say: Callable[[Wording], object], seat: int
) -> None:
    """For a sentence that is said to this seat, and is about it."""
    for language in _english(inquiry):
        _note(inquiry, language, say, seat)


def _english(inquiry: Inquiry) -> list[str]:
    return [each for each in inquiry.languages if base_language(each) == ENGLISH]


def _note(
    inquiry: Inquiry, language: str, say: Callable[[Wording], object], seat: int = READER
) -> None:
    watched = _Watched(inquiry.texts.catalogue(language))
    watched.chosen = []
    # A sentence that cannot be made has its own message.
    with suppress(KeyError):
        say(Wording(watched, inquiry.game.name, seat))
    for key in watched.chosen:
        entry = inquiry.texts.entries(language).get(key)
        if entry and (match := _THIRD_PERSON.search(entry.text)):
            heard = re.sub(r"\{[Ww]ho\}", "you", match[1] or match[0])
            name = without_variants(key).partition(".")[2]
            place = entry.file, entry.line
            inquiry.note(place, "text_lacks_you", (language, name), name=name, heard=heard)
