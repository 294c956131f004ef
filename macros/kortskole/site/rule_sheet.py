"""The sentences of a game's rule sheet, each with the house rules under which it is true.

A rule's line is the catalogue's, unless `messages/<language>/sheet.yml` words it in parts.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from cardrules.core.house_rules import Setting, setting_of, settings_by_word, values_of
from cardrules.core.wording import Wording, anchor
from kortskole.site.sentences import Sentence, Sentences


def sheet_lines(sentences: Sentences) -> list[list[Sentence]]:
    """A line for each rule, and then one for each switch that no rule has spoken of."""
    lines = [list(sheet_line(sentences, rule)) for rule in sentences.game.rules]
    spoken_of = {each.switch for line in lines for sentence in line for each in sentence.when}
    for name, values in values_of(sentences.game.house_rules).items():
        if name not in spoken_of:
            lines.append([s for value in values for s in sentences.setting(Setting(name, value))])
    return [line for line in lines if line]


def sheet_line(sentences: Sentences, rule: str) -> Iterator[Sentence]:
    game = sentences.game
    prefix, meant = f"sheet.{game.name}.{anchor(rule)}.", settings_by_word(game.house_rules)
    catalogue = sentences.catalogue.items()
    parts = {key.removeprefix(prefix): text for key, text in catalogue if key.startswith(prefix)}

    usual = sentences.usual
    named = (each for key in parts for word in key.split() for each in meant.get(word, ()))
    with_a_part = {each.switch for each in named if each != setting_of(usual, each.switch)}

    def say(text: str, when: tuple[Setting, ...], wording: Wording) -> str:
        switch = " ".join(map(wording.setting, when))
        # What a part of its own says of a house rule, the rule's sentence need not say too.
        if wording.house and (told := with_a_part - {each.switch for each in when}):
            house = replace(wording.house, **{name: getattr(usual, name) for name in told})
            wording = replace(wording, house=house)
        return text.format(rule=wording.rule(rule), switch=switch)

    for condition, text in (parts or {"always": "{rule}"}).items():
        words = (word for word in condition.split() if word != "always")
        for when in product(*(meant[word] for word in words)) if text else ():
            yield from sentences.each(partial(say, text, when), when)
