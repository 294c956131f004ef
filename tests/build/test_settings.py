"""The settings file, and what a site keeps by it."""

import shutil
from itertools import permutations

import jsonschema
import pytest

from kortskole.host import runner
from kortskole.host.menu import fitted_menu, whole_menu
from kortskole.jobs.memo import Memo
from kortskole.project.pages.conditions import kept_text
from kortskole.project.reading import Sources, survey
from kortskole.project.settings import open_project, settings_schema
from tests.additions.support import OwnProject
from tests.build.support import LESSON, ROOT, NewProject, assert_faults, sources_in
from tests.sampling import sampled

FILE = "kortskole.yml"
GAMES = ("speed", "spit", "vandtia", "eights")


def shipped(tmp_path, games, language):
    """Our own pages and lessons, as these settings see them."""
    (tmp_path / FILE).write_text(f"games: [{', '.join(games)}]")
    settings = open_project(tmp_path)
    return survey(
        Sources(ROOT / "docs", ROOT / "tutorials", [language], settings, ["page"]), Memo()
    )


@pytest.mark.parametrize(
    "content",
    [
        b"name: 4B\nlanguages: [nb]\ngames: [spit, speed]\n",
        b"name: 4B\nlanguages: NB\ngames: Spit, Speed\n",
        "name:\xa04B \r\nlanguages:\r\n  - nb\r\ngames: [spit, speed]".encode("utf-16"),
    ],
)
def test_settings_are_read_as_people_type_them(tmp_path, content):
    (tmp_path / FILE).write_bytes(content)
    settings = open_project(tmp_path)
    assert (settings.name, settings.languages, settings.games) == ("4B", ("nb",), ("spit", "speed"))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("name: A\nlanguage: [en]", 2, "Did you mean “languages”?"),
        ("games:\n  - spit\n  - sipt", 3, "Did you mean “spit”?"),
        ("languages: [no]", 1, "Did you mean “nb”?"),
        ("languages: [sv]", 1, "needs a folder in messages/"),
        ("languages: []", 1, "Name at least one"),
        ("games:", 1, "Name at least one"),
        ("games: [spit, spit]", 1, "twice"),
        ("games: {spit: true}", 1, "Unknown game a mapping"),
        ("name: [a, b]", 1, "must be text"),
        ('name: " "', 1, "needs a value"),
        ("- spit", 1, "“key: value”"),
        ("name: A\n---\nname: B", 3, "several parts"),
        ("name: A\nname: B", 2, "appears twice"),
        ("games:\n  - spit\n  - speed", 3, "“speed” has no pages"),
    ],
)
def test_a_mistake_is_named_with_its_line(project, text, line, words):
    project.write(FILE, text)
    assert_faults(project.faults_of("check"), (f"{FILE}:{line}", words))


def test_every_mistake_comes_in_one_run(project):
    project.write(FILE, "nam: A\nlanguages: [en, nn]\ngames: [spot]")
    expected = [(f"{FILE}:1", "“name”"), (f"{FILE}:2", "“nn”"), (f"{FILE}:3", "“spit”")]
    assert_faults(project.faults_of("check"), *expected)


@pytest.mark.parametrize("slip", ["nam: A", 'name: " "', "game: [spit]", "games: [spot]"])
def test_a_slip_does_not_stop_the_lessons_and_pages_from_being_checked(project, slip):
    project.write(FILE, f"{slip}\nlanguages: [english]")
    project.edit("tutorials/win-1.yml", "goal: played", "goal: won")
    project.append("docs/en/index.md", "[Lost](lost.md)")
    project.write("docs/nb/index.md", "{{ left out, and broken")
    assert_faults(
        project.faults_of("check"),
        (f"{FILE}:1", ""),
        (f"{FILE}:2", "Did you mean “en”?"),
        (project.place("tutorials/win-1.yml", "goal:"), "cannot be solved"),
        (project.place("docs/en/index.md", "Lost"), "lost.md"),
    )


def test_a_game_is_checked_under_the_name_that_was_meant(project):
    project.write(FILE, "games:\n  - spit\n  - Stress\n  - vantia")
    assert_faults(
        project.faults_of("check"),
        (f"{FILE}:3", "Did you mean “speed”?"),
        (f"{FILE}:3", "“speed” has no pages"),
        (f"{FILE}:4", "Did you mean “vandtia”?"),
        (f"{FILE}:4", "“vandtia” has no pages"),
    )


@pytest.mark.parametrize("command", ["build", "refresh", "addresses"])
def test_a_slip_alone_stops_every_command_that_writes(project, command):
    project.write(FILE, "games: [spot]")
    before = sorted(project.root.iterdir())
    assert_faults(project.faults_of(command), (f"{FILE}:1", "Did you mean “spit”?"))
    assert sorted(project.root.iterdir()) == before


def test_a_kept_language_with_no_pages_is_one_fault(project):
    project.write(FILE, "languages: [en, nb]")
    shutil.rmtree(project.root / "docs/nb")
    assert_faults(project.faults_of("check"), (f"{FILE}:1", "“nb” has no pages"))


def test_what_is_left_out_may_be_broken(project):
    project.write(FILE, "languages: [nb]\ngames: [spit]")
    project.write("docs/en/index.md", "{{ broken")
    project.write("docs/nb/speed/index.md", "{{ broken")
    project.write("docs/nb/both.md", "---\nneeds: [spit, speed]\n---\n{{ broken")
    project.write("tutorials/lost.yml", "game: speed\ngoal: [")
    project.write("games/half.py", "def (")
    project.write("messages/en/page.yml", "solved: [")
    done = project.run("check")
    assert (done.exit_code, done.stdout.split(". ")[-1]) == (0, "Pages checked: 2.\n"), done.output


def test_a_kept_page_that_uses_a_left_out_game_is_told_what_to_do(project):
    project.write(FILE, "languages: [en]\ngames: [spit]")
    project.write("tutorials/race.yml", LESSON.replace("spit", "speed"))
    project.write("docs/en/a.md", '# A\n{{ scenarios("race") }}\n{{ game_table("speed") }}\n')
    project.write("docs/en/b.md", "---\nneeds: sped\n---\n# B\n")
    advice = '{% if "speed" in games %}'
    expected = [
        ("docs/en/a.md:2", advice),
        ("docs/en/a.md:3", advice),
        ("docs/en/b.md:2", "“speed”"),
    ]
    assert_faults(project.faults_of("check"), *expected)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("games", "language"),
    sampled(
        [
            *zip(permutations(GAMES, 1), ("nb", "en", "nb", "en"), strict=True),
            (("vandtia", "speed"), "en"),
        ],
        every=4,
    ),
)
def test_our_pages_and_published_list_hold_with_fewer_games(tmp_path, games, language):
    own = NewProject(tmp_path, f"languages: [{language}]\ngames: [{', '.join(games)}]")
    shutil.copy(ROOT / "published.txt", tmp_path)
    checked = runner.check(own.root)
    project = checked.project
    assert checked.moved == {}
    assert {file.parent.name for file in project.lesson_files} == set(games)
    assert "compare.md" not in project.pages[language]


def test_a_projects_own_game_gets_a_menu_and_no_empty_pages(project):
    own = NewProject(project.root / "own")
    OwnProject(own.root)
    own.write(FILE, "languages: [en]\ngames: [echo]")
    checked = runner.check(own.root).project
    assert {"referee.md", "faq/index.md"} <= checked.left_out.pages
    learn, rules, play, practice = whole_menu(checked, "en", lambda _: False)[1]["Echo"]
    assert [learn, *rules.values(), play, practice] == [
        f"echo/{name}.md" for name in ("learn", "index", "play", "practice")
    ]


def test_without_a_learn_page_the_menu_calls_the_rules_learn(project):
    found = survey(sources_in(project.root), Memo())[0]
    assert whole_menu(found, "nb", lambda _: False)[1] == {"Spit": [{"Lær Spit": "spit/index.md"}]}


def test_the_menu_is_made_from_the_kept_pages_or_fitted_to_them(tmp_path):
    project, _ = shipped(tmp_path, ["spit"], "nb")
    spit = {
        "Spit": [
            "spit/learn.md",
            {"Reglene i Spit": "spit/index.md"},
            "spit/play.md",
            "spit/practice.md",
            {"Eksempler": "spit/examples.md"},
        ]
    }
    names = ("index", "make", "assign", "class", "privacy", "accessibility")
    teachers = [f"teachers/{name}.md" for name in names]

    def is_hidden(name):
        return name.startswith(("faq/", "print/", "assignment", "embed", "projector", "task"))

    assert whole_menu(project, "nb", is_hidden) == [
        {"Forside": "index.md"},
        spit,
        *("referee.md", "faq/index.md", "cards.md"),
        {"For lærere": teachers},
    ]
    written = ["index.md", {"Stress": ["speed/index.md"]}, {"All": "compare.md"}, "cards.md"]
    assert fitted_menu(written, project, "nb", is_hidden) == ["index.md", spit, "cards.md"]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ('{% if "a" in games %}A{% else %}B{% endif %}', "A"),
        ('{% if "b" in games -%}\nA\n{%- elif games[0] == "a" %}B{% else %}C{% endif %}', "B"),
        ('{% if "b" in games %}{% for x in y %}A{% else %}B{% endfor %}{% endif %}C', "C"),
        ('{% if other and "b" in games %}A{% else %}B{% endif %}', "AB"),
        ('{% raw %}{% if "b" in games %}A{% endif %}{% endraw %}', "A"),
        ('{% if "b" in games %}A', "A"),
    ],
)
def test_only_branches_that_the_games_rule_out_are_dropped(text, left):
    kept = kept_text(text, ["a"])
    assert "".join(filter(str.isupper, kept)) == left
    assert kept.count("\n") == text.count("\n")


def test_the_schema_takes_what_the_reader_takes(tmp_path):
    validator = jsonschema.Draft7Validator(settings_schema(open_project(tmp_path)))
    assert validator.is_valid({"name": "A", "languages": "nb", "games": list(GAMES)})
    for wrong in ({"game": ["spit"]}, {"games": ["stress"]}, {"languages": []}):
        assert not validator.is_valid(wrong)
