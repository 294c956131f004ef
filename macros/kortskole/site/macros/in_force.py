"""Marking the prose that a reader's house rules overturn, with what holds in its place."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from cardrules.core.house_rules import other_settings, turned
from cardrules.core.wording import anchor
from kortskole.project.pages.outline import Section
from kortskole.site.macros.page import Page
from kortskole.site.sentences import Sentence, Sentences

_HEADING = re.compile(r'<h([1-6]) [^>]*?\bid="([^"]+)".*?</h\1>', re.DOTALL)


def rules_in_force(page: Page, game: str, *switches: str) -> str:
    """For prose about several rules: what is not as usual of these switches, or of any."""
    lines = page.sentences(game).changes(switches or None)
    return page.render("in_force.html", games=[(game_words(page, game), lines)]) if lines else ""


def with_rules_in_force(page: Page, html: str) -> str:
    """Under the heading of each section that has a rule or a `house_rule` switch."""
    sections = {each.anchor: each for each in page.outline.sections}

    def mark(heading: re.Match[str]) -> str:
        section = sections.get(heading[2])
        games = [*_overturning(page, section)] if section else []
        return heading[0] + (page.html("in_force.html", games=games) if games else "")

    return _HEADING.sub(mark, html)


def _overturning(page: Page, section: Section) -> Iterator[tuple[object, list[Sentence]]]:
    for game in page.project.games:
        own = game.rules if game.name == page.outline.folder else ()
        rules = [rule for rule in own if anchor(rule) == section.anchor]
        switches = [switch for name, switch in section.switches if name == game.name]
        if rules or switches:
            sentences = page.sentences(game.name)
            lines = [line for rule in rules for line in sentences.rule(rule)]
            usual = {line.text for line in lines if line.holds(sentences.usual)}
            changed = [line for line in lines if line.text not in usual]
            if found := [*changed, *_untold(sentences, switches, changed)]:
                yield game_words(page, game.name), found


def _untold(
    sentences: Sentences, switches: Sequence[str], changed: Sequence[Sentence]
) -> Iterator[Sentence]:
    """A rule's sentence may tell of one value of a switch, and not of another."""
    for each in other_settings(sentences.usual):
        house = turned(sentences.usual, each)
        if each.switch in switches and not any(line.holds(house) for line in changed):
            yield from sentences.setting(each)


def game_words(page: Page, game: str) -> dict[str, object]:
    """What `conditional` in `kit.html` needs."""
    return {"id": game, "usual": page.sentences(game).usual, "house": page.project.house(game)}


MACROS: Mapping[str, Callable[..., str]] = {"rules_in_force": rules_in_force}
