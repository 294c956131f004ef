"""Draw the picture that a link to the site is previewed with, from the site's own deck.

Run `python -m scripts.preview` after changing the cards, and commit the result.
"""

import json
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from kortskole.site.packing.assets import WEB
from kortskole.site.packing.node import run
from scripts import chromium

PICTURE = Path(__file__).parents[1] / "macros/kortskole/host/theme/assets/preview.png"
FAN = ("back", "10C", "QD", "KS", "AH")
# Some chats crop the picture to a square, so all that matters is in the middle.
# It has no words, since a site may have any name.
PAGE = """
<body style="margin: 0; background: #17603f">
{deck}
<svg viewBox="0 0 1200 630" style="display: block">
  {cards}
</svg>
"""
CARD = """<g transform="rotate({angle} 600 800)" style="filter: drop-shadow(0 4px 8px #0007)">
  <use href="#ks-{name}" x="470" y="110" width="260" height="364"/></g>"""


def main() -> None:
    if not (path := chromium.find()):
        sys.exit(chromium.advice())
    nothing = json.dumps({"names": {}, "scenes": []})
    deck = json.loads(run("node", str(WEB / "draw.js"), job="draw the deck", text=nothing))["deck"]
    cards = "".join(CARD.format(name=name, angle=11 * (n - 2)) for n, name in enumerate(FAN))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(PAGE.format(deck=deck, cards=cards))
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
