"""The likeliest cause of a fault in YAML, in place of the parser's complaint."""

import re

from yaml import MarkedYAMLError

from cardrules.core.fields import InputError

MOST_DEPTH = 50

_PILE_WITH_FILLER = re.compile(r"(?<![^\s,\[{])\?[^,\]}#\n]{0,1000}")
# A value that opens with one of YAML's own marks, and goes on as a sentence.
_MARKED_TEXT = re.compile(r"""[ -]*\w+: +(?:[%@`]|(?:"[^"]*"|'[^']*'|\{[^:]*\}|\[[^]]*\]) *\w)""")


class YamlError(InputError):
    """A fault in the text itself, so it has a line (counted from 0) instead of a path."""

    def __init__(self, code: str, line: int, /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.line = line


def refuse_filler(text: str, index: int) -> None:
    """To YAML a `?` opens a mapping, so `[?x5]` would quietly become `[{x5: null}]`."""
    if pile := _PILE_WITH_FILLER.match(text, index):
        raise YamlError("unquoted_filler", text.count("\n", 0, index), pile=pile[0].rstrip())


def syntax_error(error: MarkedYAMLError, text: str) -> YamlError:
    assert error.problem
    assert error.problem_mark
    refuse_filler(text, error.problem_mark.index)
    lines = text.rstrip("\n").split("\n", error.problem_mark.line + 1)
    at = min(error.problem_mark.line, len(lines) - 1)
    opened = min(error.context_mark.line, at) if error.context_mark else at
    for line in range(max(0, at - 3), at + 1):
        if lines[line].lstrip().startswith(("//", "/*")):
            return YamlError("slash_comment", line)
    if lines[at].lstrip(" ").startswith("\t"):
        return YamlError("tab_indentation", at)
    if error.problem == "exceeded maximum nesting depth":
        return YamlError("too_deep", at, most=MOST_DEPTH)
    if error.problem == "found invalid Unicode character escape code":
        return YamlError("bad_escape", at)
    if error.context == "while scanning a quoted scalar":
        return YamlError("unclosed_quote", opened)
    if _MARKED_TEXT.match(lines[at][:1000]):
        return YamlError("unquoted_text", at)
    if error.context in ("while parsing a flow sequence", "while parsing a flow mapping"):
        return YamlError("unclosed_bracket", opened)
    if error.context == "while scanning a simple key":
        return YamlError("no_colon", opened)
    if error.problem.startswith("mapping values are not allowed"):
        return YamlError("stray_colon", at)
    if "<document start>" in error.problem:
        return YamlError("after_the_end", at)
    return YamlError("bad_yaml", at, cause=error.problem)
