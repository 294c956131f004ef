"""The list of files that the service worker keeps."""

import json
import random
from types import SimpleNamespace

import pytest

from kortskole.site.offline import RELEASE, write_release
from tests.ours import OURS

HOMES = {"en": "", "nb": "nb/"}
PAGE = '<head><meta name="kortskole-release" content=""></head><p class="ks-offline" data-bytes="">'
FILES = {
    "index.html": "en",
    "search/search_index.json": "en",
    "assets/kortskole-1/en/lessons.json": "en",
    "nb/index.html": "nb",
    "nb/search/search_index.json": "nb",
    "assets/kortskole-1/nb/replies/a.json": "nb",
    "assets/kortskole-1/main.js": "shared",
    "spit/bord og stol.png": "shared",
    "assets/javascripts/bundle.js.map": None,
    "manual/lessons/index.html": None,
    "spit/film.mp4": None,
    ".nojekyll": None,
    "_headers": None,
    "404.html": None,
}


def released(site, **changed):
    for name in FILES:
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        usual = PAGE if name.endswith(".html") else "{}"
        (site / name).write_text(usual + changed.get(name, ""))
    return release_of(site)


def release_of(site):
    project = SimpleNamespace(languages=tuple(HOMES), home=HOMES.get, texts=OURS.texts)
    write_release(site, project)
    return json.loads((site / RELEASE).read_text())


def test_each_file_is_kept_for_those_who_need_it(tmp_path):
    groups = released(tmp_path)["files"]
    found = {name: group for group, files in groups.items() for name in files}
    wanted = {name: group for name, group in FILES.items() if group}
    assert found == wanted | {"offline.html": "en", "nb/offline.html": "nb"}


def test_every_page_carries_the_releases_stamp(tmp_path):
    release = released(tmp_path)
    for name in ("index.html", "nb/index.html", "nb/offline.html"):
        assert f'content="{release["id"]}"' in (tmp_path / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "is_new"),
    [("nb/index.html", True), ("assets/kortskole-1/main.js", True), ("spit/film.mp4", False)],
)
def test_a_release_is_new_only_if_a_kept_file_has_changed(tmp_path, name, is_new):
    before, after = released(tmp_path / "a"), released(tmp_path / "b", **{name: " "})
    assert (before["id"] != after["id"]) == is_new


def test_a_build_on_top_of_the_last_gives_the_release_that_a_clean_one_would(tmp_path):
    clean = released(tmp_path / "clean", **{"nb/index.html": " "})
    released(tmp_path / "dirty")
    (tmp_path / "dirty/nb/index.html").write_text(PAGE + " ")
    assert release_of(tmp_path / "dirty") == clean
    assert f'content="{clean["id"]}"' in (tmp_path / "dirty/index.html").read_text("utf-8")


def test_a_page_is_told_the_size_of_the_copy_in_its_language(tmp_path):
    release = released(tmp_path, **{"nb/search/search_index.json": random.randbytes(900).hex()})
    told = {}
    for language, home in HOMES.items():
        names = release["files"]["shared"] | release["files"][language]
        told[language] = sum(release["sizes"][name] for name in names)
        assert f'data-bytes="{told[language]}"' in (tmp_path / home / "index.html").read_text()
    assert 900 < told["nb"] - told["en"] < 1800
