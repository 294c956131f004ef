"""Reading aloud. Headless Chromium has no voices, so the tests bring some that only take notes."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.contents import TEXTS
from tests.browser.learner import Learner
from tests.browser.test_accessibility import violations

EN, NB = TEXTS["en"], TEXTS["nb"]
BUTTON = "[data-speak]"
ENGLISH = {"lang": "en-GB", "localService": True}
NORWEGIAN = {"lang": "no_NO", "localService": True}
FAR_AWAY = {"lang": "nb-NO", "localService": False, "default": True}
_VOICES = """((voices) => {
  Object.assign(window, { voices, said: [] });
  window.SpeechSynthesisUtterance = class {
    constructor(text) { this.text = text; }
  };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => window.voices,
    cancel() {},
    speak(utterance) {
      said.push([utterance.text, utterance.voice.lang]);
      queueMicrotask(() => utterance.onend());
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
})"""


def give_voices(reader, *voices):
    reader.context.add_init_script(f"{_VOICES}({json.dumps(voices)})")


def heard(page, lang):
    """Since it was last asked."""
    said = page.evaluate("said.splice(0)")
    assert {each for _, each in said} <= {lang}
    return " ".join(text for text, _ in said)


def test_nothing_is_read_until_the_button_is_pressed_and_cards_are_words(reader):
    give_voices(reader, ENGLISH, FAR_AWAY, NORWEGIAN)
    learner, page = Learner(reader, "nb/vandtia/learn/"), reader.page
    learner.go()
    expect(page.locator(BUTTON)).to_have_attribute("aria-pressed", "false")
    assert heard(page, "no_NO") == ""

    page.get_by_role("button", name=NB["read_aloud"]).tap()
    task = heard(page, "no_NO")
    assert "høyere enn kløver seks" in task
    assert learner.find(".ks-invitation").inner_text() in task
    learner.step()
    answer = heard(page, "no_NO")
    assert "Du legger hjerter åtte" in answer
    assert not re.search("[♠♥♦♣]", task + answer)

    page.locator(BUTTON).tap()
    learner.step()
    assert heard(page, "no_NO") == ""


@pytest.mark.slow
def test_the_coach_is_read_and_the_choice_lasts_for_the_tab(reader):
    give_voices(reader, ENGLISH)
    learner, page = Learner(reader, "vandtia/learn/"), reader.page
    page.locator(BUTTON).tap()
    assert learner.find("h2").inner_text() in heard(page, "en-GB")
    reader.visit("vandtia/learn/?at=game")
    assert learner.showing == "first-game"
    heard(page, "en-GB")
    learner.step()
    assert learner.find(".ks-task-text").inner_text() in heard(page, "en-GB")


@pytest.mark.slow
@pytest.mark.parametrize(
    "address", ["speed/?scenario=speed-first-round", "assignment/?tasks=speed-first-round"]
)
def test_a_task_on_another_page_is_read_alone(onlooker, address):
    give_voices(onlooker, ENGLISH)
    page = onlooker.visit(address)
    table = onlooker.table("speed-first-round")
    expect(table.root).to_be_visible()
    page.locator(f"{table.selector} {BUTTON}, .ks-assignment-bar {BUTTON}").tap()
    said = [text for text, _ in page.evaluate("said")]
    assert "six of clubs" in said[0]
    assert said[1:] == [table.find(".ks-invitation").inner_text()]
    assert violations(page, table.selector) == []


@pytest.mark.slow
def test_the_button_is_offered_only_once_there_is_a_local_voice_for_the_language(onlooker):
    give_voices(onlooker, ENGLISH, FAR_AWAY)
    learner, page = Learner(onlooker, "nb/speed/learn/"), onlooker.page
    assert (learner.showing, page.locator(BUTTON).count()) == ("aim", 0)
    for _ in range(2):
        page.evaluate("(voice) => voices.push(voice)", NORWEGIAN)
        page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
        expect(page.locator(BUTTON)).to_have_count(1)
