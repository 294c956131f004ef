"""What the site as a whole promises. The build proves each lesson."""

import json
import re
from collections import Counter

import pytest

from cardrules.core.fields import Field
from cardrules.core.house_rules import turned, unusual_switches
from cardrules.core.registry import SHIPPED
from cardrules.core.wording import Wording, anchor
from cardrules.tutor.kinds.example import ExampleLesson
from cardrules.tutor.versions import versions
from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from tests.ours import prove_files
from tests.tutorials.shipped import scenario, scenarios
from tests.tutorials.support import CATALOGUES, LANGUAGES, ROOT, Reader

RULINGS = {
    "speed": "same-rank reshuffle blocked call",
    "spit": "setup stall few-cards stack",
    "vandtia": "setup start refill chance pick-up four-of-a-kind seven open-cards hidden-cards"
    " last-card blocked lower see-through skip reverse joker",
    "eights": "setup several win",
}
"""The rules where the sources are silent or disagree, and the site has had to choose."""
BOOKS_DIFFER = {"en": "Rule books differ here", "nb": "Her er regelbøkene uenige"}
"""The title of a ruling where the sources disagree. The others keep the usual title."""
DISPUTED = {"speed": "same-rank", "spit": "", "vandtia": "ten hidden-cards", "eights": "setup"}
"""The rules where they do."""
GAME_NAME = re.compile(r"(?<![a-z])(speed|stress|spit|v[aä]ndtia)(?![a-z])", re.IGNORECASE)
THE_OTHER = re.compile(r"the other (player|hand)\b|\bmotspilleren", re.IGNORECASE)
each_game = pytest.mark.parametrize("game", SHIPPED)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def pages(language, game):
    return sorted((ROOT / "docs" / language / game).rglob("*.md"))


def section_texts(language, game):
    texts = {}
    for file in pages(language, game):
        lines = file.read_text("utf-8").split("\n")
        sections = read_outline(
            read_page_file(file), ROOT / "docs" / language, Vocabulary()
        ).sections[1:]
        ends = [section.line - 1 for section in sections[1:]] + [len(lines)]
        for section, end in zip(sections, ends, strict=False):
            texts.setdefault(section.anchor, "\n".join(lines[section.line : end]))
    return texts


def main_path(game):
    docs = ROOT / "docs" / "en"
    sections = read_outline(read_page_file(docs / game / "index.md"), docs, Vocabulary()).sections
    rules = set(map(anchor, SHIPPED[game].rules))
    return [section for section in sections if section.on_main_path and section.anchor in rules]


def said(name, language):
    source = scenario(name).source(language)
    tasks = [step["task"] for step in source.get("steps", [source])]
    return " ".join([*tasks, source["solved"]]).lower()


def test_there_are_at_least_seventy_different_scenarios():
    def table_and_task(each):
        source = each.source("en")
        asked = [source.get(key) for key in ("kind", "game", "deal", "ask")]
        return json.dumps(asked), each.lesson("en").position.piles

    assert len({table_and_task(each) for each in scenarios()}) >= 70


@each_game
def test_each_game_has_all_four_kinds(game):
    kinds = Counter(each.kind for each in scenarios() if each.game.name == game)
    assert set(kinds) == {"play", "deal", "predict", "example"}
    assert kinds["example"] >= 2


@each_game
def test_one_example_runs_from_a_fresh_deal_to_the_end(game):
    def is_whole(lesson):
        seats, seed = len(lesson.position.seats), lesson.position.seed - 1
        end, _ = lesson.replay(len(lesson.steps))
        dealt = lesson.game.deal(seats, seed, lesson.house)
        return lesson.position == dealt and lesson.game.outcome(end) is not None

    lessons = (each.lesson("en") for each in scenarios() if each.game.name == game)
    assert any(is_whole(lesson) for lesson in lessons if isinstance(lesson, ExampleLesson))


@each_language
def test_speed_first_round_is_the_sources_worked_example(language):
    first_round = scenario("speed-first-round")
    reader = Reader(first_round.source(language), language=language)
    assert reader.faces("centre-1") + reader.faces("centre-2") == ["7S", "QH"]
    assert first_round.lesson(language).exercise.opponents.still
    assert reader.kinds("play 6C 1", "play 5D 1", "play KS 2") == ["good", "good", "solved"]
    assert reader.zone("hand-1")["count"] == 2
    docs = ROOT / "docs" / language
    shown = [
        section.scenario_ids
        for file in pages(language, "speed")
        for section in read_outline(read_page_file(file), docs, Vocabulary()).sections
        if first_round.id in section.scenario_ids
    ]
    assert [ids[0] for ids in shown] == [first_round.id]


@each_game
@each_language
def test_each_game_has_its_panel_and_each_switch_a_note(game, language):
    text = "\n".join(section_texts(language, game).values())
    assert text.count(f'house_rules("{game}")') == 1
    noted = re.findall(rf'house_rule\("{game}", *"(\w+)"\)', text)
    assert set(noted) == set(SHIPPED[game].house_rules().switches())


@each_game
@each_language
def test_each_ruling_has_a_collapsed_note(game, language):
    texts, ruled = section_texts(language, game), RULINGS[game].split()
    assert set(ruled) <= set(map(anchor, SHIPPED[game].rules))
    note = re.compile(rf'^\?\?\? ruling( "{BOOKS_DIFFER[language]}")?$', re.MULTILINE)
    assert [name for name in ruled if not note.search(texts[name])] == []


@each_game
@each_language
def test_only_a_disputed_rule_says_that_books_differ(game, language):
    texts = section_texts(language, game)
    saying = {name for name, text in texts.items() if BOOKS_DIFFER[language] in text}
    assert saying == set(DISPUTED[game].split())


@each_game
def test_winning_is_taught_in_the_first_half_of_the_main_path(game):
    path = [section.anchor for section in main_path(game)]
    assert path.index("win") < len(path) / 2


def test_turning_alone_is_on_spits_main_path_before_the_round_that_needs_it():
    path = [section.anchor for section in main_path("spit")]
    assert path.index("last-reserve") < path.index("few-cards")


@each_game
@each_language
def test_no_task_on_the_main_path_speaks_of_house_rules(game, language):
    names = [name for section in main_path(game) for name in section.scenario_ids]
    assert [name for name in names if re.search("house rule|husreg", said(name, language))] == []


@each_game
@pytest.mark.parametrize(("language", "shuffle"), [("en", "shuffle"), ("nb", "stokk")])
def test_a_deal_task_says_to_shuffle(game, language, shuffle):
    names = [name for section in main_path(game) for name in section.scenario_ids]
    deals = [name for name in names if scenario(name).kind == "deal"]
    assert any(shuffle in said(name, language) for name in deals)


def test_the_manuals_example_is_a_lesson_that_holds(tmp_path):
    manual = (ROOT / "docs/en/manual/lessons.md").read_text("utf-8")
    file = tmp_path / "example.yml"
    file.write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    proved, problems = prove_files([file], LANGUAGES)
    assert problems == []
    assert proved["example"].solution[0] == "play 10H"


def test_no_script_names_a_game_outside_comments():
    comment = re.compile(r"/\*.*?\*/|(?:^|(?<=\s))//[^\n]*", re.DOTALL)
    files = [*(ROOT / "macros/kortskole").rglob("*.js")]
    assert files
    code = {file: comment.sub("", file.read_text("utf-8")) for file in files}
    assert [file for file in files if GAME_NAME.search(code[file])] == []


def test_no_engine_file_names_a_game_outside_the_games_and_their_registry():
    engine = ROOT / "engine/cardrules"
    files = set(engine.rglob("*.py")) - set(engine.glob("games/**/*.py"))
    naming = [file.name for file in files if GAME_NAME.search(file.read_text("utf-8"))]
    assert naming == ["registry.py"]


@each_language
def test_nobody_is_the_other_player_at_a_table_of_three_or_more(language):
    def texts(field):
        keys = ("task", "solved", "hint", "steps", "choices")
        return json.dumps([field[key].value for key in keys])

    crowded = {}
    for each in scenarios():
        source, usual = Field(each.source(language)), each.game.house_rules()
        for version, settings in [(source, ()), *versions(each.game, source)]:
            lesson = each.lesson(language, unusual_switches(turned(usual, *settings)))
            if len(lesson.position.seats) > 2:
                crowded[each.id, settings] = texts(version)
    assert len(crowded) > 5
    assert [name for name, text in crowded.items() if THE_OTHER.search(text)] == []
    # What any game may say, at any table.
    for key in ("tutor.nobody_moves", "tutor.raced", "match.raced"):
        assert not THE_OTHER.search(Wording(CATALOGUES[language], "vandtia").say(key))


@pytest.mark.parametrize(
    ("language", "schools", "phones"),
    [("en", "the school's tablets", "phone"), ("nb", "skolens nettbrett", "mobil|telefon")],
)
def test_the_lesson_plan_needs_no_pupils_phone(language, schools, phones):
    page = (ROOT / "docs" / language / "teachers/index.md").read_text("utf-8")
    plan = page.split("{#plan}")[1].split("\n## ")[0]
    assert schools in plan
    assert not re.search(phones, plan)
