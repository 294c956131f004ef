"""Files as people save them, and what they are told about the faulty ones."""

import codecs

import pytest

from kortskole.files.documents import read_documents
from kortskole.files.problems import ProblemsError
from kortskole.files.text import MOST_BYTES

CLEAN = "name: Vändtia på én, to\nplayers:\n  - hand: 7S 8S\n\n  - {hand: 9S}\nnote: |\n  fine\n"
DATA = {
    "name": "Vändtia på én, to",
    "players": [{"hand": "7S 8S"}, {"hand": "9S"}],
    "note": "fine\n",
}
SAVED = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").encode(),
    "trailing blanks": CLEAN.replace("\n", " \t\n").encode(),
    "tab after a colon": CLEAN.replace(": ", ":\t").encode(),
    "decomposed letters": CLEAN.replace("ä", "a\u0308").encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "file.yml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_documents(file)

    return read


def problems_of(read, source):
    with pytest.raises(ProblemsError) as caught:
        read(source)
    return caught.value.problems


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(read, way):
    [document] = read(SAVED[way])
    assert (document.data, document.line(("players", 1, "hand"))) == (DATA, 5)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        (
            "[no, on, true, False, null, ~, '1', 010, -3]",
            ["no", "on", True, False, None, None, "1", 10, -3],
        ),
        ("{1: 1.10, no: 2024-02-30}", {"1": "1.10", "no": "2024-02-30"}),
        ("```yaml\na: 1\n```\n", {"a": 1}),
        ("%YAML 1.1\n---\nno: no\n...\n", {"no": "no"}),
        ('{\n\t"a":\t"\\ud83c\\udca1"\n}', {"a": "🂡"}),
        ("{en: Look:, nb: :) Se:?, 'a':1}", {"en": "Look:", "nb": ":) Se:?", "a": 1}),
        ("- &hånd.1 7S\n- *hånd.1\n- Se *på* A&B.", ["7S", "7S", "Se *på* A&B."]),
        ("{hand: ♠K, ♦10, do: [play ♠K, ♦K]}", {"hand": "♠K, ♦10", "do": ["play ♠K, ♦K"]}),
        ("- &a {b: 1, c: 2}\n- {<<: *a, c: 3}", [{"b": 1, "c": 2}, {"b": 1, "c": 3}]),
        (
            "- Why?\n- [Does 7S fit on 8H?, Why not ?]",
            ["Why?", ["Does 7S fit on 8H?", "Why not ?"]],
        ),
        ("""["?x15", '? 7S']  # or ?x3""", ["?x15", "? 7S"]),
    ],
)
def test_values_are_plain_yaml_1_2(read, text, data):
    assert [document.data for document in read(text)] == [data]


def test_lines_count_through_all_documents_and_empty_ones_are_skipped(read):
    _, second = read("# Two.\n---\na: 1\n---\n---\nb:\n  - x\n  - c: 1\n---\n")
    paths = [(), ("b", 0), ("b", 1, "c"), ("b", 1, "omitted", 3), ("omitted",)]
    assert [second.line(path) for path in paths] == [6, 7, 8, 8, 6]


@pytest.mark.parametrize("pile", ["?", "?x15", "? ?", "? 7S", "7S ?", "7♠ ?X2 8h", "?x2 7S"])
@pytest.mark.parametrize(
    "line",
    [
        "draw: @",
        "draw: @  # many",
        "p: {draw: @}",
        "p: {draw: @, a: 1}",
        "c: [@, 7C]",
        "c: [7C, @]",
        "- @",
    ],
)
def test_an_unquoted_pile_with_a_filler_is_told_to_take_quotes(read, line, pile):
    [problem] = problems_of(read, f"top:\n  {line.replace('@', pile)}\n")
    assert problem.line == 2
    assert problem.message.endswith(f'needs quotes round it in YAML. Write "{pile}".')


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 99}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "is empty"),
        ("# Nothing.\n---\n", 1, "is empty"),
        ("a: 1\nb: 2\na: 3\n", 3, "“a” appears twice"),
        ("a:\n\tb: 1\n", 2, "with a tab"),
        ("a:\n  b: 1\n  \tc: 1\n", 3, "with a tab"),
        ("a: 1\nb: [1, 2\nc: 3\n", 2, "closing bracket"),
        ('a: 1\nb: "x\nc: 3\n', 2, "closing quote"),
        ("a: 1\nb:2\nc: 3\n", 2, "space after the colon"),
        ("a: 1\nb: Look: a ten\n", 2, "did not expect a colon"),
        ("a:\n  - 1\n b: 2\n", 3, "not valid YAML"),
        ('{"a": 1}\n{"a": 2}\n', 2, "“---”"),
        ("a: 1\nb: \x07\n", 2, "control character"),
        ("a: ♠♠♠♠\nb: \x07\n\n\nc: 1\n", 2, "control character"),
        ("a: ♠♠♠♠\nb: [?x5]\n", 2, 'Write "?x5"'),
        ('a: 1\nb: "\\UFFFFFFFF"\n', 2, "names no character"),
        ("a: 1\n[b]: 2\n", 2, "key must be plain text"),
        ("a: !!python/name:os.system\n", 1, "as a tag"),
        ("a: &a [*a]\n", 1, "no anchor"),
        ("a: 1\nb: “?x15”\n", 2, 'straight quotes. Write "?x15".'),
        ('{\n  // One.\n  "a": 1\n}', 2, "Use “#”"),
        ('// One.\n{\n  "a": 1\n}', 1, "Use “#”"),
        ('a: 1\nb: "Ready" is a button\n', 2, "single quotes round the whole"),
        ("a: 1\nb: {0} cards\n", 2, "single quotes round the whole"),
        ("a: {<<: 1}\n", 1, "only mappings"),
        pytest.param("[" * 60 + "]" * 60, 1, "more than 50 deep", id="deep"),
        pytest.param(ALIAS_BOMB, 4, "more than 100000 values", id="aliases"),
    ],
)
def test_a_fault_has_its_line_and_cause(read, text, line, words):
    [problem] = problems_of(read, text)
    assert problem.line == line
    assert words in problem.message


def test_the_faults_of_all_documents_are_reported_together(read):
    problems = problems_of(read, "a: [\n---\nb: 1\n---\nc: 1\nc: 2\n")
    assert [problem.line for problem in problems] == [1, 6]


def test_a_missing_file_and_a_directory_are_named(tmp_path):
    [missing] = problems_of(read_documents, tmp_path / "gone.yml")
    assert str(missing).startswith(f"{tmp_path / 'gone.yml'}: There is no such file.")
    [directory] = problems_of(read_documents, tmp_path)
    assert str(directory).startswith(f"{tmp_path}: This is a directory.")


def test_a_file_over_the_limit_is_not_parsed(tmp_path):
    with (tmp_path / "big.yml").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    [problem] = problems_of(read_documents, tmp_path / "big.yml")
    assert "larger than 64 MB" in problem.message


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("centre: [\n\t7S,\n\t8H\n\t]\n", {"centre": ["7S", "8H"]}),
        ("name: _masked65_ and _masked95_", {"name": "_masked65_ and _masked95_"}),
    ],
)
def test_what_is_masked_for_the_parser_comes_back_as_typed(tmp_path, text, data):
    (tmp_path / "file.yml").write_text(text, "utf-8")
    assert read_documents(tmp_path / "file.yml")[0].data == data
