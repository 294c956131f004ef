"""Reading a text file, whatever program saved it."""

import json
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from kortskole.files.problems import ProblemsError, problem_at

KB, MB = 2**10, 2**20
MOST_BYTES = 64 * MB

_LINE_END = re.compile("[\x85\u2028\u2029]")
_TRAILING_BLANKS = re.compile(r"(?<![ \t])[ \t]+$", re.MULTILINE)
# Composing is quadratic in a run of accents, so it is done a stretch at a time.
_STRETCH = re.compile(r".{1,500}[^\x00-\x7f]{0,50}", re.DOTALL)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")


def read_text(file: Path, most: int = MOST_BYTES) -> str:
    """Raises ProblemsError."""
    return tidied(read_as_is(file, most))


def tidied(text: str) -> str:
    """With composed letters, plain spaces and line ends, and no trailing blanks."""
    text = _STRETCH.sub(lambda part: unicodedata.normalize("NFC", part[0]), text)
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    return _TRAILING_BLANKS.sub("", _LINE_END.sub("\n", text))


def read_as_is(file: Path, most: int = MOST_BYTES) -> str:
    """The text in whatever encoding, with plain line ends. Raises ProblemsError."""
    return decoded(file, _read_bytes(file, most))


def decoded(file: Path, content: bytes) -> str:
    """The same, of these bytes."""
    # Left to guess among these, the library takes short UTF-8 such as `7♠` for Chinese in UTF-16.
    encodings = [json.detect_encoding(content).removesuffix("-sig"), "cp1252"]
    match = from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match).removeprefix("\ufeff"))[:4]:
        raise ProblemsError([problem_at(file, 1, "unknown_encoding")])
    return plain_line_ends(text)


def plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(file: Path, most: int) -> bytes:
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
