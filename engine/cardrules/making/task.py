"""From a draft to the lesson that a pupil plays, with words for all that the teacher left empty."""

from collections import Counter
from typing import Any, NamedTuple

from cardrules.core.fields import Field, InputError
from cardrules.core.game import Refusal
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.wording import Wording
from cardrules.making.aims import aim_text, aims_met, goal_of
from cardrules.making.draft import ALLOWED, EXAMPLE, FITS, GOAL, TURN, Draft, Story
from cardrules.making.laying import opening
from cardrules.making.limits import MOST_FOR_A_COMPUTER, check_candidates
from cardrules.making.rehearsal import Rehearsal
from cardrules.practice.phrases import describe
from cardrules.practice.situations import Table, reread
from cardrules.tutor import READER, WAIT
from cardrules.tutor.goals import read_goal
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.kinds.play import PlayLesson
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.lesson import AnyLesson
from cardrules.tutor.pointing import Pointer
from cardrules.tutor.quizzes import WhichCards
from cardrules.tutor.reading import read_lesson


class Task(NamedTuple):
    source: dict[str, Any]
    lesson: AnyLesson
    look: Pointer | None
    """The move that is asked about."""
    plain_task: str | None
    """What is said where the teacher has typed nothing, in the language of whoever reads it."""


def trimmed(draft: Draft) -> Draft:
    """Only what its kind of task needs. Raises InputError."""
    if not draft.ask or (draft.ask == EXAMPLE and not draft.story):
        raise InputError("missing")
    if draft.ask == EXAMPLE and draft.story:
        story = draft.story.stretch(draft.house)
        spread = story.spread.plainest(draft.house)
        return draft._replace(spread=spread, story=story._replace(spread=spread), moves=(), goal="")
    moves, goal = (draft.moves if draft.ask != FITS else ()), draft.goal * (draft.ask == GOAL)
    spread = draft.spread.plainest(draft.house)
    return draft._replace(spread=spread, story=None, moves=moves, goal=goal)


def read_task(draft: Draft, wording: Wording) -> Task:
    """For a trimmed draft with its rule. It takes no search. Raises InputError."""
    position = opening(draft)
    keys, plain, look = _KINDS[draft.ask](draft, position, wording)
    source = {
        **lesson_source(draft, position, keys),
        "task": draft.task or plain or wording.say("making.tasks.goal"),
        "solved": draft.solved or wording.rule(draft.teaches),
    }
    lesson = _read(draft, source, wording)
    if isinstance(lesson, PlayLesson) and lesson.exercise.is_solved(lesson.opening()):
        raise InputError("solved_at_once")
    if isinstance(lesson, ExampleLesson):
        lesson.replay(len(lesson.steps))
    return Task(source, lesson, look, plain)


def lesson_source(draft: Draft, position: Position, keys: dict[str, Any]) -> dict[str, Any]:
    """It fixes every house rule, so that it is the same task for each reader."""
    hands = Table(draft.game, position, None).other_hands if draft.reveal else []
    return {
        "kind": keys["kind"],
        "game": draft.game.name,
        "teaches": draft.teaches,
        "rules": draft.house.switches(),
        "position": draft.spread.written(),
        **({"reveal": [*map(str, hands)]} if hands and draft.ask != GOAL else {}),
        **keys,
    }


def story_source(draft: Draft, story: Story) -> dict[str, Any]:
    """The whole game with no notes, for the teacher to step through."""
    keys = {"kind": "example", "task": "", "steps": [{"do": step.do} for step in story.steps]}
    whole = draft._replace(spread=story.spread, teaches=draft.game.rules[0])
    return lesson_source(whole, opening(whole), keys)


def suggestion(draft: Draft, wording: Wording) -> tuple[str, str | None]:
    """The rule that a trimmed draft is about, and a goal's words. Raises InputError."""
    game, position = draft.game, opening(draft)
    if draft.ask == GOAL:
        for aim in aims_met(Rehearsal(draft, wording)):
            if aim.word == draft.goal:
                return aim.rule, aim.text
        raise InputError("goal_not_met")
    if draft.story:
        played = draft.story.played(draft.house)
        rules = [move.events[0].rule for move in played if move.events]
    elif draft.ask == FITS:
        asked = draft._replace(teaches=game.rules[0])
        keys = {**_fits(asked, position, wording)[0], "task": ""}
        lesson = _read(asked, lesson_source(asked, position, keys), wording)
        assert isinstance(lesson, PredictLesson)
        assert isinstance(lesson.quiz, WhichCards)
        if not lesson.quiz.verdicts:
            raise InputError("nothing_to_play")
        refusals = [*filter(None, lesson.quiz.verdicts.values())]
        # Cards that do not fit are the point, however many others cannot be played yet.
        misfits = [refusal for refusal in refusals if refusal.fits or refusal.suits]
        rules = [refusal.rule for refusal in misfits or refusals]
        rules = rules or [
            rule
            for move in game.legal_moves(position, READER)
            for rule in _rules(draft, position, move)[:1]
        ]
    else:
        rules = _rules(draft, position, _move(draft, position))
    commonest = Counter(rules).most_common(1)
    return (commonest[0][0] if commonest else game.waiting_rule), None


def _rules(draft: Draft, position: Position, move: Move) -> list[str]:
    verdict = draft.game.play(position, move)
    if isinstance(verdict, Refusal):
        return [verdict.rule]
    if draft.ask != TURN:
        return [event.rule for event in verdict.events[:1]]
    # What comes after the move itself, and moves no card, is what can change the turn.
    return [event.rule for event in verdict.events[1:] if not event.transfers][:1]


_Parts = tuple[dict[str, Any], str | None, Pointer | None]


def _fits(draft: Draft, position: Position, wording: Wording) -> _Parts:
    return {"kind": "predict", "ask": FITS}, wording.say("making.tasks.fits"), None


def _about_a_move(draft: Draft, position: Position, wording: Wording) -> _Parts:
    move = _move(draft, position)
    own = draft.game.sight(position, READER).cards.values()
    is_in_sight = all(any(card in pile for pile in own) for card in move.cards)
    if not is_in_sight or not (words := describe(wording, Table(draft.game, position, None), move)):
        raise InputError("cannot_be_tried")
    key = "practice.allowed" if draft.ask == ALLOWED else "making.tasks.turn"
    keys = {"kind": "predict", "ask": draft.ask, "moves": move.action}
    return keys, wording.say(key, move=words[0]), words[1]


def _goal(draft: Draft, position: Position, wording: Wording) -> _Parts:
    goal = goal_of(draft.goal)
    read_goal(Field(goal), draft.game, position)
    others = {"opponent": "computer"} if WAIT in draft.moves else {}
    for seat in position.seats[READER:] if others else ():
        # A game may list no moves for a seat until it has the turn.
        in_turn = reread(draft.game, position, turn=seat) or position
        check_candidates(draft.game, in_turn, [seat], MOST_FOR_A_COMPUTER)
    return {"kind": "play", "goal": goal, **others}, aim_text(draft.goal, position, wording), None


def _example(draft: Draft, position: Position, wording: Wording) -> _Parts:
    assert draft.story
    steps = [{"do": [*do], **({"say": say} if say else {})} for do, say in draft.story.steps]
    # The takeaway takes the place of all that the last step says.
    if draft.story.steps[-1].say:
        steps.append({"say": wording.say("making.tasks.example_end")})
    return {"kind": "example", "steps": steps}, wording.say("making.tasks.example"), None


def _move(draft: Draft, position: Position) -> Move:
    if len(draft.moves) != 1:
        raise InputError("one_move")
    if (move := draft.game.read_move(Field(draft.moves[0]), position, READER)).seat != READER:
        raise InputError("not_the_reader")
    return move


def _read(draft: Draft, source: dict[str, Any], wording: Wording) -> AnyLesson:
    return read_lesson(draft.game, Field(source), Field(source["rules"]), wording.catalogue)


_KINDS = {FITS: _fits, ALLOWED: _about_a_move, TURN: _about_a_move, GOAL: _goal, EXAMPLE: _example}
