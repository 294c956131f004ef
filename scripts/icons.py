"""Draw the home screen's icons from the site's logo.

Run `python -m scripts.icons` after changing the logo, and commit the result.
"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts import chromium

ASSETS = Path(__file__).parents[1] / "macros/kortskole/host/theme/assets"
# Android may crop the icon to a circle, so the logo keeps to the middle.
PAGE = '<body style="margin: 0; padding: 17vw; background: #17603f">{logo}'


def main() -> None:
    if not (path := chromium.find()):
        sys.exit(chromium.advice())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(PAGE.format(logo=(ASSETS / "kortskole.svg").read_text()))
            page.screenshot(path=ASSETS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
