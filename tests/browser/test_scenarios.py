"""Every scenario in tutorials/, played on a phone: wrong moves first."""

from collections.abc import Iterator

import pytest

from cardrules.core.fields import Field
from tests.browser.contents import TEXTS, page_of, rule_address, scenario, scenario_names
from tests.browser.reader import PHONE, Reader
from tests.browser.sight import misfits
from tests.browser.table import Table
from tests.sampling import sampled

SHOWN = """root => {
  const answer = root.querySelector("[role=status]");
  const words = answer.querySelector("p")?.cloneNode(true);
  for (const extra of words?.querySelectorAll("a, .ks-unseen") ?? []) extra.remove();
  return {
    state: root.dataset.state,
    task: root.querySelector(".ks-task-text").textContent,
    kind: answer.dataset.answer,
    text: words?.textContent.trim(),
    link: answer.querySelector("a")?.href,
  };
}"""
MEASURED = """root => {
  const box = (selector) => root.querySelector(selector).getBoundingClientRect();
  const header = document.querySelector(".md-header").getBoundingClientRect();
  const { top } = root.getBoundingClientRect();
  const live = [...root.querySelectorAll("button.ks-card:not([aria-disabled])")];
  const parts = [...root.querySelectorAll(".ks-task, .ks-response, .ks-controls, .ks-control")];
  return {
    height: header.height + box(".ks-response").bottom - top,
    width: document.documentElement.scrollWidth,
    overflowing: parts.filter((p) => p.scrollWidth > p.clientWidth).map((p) => p.textContent),
    buttonsAt: Math.round(box(".ks-controls").top - top),
    smallestCard: Math.min(...live.map((card) => card.offsetWidth)),
    answer: root.querySelector("[role=status]").textContent,
  };
}"""


def sample() -> list[str]:
    """From each game's pages and the questions: the first scenario of each kind, of each thing
    that a prediction asks, with steps and without, and with an opponent who acts and without."""
    firsts = {}
    for name in scenario_names():
        kind, source = scenario(name).kind, scenario(name).source("en")
        traits = (bool(source.get(trait)) for trait in ("steps", "opponent"))
        sort = (page_of(name).partition("/")[0], kind, source.get("ask"), *traits)
        firsts.setdefault(sort, name)
    return list(firsts.values())


@pytest.mark.slow
@pytest.mark.uncached
@pytest.mark.parametrize("name", sample())
def test_in_english_mistakes_are_refused_and_the_scenario_is_solved(phone, name):
    table = phone.sit_at(name, "en")
    for due, shown in play_through(phone, table, "en"):
        assert shown == due
    assert table.root.get_attribute("data-state") == "solved"
    assert table.control("next").is_visible()


@pytest.mark.parametrize("name", sampled(scenario_names(), 3, rest=pytest.mark.slow))
def test_in_norwegian_every_scenario_is_solved_and_always_fits_a_phone(phone, name):
    table = phone.sit_at(name, "nb")
    sizes = [table.read(MEASURED)]
    for due, shown in play_through(phone, table, "nb"):
        assert shown == due
        sizes.append(table.read(MEASURED))
        table.show()
        assert misfits(phone.page, name) == []
    assert table.root.get_attribute("data-state") == "solved"
    assert table.control("next").text_content() == TEXTS["nb"]["next"]

    for size in sizes:
        assert size["height"] <= PHONE["viewport"]["height"], size["answer"]
        assert size["width"] <= PHONE["viewport"]["width"], size["answer"]
        assert size["overflowing"] == []
        assert size["buttonsAt"] == sizes[0]["buttonsAt"], size["answer"]
        assert size["smallestCard"] >= 44


def play_through(reader: Reader, table: Table, language: str) -> Iterator[tuple[dict, dict]]:
    """After each wrong move, and each move of the solution: what is due, and what is shown."""

    def compared(answer: dict) -> tuple[dict, dict]:
        due = {
            "state": "solved" if table.scene.solved else "playing",
            "task": table.scene.task,
            "kind": answer["kind"],
            "text": answer["text"],
            "link": answer["rule"] and reader.site + rule_address(answer["rule"], language),
        }
        return due, table.read(SHOWN)

    for first, wrong, rule in mistakes(table):
        answer = table.play(*first, wrong)
        yield compared({**answer, "kind": "refused", "rule": rule})
        if first:
            table.restart()
    for action in table.solution():
        yield compared(table.play(action))


def mistakes(table: Table) -> Iterator[tuple[list[str], str, str]]:
    """The moves to make first, the wrong move, and the rule that should refuse it."""
    written, lesson = table.scenario.written, table.lesson
    if written.kind == "play":
        for mistake in written.field["mistakes"].items():
            first = [move.text() for move in mistake["after"].one_or_more()]
            yield first, mistake["try"].text(), mistake["refused"].word()
    elif written.kind != "example":
        choices = [f"choose {number + 1}" for number in range(len(table.scene.choices))]
        for action in choices or ["check"]:
            answer = lesson.act(lesson.opening(), Field(action)).answer
            if answer.kind == "refused":
                yield [], action, answer.rule
