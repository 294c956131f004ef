"""`kortskole language` adds what is missing, and nothing else."""

import pytest
from click.testing import CliRunner

from cardrules.core.fields import InputError
from cardrules.core.registry import SHIPPED
from kortskole.commands.cli import main
from kortskole.commands.language import read_code
from kortskole.commands.language.codes import own_texts
from kortskole.files.messages import shipped_catalogue
from kortskole.jobs import disk
from tests.build.support import ROOT, contents, no_room
from tests.language.support import Site


def test_a_game_of_the_projects_own_passes_the_check_with_a_note(tmp_path):
    site = Site(tmp_path, ["echo"])
    (tmp_path / "tutorials/one.yml").unlink()
    site.edit("docs/en/index.md", "We meet", "![Us](us.svg) [Notes](manual/notes.md#notes) We meet")
    site.write("docs/en/us.svg", "<svg/>")
    site.write("docs/en/manual/notes.md", "# Notes\n")
    site.write("messages/en/sheet.yml", "echo: {draw: {always: Draw when stuck.}}\n")
    site.run("language", "sv")
    assert site.read("messages/sv/echo.yml") == site.read("messages/en/echo.yml")
    assert site.read("messages/sv/sheet.yml") == "echo:\n  draw:\n    always: Draw when stuck.\n"
    assert not [*tmp_path.glob("messages/sv/referee*"), *tmp_path.glob("docs/sv/manual")]
    assert "(../manual/notes/#notes)" in site.read("docs/sv/index.md")
    said = site.run("check")
    assert "Note: Some of “sv” is still English." in said
    assert "Lessons: 4 of 4." in said
    assert "lacks" not in said


def test_the_copies_of_all_our_catalogues_hold_the_english_and_have_no_fault(tmp_path):
    site = Site(tmp_path, list(SHIPPED))
    site.run("language", "sv")
    copied, english = site.additions().texts.written("sv"), shipped_catalogue("en")
    assert {key: text for key, text in copied.items() if text != english.get(key)} == own_texts(
        "sv"
    )
    assert copied.keys() == english.keys()
    site.languages = ["en", "sv"]
    assert site.faults() == []


@pytest.mark.slow
def test_a_whole_new_project_passes_the_check_in_the_added_language(tmp_path):
    for command in (["new"], ["language", "sv"], ["check"]):
        done = CliRunner().invoke(main, [*command, str(tmp_path)], catch_exceptions=False)
        assert done.exit_code == 0, done.output
    lessons = len([*tmp_path.glob("tutorials/*/*.yml")])
    assert f"Lessons: {lessons} of {lessons}." in done.output


def test_only_the_kept_games_are_copied_and_a_later_one_is_added(site):
    site.take(
        "docs/en/speed/play.md", "docs/en/spit/play.md", "tutorials/speed/speed-deal-yours.yml"
    )
    site.write("messages/en/page.yml", "solved: 'Well done: you'")
    before = contents(site.root)
    site.run("language", "sv")
    changed = {name for name, data in contents(site.root).items() if before.get(name) != data}
    assert [name for name in changed if "speed" in name] == []
    assert "speed" not in site.read("messages/sv/sheet.yml")
    texts = site.additions().texts.written("sv")
    assert (texts["page.language"], texts["page.solved"]) == ("Svenska", "Well done: you")
    assert texts["page-questions.preview_locale"] == "sv_SE"

    site.edit("messages/sv/page.yml", "hint: Hint", "hint: Tips")
    site.write("messages/sv/common.yml", "{suits: {spades: spader}}")
    site.write("messages/sv/spit.yml", "# Mine\nrules:\n  slap: Slå!\n")
    site.write("docs/sv/index.md", "# Vår klubb {#top}\n")
    site.edit("kortskole.yml", "[spit]", "[spit, speed]")
    before = contents(site.root)
    assert "nothing was overwritten" in site.run("language", "sv")
    after = contents(site.root)
    lesson = "tutorials/speed/speed-deal-yours.yml"
    assert [name for name in before if not after[name].startswith(before[name])] == [lesson]
    assert {"docs/sv/speed/play.md", "messages/sv/speed.yml"} <= after.keys()
    now = site.additions().texts.written("sv")
    assert now.keys() > {*texts, "sheet.speed.same-rank.same_rank:off"}
    assert (now["spit.rules.slap"], now["common.suits.spades"]) == ("Slå!", "spader")
    site.languages = ["en", "sv"]
    assert site.faults() == []

    assert "Nothing was added" in site.run("language", "sv")
    assert contents(site.root) == after


def test_norwegian_is_ours_where_the_english_is(site):
    pages = [f"spit/{name}.md" for name in ("learn", "play", "practice")]
    site.take(*(f"docs/en/{name}" for name in pages))
    site.edit("docs/en/spit/play.md", "# Play Spit", "# Play Spit now")
    site.edit("docs/en/spit/practice.md", "{#top}", "{#start}")
    ours = (ROOT / "tutorials/spit/spit-dig.yml").read_text("utf-8")
    english = "".join(line for line in ours.splitlines(True) if not line.startswith("  nb:"))
    site.write("tutorials/dig.yml", english)
    said = site.run("language", "nb")
    assert site.read("tutorials/dig.yml") == ours
    assert not (site.root / "messages").exists()
    for name in pages[:2]:
        assert site.read(f"docs/nb/{name}") == (ROOT / "docs/nb" / name).read_text("utf-8")
    for name in ("index.md", pages[2]):
        assert site.read(f"docs/nb/{name}") == site.read(f"docs/en/{name}")
    assert "docs/nb/spit/play.md is our translation, and lacks the changes" in said
    assert "docs/nb/spit/practice.md is a copy" in said


def test_a_site_without_english_copies_its_first_language(site, caplog):
    site.keep("nb")
    site.write("docs/nb/index.md", "# Klubben {#top}\n\nVi møtes på mandager.\n")
    site.run("language", "da")
    assert site.read("docs/da/index.md") == site.read("docs/nb/index.md")
    assert "  da: Legg et kort.\n" in site.read("tutorials/one.yml")
    texts, norwegian = site.additions().texts.written("da"), shipped_catalogue("nb")
    assert sorted(key.partition(".")[2] for key in texts if texts[key] != norwegian[key]) == [
        *("browser_codes", "language", "preview_locale", "read_in_language")
    ]
    assert "Some of “da” is still a copy of “nb”" in site.told(caplog)[0]


def test_old_pages_that_no_longer_match_are_kept_and_named(site):
    site.write("docs/nb/index.md", "# Klubben {#start}\n")
    site.write("docs/nb/gone.md", "# Borte\n")
    assert "will fail: docs/nb/gone.md, docs/nb/index.md." in site.run("language", "nb")
    assert site.read("docs/nb/index.md") == "# Klubben {#start}\n"
    for name in ("index", "gone"):
        (site.root / f"docs/nb/{name}.md").unlink()
    assert "will fail" not in site.run("language", "nb")


def test_a_language_that_was_listed_by_hand(site):
    site.keep("sv, en")
    before = site.read("kortskole.yml")
    site.run("language", "sv")
    assert site.read("kortskole.yml") == before
    assert site.read("docs/sv/index.md") == site.read("docs/en/index.md")


@pytest.mark.parametrize(
    ("typed", "code"), [("SV", "sv"), ("pt_br", "pt-BR"), ("zh-hant", "zh-Hant")]
)
def test_a_code_is_spelt_as_a_site_does(tmp_path, typed, code):
    assert read_code(typed, tmp_path) == code


@pytest.mark.parametrize("typed", ["", "../sv", "dk", "sv-XY"])
def test_what_is_no_code(tmp_path, typed):
    with pytest.raises(InputError):
        read_code(typed, tmp_path)


@pytest.mark.parametrize(
    ("code", "file", "text", "status", "words"),
    [
        ("Swedish", "x", "", 2, "Did you mean “sv”?"),
        ("sv", "tutorials/two.yml", "task: [", 1, "tutorials/two.yml:1: "),
        ("sv", "tutorials/two.yml", "{task: Play 7, 8}", 1, "Add it here by hand"),
        ("sv", "messages/sv/page.yml", "hint: [", 1, "messages/sv/page.yml:1: "),
        ("sv", "docs/sv", "A file", 1, "docs/sv: Nothing was written"),
    ],
)
def test_a_fault_is_told_before_anything_is_written(site, code, file, text, status, words):
    site.write(file, text)
    before = contents(site.root)
    assert words in site.run("language", code, status=status)
    assert contents(site.root) == before


def test_a_failure_at_the_last_file_takes_everything_back(site, monkeypatch):
    before, write = (contents(site.root), set(site.root.rglob("*"))), disk.write_whole

    def fail_last(file, content):
        (no_room if file.name == "kortskole.yml" else write)(file, content)

    monkeypatch.setattr(disk, "write_whole", fail_last)
    assert "The disk is full" in site.run("language", "sv", status=1)
    assert (contents(site.root), set(site.root.rglob("*"))) == before


def test_a_linked_lesson_stays_a_link_with_its_permissions(site):
    link, file = site.root / "tutorials/one.yml", site.root / "elsewhere.yml"
    link.rename(file).chmod(0o640)
    link.symlink_to(file)
    site.run("language", "sv")
    assert link.is_symlink()
    assert (file.stat().st_mode & 0o777, site.read(file.name).count("  sv: ")) == (0o640, 2)
