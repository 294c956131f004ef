"""Lessons and replay files as people type and save them give the same result as clean ones."""

import codecs
import re

import pytest

from cardrules.bridge.lessons import scene_json
from cardrules.core.registry import SHIPPED
from kortskole.commands.replay import replay_file, report
from kortskole.files.finding import lesson_files
from tests.ours import prove_files

TEXTS = "task: {en: Try., nb: Prøv én gang.}\nsolved: {en: Good., nb: Så bra.}\n"
TABLE = """\
game: vandtia
rules: {free_chance: false, four_across_turns: true, two_plays_again: true, free_pickup: false,
  sevens_reset: false, start_from_three: false, play_to_last: false, hidden_must_beat: false}
position:
  players:
    - {hand: 8S 8H 4C 10D, open: KS KD}
    - hand: 9S 9H 3D
      hidden: "AH ?x2"
  pile: 5S 6H
"""
LESSON = f"{TABLE}teaches: vandtia.equal-or-higher\n{TEXTS}"
REPLAYS = {
    "turns": f"""{TABLE}moves: [1 play 4C, 1 play 8S 8H]
expect:
  verdicts: [vandtia.equal-or-higher, ok]
  position: {{pile: 5S 6H 8S 8H, turn: 2}}
  legal: [2 play 9S, 2 play 9H, 2 play 9S 9H]
""",
    "swap": f"""{TABLE}  turn: swap
  ready: [2]
moves:
  - 1 swap 4C KS
expect: {{position: {{turn: swap, ready: [2]}}}}
""",
    "race": """\
name: Stress på én, to
game: speed
position: {players: [{hand: AS 9D}, {hand: 5H}], centre: [KH, 7C], started: true, seed: 3}
moves: [1 play AS 1]
expect: {position: {started: true, centre: ["KH AS", 7C]}}
""",
}
LESSONS = {
    "play": f"""{LESSON}opponent: [{{when: move, do: [2 play 9S 9H]}}]
goal:
  all:
    - played: {{card: 8S 8H, seat: any, to: pile, by: vandtia.several}}
    - has: {{zone: open-1, card: KS KD}}
    - top: {{zone: pile, rank: 9}}
mistakes:
  - {{try: play KS KD, refused: vandtia.open-cards}}
""",
    "waiting": f"""\
game: speed
teaches: speed.stall
position: {{fill: false, players: [{{hand: 9D 2C}}, {{hand: 8H 5C}}], centre: [7S, QH]}}
opponent: computer
goal: played
mistakes: [{{after: wait, try: play 2C 1, refused: speed.one-rank}}]
{TEXTS}""",
    "deal": f"kind: deal\ngame: vandtia\nteaches: vandtia.setup\nseats: 3\n{TEXTS}"
    "deal: [hand-1, open-1]\n",
    "predict": f"kind: predict\n{LESSON}ask: turn\nmoves: [play 8S 8H]\n"
    "reveal: [hand-2, hidden-2]\n",
    "example": f"kind: example\n{LESSON}steps: [{{do: 1 play 8S 8H}}, {{do: [2 play 9S 9H]}}]\n",
}

CARD = r"\b(10|[2-9JQKA])([SHDC])\b"
CARDS = rf"{CARD}(?: {CARD})+"


def sub(pattern, change):
    return lambda text: re.sub(pattern, change, text, flags=re.MULTILINE)


def suits(*marks):
    return sub(CARD, lambda card: card[1] + marks["SHDC".index(card[2])])


def commas(comma):
    return sub(CARDS, lambda cards: cards[0].replace(" ", comma))


def flags(true, false):
    return lambda text: text.replace("true", true).replace("false", false)


def names(change):
    """All but the texts."""
    return sub(r"^(?!task|solved|name).*", lambda line: change(line[0]))


TYPED = {
    "lower case": names(str.lower),
    "upper case": names(str.upper),
    "capitals on keys": sub(r"\b[a-z_]+:", lambda key: key[0].capitalize()),
    "suit symbols": suits(*"♠♥♦♣"),
    "outlined suits": suits(*"♤♡♢♧"),
    "emoji suits": suits("♠\ufe0f", "❤\ufe0f", "♦\ufe0f", "♣\ufe0e"),
    "symbols first": sub(CARD, lambda card: "♠♥♦♣"["SHDC".index(card[2])] + card[1]),
    "commas and symbols first": lambda text: TYPED["symbols first"](commas(", ")(text)),
    "T for ten": sub("10D", "TD"),
    "commas": commas(", "),
    "tight commas": commas(","),
    "commas and symbols": lambda text: suits(*"♠♥♦♣")(commas(", ")(text)),
    "lists": sub(rf"(?<=: ){CARDS}", lambda cards: f"[{cards[0].replace(' ', ', ')}]"),
    "a list in a move": sub(r"(?<=- 1 swap )(\w+) (\w+)", r"[\1, \2]"),
    "a comma before the pile": sub(rf"(play {CARD}) (\d)\b", r"\1, \4"),
    "no brackets": sub(r"^( *(?:verdicts|ready|deal|reveal): )\[(.*)\]$", r"\1\2"),
    "a row in quotes": sub(r"\[(KH, 7C|7S, QH)\]", r'"\1"'),
    "yes and no": flags("yes", "no"),
    "On and Off": flags("On", "Off"),
    "quoted flags": flags('"true"', "'no'"),
    "dashes for hyphens": sub(r"(?<=\w)-(?=\w)", "–"),
    "curly quotes": sub(r"(pile: )(5S 6H)$", r"\1“\2”"),
    "non-breaking spaces": sub(" ", "\xa0"),
    "trailing blanks": sub("$", " \t"),
    "CRLF": sub("\n", "\r\n"),
}
SAVED = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: TYPED["CRLF"](TYPED["emoji suits"](text)).encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: TYPED["non-breaking spaces"](text).encode("cp1252"),
}


def write(folder, name, content):
    folder.mkdir()
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def replayed(folder, content):
    [replay] = replay_file(SHIPPED, write(folder, "GAME.YML", content))
    assert getattr(replay, "unmet", replay) == ()
    return report.as_json(replay, 1)


def proved(folder, content):
    write(folder, "lesson.YML", content)
    scenarios, problems = prove_files(lesson_files(folder), ["en", "nb"])
    assert problems == []
    scenario = scenarios["lesson"].scenario
    lesson, source = scenario.lesson("nb"), scenario.source("nb")
    told = scenarios["lesson"].worked("nb")
    return (
        scenario.kind,
        source["game"],
        source["teaches"],
        set(scenario.fixed_rules),
        scene_json(lesson, lesson.opening()),
        told,
    )


@pytest.mark.parametrize(
    ("read", "samples"),
    [(replayed, REPLAYS), pytest.param(proved, LESSONS, marks=pytest.mark.slow)],
)
def test_each_form_gives_the_clean_result(tmp_path, read, samples):
    for name, text in samples.items():
        clean = read(tmp_path / name, text)
        for form, change in (TYPED | SAVED).items():
            if (changed := change(text)) != text:
                assert read(tmp_path / f"{name}, {form}", changed) == clean, (name, form)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_may_have_many_forms_at_once(tmp_path, name):
    text = LESSONS[name]
    for form in ("commas", "no brackets", "On and Off", "upper case", "non-breaking spaces"):
        text = TYPED[form](text)
    typed = proved(tmp_path / "typed", SAVED["UTF-16"](text))
    assert typed == proved(tmp_path / "clean", LESSONS[name])


@pytest.mark.parametrize("form", TYPED)
def test_each_form_is_tried_on_something(form):
    assert any(TYPED[form](text) != text for text in (REPLAYS | LESSONS).values())


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[7S, QH]", "[7S, 8S, QH]", "A comma begins a new pile"),
        ("goal: played", "goal: played\nGoal: won", "“goal” appears twice"),
        ("en: Try.", "en: Try it, then wait.", "“then wait.” is read as a key. Put quotes"),
        ("goal: played", "goal:\n\tplayed: {}", "indented with a tab"),
        ("game: speed", "{\\rtf1\\ansi game: speed", "Save it as plain text"),
    ],
)
def test_what_is_ambiguous_is_told_its_cause(tmp_path, old, new, words):
    file = write(tmp_path / "lessons", "lesson.yml", LESSONS["waiting"].replace(old, new))
    _, [problem] = prove_files([file], ["en", "nb"])
    assert words in problem.message


@pytest.mark.parametrize(
    ("slips", "lines"),
    [
        ({"moves": "mvoes"}, [10]),
        ({"position:\n": "positon:\n"}, [4]),
        ({"free_c": "fre_c", "sevens": "svens"}, [2, 3]),
        ({"KD": "KX", "3D": "3X"}, [6, 7]),
        ({"1 play 4C": "1 paly", "1 play 8S": "1 play 8X"}, [10, 10]),
        ({"legal": "legl"}, [14]),
        ({"8H, turn: 2": "8X, turn: [2], stok: ''"}, [13, 13, 13]),
    ],
)
def test_a_replay_is_told_of_the_faults_in_one_part_at_once(tmp_path, slips, lines):
    text = REPLAYS["turns"]
    for old, new in slips.items():
        text = text.replace(old, new)
    [problem] = replay_file(SHIPPED, write(tmp_path / "replays", "game.yml", text))
    assert [each.line for each in problem.each()] == lines
    assert str(problem).count("game.yml:") == len(lines)
