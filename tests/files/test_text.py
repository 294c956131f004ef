"""Bytes become the text that was saved, however little of it there is."""

from pathlib import Path

import pytest

from kortskole.files.problems import ProblemsError
from kortskole.files.text import read_as_is

ROOT = Path(__file__).parents[2]
SHORT = [
    frame.replace("@", letters)
    for frame in ("@", "# @\n", "name: @\n", "name: Bl@b\n", "pile: K@ 10@\n\n")
    for letters in (*"æøåäÅ♠♦🂡😀–“\xa0", "❤\ufe0f", "æø", "å♥", "")
]
OURS = [
    file.read_text("utf-8")
    for file in (*ROOT.glob("tutorials/**/*.yml"), *ROOT.glob("docs/nb/**/*.md"))
]
MARKED = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


def read(folder, content):
    (folder / "file").write_bytes(content)
    return read_as_is(folder / "file")


@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "utf-8"), ("", "cp1252"), *(("\ufeff", each) for each in MARKED)]
)
def test_each_encoding_is_read_rightly(tmp_path, mark, encoding):
    for text in (*SHORT, *OURS):
        content = (mark + text).encode(encoding, "ignore")
        assert read(tmp_path, content) == content.decode(encoding).removeprefix(mark)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_byte_order_mark(tmp_path, encoding):
    for text in ("name: Blåbær", "på: 7♠", *OURS):
        assert read(tmp_path, text.encode(encoding)) == text


def test_a_file_may_speak_of_another_encoding(tmp_path):
    text = 'På en side: <meta charset="windows-1252">'
    assert read(tmp_path, text.encode()) == text


def test_one_letter_at_the_end_of_a_long_file_decides(tmp_path):
    text = "- 1 draw\n" * 2_000_000 + "å"
    assert read(tmp_path, text.encode("cp1252")) == text


@pytest.mark.parametrize(
    "content",
    [
        "name: Blåbær".encode("mac-roman") + b"\x81",
        "name: Blåbær".encode("utf-16")[:-1],
    ],
)
def test_another_encoding_is_named_as_the_cause(tmp_path, content):
    with pytest.raises(ProblemsError, match=r"file:1: The file's encoding .* Save it as UTF-8"):
        read(tmp_path, content)
