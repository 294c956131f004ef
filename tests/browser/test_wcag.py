"""The WCAG 2.1 criteria that axe does not check, on one page of each kind.

The teachers' page on accessibility tells of these checks, and must say no more than they do.
"""

import json
import re
from collections import Counter
from html import unescape

import pytest
from playwright.sync_api import Page, expect

from tests.browser.contents import HOMES, TEXTS, pages
from tests.browser.reader import DESKTOP
from tests.browser.test_accessibility import violations
from tests.sampling import EXTRA, sampled

pytestmark = pytest.mark.slow

KINDS = [
    "nb/teachers/accessibility/",
    "nb/",
    "nb/cards/",
    "nb/faq/",
    "nb/projector/?scenario=vandtia-which-fit",
    "nb/faq/ace-on-king/",
    "nb/speed/learn/",
    "nb/vandtia/play/",
    "nb/referee/",
    "nb/teachers/",
    "nb/teachers/assign/?tasks=faq.ace-on-king",
    "nb/teachers/make/",
    "nb/teachers/class/",
    "nb/assignment/?tasks=speed-first-round",
    "nb/embed/?scenario=speed-first-round",
    "nb/print/spit-worksheet/",
    "nb/print/vandtia-rules/",
]
"""In Norwegian, whose words are the longer."""
WINDOWS = {
    "400% of 1280x1024 (1.4.10)": (320, 256),
    "200% of 1280x800 (1.4.4)": (640, 400),
    "upright (1.3.4)": (360, 640),
    "sideways (1.3.4)": (640, 360),
}
SPACED = """* {
  line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important;
}
p { margin-bottom: 2em !important; }"""
# Text that a box cuts off, or that lies beside the window, with no way to scroll to it.
LOST_TEXT = """() => {
  const lost = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) lost.push(`the page is ${page.scrollWidth} wide`);
  const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: holder, data } = walker.currentNode;
    if (!data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    let [sideways, down] = [true, true];
    for (let box = holder; box && text.width; box = box.parentElement) {
      const [style, edge] = [getComputedStyle(box), box.getBoundingClientRect()];
      // It is there for screen readers alone.
      if (edge.width <= 1 && style.position === "absolute") break;
      sideways &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY);
      const isFixed = style.position === "fixed";
      const cuts = (overflow) => /hidden|clip/.test(overflow);
      const isCut =
        (sideways && (cuts(style.overflowX) || isFixed) &&
          (text.left < edge.left - 2 || text.right > edge.right + 2)) ||
        (down && cuts(style.overflowY) &&
          (text.top < edge.top - 3 || text.bottom > edge.bottom + 3)) ||
        (down && isFixed && text.bottom > innerHeight + 3);
      if (isCut) lost.push(`${data.trim()} (in ${box.className})`);
      if (isCut || isFixed) break;
    }
  }
  return lost;
}"""
# What has the focus, and whether it, its label or what stands for it has a ring.
FOCUSED = """() => {
  const element = document.activeElement;
  if (element === document.body) return null;
  const stands = [element, ...(element.labels ?? []), element.nextElementSibling];
  const hasRing = stands.some((each) => {
    const style = each?.checkVisibility() && getComputedStyle(each);
    return style && style.outlineStyle !== "none" && parseFloat(style.outlineWidth) > 0;
  });
  const hasCaret = element.matches("input[type=text]");
  const isAgain = element.wasFocused ?? false;
  element.wasFocused = true;
  return { html: element.outerHTML.slice(0, 120), isMarked: hasRing || hasCaret, isAgain };
}"""
# The text fields whose edge has less than 3:1 against the page.
FAINT_FIELDS = """() => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((part) => {
      const share = part / 255;
      return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const page = light(getComputedStyle(document.body).backgroundColor);
  const fields = "article :is(input:is([type=text], [type=number]), textarea):not([readonly])";
  return [...document.querySelectorAll(fields)].flatMap((field) => {
    const { borderBottomColor, borderBottomWidth } = getComputedStyle(field);
    const ratio = light(borderBottomColor) / page;
    const isClear = parseFloat(borderBottomWidth) > 0 && Math.max(ratio, 1 / ratio) >= 3;
    return isClear ? [] : field.outerHTML;
  });
}"""
BEYOND_THE_USUAL = """async () => {
  const rules = ["css-orientation-lock", "duplicate-id", "duplicate-id-active"];
  const { violations } = await axe.run({ runOnly: rules });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}`));
}"""
MOST_STOPS = 400
CRITERIA = {
    "1.1": "A",
    "1.2": "A A A AA AA",
    "1.3": "A A A AA AA",
    "1.4": "A A AA AA AA - - - - AA AA AA AA",
    "2.1": "A A - A",
    "2.2": "A A",
    "2.3": "A",
    "2.4": "A A A A AA AA AA",
    "2.5": "A A A A",
    "3.1": "A AA",
    "3.2": "A A AA AA",
    "3.3": "A A AA AA",
    "4.1": "A A AA",
}
"""The level of each guideline's criteria, in order. A dash is one of level AAA."""


def opened(reader, address: str) -> Page:
    reader.spare_the_engine()
    page = reader.visit(address)
    expect(page.locator("[data-feature]:not([data-started])")).to_have_count(0)
    if "scenario=" in address or address.startswith("nb/assignment/"):
        expect(page.locator(".ks-boards .ks-table")).to_be_visible()
    return page


@pytest.mark.parametrize("address", sampled(KINDS, every=7))
def test_no_text_is_lost_when_a_page_is_enlarged_turned_or_spaced_out(new_reader, address):
    page = opened(new_reader(DESKTOP), address)
    lost = {}
    for name, (width, height) in WINDOWS.items():
        page.set_viewport_size({"width": width, "height": height})
        lost[name] = page.evaluate(LOST_TEXT)
    page.add_style_tag(content=SPACED)
    for width, height in [(360, 640), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        lost[f"spaced out at {width} (1.4.12)"] = page.evaluate(LOST_TEXT)
    # The page on accessibility owns up to this one: the bar over a task shortens the title.
    title = [f"{text} (in )" for text in page.locator(".ks-assignment-bar b").all_text_contents()]
    assert {name: texts for name, texts in lost.items() if texts not in ([], title)} == {}


@EXTRA
def test_the_check_for_lost_text_finds_it(new_reader):
    page = opened(new_reader(DESKTOP), "teachers/privacy/")
    page.add_style_tag(content="article h1 { height: 9px; overflow: hidden }")
    assert len(page.evaluate(LOST_TEXT)) == 1


@pytest.mark.parametrize("address", sampled(KINDS[5:] + KINDS[:5], every=len(KINDS)))
def test_tab_goes_through_a_page_with_the_focus_marked_and_changes_nothing(new_reader, address):
    page = opened(new_reader(DESKTOP), address)
    before, stops = page.url, []
    while len(stops) < MOST_STOPS:
        page.keyboard.press("Tab")
        stop = page.evaluate(FOCUSED)
        if not stop:
            break
        stops.append(stop)
    assert 0 < len(stops) < MOST_STOPS
    assert [stop["html"] for stop in stops if stop["isAgain"] or not stop["isMarked"]] == []
    assert page.url == before
    assert violations(page) == []
    assert page.evaluate(BEYOND_THE_USUAL) == []
    for scheme, name in {"dark": "slate", "light": "default"}.items():
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", name)
        assert page.evaluate(FAINT_FIELDS) == [], scheme


def test_no_letter_is_a_shortcut(new_reader):
    page = opened(new_reader(DESKTOP), "teachers/privacy/")
    before = page.url
    for key in "sf/np,.":
        page.keyboard.press(key)
        assert page.evaluate("document.activeElement === document.body"), key
    page.locator(".md-search__input").press_sequentially("spin.")
    expect(page.locator(".md-search__input")).to_have_value("spin.")
    assert page.url == before


def test_an_answer_and_a_copied_link_are_told_in_regions_that_were_there_before(new_reader):
    reader = new_reader(DESKTOP, permissions=["clipboard-write"])
    page = opened(reader, "faq/ace-on-king/")
    mark = "() => document.querySelectorAll('[role=status]').forEach((e) => (e.dataset.old = ''))"
    page.evaluate(mark)
    pile = page.locator(".ks-current [data-zone=centre-1] button").last
    pile.press("Enter")
    expect(page.locator(".ks-current [role=status][data-old]")).not_to_be_empty()
    expect(pile).to_be_focused()

    page.locator("h1 .ks-share").click()
    page.evaluate(mark)
    page.locator("[data-job=copy]").press("Enter")
    told = page.locator("dialog [role=status][data-old]")
    expect(told).to_have_text(TEXTS["en"]["share_copied"])
    expect(page.locator("[data-job=copy]")).to_be_focused()


@pytest.mark.parametrize("language", HOMES)
def test_every_page_has_its_language_and_a_title_of_its_own_and_no_film(built, language):
    titles, other = Counter(), next(code for code in HOMES if code != language)
    for address in pages(language):
        html = (built / address / "index.html").read_text("utf-8")
        assert re.search(rf'<html[^>]* lang="{language}"', html), address
        assert not re.search("<(audio|video)", html), address
        for switch in re.findall(r'<a [^>]*class="[^"]*\bks-language\b[^>]*>', html):
            assert f' lang="{other}"' in switch, address
        titles[unescape(re.search("<title>(.*?)</title>", html)[1])] += 1
    assert [title for title, count in titles.items() if count > 1] == []
    assert "orientation" not in json.loads((built / HOMES[language] / "manifest.json").read_bytes())


@pytest.mark.parametrize("language", HOMES)
def test_the_page_on_accessibility_lists_all_fifty_criteria(built, language):
    html = (built / HOMES[language] / "teachers/accessibility/index.html").read_text("utf-8")
    due = [
        (f"{guideline}.{number}", level)
        for guideline, levels in CRITERIA.items()
        for number, level in enumerate(levels.split(), start=1)
        if level != "-"
    ]
    assert len(due) == 50
    assert re.findall(r"<strong>(\d\.\d\.\d+) [^<]+</strong> \((A+)\)", html) == due
