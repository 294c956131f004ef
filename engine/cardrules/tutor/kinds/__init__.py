"""The kinds of lesson. Authors write all but `cards`, which is the same for every game."""

from collections.abc import Callable, Mapping

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.wording import Catalogue
from cardrules.tutor.kinds.cards import CardsLesson
from cardrules.tutor.kinds.deal import DealLesson
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson, Rules

KINDS: Mapping[str, Callable[[AnyGame, Field, Rules, Catalogue], AnyLesson]] = {
    "play": PlayLesson,
    "deal": DealLesson,
    "predict": PredictLesson,
    "example": ExampleLesson,
    "cards": CardsLesson,
}
