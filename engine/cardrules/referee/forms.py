"""The referee's form for a question, in words."""

from cardrules.core.cards import Suit
from cardrules.referee.hearing import Question
from cardrules.referee.inputs import Cards, Choice, Input
from cardrules.referee.words import Words


def question_form(words: Words, question: Question) -> dict[str, object]:
    return {
        "name": question.name,
        "short": words.say(f"questions.{question.name}.short"),
        "title": words.say(f"questions.{question.name}.title"),
        "inputs": [_input(words, question, each) for each in question.inputs],
    }


def prompt(words: Words, question: Question, declared: Input) -> str:
    return words.say(*_keys(question, declared, "prompt"))


def _keys(question: Question, declared: Input, part: str) -> tuple[str, str]:
    key = f"inputs.{declared.name}.{part}"
    return f"questions.{question.name}.{key}", key


def _input(words: Words, question: Question, declared: Input) -> dict[str, object]:
    """Its `shape` is the `Input` type in `web/referee/form.js`."""

    def option(value: str | Suit) -> dict[str, object]:
        if isinstance(value, Suit):
            label = words.say(f"suits.{value.name.lower()}")
            return {"value": value.letter, "label": label, "is_suit": True}
        own = _keys(question, declared, f"options.{value}")
        label = value if value.isdigit() and not words.has(*own) else words.say(*own)
        return {"value": value, "label": label, "is_suit": False}

    shape = {**vars(declared), "has_suits": isinstance(declared, Cards)}
    if isinstance(declared, Choice):
        shape["options"] = declared.words()
    return {
        "name": declared.name,
        "label": words.say(*_keys(question, declared, "label")),
        "prompt": prompt(words, question, declared),
        "options": [*map(option, declared.options)] if isinstance(declared, Choice) else [],
        "shape": shape,
    }
