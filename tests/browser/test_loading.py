"""Before the engine is there, and when it never comes."""

import pytest
from playwright.sync_api import expect

from tests.browser.contents import HOMES, TEXTS

PYODIDE = "**/pyodide.asm.wasm"
FIRST = "speed-first-round"


def test_while_pyodide_loads_the_table_and_progress_show_and_early_moves_are_kept(reader):
    held = []
    reader.context.route(PYODIDE, lambda route: held.append(route))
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


def test_when_pyodide_is_blocked_the_solution_shows_and_try_again_recovers(reader):
    reader.foresee(r"pyodide\.asm|could not start its engine|wasm instantiation|Failed to fetch")
    reader.context.route(PYODIDE, lambda route: route.abort())
    reader.visit("")
    reader.wait_for_engine("failed")
    table = reader.table(FIRST)
    expect(table.root.get_by_text(TEXTS["en"]["no_engine"])).to_be_visible()
    expect(table.root.get_by_text("You play 6♣ on 7♠.")).to_be_visible()

    reader.context.unroute(PYODIDE)
    table.root.get_by_role("button", name=TEXTS["en"]["retry"]).tap()
    reader.wait_for_engine()
    expect(table.find(".ks-solution")).to_be_hidden()
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")


@pytest.mark.parametrize("language", HOMES)
def test_without_javascript_every_table_shows_with_a_notice_and_its_solution(new_reader, language):
    reader = new_reader(java_script_enabled=False)
    page = reader.visit(f"{HOMES[language]}speed/")
    table = reader.table(FIRST, language)
    expect(table.card("6C")).to_be_visible()
    expect(table.root.get_by_text(TEXTS[language]["no_script"])).to_be_visible()
    expect(table.find(".ks-solution li").last).to_contain_text(table.scenario.file.solved[language])
    expect(table.control("hint")).to_be_hidden()
    expect(page.locator(".ks-solution:visible")).to_have_count(
        page.locator("[data-scenario]").count()
    )


def test_a_worker_that_dies_is_replaced_and_the_game_goes_on(reader):
    page = reader.page
    page.clock.install()
    reader.visit("")
    reader.wait_for_engine()
    table = reader.table(FIRST)
    table.play("play 6C 1")
    table.press("hint")  # Answered after every earlier call, so the worker is idle.
    [worker] = [worker for worker in page.workers if worker.url.endswith("engine/worker.js")]
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(close)")

    table.begin("play 5D 1")
    with page.expect_worker():
        page.clock.run_for(25_000)  # The page takes this long a silence for death.
    reader.wait_for_engine()
    table.settle()
    table.play("play KS 2")
    expect(table.root).to_have_attribute("data-state", "solved")
