"""Reading a text file, whatever program saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from kortskole.files.problems import ProblemsError, problem_at

KB, MB = 2**10, 2**20
MOST_BYTES = 64 * MB

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LINE_END = re.compile("[\x85\u2028\u2029]")
_TRAILING_BLANKS = re.compile(r"(?<![ \t])[ \t]+$", re.MULTILINE)
# Composing is quadratic in a run of accents, so it is done a stretch at a time.
_STRETCH = re.compile(r".{1,500}[^\x00-\x7f]{0,50}", re.DOTALL)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")


def read_text(file: Path, most: int = MOST_BYTES) -> str:
    """The text with plain spaces and line ends, and no trailing blanks. Raises ProblemsError."""
    text = _STRETCH.sub(lambda part: unicodedata.normalize("NFC", part[0]), read_as_is(file, most))
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    return _TRAILING_BLANKS.sub("", _LINE_END.sub("\n", text))


def read_as_is(file: Path, most: int = MOST_BYTES) -> str:
    """The text in whatever encoding, with plain line ends. Raises ProblemsError."""
    text = _decoded(read_bytes(file, most)).removeprefix("\ufeff")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(file: Path, most: int) -> bytes:
    """Raises ProblemsError."""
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
        size = f"{most // MB} MB" if most >= MB else f"{most // KB} KB"
        problem = problem_at(file, 1, "file_too_big", most=size)
    raise ProblemsError([problem])


def _decoded(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    if 0 in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", errors="replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        # Line by line, since one line pasted from an old editor should not garble the others.
        return "".join(map(_decoded_line, content.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
