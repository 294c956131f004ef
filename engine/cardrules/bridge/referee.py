"""The referee's call.

`referee` takes `game`, `ask` (a question's name), `given` (its inputs, as text) and `rules`.
"""

from collections.abc import Callable, Mapping

from cardrules.bridge.context import Context
from cardrules.bridge.drawing import Json, strip_json
from cardrules.core.fields import Field
from cardrules.core.house_rules import HouseRules, Setting, unusual_settings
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
    return _verdict_json(question, hearing, Words(context.catalogue, game.name))


def _verdict_json(question: Question, hearing: Hearing, words: Words) -> Json:
    house = hearing.house
    try:
        verdict = judge(question, hearing)
    except ImpossibleTableError as error:
        headline, why = words.say("answers.impossible"), words.lines([error.line])
        return {"kind": "impossible", "headline": headline, "why": why}
    changes = [
        {"switch": each.switch, "text": _change(words, question.name, each, words.lines(lines))}
        for each, lines in verdict.changes.items()
    ]
    return {
        **_finding_json(verdict, hearing, words),
        "houseRules": changes,
        "unchanged": None if changes else words.say("house.unchanged"),
        "judgedBy": _unusual_rules(words, house),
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


def _change(words: Words, question: str, setting: Setting, outcome: str) -> str:
    key = "house.with" if setting.is_on else "house.without"
    name = words.wording.setting_name(setting)
    return words.say(f"questions.{question}.{key}", key, name=name, outcome=outcome)


def _unusual_rules(words: Words, house: HouseRules) -> str | None:
    named = tuple(
        words.say("house.on" if each.is_on else "house.off", name=words.wording.setting_name(each))
        for each in unusual_settings(house)
    )
    return words.say("house.judged_by", rules=named) if named else None


CALLS: Mapping[str, Callable[[Field, Context], Json]] = {"referee": _referee}
