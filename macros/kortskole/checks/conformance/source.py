"""Reading a game's source for the refusals, events and errors that random play may never meet."""

import ast
from functools import partial
from pathlib import Path

from cardrules.core.wording import Wording
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.files.messages import ERRORS
from kortskole.files.problems import problem_at
from kortskole.project.texts.entries import placeholders
from kortskole.project.texts.faults import placeholder_problem


def check_source(inquiry: Inquiry) -> None:
    for file, node in inquiry.code.nodes(inquiry.game.name):
        match node:
            case ast.Call(ast.Name("Refusal"), [rule, ast.Constant(str(reason)), *rest]):
                _check_rule(inquiry, file, rule)
                _check_refusal(
                    inquiry,
                    reason,
                    rest[:1] or [each.value for each in node.keywords if each.arg == "facts"],
                )
            case ast.Call(ast.Attribute(attr="record"), [ast.Constant(str(kind)), rule, *_]):
                _check_rule(inquiry, file, rule)
                _check_event(inquiry, file, node.lineno, kind)
            case ast.Call(ast.Attribute(attr="error"), [ast.Constant(str(code))]):
                _check_error(inquiry, code, [each.arg for each in node.keywords])


def _check_rule(inquiry: Inquiry, file: Path, rule: ast.expr) -> None:
    known = inquiry.game.rules
    if isinstance(rule, ast.Constant) and rule.value not in known:
        problem = problem_at(file, rule.lineno, "rule_not_declared", value=rule.value, known=known)
        inquiry.add(problem, ("rule_not_declared", rule.value))


def _check_refusal(inquiry: Inquiry, reason: str, facts: list[ast.expr]) -> None:
    key = f"refusals.{reason}"
    match facts:
        case []:
            names = []
        case [ast.Dict(keys)] if all(isinstance(each, ast.Constant) for each in keys):
            names = [str(each.value) for each in keys if isinstance(each, ast.Constant)]
        case _:
            _check_presence(inquiry, key)
            return
    inquiry.word("objection check", partial(_say, key, names))


def _say(key: str, names: list[str], wording: Wording) -> None:
    wording.say(key, **dict.fromkeys(names, 1))


def _check_event(inquiry: Inquiry, file: Path, line: int, kind: str) -> None:
    if kind in (known := inquiry.game.event_kinds):
        _check_presence(inquiry, f"events.{kind}")
    else:
        problem = problem_at(file, line, "unknown_event_kind", value=kind, known=known)
        inquiry.add(problem, ("unknown_event_kind", kind))


def _check_presence(inquiry: Inquiry, key: str) -> None:
    """The facts are not known here, so any variant of the key will do."""
    starts = tuple(f"{scope}.{key}." for scope in (inquiry.game.name, "common"))

    def say(wording: Wording) -> None:
        if not any(f"{each}.".startswith(starts) for each in wording.catalogue):
            wording.say(key)

    inquiry.word("", say)


def _check_error(inquiry: Inquiry, code: str, names: list[str | None]) -> None:
    game = inquiry.game.name
    if not any(key.endswith(f".{code}") for key in inquiry.texts.errors):
        inquiry.add(problem_at(inquiry.texts.file_for(ERRORS, game), 1, "text_missing", name=code))
    if None not in names and (entry := inquiry.texts.entries(ERRORS).get(f"{game}.{code}")):
        offered = ["key", *filter(None, names)]
        for name in sorted(placeholders(entry.text).difference(offered)):
            inquiry.add(placeholder_problem(entry, name, offered))
