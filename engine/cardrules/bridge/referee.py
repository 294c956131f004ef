"""The referee's call.

`referee` takes `game`, `ask` (a question's name), `given` (its inputs, as text) and `rules`.
"""

from collections.abc import Callable, Mapping

from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json, strip_json
from cardrules.core.fields import Field
from cardrules.referee.changes import change_text, unusual_rules_text
from cardrules.referee.finding import ImpossibleTableError, line
from cardrules.referee.hearing import Hearing, Question
from cardrules.referee.questions import questions_of, read_hearing
from cardrules.referee.verdict import Verdict, judge
from cardrules.referee.words import Words


def _referee(request: Field, context: Context) -> Json:
    game = context.games.read(request["game"])
    house, questions = (
        game.read_house_rules(request["rules"]),
        questions_of(context.games, game.name),
    )
    question = questions[request["ask"].choice(questions)]
    hearing = read_hearing(game, house, question, request["given"])
    words = Words(context.catalogue, game.name, hearing.real_cards, house)
    return _verdict_json(question, hearing, words)


def _verdict_json(question: Question, hearing: Hearing, words: Words) -> Json:
    house = hearing.house
    try:
        verdict = judge(question, hearing)
    except ImpossibleTableError as error:
        headline, why = words.say("answers.impossible"), words.lines([error.line])
        return {"kind": "impossible", "headline": headline, "why": why}
    changes = [
        {"switch": each.switch, "text": change_text(words, question.name, house, each)}
        for each in verdict.changes
    ]
    return {
        **_finding_json(verdict, hearing, words),
        "houseRules": changes,
        "unchanged": None if changes else words.say("house.unchanged"),
        "judgedBy": unusual_rules_text(words, house),
    }


def _finding_json(verdict: Verdict, hearing: Hearing, words: Words) -> Json:
    finding = verdict.finding
    follows = [line("then.follows", ranks=words.either(finding.follows))] if finding.follows else []
    deck = hearing.game.deck_under(hearing.game.seat_counts[0], hearing.house)
    return {
        "kind": finding.kind,
        "headline": words.lines([finding.headline]),
        "why": words.lines([finding.why]),
        "next": words.lines(filter(None, [*finding.then, *follows, finding.caveat])),
        "rule": finding.rule,
        "ranks": strip_json(hearing.game, deck, finding.fits, finding.suits, words.wording),
    }


CALLS: Mapping[str, Callable[[Field, Context], Json]] = {"referee": _referee}
