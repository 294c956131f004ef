"""Before the engine is there, and when it never comes."""

from math import inf

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, TEXTS, page_of, scenario_names
from tests.browser.reader import DESKTOP
from tests.browser.server import Host
from tests.browser.test_scenarios import play_through
from tests.sampling import sampled

PYODIDE = "**/pyodide.asm.wasm"
FIRST = "speed-first-round"
BROKEN = r"pyodide|cardrules|could not start its engine|wasm instantiation|fetch|ERR_CONTENT_LENGTH"
# What Safari lacked before 16.4, and what its Lockdown Mode takes away.
OLD_BROWSERS = {
    "no WebAssembly": "delete window.WebAssembly",
    "no lookbehind": """window.RegExp = new Proxy(RegExp, {construct(Real, [pattern, flags]) {
      if (String(pattern).includes("(?<=")) throw new SyntaxError("invalid group specifier name");
      return new Real(pattern, flags);
    }})""",
}
SAFARI = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari"
MAC = {**DESKTOP, "user_agent": SAFARI, "has_touch": False}
IPAD = {**MAC, "has_touch": True}
# The last export of each module that the browser is given, but for Python and one-call wrappers.
NOTE_COMPILED = """{
  self.compiled = [];
  const { compile, Module } = WebAssembly;
  const noted = (module) => {
    const name = Module.exports(module).at(-1)?.name;
    if (name && name !== "f") compiled.push(name);
    return module;
  };
  WebAssembly.compile = (bytes) => compile(bytes).then(noted);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => noted(new Module(bytes)) });
}"""


def hold_pyodide(reader):
    held = []
    reader.context.route(PYODIDE, lambda route: held.append(route))
    return held


@pytest.mark.slow
@pytest.mark.parametrize("page", sorted({page_of(name, "nb") for name in scenario_names()})[::6])
def test_lessons_and_their_mistakes_are_answered_with_no_python(visit_host, page):
    reader = visit_host(Host())
    reader.spare_the_engine()
    reader.visit(page)
    for name in (name for name in scenario_names() if page_of(name, "nb") == page):
        table = reader.table(name, "nb")
        table.show()
        for due, shown in play_through(reader, table, "nb"):
            assert shown == due
        assert table.root.get_attribute("data-state") == "solved"
    reader.wait_for_engine("loading")


def test_wrong_moves_hints_and_the_solution_are_answered_while_pyodide_loads(visit_host):
    reader = visit_host(Host())
    reader.spare_the_engine()
    reader.visit("")
    table = reader.table(FIRST)
    due = table.play("play KS 1")
    assert due["kind"] == "refused"
    expect(table.answer).to_contain_text(due["text"])
    table.press("hint")
    expect(table.answer).to_have_attribute("data-answer", "hint")
    table.play("play KS 2", "play 6C 1", "play 5D 1")
    expect(table.root).to_have_attribute("data-state", "solved")
    reader.wait_for_engine("loading")


def test_pyodide_is_asked_for_after_the_pages_own_files(visit_host):
    host = Host()
    reader = visit_host(host)
    reader.page.clock.install()
    reader.page.clock.pause_at(2e9)  # On a busy machine, Pyodide would tire of waiting.
    with reader.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        reader.visit("")
    first = next(n for n, address in enumerate(host.asked_for) if "/pyodide" in address)
    for own in ("/kortskole.css", "/table.js", f"/replies/{FIRST}.json"):
        assert any(address.endswith(own) for address in host.asked_for[:first]), own


def test_a_move_with_no_cached_reply_is_kept_until_pyodide_has_loaded(visit_host):
    reader = visit_host(Host(has_replies=False))
    held = hold_pyodide(reader)
    with reader.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        page = reader.visit("")
    table = reader.table(FIRST)
    expect(table.card("6C")).to_be_visible()
    expect(table.find("progress")).to_be_visible()
    page.wait_for_function("document.querySelector('.ks-loading progress').value > 0")

    for card, pile in (("6C", "centre-1"), ("KS", "centre-2")):
        table.hand.tap(table.at("hand-1", card))
        table.hand.tap(table.at(pile))
    expect(table.answer).to_have_text(TEXTS["en"]["kept"])
    reader.wait_for_engine("loading")

    held.pop().continue_()
    reader.wait_for_engine()
    table.settle()
    assert (table.faces("centre-1")[-1], table.faces("centre-2")[-1]) == ("6C", "KS")
    expect(table.find("progress")).to_be_hidden()


@pytest.mark.slow
def test_a_card_stays_picked_when_the_links_house_rules_arrive(visit_host):
    reader = visit_host(Host())
    held = hold_pyodide(reader)
    with reader.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        reader.visit("?rules=speed.same_rank")
    table = reader.table(FIRST, same_rank=True)
    table.hand.tap(table.at("hand-1", "6C"))
    held.pop().continue_()
    reader.wait_for_engine()
    table.settle()
    expect(table.card("6C")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
@pytest.mark.parametrize(
    "file",
    sampled(
        [
            "pyodide.asm.wasm",
            "pyodide.asm.js",
            "python_stdlib.data",
            "cardrules.data",
            "lessons.json",
            "worker.js",
            "/table.js",
            "kortskole.css",
            "game/main.js",
        ],
        every=2,
    ),
)
def test_a_download_that_breaks_off_is_retried(visit_host, file):
    host = Host(breaks_off={file: 1})
    reader = visit_host(host)
    reader.foresee(BROKEN)
    reader.page.goto(f"{reader.site}speed/play/", wait_until="commit")
    reader.wait_for_engine()
    assert sum(address.endswith(file) for address in host.asked_for) >= 2
    reader.page.locator(".ks-setup [type=submit]").click()
    expect(reader.page.locator(".ks-stage .ks-felt")).to_be_visible()


@pytest.mark.slow
def test_a_download_that_keeps_breaking_off_gets_a_message_and_a_button(visit_host):
    host = Host(has_replies=False, breaks_off={".wasm": inf})
    reader = visit_host(host)
    reader.foresee(BROKEN)
    reader.visit("")
    reader.wait_for_engine("failed")
    table = reader.table(FIRST)
    expect(table.root.get_by_text(TEXTS["en"]["broke_off"])).to_be_visible()
    expect(table.root.get_by_text(TEXTS["en"]["too_old"])).to_be_hidden()
    expect(table.root.get_by_text("You play 6♣ on 7♠.")).to_be_visible()

    host.breaks_off.clear()
    table.root.get_by_role("button", name=TEXTS["en"]["retry"]).tap()
    reader.wait_for_engine()
    expect(table.find(".ks-solution")).to_be_hidden()
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")


@pytest.mark.slow
def test_a_filters_page_in_place_of_pyodide_is_not_blamed_on_the_browser(visit_host):
    reader = visit_host(Host())
    reader.foresee(BROKEN)
    reader.context.route(PYODIDE, lambda route: route.fulfill(body="No", content_type="text/html"))
    page = reader.visit("speed/play/")
    expect(page.get_by_role("button", name=TEXTS["en"]["retry"])).to_be_visible()


@pytest.mark.slow
def test_replies_that_never_arrive_leave_the_answer_to_pyodide(visit_host):
    reader = visit_host(Host())
    reader.context.add_init_script("delete AbortSignal.timeout")
    reader.context.route("**/replies/*", lambda route: None)
    reader.visit("")
    reader.wait_for_engine()
    table = reader.table(FIRST)
    due = table.begin("play 6C 1")
    expect(table.answer).to_contain_text(due["text"])


@pytest.mark.slow
def test_scripts_that_never_arrive_leave_the_solution_and_a_button(visit_host):
    host = Host(breaks_off={"/table.js": inf})
    reader = visit_host(host)
    reader.foresee(BROKEN)
    reader.page.goto(reader.site, wait_until="commit")
    reader.page.wait_for_function(
        """performance.getEntriesByType("navigation")[0].type === "reload"
          && document.documentElement.dataset.engine === "failed\""""
    )
    table = reader.table(FIRST)
    expect(table.root.get_by_text(TEXTS["en"]["no_engine"])).to_be_visible()
    expect(table.control("hint")).to_be_hidden()
    assert host.asked_for.count("") == 2

    host.breaks_off.clear()
    table.root.get_by_role("button", name=TEXTS["en"]["retry"]).tap()
    reader.wait_for_engine()


@pytest.mark.parametrize("lack", OLD_BROWSERS)
def test_an_old_browser_gets_a_notice_the_solution_and_the_cached_answers(visit_host, lack):
    host = Host()
    reader = visit_host(host)
    reader.foresee("could not start its engine")
    reader.context.add_init_script(OLD_BROWSERS[lack])
    reader.visit("")
    table, texts = reader.table(FIRST), TEXTS["en"]
    expect(table.root.get_by_text(texts["too_old"])).to_be_visible()
    expect(table.root.get_by_text("You play 6♣ on 7♠.")).to_be_visible()
    expect(table.root.get_by_role("button", name=texts["retry"])).to_be_hidden()
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")

    for address in ("speed/play/", "referee/"):
        expect(reader.visit(address).get_by_text(texts["too_old"]).first).to_be_visible()
    assert not any("pyodide" in address for address in host.asked_for)


@pytest.mark.slow
def test_a_browser_that_cannot_read_pyodide_is_told_so_when_a_move_needs_it(visit_host):
    reader = visit_host(Host(has_replies=False))
    reader.foresee("could not start its engine")
    reader.context.route(
        "**/pyodide.asm.js",
        lambda route: route.fulfill(body="syntax of the future", content_type="text/javascript"),
    )
    reader.visit("")
    table = reader.table(FIRST)
    expect(table.root.get_by_text(TEXTS["en"]["too_old"])).to_be_visible()
    table.play("play 6C 1")
    expect(table.answer).to_have_text(TEXTS["en"]["needs_engine"])
    expect(table.card("6C")).to_be_visible()


@pytest.mark.parametrize("language", HOMES)
def test_without_javascript_every_table_shows_with_a_notice_and_its_solution(new_reader, language):
    reader = new_reader(java_script_enabled=False)
    page = reader.visit(f"{HOMES[language]}speed/")
    table = reader.table(FIRST, language)
    expect(table.card("6C")).to_be_visible()
    expect(table.root.get_by_text(TEXTS[language]["no_script"])).to_be_visible()
    expect(table.find(".ks-solution li").last).to_contain_text(
        table.scenario.source(language)["solved"]
    )
    expect(table.control("hint")).to_be_hidden()
    expect(page.locator(".ks-solution:visible")).to_have_count(
        page.locator("[data-scenario]").count()
    )


def test_a_worker_that_dies_is_missed_within_two_seconds_and_replaced(visit_host):
    reader = visit_host(Host(has_replies=False))
    page = reader.page
    page.clock.install(time=0)
    reader.visit("")
    reader.wait_for_engine()
    table = reader.table(FIRST)
    table.play("play 6C 1")
    table.press("undo")
    table.state = table.lesson.opening()
    table.play("play KS 1")  # Answered after every earlier call, so the worker is idle.
    worker = reader.engine_worker
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(close)")

    held = hold_pyodide(reader)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    table.control("hint").click()
    page.evaluate("fetch('.').then(Boolean)")  # By now the call has been sent.
    with reader.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        page.clock.run_for(2000)
    expect(table.answer).to_have_text(TEXTS["en"]["loading"])
    expect(table.find("progress")).to_be_visible()
    page.clock.resume()
    held.pop().continue_()
    expect(table.answer).to_have_attribute("data-answer", "hint")
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")


@pytest.mark.parametrize(
    ("device", "compiled"),
    [(IPAD, []), pytest.param(MAC, ["JsvError_Check", "trampoline_call"], marks=pytest.mark.slow)],
    ids=["iPad", "Mac"],
)
def test_pyodides_wasm_gc_helpers_are_left_out_on_an_ipad(new_reader, device, compiled):
    reader = new_reader(device)

    def watched(route):
        route.fulfill(content_type="text/javascript", body=NOTE_COMPILED + route.fetch().text())

    reader.context.route("**/engine/worker.js", watched)
    reader.context.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {5 * device['has_touch']}}})"
    )
    page = reader.visit("referee/?game=vandtia&ask=burn&top=K&lying=3&cards=K")
    expect(page.locator(".ks-referee [role=status]")).to_contain_text("Four of a kind burn")
    assert reader.engine_worker.evaluate("compiled") == compiled
