"""The likeliest cause of a fault in YAML, in place of the parser's complaint."""

import re

from ruamel.yaml.error import MarkedYAMLError, StreamMark

from cardrules.core.fields import InputError

_REST_OF_PILE = re.compile(r"[^,\]}#\n]{1,1000}")
# A value that opens with one of YAML's own marks, and goes on as a sentence.
_MARKED_TEXT = re.compile(r"""[ -]*\w+: +(?:[%@`]|(?:"[^"]*"|'[^']*'|\{[^:]*\}|\[[^]]*\]) *\w)""")


class YamlError(InputError):
    """A fault in the text itself, so it has a line (counted from 0) instead of a path."""

    def __init__(self, code: str, line: int, /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.line = line


class UnquotedFillerError(YamlError):
    def __init__(self, mark: StreamMark, pile: str) -> None:
        super().__init__("unquoted_filler", mark.line, pile=pile)
        self._start, self._pile = mark.index, pile

    def mended(self, text: str) -> str:
        return f'{text[: self._start]}"{self._pile}"{text[self._start + len(self._pile) :]}'


def refuse_filler(text: str, mark: StreamMark) -> None:
    if text.startswith("?", mark.index) and (pile := _REST_OF_PILE.match(text, mark.index)):
        raise UnquotedFillerError(mark, pile[0].rstrip())


def syntax_error(error: MarkedYAMLError, text: str) -> YamlError:
    lines = text.rstrip("\n").split("\n", error.problem_mark.line + 1)
    at = min(error.problem_mark.line, len(lines) - 1)
    opened = min(error.context_mark.line, at) if error.context_mark else at
    for line in range(max(0, at - 3), at + 1):
        if lines[line].lstrip().startswith(("//", "/*")):
            return YamlError("slash_comment", line)
    if lines[at].lstrip(" ").startswith("\t") and "'\\t'" in error.problem:
        return YamlError("tab_indentation", at)
    if error.context == "while scanning a quoted scalar":
        return YamlError("unclosed_quote", opened)
    if _MARKED_TEXT.match(lines[at][:1000]):
        return YamlError("unquoted_text", at)
    if error.context in ("while parsing a flow sequence", "while parsing a flow mapping"):
        return YamlError("unclosed_bracket", opened)
    if error.context == "while scanning a simple key":
        return YamlError("no_colon", opened)
    if error.problem == "mapping values are not allowed here":
        return YamlError("stray_colon", at)
    if "<document start>" in error.problem:
        return YamlError("after_the_end", at)
    return YamlError("bad_yaml", at, cause=error.problem)
