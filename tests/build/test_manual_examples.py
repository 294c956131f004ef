"""The examples in the manual's pages for authors do what the pages say."""

import re
from dataclasses import dataclass

import pytest

from cardrules import kit
from cardrules.authoring import limits, proof
from cardrules.core.fields import MOST_FAULTS
from cardrules.core.registry import SHIPPED
from kortskole.commands.replay import replay_file, runner
from kortskole.files import text as text_file
from kortskole.files import yaml_parser
from kortskole.project.lessons import limits as file_limits
from kortskole.project.main_path import MOST_OPENING_TASKS
from kortskole.project.pages import calls, outline, source
from kortskole.project.pages.outline import Vocabulary
from tests.additions.support import OwnProject
from tests.build.support import LANGUAGES, ROOT
from tests.ours import prove_files
from tests.tutorials.shipped import FILES


def manual(name):
    return (ROOT / f"docs/en/manual/{name}.md").read_text("utf-8")


def examples(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", manual(name), re.DOTALL | re.MULTILINE)


def proving(folder, text):
    (folder / "lesson.yml").write_text(text, "utf-8")
    return prove_files([folder / "lesson.yml"], LANGUAGES if "  nb: " in text else ["en"])


*SOUND, UNSOLVABLE = examples("lessons", "yaml")


@pytest.mark.parametrize("text", SOUND, ids=range(len(SOUND)))
def test_each_lesson_holds(tmp_path, text):
    assert proving(tmp_path, text)[1] == []


def test_the_unsolvable_lesson_is_told_what_the_page_says(tmp_path):
    _, [problem] = proving(tmp_path, UNSOLVABLE)
    [shown] = examples("lessons", "text")
    assert str(problem) == f"{tmp_path}/{' '.join(shown.split())}"


def test_each_goal_in_the_table_can_be_read(tmp_path):
    table = manual("lessons").partition("| Goal |")[2].partition("\n\n")[0]
    goals = re.findall(r"`(\{.*?\})`", table)
    assert len(goals) > 10
    for goal in goals:
        goal = goal.replace("...", "played").replace("GOAL", "played")
        # A fault elsewhere spares the proof, which these goals are not made for.
        text = re.sub(r"goal: .*", f"goal: {goal}\\nopponent: 7", SOUND[0])
        _, [problem] = proving(tmp_path, text)
        assert problem.message.startswith("“opponent” must be a list")


def test_the_replay_meets_its_expectations(tmp_path):
    [text] = examples("replay", "yaml")
    (tmp_path / "game.yml").write_text(text, "utf-8")
    [replay] = replay_file(SHIPPED, tmp_path / "game.yml")
    assert (replay.played.verdicts, replay.unmet) == (["speed.one-rank", "ok"], ())


def test_each_way_of_typing_gives_the_same_table(tmp_path):
    rows = manual("replay").partition("| For |")[2].partition("\n\n")[0].split("\n")[2:]
    assert rows
    for row in rows:
        tables = set()
        for typed in re.findall("`(.*?)`", row):
            position = f"position: {{players: [{{hand: 9S}}, {{hand: 9H}}], {typed}}}"
            text = f"kind: predict\ngame: vandtia\nteaches: vandtia.turns\n{position}\n"
            proved, _ = proving(tmp_path, f"{text}ask: turn\ntask: Who?\nsolved: You.\n")
            tables.add(proved["lesson"].scenario.lesson("en").position)
        assert len(tables) == 1


@pytest.mark.parametrize("page", ["python", "python-table"])
def test_the_references_fragments_use_only_the_kit(page):
    names = {name: getattr(kit, name) for name in kit.__all__} | {"dataclass": dataclass}
    fragments = examples(page, "python")
    assert fragments
    for fragment in fragments:
        exec(fragment, names)
    position = SHIPPED["eights"].deal(2, 0, SHIPPED["eights"].house_rules())
    if page == "python":
        eight = kit.Move(1, "play", (kit.Card(kit.Suit.SPADES, kit.Rank.EIGHT),))
        assert tuple(names["choices_for"](None, position, eight)) == names["verbs"]["play"].choices
    else:
        assert [*names["gestures"](None, position, 1)][-1] == kit.Button("ask 2")


def test_the_references_race_conforms(tmp_path):
    assert OwnProject(tmp_path, games=["snip"]).faults() == []


def test_the_page_has_its_section_and_scenarios(tmp_path):
    [text] = examples("pages", "markdown")[:1]
    (tmp_path / "page.md").write_text(text, "utf-8")
    page = outline.read_outline(source.read_page_file(tmp_path / "page.md"), tmp_path, Vocabulary())
    assert (page.problems, page.sections[1].anchor) == ((), "ten")
    assert set(page.sections[1].scenario_ids) <= set(FILES)


def test_every_macro_is_listed_as_it_can_be_called(tmp_path):
    listed = re.findall(r"`((\w+)\(.*?\))`", manual("pages"))
    (tmp_path / "page.md").write_text("".join(f"{{{{ {call} }}}}\n" for call, _ in listed), "utf-8")
    assert (
        outline.read_outline(
            source.read_page_file(tmp_path / "page.md"), tmp_path, Vocabulary()
        ).problems
        == ()
    )
    assert {name for _, name in listed} == set(calls.NAMES)


def test_the_stated_limits_are_those_that_are_kept():
    table = manual("limits").partition("| In |")[2].partition("\n\n")[0]
    units = {"": 1, " KB": text_file.KB, " MB": text_file.MB}
    stated = re.findall(r"\| ([\d,]+)( [KM]B)? \|$", table, re.MULTILINE)
    assert [int(number.replace(",", "")) * units[unit] for number, unit in stated] == [
        *(yaml_parser.MOST_DEPTH, yaml_parser.MOST_ALIASED_VALUES, 2 * 52, MOST_FAULTS),
        *(file_limits.MOST_BYTES, file_limits.MOST_VALUES),
        *(*limits.MOST.values(), limits.MOST_CHARACTERS),
        *(source.MOST_BYTES, MOST_OPENING_TASKS, text_file.MOST_BYTES, runner.MOST_VALUES),
    ]
    assert f"{proof.SEARCH_BUDGET:,} moves, and follows {proof.MOST_HINTS} hints" in manual(
        "limits"
    )
