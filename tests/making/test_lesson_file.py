"""“Download as a lesson file”."""

import json
from pathlib import Path

import pytest

from kortskole.checks.proofs import faults_in_named_ways
from tests.build.support import NewProject
from tests.making.support import Teacher, written_in
from tests.ours import OURS, prove_files
from tests.sampling import EXTRA

TEACHER = Teacher()
KEPT = json.loads(Path(__file__).with_name("links.json").read_text("utf-8"))
LANGUAGES = ("en", "nb")
AWKWARD = '- no: “it\'s” "#1" \\ {x} {{ y }} [z], & *æ 🙂'


def file_of(written):
    return TEACHER.send("task_file", written=written, languages=LANGUAGES, remark="A\nB")["file"]


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["about"])
def test_the_file_is_the_same_lesson_in_each_language_and_holds_in_each_named_way(tmp_path, kept):
    draft = TEACHER.read(written_in(kept["payload"]))["draft"]
    task = TEACHER.prove(draft, task=AWKWARD, solved="no")
    (file := tmp_path / "own.yml").write_text(file_of(task["written"]), "utf-8")
    proved, problems = prove_files([file], LANGUAGES)
    assert problems == []
    scenario = proved["own"].scenario
    assert scenario.source("en") == scenario.source("nb") == task["lesson"]
    assert faults_in_named_ways(scenario, OURS, "en") == []


@EXTRA
def test_a_new_project_accepts_each_file_when_it_is_put_where_the_page_says(tmp_path):
    project = NewProject(tmp_path)
    project.write("kortskole.yml", "checks: 2\n")
    for number, kept in enumerate(KEPT):
        (game, anchor), name = kept["rule"].split("."), f"own-{number}"
        project.write(f"tutorials/{game}/{name}.yml", file_of(written_in(kept["payload"])))
        for page in (f"docs/{language}/{game}/index.md" for language in LANGUAGES):
            project.edit(
                page, f"{{#{anchor}}}\n", f'{{#{anchor}}}\n\n{{{{ scenarios("{name}") }}}}\n'
            )
    done = project.run("check")
    assert done.exit_code == 0, done.output
