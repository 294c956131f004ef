"""A table as the reader sees it, and is told about it."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Literal, NamedTuple

from cardrules.bots import computer_move
from cardrules.core.cards import Pile
from cardrules.core.events import Event
from cardrules.core.game import Game, Refusal
from cardrules.core.house_rules import HouseRules
from cardrules.core.position import Position, Zone
from cardrules.core.view import Sight, View
from cardrules.core.wording import Wording
from cardrules.tutor import READER
from cardrules.tutor.directions import directions
from cardrules.tutor.exercise import Played
from cardrules.tutor.pointing import Pointer, point_at


class Answer(NamedTuple):
    kind: Literal["refused", "out_of_reach", "good", "solved", "note"]
    sentences: Sequence[str]
    rule: str | None = None
    refusal: Refusal | None = None
    blameless: bool = False
    """The goal went out of reach by bad luck."""
    pointer: Pointer | None = None
    """A move to show."""


class Viewpoint:
    game: Game[Position]
    house: HouseRules
    wording: Wording
    revealed: Sequence[Zone] = ()
    """Zones that lie face up, although the game would hide them."""

    def sight(self, position: Position) -> Sight:
        """What the reader sees, with any zones that are laid face up."""
        return self._with_revealed(self.game.sight(position, READER), position)

    def view(self, position: Position) -> View:
        view = self.game.view(position, READER)
        return view._replace(sight=self._with_revealed(view.sight, position))

    def narrate(self, played: Sequence[Played]) -> list[str]:
        """A sentence for each event, or for each run of like events."""
        sentences: list[str] = []
        told = (pair for move in played for pair in self.seen_events(move))
        for _, alike in groupby(told, key=lambda pair: (pair[0].kind, pair[0].seat)):
            events, seen = zip(*alike, strict=True)
            run = self.wording.run(events, chain(*seen)) if len(events) > 1 else None
            sentences += [run] if run else map(self.wording.event, events, seen)
        return sentences

    def sights(self, move: Played) -> Iterator[tuple[Sight, Sight]]:
        """What the reader sees before and after each event of a move."""
        piles, before = move.before.piles.thaw(), self.sight(move.before)
        for event in move.events:
            piles |= event.carried_out(piles)
            after = self.sight(move.after.with_piles(piles)) if event.transfers else before
            yield before, after
            before = after

    def refused(self, refusal: Refusal) -> Answer:
        return Answer("refused", [self.wording.refusal(refusal)], refusal.rule, refusal)

    def note(self, key: str, **facts: object) -> Answer:
        return Answer("note", [self.wording.say(key, **facts)])

    def waited_in_vain(self, position: Position) -> Answer:
        """Nobody else will move. If the reader has to set the game going again, show how."""
        view, move = self.view(position), computer_move(self.game, position, READER)
        if not move or not (pointer := point_at(view, move.action, move.cards)):
            return self.note("tutor.nobody_moves")
        _, do = directions(view, pointer, self.wording)
        sentence = self.wording.say(f"instead.{move.verb}", "tutor.no_wait", do=do)
        return Answer("note", [sentence], pointer=pointer)

    def _with_revealed(self, sight: Sight, position: Position) -> Sight:
        shown = {zone: position[zone] for zone in self.revealed}
        return sight._replace(cards={**sight.cards, **shown})

    def seen_events(self, move: Played) -> Iterator[tuple[Event, Pile]]:
        """Each event, with those of its cards that the reader saw leave or land."""
        for event, (before, after) in zip(move.events, self.sights(move), strict=True):
            cards = (
                before.cards[each.source.zone][each.source.index]
                or after.cards[each.target.zone][each.target.index]
                for each in event.transfers
            )
            yield event, tuple(filter(None, cards))
