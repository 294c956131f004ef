"""A pupil at an assignment, and cards for a teacher to take in."""

from types import SimpleNamespace

from playwright.sync_api import Page, expect

from cardrules.core.fields import Field
from cardrules.tutor.reading import read_lesson
from tests.browser.reader import PATIENCE, Reader
from tests.browser.table import Table
from tests.ours import OURS

TABLET = {"viewport": {"width": 810, "height": 1080}, "has_touch": True, "is_mobile": True}
_LOAD = """const folder = document.querySelector("script[type=module]").src;
  const load = (name) => import(new URL(name, folder));"""
# No file has these tasks, so the page is asked for the lesson of the one that is due.
_OPENING = f"""async () => {{
  {_LOAD}
  const {{ keyOf, readPlan }} = await load("assignment/plan.js");
  const {{ seedFor, stepsOf }} = await load("assignment/steps.js");
  const {{ plan }} = readPlan(location.href);
  const record = new (await load("assignment/record.js")).AssignmentRecord(keyOf(plan));
  const {{ steps }} = await stepsOf(plan);
  const {{ id, game, rule, payload }} = steps.find((step) => record.of(step.id).status === "open");
  if (payload) return (await (await load("task/own.js")).ownTask(payload)).opening;
  const {{ taskFor }} = await load("practice/tasks.js");
  return {{ game, ...(await taskFor(game, rule, seedFor(record.pupil.id, id))) }};
}}"""
_LINKS = f"""async ({{ count, rules }}) => {{
  {_LOAD}
  const {{ cardLink }} = await load("class/links.js");
  const {{ syllabus }} = await load("assignment/syllabus.js");
  const asked = syllabus.rules.filter(({{ id }}) => id.startsWith("vandtia.")).slice(0, rules);
  const tallies = [[2, 0, 0, 0], [1, 1, 0, 0], [2, 0, 0, 0], [1, 0, 1, 0], [0, 0, 0, 2]];
  const card = (number) => ({{
    assignment: "friday0000", title: "4B på Åsen", house: "vandtia.sevens_reset",
    pupil: `${{number}}`.padStart(10, "0"), name: `Åse ${{number}}`, day: 20817, edition: 1,
    tasks: [rules, 2 * rules], games: [number % 2, 1],
    rules: asked.map(({{ id }}, at) => [id, tallies[at === 1 ? 3 : (number * at + number) % 5]]),
  }});
  const page = new URL(location.pathname, location.href);
  return Promise.all(Array.from({{ length: count }}, (_, at) => cardLink(page, card(at + 1))));
}}"""


def links_of_a_class(page: Page, count: int, rules: int = 12) -> list[str]:
    """Made at the teacher's page. Every pupil has missed the second of Vändtia's rules."""
    return page.evaluate(_LINKS, {"count": count, "rules": rules})


def made_table(pupil: Reader, name: str, language: str = "en") -> Table:
    """The `own-task` or `practice-task` that comes on stage."""
    table = pupil.page.locator(f"[data-scenario={name}][data-state=playing]")
    expect(table).to_be_visible(timeout=3 * PATIENCE)
    opening = pupil.page.evaluate(_OPENING)
    source, rules = Field(opening["lesson"]), Field(opening["rules"])
    lesson = read_lesson(OURS.games[opening["game"]], source, rules, OURS.texts.catalogue(language))
    scenario = SimpleNamespace(id=name, lesson=lambda *_: lesson)
    return Table(pupil.page, scenario, language, {}, pupil.has_touch)


def outcomes(page: Page) -> dict[str, str]:
    """By rule, on the result card."""
    expect(page.locator(".ks-result-card")).to_be_visible()
    pairs = "(all) => all.map(({ dataset }) => [dataset.result, dataset.outcome])"
    return dict(page.locator("[data-result]").evaluate_all(pairs))


def hand_in(page: Page, name: str) -> str:
    """Gives the card's link."""
    page.locator("[name=pupil]").fill(name)
    expect(page.locator(".ks-hand-in .ks-qr")).to_be_visible()
    return page.locator("[name=card]").input_value()


def paste(page: Page, text: str) -> None:
    page.locator("[name=links]").fill(text)
    page.locator("[data-job=take]").click()
