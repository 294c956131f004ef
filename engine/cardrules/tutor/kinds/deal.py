"""A lesson in which the reader deals. The game's own setup says how many cards go where."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from cardrules.core.events import Changes
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.notation import read_pile, write_pile
from cardrules.core.position import Position, Zone
from cardrules.core.view import Button, Carry, Gesture, Tap, View
from cardrules.core.wording import Catalogue
from cardrules.tutor import READER
from cardrules.tutor.exercise import Played
from cardrules.tutor.grammar import DEAL
from cardrules.tutor.grammar.words import dealt_zones
from cardrules.tutor.lesson import Hint, Lesson, Response, Rules, Scene
from cardrules.tutor.viewpoint import Answer


class Dealing(NamedTuple):
    position: Position
    latest: Zone | None = None
    """The place last dealt to or found wrong, which the button takes a card back from."""
    approved: bool = False


class DealLesson(Lesson[Dealing]):
    def __init__(self, game: AnyGame, source: Field, rules: Rules, catalogue: Catalogue) -> None:
        super().__init__(game, source, rules, catalogue)
        layout = self.game.layout(self.position, READER, dealing=True)
        self.deck = layout.deck.zone
        setup = self.game.setup_under(len(self.position.seats), self.house)
        dealt, named = dealt_zones(self.scope), DEAL.read(source["deal"], self.scope)
        usual = [place.zone for place in layout.places if place.zone.seat in (READER, None)]
        self.wanted = {zone: setup[zone] for zone in named or usual if str(zone) in dealt}
        places = {p.zone: p for p in (layout.deck, *layout.places)}.values()
        if source["bare"].flag():
            # In practice, the other places, the deck's size or a label would give the count away.
            self.position = self._undealt([z for z in dealt.values() if z not in self.wanted])
            # An empty pile has an outline. Of a row or a player, only a stray name would be left.
            left = (p for p in places if p.shape == "pile" or p.zone in self.wanted)
            self.layout = layout._replace(places=tuple(left), nameplates={})
        else:
            labelled = (p._replace(labelled=p.labelled or p.zone in self.wanted) for p in places)
            self.layout = layout._replace(places=tuple(labelled))

    def opening(self) -> Dealing:
        return Dealing(self._undealt(self.wanted))

    def read_state(self, source: Field) -> Dealing:
        piles = {zone: read_pile(source["piles"][str(zone)]) for zone in (*self.wanted, self.deck)}
        latest = source["latest"].optional(self._read_place)
        return Dealing(self.position.with_piles(piles), latest, source["approved"].flag())

    def write_state(self, state: Dealing) -> Mapping[str, object]:
        piles = {str(zone): write_pile(state.position[zone]) for zone in (*self.wanted, self.deck)}
        latest = state.latest and str(state.latest)
        return {"piles": piles, "latest": latest, "approved": state.approved}

    def scene(self, state: Dealing) -> Scene:
        gestures: list[Gesture] = [Button("take_back"), Button("check")]
        for zone in self.wanted:
            gestures += [
                Tap(zone, f"deal {zone}", repeats=True),
                Carry(self.deck, zone, f"deal {zone}"),
                Carry(zone, self.deck, f"take_back {zone}", drag_only=True),
            ]
        sight = self.sight(state.position)._replace(facts={})
        view = View(sight, self.layout, tuple(gestures), {}, order=self.game.hand_order)
        return Scene(view, self.source["task"].text(), state.approved)

    def act(self, state: Dealing, action: Field) -> Response[Dealing]:
        verb, _, name = action.text().partition(" ")
        verb = Field(verb, action.path).choice(("deal", "take_back", "check"), "unknown_verb")
        if verb == "check":
            return self._check(state)
        zone = self._read_place(Field(name, action.path)) if name else state.latest
        if zone and verb == "deal":
            if not state.position[self.deck]:
                return Response(state, self.note("dealing.deck_empty"))
            return self._move(state, self.deck, zone, zone)
        if not zone or not state.position[zone]:
            return Response(state, self.note("dealing.nothing_to_take"))
        return self._move(state, zone, self.deck, zone)

    def hint(self, state: Dealing) -> Hint:
        if not (zone := self._first_wrong(state)):
            return Hint(self.teaches, "check")
        verb = "deal" if len(state.position[zone]) < self.wanted[zone] else "take_back"
        return Hint(self.teaches, f"{verb} {zone}")

    def _undealt(self, zones: Collection[Zone]) -> Position:
        """The table with these zones' cards back on the deck."""
        cards = [card for zone in zones for card in self.position[zone]]
        deck = (*self.position.piles.get(self.deck, ()), *reversed(cards))
        return self.position.with_piles({**dict.fromkeys(zones, ()), self.deck: deck})

    def _move(self, state: Dealing, source: Zone, target: Zone, place: Zone) -> Response[Dealing]:
        table = Changes(state.position)
        table.record("dealt", self.teaches, READER, [(table.top(source), target)])
        answer = self.note("dealing.dealt", zone=place, count=len(table[place]))
        played = Played(READER, state.position, table.position, table.events)
        return Response(Dealing(table.position, place), answer, [played])

    def _check(self, state: Dealing) -> Response[Dealing]:
        if not (zone := self._first_wrong(state)):
            return Response(state._replace(approved=True), self.solved())
        count, wanted = len(state.position[zone]), self.wanted[zone]
        sentence = self.wording.say("dealing.wrong", zone=zone, count=count, wanted=wanted)
        return Response(state._replace(latest=zone), Answer("refused", [sentence], self.teaches))

    def _first_wrong(self, state: Dealing) -> Zone | None:
        """A place with too many comes first, since the others may be short of just those cards."""
        excess = {zone: len(state.position[zone]) - size for zone, size in self.wanted.items()}
        wrong = [zone for zone in self.wanted if excess[zone]]
        return max(wrong, key=lambda zone: excess[zone] > 0, default=None)

    def _read_place(self, field: Field) -> Zone:
        places = {str(zone): zone for zone in self.wanted}
        return places[field.choice(places, "unknown_zone")]
