"""The kinds of lesson. Authors write all but `cards`, which is the same for every game."""

from collections.abc import Callable, Mapping

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.wording import Catalogue
from cardrules.tutor.grammar import USUAL_KIND
from cardrules.tutor.kinds.cards import CardsLesson
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson

_KINDS: Mapping[str, Callable[[AnyGame, Field, Field, Catalogue], AnyLesson]] = {
    "play": PlayLesson,
    "deal": DealLesson,
    "predict": PredictLesson,
    "example": ExampleLesson,
    "cards": CardsLesson,
}


def read_lesson(
    game: AnyGame, source: Field, chosen_rules: Field, catalogue: Catalogue
) -> AnyLesson:
    kind = source["kind"].choice(_KINDS) if source["kind"].given else USUAL_KIND
    return _KINDS[kind](game, source, chosen_rules, catalogue)
