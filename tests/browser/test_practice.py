"""Rounds of Practice: what counts, what comes back, and what a link or a reload keeps."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS
from tests.browser.learner import Learner
from tests.browser.test_accessibility import violations
from tests.browser.test_sharing import CLIPBOARD, copied

EN = TEXTS["en"]
FITS = "speed.one-rank"


def rule_on_show(learner):
    assert learner.showing.startswith("practice-")
    return learner.root.get_attribute("data-rule")


def task_on_show(learner):
    return rule_on_show(learner), learner.find(".ks-task").inner_text(), learner.cards_in_sight()


def standing(reader, rule):
    return json.loads(reader.stored("learning"))["data"][rule.split(".")[0]]["rules"][rule]


def rules_of_the_round(reader):
    return [turn["rule"] for turn in reader.page.evaluate("history.state.round.turns")]


@pytest.mark.slow
def test_a_task_outlasts_a_reload_and_its_link_gives_a_friend_the_same(new_reader):
    reader = new_reader(permissions=CLIPBOARD)
    learner = Learner(reader, "vandtia/practice/")
    rule_on_show(learner)
    learner.work_it_out()
    learner.go()
    second = task_on_show(learner)
    reader.page.reload()
    assert task_on_show(learner) == second
    assert violations(reader.page) == []

    reader.page.get_by_role("button", name=EN["share"], exact=True).tap()
    link = copied(reader.page).removeprefix(reader.site)
    assert task_on_show(Learner(new_reader(), link)) == second


@pytest.mark.slow
def test_a_rule_missed_in_a_lesson_comes_first_and_again_on_a_later_day(reader):
    table = reader.sit_at("vandtia-hand-then-open")
    missed = table.play(f"play {table.faces('open-1')[0]}")["rule"]
    assert missed == "vandtia.open-cards"
    learner = Learner(reader, "vandtia/practice/?seed=3")
    assert rule_on_show(learner) == missed

    # Help with it brings it back within the round.
    learner.press("hint")
    assert rules_of_the_round(reader).count(missed) == 2
    assert standing(reader, missed)["points"] == 0

    reader.page.clock.set_system_time(datetime.now() + timedelta(days=1))
    reader.visit("vandtia/practice/")
    assert rule_on_show(learner) == missed


@pytest.mark.slow
def test_only_a_first_try_counts_and_a_reload_gives_no_second(reader):
    """The answer is found in one tab, with hints, and given in another."""
    known = {"stars": [], "seen": [], "met": [], "rules": {FITS: {"points": 5}}}
    reader.store("learning", json.dumps({"version": 1, "data": {"speed": known}}))
    learner = Learner(reader, f"speed/practice/?rule={FITS}&seed=1")
    while rule_on_show(learner) and not learner.find("[data-choice]").count():
        learner.work_it_out()
        learner.go()
    address = f"speed/practice/?rule={FITS}&seed={learner.showing.split('-')[1]}"
    right = learner.try_each_choice()
    wrong = 1 if right > 1 else 2

    def points_after(*choices, reloads=False):
        before = standing(reader, FITS)["points"]
        reader.visit("cards/")
        reader.visit(address)
        for choice in choices:
            rule_on_show(learner)
            learner.choose(choice)
            if reloads and not learner.is_solved:
                reader.page.reload()
        return standing(reader, FITS)["points"] - before

    assert points_after(right) > 0
    expect(learner.answer).to_have_attribute("data-star", "")
    assert points_after(wrong, right, reloads=True) < 0
    expect(learner.answer).not_to_have_attribute("data-star", "")


@pytest.mark.slow
def test_the_notice_of_a_links_rules_covers_no_task_and_leaves_with_the_first(reader):
    learner = Learner(reader, f"speed/practice/?rule={FITS}&seed=1&rules=speed.victory_call")
    assert rule_on_show(learner) == FITS
    notice = reader.page.locator(".ks-floating")
    box = notice.bounding_box()
    assert learner.find(".ks-task").bounding_box()["y"] >= box["y"] + box["height"] - 1
    learner.work_it_out()
    expect(notice).to_be_visible()
    learner.go()
    expect(notice).to_have_count(0)


@pytest.mark.slow
def test_tasks_are_set_under_the_readers_house_rules(reader):
    reader.context.add_init_script(
        """window.asked = [];
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (...message) {
          asked.push(JSON.stringify(message[0]).replaceAll("\\\\", ""));
          post.apply(this, message);
        };"""
    )
    reader.store("house-rules", json.dumps({"version": 1, "data": {"speed.same_rank": True}}))
    learner = Learner(reader, "speed/practice/?rule=same-rank")
    assert rule_on_show(learner) == "speed.same-rank"
    learner.work_it_out()
    # The search has a worker too.
    calls = [each for each in reader.page.evaluate("asked") if '"call":' in each]
    assert any('"practise"' in each for each in calls)
    assert any('"act"' in each for each in calls)
    assert [each for each in calls if '"same_rank":true' not in each] == []


@pytest.mark.slow
def test_the_map_leads_to_one_rule_and_back_leads_to_the_round_that_was_left(reader):
    learner = Learner(reader, "nb/spit/practice/?rule=<b>x&seed=abc")
    first = task_on_show(learner)
    expect(reader.page.locator(".ks-notices")).to_contain_text("<b>x")
    expect(reader.page.locator(".ks-notices")).to_contain_text("seed=abc")
    reader.page.locator(".ks-notices .ks-share-close").first.tap()
    showing = learner.showing
    learner.hand.tap("[data-control=map]")
    assert violations(reader.page) == []
    learner.follow(reader.page.locator('[data-meter="spit.slap"]'))
    assert set(rules_of_the_round(reader)) == {rule_on_show(learner)} == {"spit.slap"}
    reader.page.go_back()
    learner.wait_for(showing)
    assert task_on_show(learner) == first
