"""Cards, piles and moves as text."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardrules.core.cards import DECK, JOKER, Card, Pile, Rank, Suit
from cardrules.core.fields import Field, read_each
from cardrules.core.records import unpacks_into
from cardrules.core.values import find_value, read_value, write_value

_RANK, _SYMBOLS, _STYLE = "(?:10|[2-9TJQKAtjqka])", "♠♥♦♣♤♡♢♧❤", "[\ufe0e\ufe0f]?"
PILE_WORD = (
    f"(?:[?](?:[xX×][0-9]+)?|{_RANK}[SHDCshdc{_SYMBOLS}]{_STYLE}|[{_SYMBOLS}]{_STYLE}{_RANK}"
    "|JOKER|[Jj]oker)"
)
"""A card or a filler, as a pattern that Python and JavaScript read alike."""

_RANKS = {rank.label: rank for rank in Rank} | {"T": Rank.TEN}
_CARDS = {
    word: Card(suit, rank)
    for label, rank in _RANKS.items()
    for suit in Suit
    for word in (label + suit.letter, label + suit.symbol, suit.symbol + label)
} | {str(JOKER): JOKER}
_FILLER = re.compile(r"\?(?:[xX×]([0-9]{1,9}))?")
_NUMBER = re.compile(r"[0-9]{1,9}")
# Phones follow a suit symbol with a variation selector, to show it as an emoji.
_TYPED = str.maketrans("♤♡♢♧❤,[]“”„", "♠♥♦♣♥      ", "\ufe0e\ufe0f")
_MOST_FILLERS = 2 * len(DECK) + 4


@unpacks_into(4)
class Move(NamedTuple):
    seat: int
    verb: str
    cards: Pile = ()
    number: int | None = None
    """The pile, slot or hidden card that the verb asks for."""
    choice: Any = None
    """One of the verb's `choices`."""

    def __str__(self) -> str:
        return f"{self.seat} {self.action}"

    @property
    def action(self) -> str:
        """The move without its seat, as in `play 6C 2`."""
        words = (self.verb, *self.cards, self.number, write_value(self.choice))
        return " ".join(str(word) for word in words if word is not None)


@dataclass(frozen=True)
class Verb:
    """The arguments that a verb takes: its cards, then perhaps a number, then perhaps a choice."""

    usage: str
    cards: int = 0
    more_cards: bool = False
    number: str | None = None
    """What the number counts: `pile`, `slot` or `card`."""
    most: int | None = None
    """The highest number there is. With none, any number is read and the rules judge it."""
    number_optional: bool = False
    choices: Collection[Any] = ()
    """Suits, ranks, numbers or words, of which the player names one."""
    choice_optional: bool = False
    order_matters: bool = False
    """Whether the same cards in another order are another move."""


def read_rank(field: Field) -> Rank:
    word = str(field.value).strip().upper()
    if (rank := Rank.JOKER if word == str(JOKER) else _RANKS.get(word)) is None:
        raise field.error("unknown_rank", value=field.value)
    return rank


def read_pile_with_fillers(field: Field) -> list[Card | None]:
    """A pile, written as text or as a list, with None for each filler."""
    pile: list[Card | None] = []
    # Each call from the browser reads piles that the engine has written, so those take a short cut.
    if isinstance(field.value, str) and all(cards := [*map(_CARDS.get, field.value.split())]):
        return cards

    def add(word: str, part: Field) -> None:
        if not (filler := _FILLER.fullmatch(word)):
            pile.append(_card(word, part))
        elif len(pile) + (count := int(filler[1] or 1)) > _MOST_FILLERS:
            raise part.error("pile_too_long", most=_MOST_FILLERS)
        else:
            pile.extend([None] * count)

    _each_word(field, add)
    return pile


def read_pile(field: Field) -> Pile:
    pile: list[Card] = []
    _each_word(field, lambda word, part: pile.append(_card(word, part)))
    return tuple(pile)


def _each_word(pile: Field, read: Callable[[str, Field], None]) -> None:
    def read_part(part: Field) -> None:
        read_each(lambda word: read(word, part), _words(part, "not_a_pile"))

    read_each(read_part, pile.one_or_more())


def write_pile(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def read_move(field: Field, verbs: Mapping[str, Verb], seats: int, seat: int | None = None) -> Move:
    """A move written `SEAT VERB ARGUMENTS`. If `seat` is given, the text may leave it out."""
    words = _words(field, "not_a_move")
    if words and _NUMBER.fullmatch(words[0]):
        seat = Field(int(words.pop(0)), field.path).numbered("seat", seats)
    if seat is None or not words:
        raise field.error("not_a_move", value=field.value)
    name = Field(words[0], field.path).choice(verbs, "unknown_verb")
    verb, arguments = verbs[name], words[1:]
    wrong_arguments = field.error("wrong_arguments", value=field.value, usage=verb.usage)

    choice = number = None
    if verb.choices:
        if _ends_in_a_choice(arguments, verb):
            choice = read_value(Field(arguments.pop(), field.path), verb.choices)
        elif not verb.choice_optional:
            raise wrong_arguments
    if verb.number and (_ends_in_a_number(arguments, verb) or not verb.number_optional):
        if not arguments or not _NUMBER.fullmatch(arguments[-1]):
            raise wrong_arguments
        number = int(arguments.pop())
    if len(arguments) < verb.cards or (len(arguments) > verb.cards and not verb.more_cards):
        raise wrong_arguments
    if number is not None and verb.number and verb.most:
        Field(number, field.path).numbered(verb.number, verb.most)
    cards = tuple(read_each(lambda word: _card(word, field), arguments))
    return Move(seat, name, cards, number, choice)


def _ends_in_a_number(arguments: list[str], verb: Verb) -> bool:
    is_a_card = verb.more_cards and bool(arguments) and arguments[-1].upper() in _CARDS
    return len(arguments) > verb.cards and not is_a_card


def _ends_in_a_choice(arguments: list[str], verb: Verb) -> bool:
    if len(arguments) <= verb.cards + bool(verb.number and not verb.number_optional):
        return False
    last = arguments[-1]
    if find_value(Field(last), verb.choices):
        return True
    # A word that is neither is reported as the one that it looks more like.
    is_cardlike = last.upper() in _CARDS or re.fullmatch(f"{_RANK}.", last)
    return not (is_cardlike or (verb.number and _NUMBER.fullmatch(last)))


def _words(field: Field, otherwise: str) -> list[str]:
    # YAML reads a lone `7` as a number; it is more use to hear that it is no card.
    if isinstance(field.value, bool) or not isinstance(field.value, str | int):
        raise field.error(otherwise, value=field.value)
    return str(field.value).translate(_TYPED).split()


def _card(word: str, field: Field) -> Card:
    if (card := _CARDS.get(word.upper())) is None:
        raise field.error("unknown_card", value=word)
    return card
