"""Proving a draft with the build's own code, within a budget that a tablet can afford."""

from typing import NamedTuple

from cardrules.authoring.proof import Budget, Proof
from cardrules.authoring.written import read_written
from cardrules.core.fields import InputError
from cardrules.core.registry import Registry
from cardrules.core.wording import Wording
from cardrules.making.draft import Draft
from cardrules.making.limits import MOST_BYTES, TOO_LARGE
from cardrules.making.link import read_link, write_link
from cardrules.making.task import Task, read_task, suggestion, trimmed
from cardrules.tutor.kinds.predict import PredictLesson
from cardrules.tutor.quizzes import WhichCards

_SEARCH = 2_000
_SPARE_HINTS = 3
_ANY = "en"
"""A text with no code is in the only language that there is."""


class Proved(NamedTuple):
    task: Task
    """As a pupil gets it from the link."""
    link: str
    suggested: str
    """The task's words, were none typed."""
    answer: str


def prove(games: Registry, draft: Draft, wording: Wording) -> Proved:
    """Raises InputError. Where the answer lies in the other hands, they are turned up."""
    try:
        return _prove(games, draft, wording)
    except InputError as error:
        if error.code != "answer_is_hidden" or draft.reveal:
            raise
    return _prove(games, draft._replace(reveal=True), wording)


def _prove(games: Registry, draft: Draft, wording: Wording) -> Proved:
    draft = trimmed(draft)
    rule, told = suggestion(draft, wording)
    draft = draft._replace(teaches=draft.teaches or rule)
    plain = read_task(draft, wording).plain_task
    # Words that the reader of a link can make for itself stay out of it.
    words = draft.task or plain or told or ""
    takeaway = "" if draft.solved == wording.rule(draft.teaches) else draft.solved
    link = write_link(draft._replace(task="" if words == plain else words, solved=takeaway))
    if len(link.encode()) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    task = read_task(read_link(games, link), wording)
    budget = Budget(_SEARCH, len(draft.moves) + _SPARE_HINTS)
    Proof(read_written(games, task.source, [_ANY]), _ANY, wording.catalogue, budget).solution()
    return Proved(task, link, plain or told or "", _answer(task, wording))


def _answer(task: Task, wording: Wording) -> str:
    if not isinstance(lesson := task.lesson, PredictLesson):
        return wording.say(f"making.proved.{task.source['kind']}")
    if isinstance(quiz := lesson.quiz, WhichCards):
        key = "predict.fitting" if quiz.fitting else "predict.none_fitting"
        answer = wording.say(key, cards=quiz.fitting, count=len(quiz.fitting))
    else:
        why = wording.refusal(quiz.refusal) if quiz.refusal else ""
        answer = f"{quiz.choices[quiz.right - 1]}. {why}".strip()
    return wording.say("making.proved.predict", answer=answer)
