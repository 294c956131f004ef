"""Own tasks, practice tasks and questions on the projector, in an embed and on paper."""

import base64
import re
import string
import zlib
from functools import cache

import pytest
from playwright.sync_api import Page, expect

from tests.browser.contents import TEXTS
from tests.browser.reader import DESKTOP
from tests.browser.test_accessibility import violations
from tests.browser.test_classroom import printed_pages
from tests.sampling import EXTRA, sampled
from tests.tutorials.support import send

pytestmark = pytest.mark.slow

EN = TEXTS["en"]
LETTERS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
WORDS = "<b>Which</b> fit on 7♠?"
A4 = {"width": 718, "height": 1047}
"""Inside the margins, in pixels."""
SMALL_PRINT = """() => [...document.querySelectorAll(".ks-sheet *, .ks-scenario *")]
  .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 12)
  .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
  .map((each) => each.textContent)"""
COLLISIONS = """() => [...document.querySelectorAll(".ks-sheet .ks-table")].flatMap((table) => {
  const labels = [...table.querySelectorAll(".ks-label, .ks-name, .ks-status, .ks-fact")];
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return labels.flatMap((one, at) => labels.slice(at + 1)
    .filter((other) => meet(one.getBoundingClientRect(), other.getBoundingClientRect()))
    .map((other) => `${one.textContent} / ${other.textContent}`));
})"""


@cache
def payload(game: str = "speed", task: str = WORDS, **rules: bool) -> str:
    """Of a task that asks which cards fit, as the editor would make it."""
    draft = send(call="task_new", language="en", game=game, rules=rules, seed=1)["draft"]
    if game == "speed":
        draft["position"]["players"][0]["hand"] = "6C 7D 9H JS 2C"
        draft["position"]["centre"] = ["7S", "QH"]
    else:
        draft["position"]["players"][0]["hand"] = "6C 7D 9H"
        draft["position"] |= {"pile": "7S", "stock": "?x33"}
    draft |= {"ask": "fits", "task": task}
    proved = send(call="task_prove", language="en", draft=draft)
    assert "written" in proved, proved
    body = base64.urlsafe_b64encode(zlib.compress(proved["written"].encode())).decode().rstrip("=")
    return "1" + "".join(LETTERS[len(body) >> shift & 63] for shift in (12, 6, 0)) + body + "z"


def expect_state(page: Page, state: str) -> None:
    expect(page.locator(f".ks-boards [data-state={state}]:not([data-busy])")).to_be_visible()


def step_to_the_end(page: Page) -> None:
    for _ in range(8):
        expect(page.locator(".ks-boards .ks-scenario:not([data-busy])")).to_be_visible()
        if page.locator(".ks-boards [data-state=solved]").count():
            return
        page.keyboard.press("Space")
    pytest.fail("The task was never solved.")


def test_an_own_task_is_projected_under_its_own_rules_with_space_and_enter(new_reader):
    teacher = new_reader(DESKTOP)
    page = teacher.visit(f"projector/?rules=usual#task={payload(same_rank=True)}")
    teacher.wait_for_engine()
    expect(page.locator(".ks-task-text")).to_have_text(WORDS)
    expect(page.locator(".ks-asked")).to_have_text(EN["task_senders"])
    expect(page.locator(".ks-kit-rules")).to_contain_text("same rank", use_inner_text=True)
    expect_state(page, "playing")

    page.keyboard.press("Space")
    expect_state(page, "solved")
    expect(page.locator(".ks-answer")).to_contain_text("7♦")
    # A click leaves no focus on the remote, so the keys go on stepping.
    page.locator("[data-remote=restart]").click()
    expect_state(page, "playing")
    page.keyboard.press("Enter")
    expect_state(page, "solved")

    page.locator("[data-remote=back]").press("Space")
    expect_state(page, "playing")
    page.locator("[data-card='6C']").press("Enter")
    expect(page.locator("[data-card='6C']")).to_have_attribute("aria-pressed", "true")
    expect_state(page, "playing")
    assert violations(page) == []

    page.locator("[data-remote=share]").click()
    link = f"{teacher.site}task/#{payload(same_rank=True)}"
    expect(page.locator("dialog [name=link]")).to_have_value(link)


@EXTRA
def test_an_own_task_is_embedded_and_starts_python_at_a_touch(reader):
    page = reader.visit(f"embed/#task={payload(same_rank=True)}")
    expect(page.locator(".ks-awaited")).to_have_text("A task in Stress")
    page.locator(".ks-stage-waiting .ks-wake button").tap()
    reader.wait_for_engine()
    expect(page.locator(".ks-asked")).to_have_text(EN["task_senders"])
    for card in ("6C", "7D", "JS"):
        expect_state(page, "playing")
        page.locator(f"[data-card='{card}']").tap()
    page.get_by_role("button", name="Check").tap()
    expect_state(page, "solved")
    more = page.locator("[data-more]")
    expect(more).to_have_attribute("href", re.compile(r"/speed/\?rules=speed\.same_rank#"))


@pytest.mark.parametrize(
    "address", sampled(["projector/", "print/speed-worksheet/", "embed/"], every=3)
)
def test_a_bad_link_is_told_without_python_and_so_is_the_next(onlooker, address):
    for bad, reason in [(payload()[:40], "cut"), ("9abc", "newer"), ("<img>", "damaged")]:
        page = onlooker.visit(f"{address}#task={bad}")
        expect(page.get_by_role("alert").filter(has_text=EN[f"task_link_{reason}"])).to_be_visible()
        expect(page.locator(".ks-table:visible")).to_have_count(0)


@EXTRA
def test_a_worksheet_of_own_tasks_has_their_key_and_tells_what_it_leaves_out(reader):
    tasks = [payload(), "1AB", payload("vandtia"), payload(task="And now?", same_rank=True)]
    page = reader.visit(f"print/speed-worksheet/?rules=speed.victory_call#task={'~'.join(tasks)}")
    reader.wait_for_engine()
    expect(page.locator("[data-own][data-key=ready]")).to_be_attached()
    expect(page.locator("[data-exercise] [data-task]")).to_have_text([WORDS, "And now?"])
    expect(page.locator(".ks-sheet-sender")).to_have_text([EN["task_senders"]] * 2)
    cut, other_game = page.locator(".ks-own-notes p").all_inner_texts()
    assert cut == f"Task 2 in the link is left out. {EN['task_link_cut']}"
    assert "It is about Vändtia" in other_game

    usual, same_rank = page.locator("[data-key-to]").all_inner_texts()
    assert ("6♣" in usual, "7♦" in usual, "House rules" in usual) == (True, False, False)
    assert ("7♦" in same_rank, "same rank" in same_rank) == (True, True)
    assert "seven of diamonds" in page.locator(".ks-picture").first.get_attribute("aria-label")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2


@EXTRA
def test_the_projector_deals_fresh_tasks_on_a_rule(new_reader):
    teacher = new_reader(DESKTOP)
    page = teacher.visit("projector/?practice=nothing")
    expect(page.locator(".ks-left-out")).to_have_text(f"{EN['kit_ignored']} practice=nothing")
    expect(page.locator("[href='?practice=vandtia.ten']")).to_be_attached()

    def cards() -> list[str]:
        expect_state(page, "playing")
        expect(page.locator(".ks-boards [data-rule='vandtia.ten']")).to_be_visible()
        return page.locator("[data-card]").evaluate_all("(all) => all.map((c) => c.dataset.card)")

    teacher.visit("projector/?practice=vandtia.ten&seed=7")
    teacher.wait_for_engine()
    first = cards()
    step_to_the_end(page)
    page.keyboard.press("Space")
    assert (cards() != first, teacher.queries["seed"]) == (True, "8")
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile("seed=7"))
    assert cards() == first


@pytest.mark.parametrize(
    ("rules", "verdict"), sampled([("speed.same_rank", "Yes"), ("usual", "No")], every=2)
)
def test_a_projected_question_is_answered_under_the_rules_in_force(new_reader, rules, verdict):
    page = new_reader(DESKTOP).visit(f"projector/?scenario=faq.same-number&rules={rules}")
    expect_state(page, "playing")
    expect(page.locator(".ks-verdict:visible")).to_have_count(0)
    step_to_the_end(page)
    answer = page.locator(".ks-verdict:visible").first
    expect(answer.locator("b")).to_contain_text(verdict)
    expect(answer).to_be_in_viewport(ratio=1)
    page.keyboard.press("Home")
    expect(page.locator(".ks-verdict:visible")).to_have_count(0)


@EXTRA
@pytest.mark.parametrize("address", ["embed/?scenario=", "assignment/?tasks="])
def test_a_pupil_gets_a_questions_answer_after_its_task(reader, address):
    page = reader.visit(f"{address}faq.stress-speed-spit")
    table = reader.table("speed-no-waiting")
    expect(table.root).to_be_visible()
    expect(page.locator(".ks-verdict:visible")).to_have_count(0)
    table.solve()
    expect(page.locator(".ks-verdict:visible")).to_contain_text("Stress and Speed are one game")
    expect(page.locator(".ks-verdict:visible")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("address", sampled(["faq/ace-on-king/", "print/spit-rules/"], every=2))
def test_the_dark_theme_is_printed_on_white(new_reader, address):
    reader = new_reader(DESKTOP, color_scheme="dark")
    reader.spare_the_engine()
    page = reader.visit(address)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("article h1")).to_have_css("color", re.compile(r"rgba?\(0, 0, 0"))
    assert page.evaluate(SMALL_PRINT) == []


@pytest.mark.parametrize("game", sampled(["vandtia", "speed", "spit", "eights"], every=4))
@pytest.mark.parametrize("language", ["nb/", pytest.param("", marks=EXTRA)])
def test_printed_tables_are_legible_and_described(new_reader, language, game):
    reader = new_reader({"viewport": A4})
    reader.spare_the_engine()
    for sheet in ("rules", "worksheet"):
        page = reader.visit(f"{language}print/{game}-{sheet}/")
        assert printed_pages(page) == (1 if sheet == "rules" else 2)
        page.emulate_media(media="print")
        assert page.evaluate(SMALL_PRINT) == []
        assert page.evaluate(COLLISIONS) == []
        page.emulate_media(media="null")
        pictures = page.locator(".ks-sheet .ks-picture[role=img]").all()
        assert len(pictures) == page.locator(".ks-sheet .ks-table").count() > 0
        for picture in pictures:
            on_top = ".ks-pile > [data-card]:last-of-type, :is(.ks-hand, .ks-row) > [data-card]"
            names = picture.locator(f".ks-zone, {on_top}").evaluate_all(
                "(all) => all.map((each) => each.ariaLabel.replace(/ ×\\d+$/, ''))"
            )
            described = picture.get_attribute("aria-label")
            assert [name for name in names if name not in described] == []
    page.emulate_media(media="print")
    assert page.locator(".ks-worksheet").bounding_box()["height"] > 0.9 * A4["height"]
