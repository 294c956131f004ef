"""A pupil's assignment and result card, and the teacher's overview."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS
from tests.browser.hand import Hand
from tests.browser.learner import Learner
from tests.browser.reader import DESKTOP
from tests.browser.school import TABLET, hand_in, links_of_a_class, made_table, outcomes, paste
from tests.browser.test_accessibility import violations
from tests.browser.test_classroom import BLOCK_STORAGE
from tests.browser.test_sharing import scanned
from tests.sampling import EXTRA

EN, NB = TEXTS["en"], TEXTS["nb"]
THREE = "assignment/?tasks=speed-count-points,speed-ace-bridge,speed-which-fit&rules=usual"
PUPILS = "tr[data-pupil] th"


def marks(page):
    return page.locator(".ks-dots i").evaluate_all("all => all.map((i) => i.dataset.status)")


def double_tap(page, selector):
    point = Hand(page, touch=True).aim(selector)
    page.touchscreen.tap(*point)
    page.wait_for_timeout(100)
    page.touchscreen.tap(*point)


def choose(page, label):
    page.locator("dialog").get_by_role("button", name=label, exact=True).click()


@pytest.mark.slow
def test_a_teacher_makes_a_task_assigns_it_and_finds_the_rule_that_two_pupils_missed(new_reader):
    teacher = new_reader(TABLET, locale="nb-NO")
    page, taps = teacher.visit("nb/speed/play/?seed=4"), []

    def tap(selector):
        taps.append(selector)
        page.locator(selector).tap(timeout=90_000)

    tap(".ks-setup [type=submit]")
    tap("[data-make]")
    tap("[data-ask=fits]")
    tap("[name=task]")
    page.keyboard.insert_text("Hvilke kort passer, 4B?")
    taught = page.locator("[name=teaches]").input_value()
    tap("[data-job=next]")
    expect(page.locator("[name=link]")).to_have_value(re.compile("/nb/task/#"))
    assert len(taps) <= 12

    teacher.spare_the_engine()
    tap("[data-way=assign]")
    expect(page.locator("[name=own]")).to_be_checked()
    tap("[data-practice-of=speed] summary")
    tap("[name=practice][value='speed.ace']")
    page.locator("[name=title]").fill("4B på Åsen")
    link = page.locator("[name=link]").input_value()

    pupils = {name: new_reader(TABLET, locale="nb-NO") for name in ("Åse", "Bo", "07")}
    for pupil in pupils.values():
        pupil.visit(link.removeprefix(pupil.site))
    cards, dealt = {}, set()
    for name, pupil in pupils.items():
        table = made_table(pupil, "own-task", "nb")
        expect(table.find(".ks-task-text")).to_have_text("Hvilke kort passer, 4B?")
        table.solve()
        for _ in range(2):
            pupil.page.locator("[data-skip]").tap()
            table = made_table(pupil, "practice-task", "nb")
            dealt.add(table.find(".ks-felt").inner_html())
            if name == "Bo":
                table.press("hint")
            if name != "07":
                table.solve()
        pupil.page.locator("[data-skip]").tap()
        due = {"Åse": "first", "Bo": "helped", "07": "missed"}[name]
        assert outcomes(pupil.page) == {taught: "first", "speed.ace": due}
        cards[name] = hand_in(pupil.page, name)
    assert len(dealt) == 6

    asked = []
    teacher.context.on("request", lambda request: asked.append(request.url))
    page.goto(scanned(pupils["Åse"].page))
    expect(page.locator("[data-news]")).to_have_text(NB["class_one_new"].format(name="Åse"))
    paste(page, "Hei!\n" + "\n".join(f"Fra {name}: {card}." for name, card in cards.items()))
    expect(page.locator(PUPILS)).to_have_text(["07", "Bo", "Åse"])
    expect(page.locator("#overview")).to_have_text("4B på Åsen")
    expect(page.locator("[data-missed]")).to_have_attribute("data-missed", "speed.ace")
    expect(page.locator(".ks-class-verdict")).to_contain_text("2 av 3 bommet.")
    assert asked
    assert not [url for url in asked if "card=" in url.partition("#")[0]]

    page.get_by_role("link", name=NB["class_follow_up"]).tap()
    expect(page.locator("[name=practice]:checked")).to_have_value("speed.ace")
    expect(page.locator("[name=title]")).to_have_value("Oppfølging: 4B på Åsen")


def test_a_double_tap_or_a_held_key_is_one_step(onlooker):
    page = onlooker.visit(THREE)
    # So that no slow machine can make two taps of a double one.
    page.clock.install()
    expect(page.locator("[data-scenario]")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    double_tap(page, "[data-skip]")
    for _ in range(2):
        page.locator("[data-skip]").press("Enter")
    assert marks(page) == ["skipped", "open", "open"]
    page.clock.run_for(1000)
    page.locator("[data-skip]").press("Enter")
    assert marks(page) == ["skipped", "skipped", "open"]


@pytest.mark.slow
def test_wrong_answers_show_on_a_card_half_way_and_the_next_pupil_starts_clean(reader):
    page = reader.visit(THREE)
    table = reader.table("speed-count-points")
    right = next(table.solution())
    table.play(*(each for each in ("choose 1", "choose 2", "choose 3") if each != right))
    page.reload()
    table.play(right)
    double_tap(page, "[data-control=next]")
    reader.table("speed-ace-bridge").solve()
    page.locator("[data-show-result]").tap()
    due = {"speed.points": "helped", "speed.ace": "first", "speed.one-rank": "ahead"}
    assert outcomes(page) == due
    expect(page.locator(".ks-result-card ol li").first).to_contain_text("2 wrong tries")
    first = hand_in(page, "Ada <i>")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert violations(page) == []
    page.locator("[data-go-on]").tap()
    page.locator("[data-skip]").tap()
    expect(page.locator("[name=card]")).not_to_have_value(first)
    later = page.locator("[name=card]").input_value()

    reader.spare_the_engine()
    page.reload()
    expect(page.locator("[data-whose]")).to_contain_text("Ada <i> worked on this on")
    assert len(json.loads(reader.stored("progress"))["data"]) == 2
    page.locator("[data-resumed] [data-afresh]").tap()
    double_tap(page, "dialog [value=afresh]")
    expect(table.root).to_be_visible()
    for record in ("progress", "learning", "assignments", "assignment-pupils"):
        assert not json.loads(reader.stored(record))["data"], record
    page.locator("[data-show-result]").tap()
    namesake = hand_in(page, "Ada <i>")

    paste(reader.visit("nb/teachers/class/"), f"{later} {first} {namesake} {later}")
    expect(page.locator(PUPILS)).to_have_text(["Ada <i> (1)", "Ada <i> (2)"])


def test_the_overview_takes_cards_in_two_tabs_and_exports_saves_and_deletes_them(new_reader):
    teacher = new_reader(DESKTOP)
    page = teacher.visit("nb/teachers/class/")
    links = links_of_a_class(page, 4)
    other = teacher.context.new_page()
    other.goto(links[3].replace("/nb/", "/"))
    expect(page.locator(PUPILS)).to_have_text(["Åse 4"])
    assert "#" not in other.evaluate("location.href")
    paste(page, "\n".join([links[0], links[1][:-30], links[2]]))
    fault = NB["class_line"].format(line=2, fault=NB["class_cut"])
    expect(page.locator("[data-faults]")).to_have_text(fault)
    expect(other.locator(PUPILS)).to_have_text(["Åse 1", "Åse 3", "Åse 4"])
    projector = page.get_by_role("link", name=NB["class_project"]).get_attribute("href")
    assert re.search(r"/nb/projector/\?practice=vandtia.*&rules=vandtia.sevens_reset$", projector)
    assert violations(page) == []

    def downloaded(job):
        with page.expect_download() as download:
            page.locator(f"[data-job={job}]").first.click()
        return download.value.path()

    table = downloaded("csv").read_bytes().decode()
    rows = list(csv.reader(table.removeprefix("\ufeff").splitlines(), delimiter=";"))
    assert table[0] == "\ufeff"
    assert [row[0] for row in rows] == ["Elev", "Åse 1", "Åse 3", "Åse 4"]
    assert {len(row) for row in rows} == {17}

    expect(page.locator(".ks-class-unfiled")).to_be_visible()
    file = downloaded("save")
    expect(page.locator(".ks-class-unfiled")).to_be_hidden()
    page.locator("[data-job=delete]").click()
    choose(page, NB["class_delete_all"])
    expect(other.locator(".ks-class-empty")).to_be_visible()
    assert "Åse" not in teacher.stored("class")
    page.locator("[name=file]").set_input_files(file)
    page.get_by_role("button", name=NB["class_remove"].format(name="Åse 3")).click()
    choose(page, NB["class_remove_short"])
    expect(other.locator(PUPILS)).to_have_text(["Åse 1", "Åse 4"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trouble", "script"),
    [
        ("blocked", BLOCK_STORAGE),
        ("full", "Storage.prototype.setItem = (key) => { if (/class/.test(key)) throw Error(); }"),
    ],
    ids=["blocked", "full"],
)
def test_a_card_that_cannot_be_kept_is_shown_with_a_warning(reader, trouble, script):
    reader.context.add_init_script(script)
    page = reader.visit("teachers/class/")
    page.goto(*links_of_a_class(page, 1))
    expect(page.locator("[data-trouble]")).to_have_text(EN[f"class_storage_{trouble}"])
    page.reload()
    expect(page.locator(PUPILS)).to_have_text(["Åse 1"])


@EXTRA
def test_a_first_game_is_played_to_its_end_under_the_assignments_rules(reader):
    address = "assignment/?first=speed&practice=speed.ace&rules=speed.same_rank"
    game = Learner(reader, address, ".ks-boards > .ks-match")
    expect(game.root).to_be_visible(timeout=90_000)
    game.step()
    reader.page.reload()
    expect(game.root).to_be_visible(timeout=90_000)
    expect(reader.page.locator("[data-resumed]")).to_be_visible()
    saved = "Object.entries(localStorage).filter(([key]) => key.includes('game.'))"
    [(key, text)] = reader.page.evaluate(saved)
    assert key.startswith("kortskole.assignment-game.")
    assert json.loads(text)["data"]["game"]["setup"]["rules"] == {"same_rank": True}
    game.work_it_out()
    game.control("next").tap()
    assert marks(reader.page) == ["solved", "open", "open"]
    reader.page.locator("[data-afresh]:visible").tap()
    choose(reader.page, EN["kit_afresh"])
    expect(game.root).to_have_attribute("data-state", "playing")


@EXTRA
def test_the_form_keeps_its_ticks_while_a_task_is_made_and_takes_a_pasted_one(new_reader):
    teacher = new_reader(DESKTOP)
    page = teacher.visit("teachers/assign/?practice=spit.slap&first=spit&title=4B")
    expect(page.locator("[data-tasks-of=spit] [name=first]")).to_be_visible()
    page.locator("[data-make]").click()
    page.locator("[data-new=speed]").click()
    for selector in ("[data-job=next]", "[data-ask=fits]", "[data-step=words] [data-job=next]"):
        page.locator(selector).click(timeout=90_000)
    task = page.locator("[name=link]").input_value()
    page.locator("[data-way=assign]").click()
    expect(page.locator("[data-summary]")).to_contain_text("4 tasks")
    page.locator(".ks-language:visible").click()
    expect(page.locator("[name=link]")).to_have_value(re.compile("/nb/.*title=4B.*#task=1"))

    colleague = new_reader(DESKTOP)
    page = colleague.visit("teachers/assign/")
    page.locator("[name=pasted]").fill(task[:-20])
    expect(page.locator("[data-own-fault]")).to_have_text(EN["task_link_cut"])
    page.locator("[name=pasted]").fill(f"Try {task}.")
    expect(page.locator("[data-own-tasks] .ks-senders")).to_be_visible(timeout=90_000)
    assert page.locator("[name=link]").input_value().endswith(f"#task={task.partition('#')[2]}")


@EXTRA
def test_practice_and_handing_in_need_no_network(new_reader):
    reader = new_reader(service_workers="allow")
    reader.visit("teachers/class/")
    reader.save_for_offline()
    reader.context.set_offline(True)
    reader.foresee("ERR_INTERNET_DISCONNECTED|ERR_FAILED")
    # When any card may be the last, the first rule has nothing to ask.
    page = reader.visit(
        "assignment/?practice=vandtia.last-card,vandtia.ten&rules=finish_on_special"
    )
    for _ in range(2):
        made_table(reader, "practice-task").solve()
        page.locator("[data-skip]").tap()
    assert outcomes(page) == {"vandtia.ten": "first"}
    page.goto(hand_in(page, "7"))
    expect(page.locator(PUPILS)).to_have_text(["7"])
