"""Choosing which of the situations that a search has found are kept, and under which rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from cardrules.core.notation import Move
from cardrules.core.shuffle import Dice
from cardrules.practice.situations import Situation
from cardrules.practice.uses import ANY_RULE, Trait, lacks, shelf

Stock = dict[str, list[dict[str, object]]]
"""One rule's written situations, by their `shelf`."""

_OF_A_SORT = 6
_FEWEST, _MOST, _FOR_A_SWITCH = 8, 12, 1
"""The room on a shelf. Each house rule may add to it."""
_VERDICTS = ("allowed", "refused")


class Sort(NamedTuple):
    """Situations that are much alike. A shelf takes from each sort in turn."""

    use: str
    trait: Trait
    is_dragged: bool
    """Taps cannot make the move."""
    is_late: bool
    """One of the table's own piles has run out."""
    needs_fact: bool
    """It would not make its point without the public facts, such as a named suit."""


class Finds:
    """For each sort, a fair sample of its least odd tables."""

    def __init__(self) -> None:
        self.kept: dict[Sort, list[Situation]] = {}
        self._oddness: dict[Sort, int] = {}
        self._met: Counter[Sort] = Counter()
        self._dice = Dice(0)

    def add(self, sort: Sort, situation: Situation, oddness: int) -> None:
        if oddness < self._oddness.get(sort, oddness + 1):
            self.kept[sort], self._oddness[sort], self._met[sort] = [], oddness, 0
        if oddness == self._oddness[sort]:
            self._met[sort] += 1
            if len(kept := self.kept[sort]) < _OF_A_SORT:
                kept.append(situation)
            elif (at := self._dice.below(self._met[sort])) < _OF_A_SORT:
                kept[at] = situation

    def telling(self) -> Iterator[Sort]:
        """The sorts that show something of their rule."""
        verdicts = {sort: move for sort in self.kept if (move := self._judged(sort))}
        verbs = {(sort.use, sort.trait.rule, move.verb) for sort, move in verdicts.items()}
        refusing = {rule for use, rule, _ in verbs if use == "refused"}
        about_cards = {
            sort.trait.rule
            for sort, move in verdicts.items()
            if move.cards and all((use, sort.trait.rule, move.verb) in verbs for use in _VERDICTS)
        }
        for sort in self.kept:
            rule, move = sort.trait.rule, verdicts.get(sort)
            # A rule that only allows has no part in a move that others would have allowed too.
            is_idle = sort.trait.is_easy and rule not in refusing
            # A move that needs dragging comes to mind only for the rule that has such moves.
            is_far_fetched = move and sort.is_dragged and ("allowed", rule, move.verb) not in verbs
            # Where the rule judges cards, a bare button is beside the point.
            is_aside = move and not move.cards and rule in about_cards
            if not (rule == ANY_RULE or is_idle or is_far_fetched or is_aside):
                yield sort

    def near_misses(self, hit: Sort) -> list[Sort]:
        """Moves from which the event does not follow: those most like the hit."""
        look, kind = hit.trait.look, hit.trait.kind
        misses = [s for s in self.kept if s.use == "near_miss" and lacks(s.trait, kind)]
        alike = [sort for sort in misses if sort.trait.look == look]
        as_late = [sort for sort in alike if sort.is_late == hit.is_late]
        return as_late or alike or [sort for sort in misses if sort.trait.look[:2] == look[:2]]

    def _judged(self, sort: Sort) -> Move | None:
        return self.kept[sort][0].move if sort.use in _VERDICTS else None


def stocks_of(searches: Sequence[Finds]) -> dict[str, Stock]:
    """The first search is under the usual rules. The others add the sorts that it lacks."""
    stocks: dict[str, Stock] = {}
    for finds in searches:
        sorts = (s for s in finds.telling() if finds is searches[0] or s not in searches[0].kept)
        for (rule, name), shelved in _shelves(finds, list(sorts)).items():
            lists = [finds.kept[sort] for sort in Dice(0).mixed(dict.fromkeys(shelved))]
            in_turn = list(dict.fromkeys(filter(None, chain(*zip_longest(*lists)))))
            if in_turn:
                kept = stocks.setdefault(rule, {}).setdefault(name, [])
                room = _FOR_A_SWITCH if kept else min(max(len(lists), _FEWEST), _MOST)
                kept += (situation.written() for situation in in_turn[:room])
    return stocks


def _shelves(finds: Finds, sorts: Sequence[Sort]) -> dict[tuple[str, str], list[Sort]]:
    shelves: dict[tuple[str, str], list[Sort]] = {}
    for sort in sorts:
        rule, kind = sort.trait.rule, sort.trait.kind
        shelves.setdefault((rule, shelf(sort.use, kind)), []).append(sort)
        if sort.use == "follows":
            shelves.setdefault((rule, shelf("near_miss", kind)), []).extend(finds.near_misses(sort))
    return shelves
