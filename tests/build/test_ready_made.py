"""A ready-made assignment prepares a class for a game with real cards."""

import pytest

from cardrules.core.registry import SHIPPED
from kortskole.checks.checked import check
from kortskole.jobs.memo import Memo
from kortskole.site.tasks import ready_made
from tests.build.support import ANCHORS, LANGUAGES, LESSON, ROOT, sources_in


@pytest.fixture(scope="module")
def shipped():
    return check(sources_in(ROOT), Memo())


@pytest.mark.parametrize(
    ("game", "needed"),
    [
        ("speed", {"speed-deal-yours", "speed-deal-middle", "speed-stall-together"}),
        ("spit", {"spit-deal", "spit-stall-together", "spit-turn-alone"}),
        ("vandtia", {"vandtia-deal", "vandtia-take-the-pile", "vandtia-first-out"}),
        ("eights", {"eights-deal", "eights-name-diamonds", "eights-three-then-pass"}),
    ],
)
def test_it_has_what_real_cards_need(shipped, game, needed):
    assert needed <= set(ready_made(shipped, game))


@pytest.mark.parametrize("game", SHIPPED)
def test_it_keeps_the_order_of_the_page_and_stays_short(shipped, game):
    taught = [
        name for _, each in shipped.project.sections("en", game) for name in each.scenario_ids
    ]
    chosen = ready_made(shipped, game)
    assert chosen == sorted(set(chosen), key=taught.index)
    assert 12 <= len(chosen) <= 14


def test_a_late_task_that_carries_out_its_rule_goes_before_early_fillers(project):
    fillers = [f"filler-{number}" for number in range(5)]
    for name in fillers:
        project.write(f"tutorials/{name}.yml", LESSON.replace("one-rank", ANCHORS[0]))
    project.write(
        "tutorials/turn.yml", (ROOT / "tutorials/spit/spit-stall-together.yml").read_text("utf-8")
    )
    for language in LANGUAGES:
        page, first = f"docs/{language}/spit/index.md", f"{ANCHORS[0]}-1"
        project.edit(page, first, '", "'.join([first, *fillers]))
        project.edit(page, '"stall-1"', '"stall-1", "turn"')
    chosen = ready_made(check(sources_in(project.root), Memo()), "spit")
    room = 12 - len(ANCHORS) - 1
    assert set(chosen) == {*(f"{name}-1" for name in ANCHORS), "turn", *fillers[:room]}
