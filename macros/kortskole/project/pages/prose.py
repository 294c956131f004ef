"""Telling a page's prose from its code, with every line left at its number."""

import re

_FENCE = re.compile(r" *(`{3,}|~{3,})")
_CODE_SPAN = re.compile(r"(?<!`)(`{1,3})(?!`)[^\n]{1,500}?(?<!`)\1(?!`)")
_HIDDEN = {"<!--": "-->", "{##": "#}", "<script": "</script>", "<pre": "</pre>"}
_HIDING = re.compile("|".join(map(re.escape, _HIDDEN)))


def without_fences(text: str) -> str:
    """A fence that never closes is no fence, as in Markdown."""
    lines, fence, start = text.split("\n"), "", 0
    for number, line in enumerate(lines):
        if fence and line.strip() == fence:
            lines[start : number + 1], fence = [""] * (number + 1 - start), ""
        elif not fence and (match := _FENCE.match(line)) and "`" not in line[match.end() :]:
            fence, start = match[1], number
    return "\n".join(lines)


def shown_prose(text: str) -> str:
    """What is left without fences, code spans, comments and scripts."""
    text, kept, start = _CODE_SPAN.sub("", without_fences(text)), [], 0
    while opening := _HIDING.search(text, start):
        if (end := text.find(_HIDDEN[opening[0]], opening.end())) < 0:
            break
        kept += [text[start : opening.start()], "\n" * text.count("\n", opening.start(), end)]
        start = end
    return "".join([*kept, text[start:]])
