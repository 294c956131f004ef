"""Prose that the reader's house rules overturn has a note with what holds."""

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
