"""A rule page follows the reader's house rules, in its prose and at its tables."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("eights/?rules=eights.draw_limit:off#draw", "There is no limit"),
        ("eights/?rules=eights.draw_limit:1#pass", "at most one card"),
        ("vandtia/?rules=vandtia.lower:9#equal-or-higher", "After a nine"),
        ("vandtia/?rules=vandtia.free_chance,vandtia.free_pickup#chance", "or take the pile"),
    ],
)
def test_the_note_is_right_under_the_heading(onlooker, address, words):
    note = onlooker.visit(address).locator(f"#{address.partition('#')[2]} + .ks-in-force")
    expect(note).to_contain_text(words, use_inner_text=True)


@pytest.mark.uncached
def test_a_table_is_laid_out_anew_for_a_rule_that_adds_to_the_felt(reader):
    reader.visit("vandtia/?rules=vandtia.see_through:8#see-through")
    table = reader.table("vandtia-see-through", see_through=8)
    expect(table.find('[data-zone="hand-1"] [data-card="8H"]')).to_be_visible()
    table.settle()
    table.show()
    table.play("play 8H")
    expect(table.root).to_have_attribute("data-state", "solved")
