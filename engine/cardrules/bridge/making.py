"""The calls of a teacher's own task. Their code and texts are fetched for the first of them.

task_read      written                   a link's task, or why it is `refused`
task_new       game, rules, seed         a draft with a blank table
task_seize     seed, and a game's `setup` and `moves`, an example's `lesson` and `state`, or the
               referee's `game`, `ask`, `given` and `rules`: a draft of that table
task_lay       draft, change             the draft after a change, if any, and its table
task_rehearse  draft, action             the table after the draft's moves and one more, if any
task_story     draft                     its game as a lesson to step through
task_prove     draft                     its link and its words, or its `fault`
task_file      written, languages, remark  the lesson file of a link's task
"""

from itertools import accumulate

from cardrules.bridge.answers import answer_json, pointer_json
from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json, frames_json, view_json
from cardrules.bridge.lessons import scene_json
from cardrules.bridge.shelf import shelved_lesson
from cardrules.bridge.text import read_state
from cardrules.core.fields import Field, InputError
from cardrules.core.game import Refusal
from cardrules.core.house_rules import setting_of, unusual_settings, unusual_switches
from cardrules.core.wording import Wording
from cardrules.making import laying, limits, options, seizing
from cardrules.making.aims import aims_met
from cardrules.making.draft import (
    ALLOWED,
    ASKS,
    EXAMPLE,
    FITS,
    GOAL,
    TURN,
    Draft,
    read_draft,
    write_story,
)
from cardrules.making.lesson_file import lesson_file
from cardrules.making.link import DAMAGED, read_link
from cardrules.making.rehearsal import Go, Rehearsal
from cardrules.making.task import Task, read_task, story_source, suggestion
from cardrules.making.words import table_fault, task_fault, wording_for
from cardrules.tutor import READER
from cardrules.tutor.exercise import action_text
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.viewpoint import Answer

_REFUSALS = {
    DAMAGED: "damaged",
    limits.TOO_LARGE: "large",
    "too_many_moves": "large",
    "unknown_game": "game",
}


def _read(request: Field, context: Context) -> Json:
    written = request["written"].text()
    try:
        draft = read_link(context.games, written)
        task = read_task(draft, wording_for(draft, context.catalogue))
    except InputError as error:
        return {"refused": _REFUSALS.get(error.code, "unplayable")}
    return {**_task_json(task), "draft": draft.written()}


def _task_json(task: Task) -> Json:
    lesson = task.lesson
    return {
        "game": lesson.game.name,
        "rule": lesson.teaches,
        "lesson": task.source,
        "rules": unusual_switches(lesson.house),
        "scene": scene_json(lesson, lesson.opening()),
        "look": pointer_json(task.look) if task.look and any(task.look[:3]) else None,
    }


def _new(request: Field, context: Context) -> Json:
    game = context.games.read(request["game"])
    house, seed = game.read_house_rules(request["rules"]), request["seed"].at_least(0)
    return {"draft": Draft(house, laying.blank(game, house, game.seat_counts[0], seed)).written()}


def _seize(request: Field, context: Context) -> Json:
    seize = _seize_game if "setup" in request else _seize_example
    draft = (_seize_verdict if "given" in request else seize)(request, context)
    return {"draft": draft.written()}


def _seize_game(request: Field, context: Context) -> Draft:
    from cardrules.matches.match import Match, read_setup

    setup = read_setup(context.games, request["setup"])
    game, start = setup.game, Match.dealt(setup).position
    moves = [game.read_move(field, start) for field in request["moves"].items()]
    return seizing.from_game(game, start, moves, len(moves), request["seed"].at_least(0))


def _seize_example(request: Field, context: Context) -> Draft:
    """A scene that the build drew has no state, and is the opening."""
    stored = request["state"].optional(read_state)
    lesson = shelved_lesson(request["lesson"], (stored or request)["rules"], context)
    if not isinstance(lesson, ExampleLesson):
        raise request["lesson"]["kind"].error("unknown_choice")
    state, seed = lesson.read_state(stored) if stored else 0, request["seed"].at_least(0)
    if not isinstance(state, int):
        return seizing.from_table(lesson.game, state.position, seed)
    steps = [[*map(lesson.read_move, step["do"].one_or_more())] for step in lesson.steps]
    at = [0, *accumulate(map(len, steps))][state]
    moves = [move for step in steps for move in step]
    return seizing.from_game(lesson.game, lesson.position, moves, at, seed)


def _seize_verdict(request: Field, context: Context) -> Draft:
    from cardrules.referee.finding import ImpossibleTableError
    from cardrules.referee.questions import questions_of, read_hearing

    game = context.games.read(request["game"])
    house, questions = (
        game.read_house_rules(request["rules"]),
        questions_of(context.games, game.name),
    )
    question = questions[request["ask"].choice(questions)]
    try:
        draft = seizing.from_verdict(
            question, read_hearing(game, house, question, request["given"])
        )
    except ImpossibleTableError as error:
        raise request["given"].error("impossible_table") from error
    seats, seed = game.seat_counts[0], request["seed"].at_least(0)
    return draft or Draft(house, laying.blank(game, house, seats, seed))


def _drafted(request: Field, context: Context) -> tuple[Draft, Wording]:
    draft = read_draft(context.games, request["draft"])
    return draft, wording_for(draft, context.catalogue)


def _lay(request: Field, context: Context) -> Json:
    (draft, wording), change = _drafted(request, context), request["change"]
    if "option" in change:
        draft = options.chosen(draft, wording, change)
    elif "place" in change:
        draft = laying.changed(draft, change)
    elif "seed" in change:
        draft = laying.relaid(draft, draft.spread._replace(seed=change["seed"].at_least(0)))
    wording, piles = wording_for(draft, context.catalogue), draft.spread.piles
    mine_first = sorted(piles, key=lambda zone: {READER: 0, None: 1}.get(zone.seat, 2))
    return {
        "draft": draft.written(),
        "view": view_json(laying.laying_view(draft), wording),
        "places": [
            {
                "id": str(zone),
                "name": wording.say("making.marks.value", value=zone),
                "cards": [card and str(card) for card in piles[zone]],
            }
            for zone in mine_first
        ],
        "deck": [
            {"code": str(card), "rank": card.rank.label, "suit": card.suit.letter}
            | {"suitName": wording.say("making.marks.value", value=card.suit)}
            for card in sorted(set(draft.game.deck_under(draft.spread.seats, draft.house)))
        ],
        "options": [_option_json(option) for option in options.options(draft, wording)],
        "houseRules": [*map(wording.setting, unusual_settings(draft.house))],
        **_asking_json(draft, wording),
    }


def _option_json(option: options.Option) -> Json:
    return {
        "name": option.name,
        "label": option.label,
        "chosen": option.chosen,
        "ways": [{"word": way.word, "label": way.label} for way in option.ways],
        "isHouseRule": option.is_house_rule,
    }


def _asking_json(draft: Draft, wording: Wording) -> Json:
    """The table as the pupil will see it and what can be asked at it, or else its fault."""
    try:
        position = laying.opening(draft)
    except InputError as error:
        text, zone = table_fault(draft, wording, error)
        fault = {"text": text, "place": zone and str(zone)}
        return {"fault": fault, "asks": [EXAMPLE] if draft.story else []}
    asks = [ask for ask in ASKS if ask != TURN or position.marks().get("turn") is not None]
    try:
        suggestion(draft._replace(ask=FITS, story=None), wording)
    except InputError:
        asks.remove(FITS)
    view = draft.game.view(position, READER)._replace(gestures=())
    laid = draft.spread.piles
    is_dealt = any(
        card and not laid[z][at] for z in laid for at, card in enumerate(view.sight.cards[z])
    )
    return {"fault": None, "asks": asks, "seen": view_json(view, wording), "isDealt": is_dealt}


def _rehearse(request: Field, context: Context) -> Json:
    draft, wording = _drafted(request, context)
    is_one_move = draft.ask in (ALLOWED, TURN)
    try:
        rehearsal = Rehearsal(draft._replace(moves=()) if is_one_move else draft, wording)
    except InputError as error:
        return {"fault": task_fault(wording, error)}
    most = limits.MOST_EXAMPLE_MOVES if draft.ask == EXAMPLE else limits.MOST_SOLUTION_MOVES
    action, answer, go = request["action"], None, None
    moves = [action_text(each.action) for each in rehearsal.goes]
    if action.given and len(moves) == most:
        answer = rehearsal.note("making.faults.too_long", count=most)
    elif action.given and draft.ask == ALLOWED:
        moves = [action_text(rehearsal.read_action(action))]
    elif action.given:
        made = rehearsal.make(action)
        if isinstance(made, Go):
            go, answer = made, Answer("good", rehearsal.narrate(made.played))
            moves.append(action_text(made.action))
        elif isinstance(made, Refusal):
            answer = rehearsal.refused(made)
        else:
            answer = rehearsal.waited_in_vain(rehearsal.position)
    view = rehearsal.view(rehearsal.position)
    story = rehearsal.story() if draft.ask == EXAMPLE else None
    aims = aims_met(rehearsal) if draft.ask == GOAL else []
    return {
        "moves": moves,
        "view": view_json(view, wording),
        "frames": frames_json(rehearsal, view, go.played if go else ()),
        "answer": answer and answer_json(rehearsal, answer) | {"houseRules": []},
        "mayWait": rehearsal.may_wait and not is_one_move,
        "aims": [{"word": aim.word, "text": aim.text} for aim in aims],
        "story": story and write_story(story),
    }


def _story(request: Field, context: Context) -> Json:
    draft, _ = _drafted(request, context)
    if not draft.story:
        raise request["draft"]["story"].error("missing")
    source = story_source(draft, draft.story)
    lesson = shelved_lesson(Field(source), Field(source["rules"]), context)
    return {"lesson": source, "scene": scene_json(lesson, lesson.opening())}


def _prove(request: Field, context: Context) -> Json:
    from cardrules.making.proving import prove

    draft, wording = _drafted(request, context)
    try:
        task, link, suggested, answer = prove(context.games, draft, wording)
    except InputError as error:
        is_the_tables = draft.ask != EXAMPLE and not draft.spread.possible(draft.house)
        told = table_fault(draft, wording, error)[0] if is_the_tables else None
        return {"fault": told or task_fault(wording, error)}
    game, usual = draft.game, draft.game.house_rules()
    out_of_play = [
        rule
        for rule, switch in game.optional_rules.items()
        if setting_of(draft.house, switch) == setting_of(usual, switch)
    ]
    return {
        **_task_json(task),
        "written": link,
        "suggested": suggested,
        "answer": answer,
        "teachable": [
            {"id": rule, "text": wording.rule(rule)}
            for rule in game.rules
            if rule not in out_of_play or rule == task.lesson.teaches
        ],
    }


def _file(request: Field, context: Context) -> Json:
    draft = read_link(context.games, request["written"].text())
    task = read_task(draft, wording_for(draft, context.catalogue))
    languages = [each.text() for each in request["languages"].items()]
    return {"file": lesson_file(task.source, languages, request["remark"].text())}


CALLS = {
    "task_read": _read,
    "task_new": _new,
    "task_seize": _seize,
    "task_lay": _lay,
    "task_rehearse": _rehearse,
    "task_story": _story,
    "task_prove": _prove,
    "task_file": _file,
}
