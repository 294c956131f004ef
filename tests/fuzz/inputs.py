"""Arbitrary input: noise, and valid input with a slip in it. The seed is fixed."""

import os
from copy import deepcopy

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from cardrules.core.cards import DECK
from cardrules.core.fields import InputError
from cardrules.core.registry import SHIPPED
from cardrules.tutor.grammar import GOALS, KINDS
from kortskole.files.explaining import explain

GAMES = [SHIPPED[name] for name in SHIPPED]
MARKS = [
    *"?,:-#&*!|>'\"%@`[]{}\t\n \xa0♥\ufe0f×²٣\0\x1b",
    "?x",
    "---\n",
    "<<: ",
    "\\U",
    "{0}",
    "9" * 30,
]
WORDS = sorted(
    {
        *map(str, DECK[::5]),
        *(word for game in GAMES for word in (game.name, *game.rules[:4], *game.verbs)),
        *(word for game in GAMES for word in (*game.event_kinds, *game.format.marks)),
        *(key for keys in KINDS.values() for key in keys.terms),
        *(*KINDS, *GOALS, "en", "nb", "do", "say"),
        *("try", "after", "if", "text", "zone", "card", "seat", "times", "hand", "players", "fill"),
        *("hand-1", "centre-2", "wait", "swap", "yes", "?x3", "0", "1", "2", "3", "11"),
    }
)

words = st.sampled_from(WORDS)
texts = st.one_of(
    st.text(max_size=12),
    st.lists(words, max_size=4).map(" ".join),
    st.lists(words | st.sampled_from(MARKS), max_size=6).map("".join),
)
values = st.recursive(
    st.one_of(words, texts, st.none(), st.booleans(), st.integers(-1, 12), st.integers()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)


def seeded(examples):
    """`FUZZ=50` makes every test try fifty times as many."""
    return settings(
        max_examples=examples * int(os.environ.get("FUZZ", "1")),
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def mistyped(draw, samples):
    """One of these texts, with a few stretches replaced."""
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 6))
        text = text[:start] + draw(st.sampled_from(["", *MARKS]) | words) + text[end:]
    return text


@st.composite
def changed(draw, samples):
    """One of these values, with a few of its parts replaced, removed, renamed or added to."""
    root = [deepcopy(draw(st.sampled_from(samples)))]
    for _ in range(draw(st.integers(1, 3))):
        places = list(_places(root[0])) or [(root, 0)]
        holder, key = places[draw(st.integers(0, len(places) - 1))]
        change = draw(st.sampled_from(["replace", "borrow", "remove", "rename", "mistype"]))
        if change == "borrow":
            other, its_key = places[draw(st.integers(0, len(places) - 1))]
            holder[key] = deepcopy(other[its_key])
        elif change == "remove" and holder is not root:
            del holder[key]
        elif change == "rename" and isinstance(holder, dict):
            holder[draw(words | mistyped([key]))] = holder.pop(key)
        elif change == "mistype" and isinstance(holder[key], str):
            holder[key] = draw(mistyped([holder[key]]))
        else:
            holder[key] = draw(values)
    return root[0]


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def assert_clear(message):
    assert "This cannot be read" not in message, "The error's code has no wording."
    assert message.endswith((".", "?")), message


def value_or_clear_error(read, *arguments, game=None):
    """None if there is an error."""
    try:
        return read(*arguments)
    except InputError as error:
        for each in error.each():
            assert_clear(explain(each, game))
        return None
