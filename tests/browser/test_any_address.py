"""Whatever stands in an address, the page opens, stays on the site and shows it only as text."""

import os
from random import Random
from urllib.parse import quote

import pytest

pytestmark = pytest.mark.slow

TIMES = int(os.environ.get("FUZZ", "1"))
SOUND = {
    "speed/": "?rules=speed.same_rank,two_plays_again:off&scenario=speed-first-round#ace",
    "nb/speed/examples/": "?scenario=speed-example-whole-round&step=2&utm_source=chat",
    "vandtia/play/": "?seed=83&seats=3&rules=usual",
    "referee/": "?game=vandtia&ask=burn&top=K&lying=3&cards=K&rules=vandtia.sevens_reset",
    "assignment/": "?tasks=speed-first-round,ace-on-king&practice=speed.ace&title=Class+3B",
    "teachers/class/": "?assignment=friday0000#card=1AAQeJyLjgUAARUAuQz",
    "teachers/assign/": "?tasks=speed-first-round,ace-on-king&title=Class+3B",
    "projector/": "?scenario=speed-example-whole-round&step=2",
    "embed/": "?scenario=speed-example-whole-round&step=2",
    "spee": "d/pla?seed=1#top",
}
PIECES = [
    *"?&=#,:%+ .-/\\\"'[]$♥æ",
    *("", "%0", "%0A", "%E2%99", "%FF", "&amp;", "//", "$&", "{value}", "-1", "1e3"),
    *("9" * 20, "x" * 300, "__proto__", "constructor", "toString", ":off", ":on", "none"),
    quote('"><i id="injected">'),
]
NAMES = ["rules", "scenario", "step", "seed", "seats", "tasks", "title", "game", "ask", "missed"]


def noise(random):
    return "".join(random.choices(PIECES + NAMES, k=random.randint(1, 5)))


def mistyped(random, text):
    for _ in range(random.randint(1, 3)):
        if random.random() < 0.4:
            queries, mark, anchor = text.partition("#")
            name = random.choice(NAMES)
            text = f"{queries.replace(name + '=', 'x=')}&{name}={noise(random)}{mark}{anchor}"
        else:
            start = random.randint(1, len(text))
            text = text[:start] + noise(random) + text[start + random.randint(0, 8) :]
    return text


@pytest.mark.parametrize("page", SOUND)
def test_a_page_opens_at_any_address(onlooker, page):
    random = Random(page)
    if not page.endswith("/"):
        onlooker.foresee("404")
    for _ in range(4 * TIMES):
        address = page + mistyped(random, SOUND[page])
        onlooker.page.goto("about:blank")
        onlooker.page.goto(onlooker.site + address, wait_until="commit")
        onlooker.page.wait_for_load_state("networkidle")
        assert onlooker.take_faults() == [], address
        assert onlooker.page.url.startswith(onlooker.site), address
        assert onlooker.page.locator("#injected").count() == 0, address
        assert onlooker.page.locator("h1").count() > 0, address
