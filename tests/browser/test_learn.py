"""Learn keeps the reader's place, wherever they come from and whatever they press."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS
from tests.browser.learner import Learner
from tests.browser.server import Host
from tests.browser.sight import SCREENS
from tests.browser.test_accessibility import violations
from tests.browser.test_progress import BLOCK_STORAGE
from tests.browser.test_sharing import CLIPBOARD, copied

EN = TEXTS["en"]
FIRST, SECOND, THIRD = "vandtia-climb", "vandtia-two-resets", "vandtia-ten-burns"


def learnt(reader, game="vandtia"):
    return json.loads(reader.stored("learning"))["data"][game]


@pytest.mark.uncached
def test_back_forward_reload_and_a_shared_link_keep_the_place(new_reader):
    reader = new_reader(permissions=CLIPBOARD)
    reader.spare_the_engine()
    learner, page = Learner(reader, "vandtia/learn/"), reader.page
    assert (learner.showing, learner.go()) == ("aim", FIRST)
    learner.go_by_the_map(THIRD)
    page.go_back()
    learner.wait_for(FIRST)
    page.go_forward()
    learner.wait_for(THIRD)
    page.reload()
    assert learner.showing == THIRD

    page.get_by_role("button", name=EN["share"], exact=True).tap()
    link = copied(page)
    friend = new_reader()
    friend.spare_the_engine()
    assert Learner(friend, link.removeprefix(reader.site)).showing == THIRD


@pytest.mark.uncached
@pytest.mark.slow
def test_the_home_table_leads_on_into_learn_and_home_then_says_go_on(reader):
    home = reader.sit_at("speed-first-round")
    learner = Learner(reader, "", home.selector)
    home.solve()
    assert learner.go() == "aim"
    second = learner.go()
    assert (reader.path, second != home.scenario.id) == ("speed/learn/", True)
    expect(learner.find("[data-action=call]")).to_be_hidden()

    welcome = reader.visit("").locator(".ks-go-on")
    expect(welcome).to_contain_text("1 of ")
    expect(reader.page.locator(".ks-finger")).to_have_count(0)
    assert learner.follow(welcome.get_by_role("link", name=EN["go_on"])) == second


def test_only_a_clean_solution_gets_a_star_and_a_mistake_is_noted_for_practice(reader):
    learner = Learner(reader, f"vandtia/learn/?scenario={SECOND}")
    reader.table(SECOND).solve()
    expect(learner.answer).to_have_attribute("data-star", "")
    assert learner.go() == THIRD
    table = reader.table(THIRD)
    table.play("play 4C")
    table.solve()
    expect(learner.answer).not_to_have_attribute("data-star", "")
    assert learnt(reader)["stars"] == [SECOND]
    assert "missed" in learnt(reader)["rules"]["vandtia.equal-or-higher"]
    marks = reader.page.locator(".ks-way > i").evaluate_all(
        "(all) => all.map((i) => i.dataset.mark)"
    )
    assert marks[:5] == ["ahead", "ahead", "star", "done", "ahead"]


@pytest.mark.slow
def test_a_hint_costs_the_star(reader):
    learner, table = Learner(reader, f"vandtia/learn/?scenario={SECOND}"), reader.table(SECOND)
    table.press("hint")
    table.solve()
    assert learner.is_solved
    assert learnt(reader)["stars"] == []


@pytest.mark.slow
def test_a_double_tap_on_next_goes_one_step(new_reader):
    reader = new_reader(reduced_motion="no-preference")
    learner = Learner(reader, "vandtia/learn/?at=summary")
    assert learner.showing == "summary"
    spot = learner.hand.aim(f"{learner.selector} [data-control=next]")
    reader.page.mouse.dblclick(*spot, delay=40)
    assert learner.showing == "vandtia-deal"
    learner.settle()
    expect(learner.answer).to_be_empty()


@pytest.mark.slow
def test_a_reader_who_is_new_to_cards_meets_them_and_is_led_back(reader):
    learner = Learner(reader, "nb/spit/learn/")
    shown = [learner.go("cards")]
    while shown[-1].startswith("cards."):
        learner.work_it_out()
        assert learner.out_of_sight() == []
        shown.append(learner.go())
    assert shown == ["cards.names", "cards.order", "cards.suits", "spit-up-or-down"]


@pytest.mark.slow
def test_the_first_game_outlasts_a_reload_and_is_the_same_in_a_second_tab(reader):
    learner = Learner(reader, "vandtia/learn/?at=game")
    assert learner.showing == "first-game"
    for _ in range(3):
        learner.step()
    learner.wait_for_my_turn()
    cards = learner.cards_in_sight()
    reader.page.reload()
    assert (learner.showing, learner.cards_in_sight()) == ("first-game", cards)
    assert reader.stored("game.vandtia") is None

    learner.press("restart")
    back = reader.page.get_by_role("dialog").get_by_role("button", name=EN["game_go_on"])
    assert (learner.follow(back), learner.cards_in_sight()) == ("first-game", cards)
    first_tab, reader.page = reader.page, reader.context.new_page()
    first_tab.close()
    other = Learner(reader, "vandtia/learn/?at=game")
    assert (other.showing, other.cards_in_sight()) == ("first-game", cards)


@pytest.mark.slow
def test_with_storage_blocked_the_way_still_leads_on(reader):
    reader.context.add_init_script(BLOCK_STORAGE)
    learner = Learner(reader, "vandtia/learn/")
    for task in (FIRST, SECOND, THIRD):
        assert learner.go() == task
        learner.work_it_out()
    assert learner.go() == "first-game"
    dealt = learner.cards_in_sight()
    learner.step()
    assert learner.cards_in_sight() != dealt


@pytest.mark.slow
def test_learn_keeps_to_the_usual_rules_and_says_so(reader):
    reader.store("house-rules", json.dumps({"version": 1, "data": {"speed.same_rank": True}}))
    Learner(reader, "speed/learn/?at=game").wait_for("first-game")
    expect(reader.page.get_by_text(EN["learn_usual_rules"])).to_be_visible()
    rules = json.loads(reader.stored("first-game.speed"))["data"]["game"]["setup"]["rules"]
    assert not rules.get("same_rank")


@pytest.mark.slow
def test_a_link_to_no_step_says_so_and_one_to_another_task_finds_its_page(onlooker):
    assert Learner(onlooker, "spit/learn/?scenario=<b>gone").showing == "aim"
    expect(onlooker.page.locator(".ks-notices")).to_contain_text("<b>gone")
    page = onlooker.visit("vandtia/learn/?scenario=vandtia-big-hand")
    expect(page).to_have_url(f"{onlooker.site}vandtia/?scenario=vandtia-big-hand")


@pytest.mark.slow
def test_a_first_game_that_cannot_be_loaded_can_be_tried_again(visit_host):
    host = Host(breaks_off={".wasm": float("inf")})
    reader = visit_host(host)
    reader.foresee(r"\.wasm|WebAssembly|wasm|fetch|network")
    learner = Learner(reader, "speed/learn/?at=game")
    assert learner.showing == "failed"
    expect(learner.control("go")).to_have_text(EN["learn_skip"])
    host.breaks_off.clear()
    assert learner.go("retry") == "first-game"


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "scheme"), [("360x640", "dark"), ("640x360", "light")])
def test_every_kind_of_screen_is_accessible_and_in_sight(new_reader, screen, scheme):
    reader = new_reader(SCREENS[screen], color_scheme=scheme)
    learner = Learner(reader, "nb/vandtia/learn/")
    for step in (FIRST, "game", "summary", "finish", "aim"):
        reader.page.evaluate("(at) => history.pushState(null, '', `?at=${at}`)", step)
        reader.page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
        learner.wait_for("first-game" if step == "game" else step)
        assert (violations(reader.page), learner.out_of_sight()) == ([], []), step
    learner.hand.tap("[data-control=map]")
    expect(reader.page.locator(".ks-map")).to_be_visible()
    assert violations(reader.page) == []
