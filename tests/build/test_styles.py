"""What keeps a page with thirty tables quick."""

import re
import shutil
from importlib.resources import files

from kortskole.host.material import narrow_selectors
from kortskole.site.packing.assets import WEB

ANY_SIBLING = r"[+~] ?\*"
ANY_CHILD_BY_CLASS = r"\[class\][^{,]*> ?[:*]"


def test_a_games_pages_ask_no_ancestor_of_their_tables_what_it_has():
    sheets = sorted(WEB.glob("styles/*.css"))
    asked = {
        subject
        for file in sheets
        for subject in re.findall(r"(\S+):has\(", re.sub(r"(?s)/\*.*?\*/", "", file.read_text()))
    }
    assert sheets
    assert [subject for subject in asked if not subject.startswith(".ks-")] == []


def test_no_selector_restyles_a_whole_table_when_a_card_is_marked_or_moved(tmp_path):
    folder = tmp_path / "assets/stylesheets"
    shutil.copytree(files("material") / "templates/assets/stylesheets", folder)
    narrow_selectors(tmp_path)
    [theme] = folder.glob("main.*.css")
    for file in [theme, *WEB.glob("styles/*.css")]:
        assert re.findall(f"{ANY_SIBLING}|{ANY_CHILD_BY_CLASS}", file.read_text()) == [], file.name
    assert ".md-typeset table td>:first-child" in theme.read_text()
