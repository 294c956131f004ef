"""Reading a text file, whatever program saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from kortskole.problems import ProblemsError, problem_at

MOST_MEGABYTES = 64

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")


def read_text(file: Path) -> str:
    """The text with plain spaces and line ends, and no trailing blanks. Raises ProblemsError."""
    text = unicodedata.normalize("NFC", _decoded(_read_bytes(file)))
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    return "\n".join(line.rstrip(" \t") for line in _LINE_END.split(text))


def _read_bytes(file: Path) -> bytes:
    most = MOST_MEGABYTES * 2**20
    try:
        with file.open("rb") as stream:
            content = stream.read(most + 1)
    except FileNotFoundError:
        problem = problem_at(file, None, "no_such_file")
    except IsADirectoryError:
        problem = problem_at(file, None, "directory")
    except OSError as error:
        problem = problem_at(file, None, "unreadable_file", cause=error.strerror)
    else:
        if len(content) <= most:
            return content
        problem = problem_at(file, None, "file_too_big", most=MOST_MEGABYTES)
    raise ProblemsError([problem])


def _decoded(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    if 0 in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", errors="replace")
    # Line by line, since one line pasted from an old editor should not garble the others.
    return "".join(map(_decoded_line, content.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
