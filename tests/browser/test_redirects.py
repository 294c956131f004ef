"""Old links to a small site whose pages, anchors and scenarios have moved."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import PHONE, Reader
from tests.browser.server import serving
from tests.build.support import Project
from tests.build.test_site import mkdocs_build

pytestmark = pytest.mark.slow

PUBLISHED = """\
/games/old/ -> /spit/
/games/old/#stall
/games/old/#hit -> /spit/#slap
/spit/#smack -> /spit/#slap
/#stuck -> /spit/#stall
?scenario=first-name -> ?scenario=second-name
?scenario=second-name -> ?scenario=slap-1
"""
LEADS = {
    "nb/games/old/?rules=usual#stall": ("nb/spit/?rules=usual#stall", "stall"),
    "games/old/#hit": ("spit/#slap", "slap"),
    "nb/spit/#smack": ("nb/spit/#slap", "slap"),
    "?rules=usual#stuck": ("spit/?rules=usual#stall", "stall"),
    "nb/?scenario=first-name": ("nb/spit/?scenario=slap-1", "slap-1"),
}


def test_old_links_lead_on_and_keep_their_language_and_query(browser, tmp_path):
    project = Project(tmp_path)
    project.write("published.txt", PUBLISHED)
    done = mkdocs_build(project)
    assert done.returncode == 0, done.stdout
    with serving(tmp_path / "site") as site:
        reader = Reader(browser, site, **PHONE)
        reader.spare_the_engine()
        for old, (new, shown) in LEADS.items():
            reader.page.goto(site + old, wait_until="commit")
            expect(reader.page).to_have_url(site + new)
            expect(reader.page.locator(f"#{shown}")).to_be_in_viewport()
            expect(reader.page.locator(".ks-notices")).to_have_count(0)
        assert reader.take_faults() == []
        reader.context.close()
