"""A teacher makes a task, and a pupil opens its link."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.making.support import payload_of, written_in
from tests.sampling import EXTRA

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
KEPT = json.loads((Path(__file__).parents[1] / "making" / "links.json").read_text("utf-8"))
HOSTILE = '<img src=x onerror="document.title=1"> & {who}'


class Editor:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector, then=None):
        self.taps += 1
        self.page.tap(selector)
        return self.at(then) if then else self

    def at(self, screen):
        self.page.wait_for_selector(f".ks-make[data-screen={screen}]:not([data-busy])")
        return self

    def put(self, place, *cards):
        self.page.select_option("[name=place]", place)
        for card in cards:
            self.tap(f"[data-job=card][data-code='{card}']")
        return self.at("table")

    def faces(self, zone):
        cards = self.page.locator(f"[data-zone={zone}] [data-card]")
        return sorted(cards.evaluate_all("cards => cards.map((card) => card.dataset.card)"))


@EXTRA
def test_from_a_game_to_a_link_that_a_pupil_solves(new_reader):
    teacher = new_reader(TABLET)
    fetched = []
    teacher.context.on("request", lambda request: fetched.append(request.url))
    page = teacher.visit("nb/eights/play/?seed=4")
    editor = Editor(page).tap("[type=submit]")
    expect(page.locator("[data-zone=hand-1] [data-card]")).to_have_count(5)
    hand = editor.faces("hand-1")
    assert [url for url in fetched if "making" in url or "/make/" in url] == []

    editor.taps = 0
    editor.tap("[data-make]", "ask")
    assert editor.faces("hand-1") == hand
    editor.tap("[data-ask=fits]", "words")
    page.fill("[name=task]", HOSTILE)
    fitting = re.findall(r"(\w+)([♠♥♦♣])", page.inner_text(".ks-make-verdict"))
    editor.tap("[data-job=next]", "done")
    link = page.input_value("[name=link]")
    payload = link.partition("/nb/task/#")[2]
    assert (editor.taps, len(link) < 400) == (3, True)
    ways = page.locator("[data-way]").evaluate_all("ways => ways.map((way) => way.href)")
    pages = ("teachers/assign", "projector", "print/eights-worksheet")
    assert ways == [f"{teacher.site}nb/{each}/#task={payload}" for each in pages]
    expect(page.locator(".ks-qr")).to_be_visible()

    page.goto(link)
    expect(page.locator(".ks-task-text")).to_have_text(HOSTILE)
    expect(page.locator(".ks-senders")).to_have_text("Teksten er avsenderens, ikke nettstedets.")
    assert (page.locator("article img").count(), editor.faces("hand-1")) == (0, hand)
    for rank, symbol in fitting:
        page.tap(f"[data-zone=hand-1] [data-card='{rank}{'SHDC'['♠♥♦♣'.index(symbol)]}']")
    page.tap("[data-action^=check]")
    expect(page.locator("#own-task")).to_have_attribute("data-state", "solved")


def test_a_bad_link_is_told_at_once_with_no_engine(onlooker):
    payload = KEPT[0]["payload"]
    page = onlooker.visit("task/")
    for fragment, told in [
        (payload[:50], "cut short"),
        (f"{payload[:30]}AAAA{payload[34:]}", "damaged"),
        (f"2{payload[1:]}", "newer version"),
        (payload_of(written_in(payload) + " " * 3_000_000), "larger than a link may hold"),
        (payload_of('["poker"]'), "does not have"),
    ]:
        page.goto(f"{onlooker.site}task/#{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(told)


@EXTRA
def test_a_table_is_laid_and_a_goal_is_played_through_a_reload_and_a_second_tab(new_reader):
    teacher = new_reader(TABLET)
    page = teacher.visit("teachers/make/")
    page.dblclick("[data-new=vandtia]")
    editor = Editor(page).at("table")
    assert page.evaluate("getSelection().toString()") == ""
    editor.put("open-1", "2S", "3S", "4S", "5S")
    expect(page.locator(".ks-make-verdict")).to_contain_text("Three is the most")
    expect(page.locator("[data-job=next]")).to_be_disabled()
    page.dblclick("[data-job=out][data-code='5S']")
    editor.at("table").tap("[data-job=fewer]").put("hand-1", "10H", "4C", "6D").put("pile", "KH")
    editor.tap("[data-job=next]", "ask").tap("[data-ask=goal]", "play")
    editor.tap("[data-card='4C']").tap("[data-zone=pile]")
    expect(page.locator(".ks-answer")).to_have_attribute("data-answer", "refused")
    editor.tap("[data-card='10H']").tap("[data-zone=pile]")
    editor.tap("[data-job=aim]:has-text('Burn the pile')", "words")
    page.fill("[name=solved]", "Tens burn.")
    page.reload()
    expect(page.locator("[name=solved]")).to_have_value("Tens burn.")

    other = Editor(teacher.context.new_page())
    other.page.goto(page.url)
    other.page.fill("[name=task]", "Burn it!")
    expect(page.locator("[name=task]")).to_have_value("Burn it!")
    other.page.close()

    editor.tap("[data-job=try]", "try").tap("[data-card='10H']").tap("[data-zone=pile]")
    expect(page.locator(".ks-answer")).to_contain_text("Tens burn.")
    editor.tap("[data-control=next]", "done").tap("[data-filing] summary")
    with page.expect_download() as download:
        editor.tap("[data-job=download]")
    file = download.value.path().read_text("utf-8")
    assert f"tutorials/vandtia/{download.value.suggested_filename}" in file
    assert 'nb: "Burn it!"' in file
    link = page.input_value("[name=link]")
    editor.tap("[data-job=another]", "start")
    expect(page.locator(".ks-make-lists li a")).to_have_text("Vändtia Burn it!")

    colleague = new_reader(TABLET)
    colleague.page.goto(link)
    Editor(colleague.page).tap("[data-edit]", "words").tap("[data-job=next]", "done")
    assert colleague.page.input_value("[name=link]") == link


@EXTRA
def test_by_keyboard_alone_with_storage_blocked(new_reader):
    teacher = new_reader(TABLET)
    refuse = "get() { throw new DOMException('', 'SecurityError') }"
    teacher.context.add_init_script(f"Object.defineProperty(window, 'localStorage', {{{refuse}}})")
    page = teacher.visit("teachers/make/")
    editor, press = Editor(page).at("start"), page.keyboard.press

    def enter(selector, then):
        for _ in range(80):
            if page.evaluate("(each) => document.activeElement.matches(each)", selector):
                press("Enter")
                return editor.at(then)
            press("Tab")
        pytest.fail(f"The Tab key does not reach {selector}.")

    enter("[data-new=speed]", "table")
    enter("[data-job=card]", "table")
    press("ArrowRight")
    enter("[data-code='3S']", "table")
    page.reload()
    assert editor.at("table").faces("hand-1") == ["2S", "3S"]
    enter("[data-job=next]", "ask")
    enter("[data-ask=fits]", "words")
    enter("[data-job=next]", "done")
    assert "/task/#1" in page.input_value("[name=link]")


@EXTRA
def test_a_step_of_an_example_becomes_a_shorter_one_with_a_note(new_reader):
    teacher = new_reader(TABLET)
    page = teacher.visit("vandtia/examples/")
    example = page.locator("[data-mode=steps].ks-current").first
    for step in (1, 2):
        example.locator("[data-control=forward]").tap()
        expect(example.locator(".ks-tally")).to_contain_text(f"{step} /")
    example.locator("[data-make]").tap()
    editor = Editor(page).at("ask").tap("[data-ask=example]", "story")
    editor.tap("[data-job=later]")
    page.fill("[name=say]", HOSTILE)
    editor.tap("[data-job=later]").tap("[data-job=last]")
    editor.tap("[data-job=next]", "words").tap("[data-job=next]", "done")
    page.goto(page.input_value("[name=link]"))
    page.tap("[data-control=forward]")
    expect(page.locator(".ks-tally")).to_have_text("1 / 2")
    expect(page.locator(".ks-answer")).to_contain_text(HOSTILE)


@EXTRA
def test_a_verdict_becomes_a_question(reader):
    page = reader.visit("referee/?game=eights&ask=fits&top=KH&card=4C")
    Editor(page).tap("[data-make]", "ask").tap("[data-ask=allowed]", "words")
    expect(page.locator("[name=task]")).to_have_value("Can you play 4♣ on K♥ now?")
    expect(page.locator(".ks-make-verdict")).to_contain_text("The answer: No.")


@EXTRA
def test_a_task_is_made_and_opened_with_no_network(new_reader):
    teacher = new_reader(TABLET, service_workers="allow")
    page = teacher.visit("teachers/make/")
    teacher.save_for_offline()
    teacher.foresee("ERR_INTERNET_DISCONNECTED")
    teacher.context.set_offline(True)
    page.reload()
    editor = Editor(page).tap("[data-new=spit]", "table").tap("[data-job=next]", "ask")
    editor.tap("[data-ask=fits]", "words").tap("[data-job=next]", "done")
    expect(page.locator(".ks-qr")).to_be_visible()
    page.goto(page.input_value("[name=link]"))
    expect(page.locator(".ks-task-text")).to_contain_text("Which cards can you play")


def test_tasks_of_one_game_make_one_worksheet_and_a_double_tap_goes_one_step(new_reader):
    teacher = new_reader(TABLET)
    editor, payloads = Editor(teacher.visit("teachers/make/")), []
    page = editor.page
    for text in ("The first", "The second"):
        expect(page.locator(".ks-make-sheet")).to_have_count(0)
        editor.tap("[data-new=speed]", "table").tap("[data-job=next]", "ask")
        editor.tap("[data-ask=fits]", "words")
        page.fill("[name=task]", text)
        editor.tap("[data-job=next]", "done")
        payloads.append(page.input_value("[name=link]").partition("#")[2])
        editor.tap("[data-job=another]", "start")
    sheet = page.get_by_role("link", name="Print 2 tasks in Stress as one worksheet")
    address = f"{teacher.site}print/speed-worksheet/#task={'~'.join(payloads)}"
    expect(sheet).to_have_js_property("href", address)

    editor.tap(".ks-make-lists li a", "done").tap("[data-job=back]", "words")
    page.locator("[data-job=back]").tap(trial=True)
    box = page.locator("[data-job=back]").bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    # The clock stands still, so the second tap is in time on any machine.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.touchscreen.tap(*place)
    editor.at("ask")
    assert (
        page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", place) == "ks-shield"
    )
