"""The referee's form for a question, in words."""

from cardrules.referee.hearing import Question
from cardrules.referee.inputs import Choice, Input
from cardrules.referee.words import Words


def question_form(words: Words, question: Question) -> dict[str, object]:
    return {
        "name": question.name,
        "short": words.say(f"questions.{question.name}.short"),
        "title": words.say(f"questions.{question.name}.title"),
        "inputs": [_input(words, question, each) for each in question.inputs],
    }


def _input(words: Words, question: Question, declared: Input) -> dict[str, object]:
    """Its `shape` is the `Input` type in `web/referee/form.js`."""

    def say(part: str) -> str:
        key = f"inputs.{declared.name}.{part}"
        return words.say(f"questions.{question.name}.{key}", key)

    options = declared.options if isinstance(declared, Choice) else ()
    return {
        "name": declared.name,
        "label": say("label"),
        "prompt": say("prompt"),
        "options": [(each, each if each.isdigit() else say(f"options.{each}")) for each in options],
        "shape": vars(declared),
    }
