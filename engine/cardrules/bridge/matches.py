"""The calls of a whole game. Each has `setup`, and then:

deal       moves                  the table after these moves, which are none for a new game
move       state, seen, action    a person's move, chosen while the table was as in one of `seen`
computer   state, seen            the move that the computer chose at `seen`
advise     state                  a ladder of hints
coach      state                  what the coach says at this table, when it is switched on
story      moves                  what was said of each move
record     moves                  the round as a worked example and as a replay file

With `told`, the topics that the coach has been through, a reply has the coach's `tip`.
"""

from collections.abc import Sequence

from cardrules.bridge.answers import answer_json, ladder_json, pointer_json
from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json, frames_json, view_json
from cardrules.bridge.text import read_state, write_json
from cardrules.core.fields import Field
from cardrules.core.history import with_history, write_history
from cardrules.core.view import View
from cardrules.matches.coach import Coach
from cardrules.matches.host import Host, Turn
from cardrules.matches.match import Match, read_setup
from cardrules.matches.record import as_example, as_replay_file
from cardrules.tutor.viewpoint import Answer


def _deal(request: Field, context: Context) -> Json:
    host = _host(request, context)
    return _turn_json(request, host, host.resume(request["moves"].items()))


def _move(request: Field, context: Context) -> Json:
    host = _host(request, context)
    match, *seen = _matches(host, [request["state"], *request["seen"].one_or_more()])
    return _turn_json(request, host, host.act(match, request["action"], seen))


def _computer(request: Field, context: Context) -> Json:
    host = _host(request, context)
    match, seen = _matches(host, [request["state"], request["seen"]])
    return _turn_json(request, host, host.computer_acts(match, seen))


def _advise(request: Field, context: Context) -> Json:
    host = _host(request, context)
    match = _match(host, request["state"])
    return {"ladder": ladder_json(host.hint(match), host.table(match), host.wording)}


def _coach(request: Field, context: Context) -> Json:
    host = _host(request, context)
    return {"tip": _tip_json(request, host, Turn(_match(host, request["state"])))}


def _story(request: Field, context: Context) -> Json:
    return {"lines": _host(request, context).story(request["moves"].items())}


def _record(request: Field, context: Context) -> Json:
    host = _host(request, context)
    fields = request["moves"].items()
    end = host.resume(fields).match
    moves = [host.game.read_move(field, end.position) for field in fields]
    # An example is told to the first seat, however many people played.
    teller = Host(host.setup._replace(people=1), context.catalogue)
    lesson = as_example(host.setup, moves, teller.wording, teller.points(end))
    return {"lesson": lesson, "file": as_replay_file(host.setup, moves)}


def _host(request: Field, context: Context) -> Host:
    return Host(read_setup(context.games, request["setup"]), context.catalogue)


def _matches(host: Host, fields: Sequence[Field]) -> list[Match]:
    """Mostly the table is still as it was seen, and then it is read once."""
    read: dict[str, Match] = {}
    for field in fields:
        if field.text() not in read:
            read[field.text()] = _match(host, field)
    return [read[field.text()] for field in fields]


def _match(host: Host, field: Field) -> Match:
    stored = read_state(field)
    position = host.game.read_position(stored["position"], host.house)
    if (found := len(position.seats)) != (seats := host.setup.seats):
        raise stored["position"]["players"].error("wrong_row", found=found, wanted=seats)
    position = with_history(position, stored, host.game.verbs)
    last = stored["last"].optional(lambda move: host.game.read_move(move, position))
    return Match(host.setup, position, stored["idle"].at_least(0), stored["waiting"].flag(), last)


def _turn_json(request: Field, host: Host, turn: Turn) -> Json:
    match, view = turn.match, host.table(turn.match)
    position = host.game.write_position(match.position)
    starting, next_round = match.countdown, match.next_round
    state = {"position": position, "idle": match.idle, "waiting": match.waiting}
    state |= write_history(match.position)
    return {
        "state": write_json(state | ({"last": str(match.last_move)} if match.last_move else {})),
        "deal": host.setup.round_seed,
        **({"lead": host.setup.round_lead} if host.game.lead_moves_on else {}),
        "view": _view_json(host, match, view),
        "frames": frames_json(host, view, turn.played),
        "answer": turn.answer and _answer_json(host, turn.answer),
        "moves": [str(move) for move in turn.moves],
        "task": host.task(match),
        "standing": host.standing(match),
        "countdown": starting and str(starting),
        "computer": _effort(match),
        "over": match.outcome is not None,
        "cheer": any(seat <= host.setup.people for seat in match.winners),
        "nextRound": next_round and next_round.written(),
        **({"tip": _tip_json(request, host, turn)} if request["told"].given else {}),
    }


def _view_json(host: Host, match: Match, view: View) -> Json:
    drawn, say, target = view_json(view, host.wording), host.wording.say, host.setup.target
    if host.face_to_face:
        for seat, plate in zip(view.layout.nameplates, drawn["nameplates"], strict=True):
            score = target and say("match.points", count=match.scores[seat - 1], target=target)
            plate |= {"name": host.wording.nameplate(seat), "score": score, "far": seat > 1}
    if match.outcome and len(match.winners) > 1:
        drawn["result"] = say("result.shared")
    return drawn


def _answer_json(host: Host, answer: Answer) -> Json:
    """Unlike a lesson's takeaway, a game's ending is shown with the move that brought it."""
    return answer_json(host, answer._replace(kind="note")) | {"kind": answer.kind}


def _tip_json(request: Field, host: Host, turn: Turn) -> Json | None:
    if not (tip := Coach(host, [topic.text() for topic in request["told"].items()]).tip(turn)):
        return None
    pointer = tip.pointer and pointer_json(tip.pointer)
    return {"text": tip.text, "topics": tip.topics, "show" if tip.is_move else "look": pointer}


def _effort(match: Match) -> str | None:
    """Whether the computer has a move in mind, and if so whether it takes any thought."""
    if not (move := match.computer_wish()):
        return None
    game = match.setup.game
    routine = move.verb == game.refill_verb
    out_of_turn = not game.is_race and match.position.marks().get("turn") != move.seat
    return "glance" if routine or out_of_turn else "thought"


CALLS = {
    "deal": _deal,
    "move": _move,
    "computer": _computer,
    "advise": _advise,
    "coach": _coach,
    "story": _story,
    "record": _record,
}
