"""The class kit: assignments, the projector, the embed and the sheets to print."""

import json
import re

import pytest
from playwright.sync_api import Page, expect

from cardrules.core.fields import Field
from tests.browser.contents import TEXTS
from tests.browser.reader import DESKTOP, PATIENCE
from tests.browser.server import serving
from tests.browser.test_accessibility import violations

pytestmark = pytest.mark.slow

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("Blocked", "SecurityError"); },
  });
}"""
ALL_TURNED = (
    "same_rank,victory_call,sevens_reset,start_from_three,play_to_last,two_plays_again:off,"
    "four_across_turns:off,free_chance,free_pickup,hidden_must_beat,jokers,lower:9,see_through:3,"
    "skip:8,reverse:Q,stack_ranks,several,finish_on_eight:off,draw_limit:1,free_draw"
)


def printed_pages(page: Page) -> int:
    expect(page.locator(".ks-sheet .ks-qr")).to_be_visible()
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))


def test_a_teacher_makes_an_assignment_and_a_new_pupil_solves_it(new_reader):
    teacher = new_reader(DESKTOP)
    form = teacher.visit("nb/teachers/assign/?tasks=faq.ace-on-king")
    expect(form.locator("[value='faq.ace-on-king']")).to_be_checked()
    form.locator("[data-rules-of=speed] summary").click()
    form.locator("[data-switch='speed.same_rank']").check()
    form.locator("summary", has_text="Stress: leksjoner").click()
    form.locator("[value=speed-first-round]").check()
    form.locator("[name=title]").fill("4B <i>& co")
    expect(form.locator(".ks-kit-qr svg")).to_be_visible()
    link = form.locator("[name=link]").input_value()

    pupil = new_reader()
    page = pupil.visit(link.removeprefix(pupil.site))
    expect(page.locator(".ks-assignment-bar b")).to_have_text("4B <i>& co")
    expect(page.locator(".ks-kit-rules:visible")).to_contain_text(
        "kan legges på et annet med samme valør"
    )
    pupil.wait_for_engine()
    table = pupil.table("speed-first-round", "nb", same_rank=True)
    expect(table.root).to_be_visible()
    table.press("hint")
    due = table.play("play 9H 1")
    assert {"label": "7", "fits": True} in due["ranks"]["strip"]
    expect(table.find(".ks-fits")).to_have_text(["6", "7", "8"])
    table.solve()
    table.control("next").click()

    expect(page.locator(".ks-asked")).to_contain_text("ess på konge")
    proof = page.locator("[data-scenario]").get_attribute("data-scenario")
    page.locator("[data-skip]").click()
    card = page.locator(".ks-result-card")
    expect(card.locator("dd")).to_have_text(["1 / 2", "1"])
    card.get_by_role("button", name=TEXTS["nb"]["retry"]).click()
    table = pupil.table(proof, "nb", same_rank=True)
    expect(table.root).to_be_visible()
    table.solve()
    table.control("next").click()
    expect(card.locator("dd")).to_have_text(["2 / 2", "1"])
    assert violations(page) == []
    assert pupil.stored("house-rules") is None

    pupil.spare_the_engine()
    page.reload()
    expect(card.locator("dd")).to_have_text(["2 / 2", "1"])
    card.locator("[data-afresh]").click()
    page.locator("dialog [value=afresh]").click()
    expect(page.locator("[data-scenario=speed-first-round]")).to_be_visible()
    assert json.loads(pupil.stored("assignments"))["data"] == {}


@pytest.mark.parametrize(
    ("address", "letters"),
    [
        ("assignment/?tasks=speed-first-round&title=", 59),
        ("projector/?scenario=", 199),
        ("referee/?game=", 29),
    ],
)
def test_a_long_text_from_a_link_is_never_cut_inside_an_emoji(onlooker, address, letters):
    page = onlooker.visit(f"{address}{'x' * letters}😀😀")
    expect(page.locator("article")).to_contain_text("x" * letters)
    assert page.evaluate("document.body.textContent.isWellFormed()")


def test_a_clicker_steps_through_every_kind_of_scenario(new_reader):
    teacher = new_reader(DESKTOP)
    page = teacher.visit("projector/?scenario=speed-first-round")
    teacher.wait_for_engine()

    def click_through(name):
        table = teacher.table(name)
        expect(table.root).to_be_visible()
        table.settle()
        expect(table.answer).to_be_empty()
        for presses in range(1, 40):
            page.keyboard.press("PageDown")
            table.settle()
            if table.read("(root) => root.dataset.state") == "solved":
                return table, presses
        pytest.fail(f"{name} was never solved.")

    table, presses = click_through("speed-first-round")
    assert presses == 3
    assert table.card("KS", "centre-2").bounding_box()["height"] > 120
    page.keyboard.press("ArrowLeft")
    expect(table.card("KS")).to_be_visible()
    page.keyboard.press("ArrowRight")
    table.settle()
    page.keyboard.press("PageDown")
    table, presses = click_through("speed-which-fit")
    assert (presses, teacher.queries["scenario"]) == (1, "speed-which-fit")
    assert violations(page) == []

    # A new page would start Pyodide again, so the other kinds are shown in this one.
    show = """async (id) => {
      const folder = new URL(".", document.querySelector("script[src$='/main.js']").src);
      const { findTask, fetchScenario } = await import(`${folder}classroom/tasks.js`);
      const { Presentation } = await import(`${folder}projector/presentation.js`);
      const root = await fetchScenario(findTask(id));
      document.querySelector(".ks-boards").replaceChildren(root);
      const opening = JSON.parse(root.querySelector("script").textContent);
      const presentation = new Presentation(root, opening, () => {});
      let presses = 0;
      for (; root.dataset.state !== "solved" && presses < 40; presses++) {
        presentation.forward();
        while (root.hasAttribute("data-busy")) await new Promise((go) => setTimeout(go, 10));
      }
      return presses;
    }"""
    assert page.evaluate(show, "speed-count-points") == 1
    assert page.evaluate(show, "speed-deal-yours") == 3, "Two piles, and Check."
    steps = len(teacher.table("spit-end-of-a-round").lesson.steps)
    assert page.evaluate(show, "spit-end-of-a-round") == steps


def test_the_embed_is_played_inside_another_site_with_storage_blocked(reader, tmp_path):
    address = f"{reader.site}embed/?scenario=speed-ace-bridge&rules=speed.same_rank"
    frame = f'<iframe src="{address}" width="340" height="640"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    reader.context.add_init_script(BLOCK_STORAGE)
    with serving(tmp_path) as other_site:
        reader.foresee(f"outside the site: {re.escape(other_site)}$")
        reader.page.goto(other_site)
        inside = reader.page.frame_locator("iframe")
        inside.locator("[data-scenario] .ks-task-text").tap()
        ready = inside.locator("html[data-engine=ready]")
        expect(ready).to_be_attached(timeout=3 * PATIENCE)
        for card in ("AS", "2D"):
            inside.locator(f"[data-zone=hand-1] [data-card='{card}']").press("Enter")
            inside.locator("[data-zone=centre-1] button").last.press("Enter")
            expect(inside.locator(f"[data-zone=centre-1] [data-card='{card}']")).to_be_visible()
        expect(inside.locator("[data-scenario]")).to_have_attribute("data-state", "solved")
        expect(inside.locator(".md-header")).to_be_hidden()


@pytest.mark.parametrize("address", ["projector/?scenario=", "assignment/?tasks="])
def test_an_unknown_task_is_named_as_text_beside_tasks_to_choose_from(onlooker, address):
    page = onlooker.visit(f"{address}<img>")
    expect(page.locator(".ks-left-out")).to_have_text(f"{TEXTS['en']['kit_ignored']} <img>")
    if "projector" in address:
        page.locator(".ks-no-task summary").first.click()
    page.locator(".ks-no-task a").first.click()
    expect(page.locator("[data-scenario=speed-first-round]")).to_be_visible()


@pytest.mark.parametrize("game", ["speed", "spit", "vandtia", "eights"])
def test_a_rule_sheet_is_one_page_and_a_worksheet_with_its_key_is_two(onlooker, game):
    """In Norwegian, which is the longer, and with all the house rules that add a sentence."""
    page = onlooker.visit(f"nb/print/{game}-rules/?rules={ALL_TURNED}")
    assert printed_pages(page) == 1
    expect(page.locator(".ks-sheet-legend")).to_be_visible()
    assert printed_pages(onlooker.visit(f"nb/print/{game}-worksheet/")) == 2


def test_the_engine_works_out_the_key_under_the_house_rules(reader):
    page = reader.visit("print/speed-worksheet/")
    page.locator("[data-switch='speed.same_rank']").check()
    reader.wait_for_engine()
    expect(page.locator("[data-key=ready]")).to_be_attached()
    expect(page.locator(".ks-key .ks-kit-rules")).to_contain_text(
        "may go on another card of the same rank"
    )
    answers = page.locator("[data-answer-to]").all()
    assert len(answers) == 6
    for answer in answers:
        table = reader.table(answer.get_attribute("data-answer-to"), same_rank=True)
        due = []
        for action in table.solution():
            response = table.lesson.act(table.state, Field(action))
            table.state = response.state
            due.append(" ".join(response.answer.sentences))
        assert answer.locator("li").all_text_contents()[-len(due) :] == due
    assert printed_pages(page) == 2
