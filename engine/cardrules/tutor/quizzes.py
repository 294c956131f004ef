"""What a predict lesson can ask. The engine works out each answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from cardrules.core.cards import Card
from cardrules.core.fields import Field
from cardrules.core.game import Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position, Zone
from cardrules.core.shuffle import Dice
from cardrules.core.values import write_value
from cardrules.core.view import Carry
from cardrules.tutor import READER
from cardrules.tutor.exercise import Played
from cardrules.tutor.goals import read_goal
from cardrules.tutor.grammar import ASKS
from cardrules.tutor.lesson import AnyLesson


@dataclass(frozen=True)
class WhichCards:
    zones: Sequence[Zone]
    verdicts: dict[Card, Refusal | None]

    @property
    def fitting(self) -> tuple[Card, ...]:
        return tuple(card for card, refusal in self.verdicts.items() if not refusal)


@dataclass(frozen=True)
class WhichChoice:
    choices: Sequence[str]
    right: int
    """Counted from 1."""
    played: Sequence[Played] = ()
    """What happens, which is shown once the reader has answered."""
    refusal: Refusal | None = None


Quiz = WhichCards | WhichChoice


def read_quiz(lesson: AnyLesson, position: Position) -> Quiz:
    ask = lesson.source["ask"].choice(ASKS)
    for key in chain(*ASKS.values()):
        if lesson.source[key].given and key not in ASKS[ask]:
            raise lesson.source[key].error("not_for_ask", ask=ask)
    quiz = _QUIZZES[ask](lesson, position)
    # "Yes" and "No" keep their places, which a reader soon knows without reading.
    if isinstance(quiz, WhichChoice) and ask != "allowed":
        return _mixed(quiz, lesson.position)
    return quiz


def _mixed(quiz: WhichChoice, opening: Position) -> WhichChoice:
    """The table is the seed, so the order is the same in every language and on every visit."""
    cards = (card for pile in opening.piles.values() for card in pile)
    seed = sum(at * (4 * card.rank + card.suit) for at, card in enumerate(cards, start=1))
    order = Dice(seed).mixed(range(len(quiz.choices)))
    choices = [quiz.choices[at] for at in order]
    return replace(quiz, choices=choices, right=order.index(quiz.right - 1) + 1)


def _fits(lesson: AnyLesson, position: Position) -> WhichCards:
    view = lesson.view(position)
    carries = [
        carry
        for carry in view.gestures
        if isinstance(carry, Carry) and carry.source.seat == READER and not carry.target.seat
    ]
    carries = [each for each in carries if "{cards}" in each.action and "{onto}" not in each.action]
    if not carries:
        raise lesson.source["ask"].error("nothing_to_play")
    if lesson.source["pile"].given:
        pile = lesson.source["pile"].choice(dict.fromkeys(str(carry.target) for carry in carries))
        carries = [carry for carry in carries if str(carry.target) == pile]
    verdicts: dict[Card, Refusal | None] = {}
    for carry in carries:
        for card in view.sight.faces(carry.source):
            action = carry.action.format(cards=card)
            choices = view.choosers[action].choices if action in view.choosers else ()
            for whole in [f"{action} {write_value(each)}" for each in choices] or [action]:
                refusal = _refusal(lesson, position, lesson.read_move(Field(whole)))
                verdicts[card] = verdicts.get(card, refusal) if refusal else None
    return WhichCards(list(dict.fromkeys(carry.source for carry in carries)), verdicts)


def _allowed(lesson: AnyLesson, position: Position) -> WhichChoice:
    field = lesson.source["moves"]
    if len(moves := field.one_or_more()) != 1:
        raise field.error("one_move", found=len(moves))
    choices = [lesson.wording.say("predict.allowed"), lesson.wording.say("predict.refused")]
    if refusal := _refusal(lesson, position, lesson.read_move(moves[0])):
        return WhichChoice(choices, 2, refusal=refusal)
    return WhichChoice(choices, 1, lesson.play_through(position, moves))


def _turn(lesson: AnyLesson, position: Position) -> WhichChoice:
    played = lesson.play_through(position, lesson.source["moves"].one_or_more())
    turn = (played[-1].after if played else position).marks().get("turn")
    if not isinstance(turn, int):
        raise lesson.source["ask"].error("nobodys_turn")
    return WhichChoice([lesson.wording.nameplate(s) for s in position.seats], turn, played)


def _choices(lesson: AnyLesson, position: Position) -> WhichChoice:
    played = lesson.play_through(position, lesson.source["moves"].one_or_more())
    choices = lesson.source["choices"].items()

    def holds(choice: Field) -> bool:
        goal = read_goal(choice["if"], lesson.game, position)
        progress = goal.start(position)
        for move in played:
            progress = goal.follow(progress, move.seat, move.events, move.after)
        return goal.met(progress)

    right = [number for number, choice in enumerate(choices, start=1) if holds(choice)]
    if len(right) != 1:
        raise lesson.source["choices"].error("one_right_choice", found=len(right))
    return WhichChoice([choice["text"].text() for choice in choices], right[0], played)


def _refusal(lesson: AnyLesson, position: Position, move: Move) -> Refusal | None:
    verdict = lesson.game.play(position, move)
    return verdict if isinstance(verdict, Refusal) else None


_QUIZZES: Mapping[str, Callable[[AnyLesson, Position], Quiz]] = {
    "fits": _fits,
    "allowed": _allowed,
    "turn": _turn,
    "choices": _choices,
}
