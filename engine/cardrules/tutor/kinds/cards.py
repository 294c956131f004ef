"""Meeting the cards, for a reader who has never held any. Its state is: how many are found."""

from collections.abc import Mapping

from cardrules.core.cards import Card
from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.notation import read_pile
from cardrules.core.position import Zone
from cardrules.core.view import CARD_HEIGHT, Box, Layout, Place, Sight, Tap, View
from cardrules.core.wording import Catalogue
from cardrules.tutor import READER
from cardrules.tutor.conditions import read_count
from cardrules.tutor.lesson import Hint, Lesson, Response, Rules, Scene
from cardrules.tutor.viewpoint import Answer

TOPICS = {
    "names": ("KC AD JH QS", "JH QS KC AD"),
    "order": ("QD AS 10C KH JS", "10C JS QD KH AS"),
    "suits": ("7C 7H 7S 7D", "7H 7D 7S 7C"),
}
"""The cards as they lie, and in the order that they are asked for."""

_FOUND, _LEFT = Zone("found"), Zone("cards")
_WIDTH, _HEIGHT, _MARGIN, _STEP = 6.9, 7.1, 0.3, 1.1


class CardsLesson(Lesson[int]):
    def __init__(self, game: AnyGame, source: Field, rules: Rules, catalogue: Catalogue) -> None:
        super().__init__(game, source, rules, catalogue)
        self.topic = source["topic"].choice(TOPICS)
        self.lying, self.asked = (read_pile(Field(pile)) for pile in TOPICS[self.topic])

    def opening(self) -> int:
        return 0

    def read_state(self, source: Field) -> int:
        return read_count(source["found"], len(self.asked))

    def write_state(self, state: int) -> Mapping[str, object]:
        return {"found": state}

    def scene(self, state: int) -> Scene:
        found = self.asked[:state]
        left = tuple(card for card in self.lying if card not in found)
        taps = tuple(Tap(_LEFT, f"tap {card}", index) for index, card in enumerate(left))
        sight = Sight(READER, {_FOUND: found, _LEFT: left}, (), self.house)
        task = self._say("task", self.asked[min(state, len(self.asked) - 1)])
        return Scene(
            View(sight, self._layout(), taps, {}), task, not left, (state, len(self.asked))
        )

    def act(self, state: int, action: Field) -> Response[int]:
        taps = {f"tap {card}": card for card in self.asked[state:]}
        if (card := taps[action.choice(taps)]) != self.asked[state]:
            return Response(state, Answer("refused", [self._say("wrong", card)]))
        if state + 1 == len(self.asked):
            return Response(state + 1, Answer("solved", [self._say("solved", card)]))
        return Response(state + 1, Answer("good", [self._say("right", card)]))

    def hint(self, state: int) -> Hint | None:
        if not (left := self.asked[state:]):
            return None
        return Hint(self.teaches, f"tap {left[0]}", text=self._say("solved", left[0]))

    def _say(self, part: str, card: Card) -> str:
        letter, symbol = card.rank.label, card.suit.symbol
        facts = {"rank": card.rank, "suit": card.suit, "letter": letter, "symbol": symbol}
        return self.wording.say(f"meeting.{self.topic}.{part}", **facts)

    def _layout(self) -> Layout:
        """Two rows of cards, as large as the table allows."""
        width = _WIDTH - 2 * _MARGIN
        scale = width / (_STEP * (len(self.lying) - 1) + 1)
        height = CARD_HEIGHT * scale
        found, left = (
            Place(zone, "row", Box(_MARGIN, y, width, height), scale, labelled=False)
            for zone, y in ((_FOUND, _HEIGHT / 2 - height - 0.5), (_LEFT, _HEIGHT / 2 + 0.5))
        )
        return Layout(_WIDTH, _HEIGHT, (found, left), {}, Box(0, _HEIGHT, 0, 0), left)
