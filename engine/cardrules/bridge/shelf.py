"""The lessons read most recently, kept because a page sends the same one with every call."""

from collections import deque

from cardrules.bridge.context import Context
from cardrules.bridge.text import write_json
from cardrules.core.fields import Field
from cardrules.tutor.lesson import AnyLesson
from cardrules.tutor.reading import read_lesson

_SHELF: deque[tuple[str, AnyLesson]] = deque(maxlen=4)


def shelved_lesson(source: Field, chosen_rules: Field, context: Context) -> AnyLesson:
    """As `read_lesson`. A lesson is used again only if all that it was made from is unchanged."""
    # As text, since Python holds 1, 1.0 and True to be equal and the readers do not.
    written = write_json([source.value, chosen_rules.value])
    game, catalogue = context.games.read(source["game"]), context.catalogue
    for text, lesson in _SHELF:
        if text == written and lesson.game is game and lesson.wording.catalogue == catalogue:
            return lesson
    lesson = read_lesson(game, source, chosen_rules, dict(catalogue))
    _SHELF.appendleft((written, lesson))
    return lesson
