"""The theme's stylesheet, without the selectors that make a card table slow to draw."""

import re
from pathlib import Path

_NARROWER = {
    r"table:not\(\[class\]\)\+\*": "table+p",
    r"table:not\(\[class\]\)(?= t[dh]>:)": "table",
}
"""These end in any element at all, so a browser restyles every card inside an element that gets a
class or a child. No rule of ours can undo that."""


def narrow_selectors(site: Path) -> None:
    for file in site.glob("assets/stylesheets/main.*.css"):
        styles = file.read_text("utf-8")
        for wide, narrow in _NARROWER.items():
            styles = re.sub(wide, narrow, styles)
        file.write_text(styles, "utf-8")
