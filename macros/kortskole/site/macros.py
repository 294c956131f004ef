"""The Jinja macros that authors call in a page."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardrules.bridge.lessons import hints_json
from cardrules.fields import Field
from cardrules.notation import read_pile
from cardrules.registry import load_game
from cardrules.wording import Wording
from kortskole.catalogues import load_catalogue
from kortskole.lessons.worked import worked_solution
from kortskole.site.build import Build
from kortskole.site.outline import Outline, Section
from kortskole.site.texts import card_names, page_texts

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
_PLACEHOLDER = re.compile(r"<!--kortskole:(\d+)-->")


class PageMacros:
    """The macros for one page. Their arguments have passed the checks in `calls`.

    Each returns a placeholder, which `fill_in` replaces once Markdown has run. So neither
    Markdown nor Jinja ever reads a lesson's text.
    """

    def __init__(self, build: Build, language: str, page: Outline, onward: str) -> None:
        """`onward` is where the page's last lesson leads, relative to the site's root."""
        self._build = build
        self._project = build.project
        self._language = language
        self._page = page
        self._onward = onward
        self._root = "../" * (self._project.home(language) + page.address).count("/")
        self._fragments: list[str] = []

    def scenarios(self, *ids: str, aside: bool = False, pointer: bool = False) -> str:
        """One table that shows these scenarios in turn."""
        shown = [self._scenario(name, pointer and name == ids[0]) for name in ids]
        return self._render("scenarios.html", scenarios=shown, onward=self._after(ids, aside))

    def lesson_path(self, game: str) -> str:
        """A game's lessons as a list that is ticked off."""
        sections = self._project.sections(self._language, game)
        links = [(section, self._link(page, section)) for page, section in sections]
        main = [link for link in links if link[0].on_main_path]
        aside = [link for link in links if link[0].tables and not link[0].on_main_path]
        return self._render("lesson_path.html", main=main, aside=aside)

    def house_rules(self, game: str) -> str:
        """The panel that sets all of a game's house rules."""
        defaults = load_game(game).house_rules().switches()
        switches = [self._switch(game, name, on) for name, on in defaults.items()]
        return self._render("house_rules.html", game=game, switches=switches)

    def house_rule(self, game: str, name: str) -> str:
        """A note that one house rule changes the text above it, with its switch."""
        on = load_game(game).house_rules().switches()[name]
        return self._render("house_rule.html", switch=self._switch(game, name, on))

    def cards(self, pile: str) -> str:
        """Pictures of cards, in a row."""
        names = card_names(self._language)
        shown = [(str(card), names[str(card)]) for card in read_pile(Field(pile))]
        return self._render("cards.html", cards=shown)

    def fill_in(self, html: str) -> str:
        return _PLACEHOLDER.sub(lambda match: self._fragments[int(match[1])], html)

    def _render(self, template: str, **context: object) -> str:
        texts = page_texts(self._language)
        self._fragments.append(_TEMPLATES.get_template(template).render(texts=texts, **context))
        return f"<!--kortskole:{len(self._fragments) - 1}-->"

    def _scenario(self, name: str, pointer: bool) -> dict[str, Any]:
        proved = self._project.scenarios[name]
        file, opening = proved.scenario.file, self._build.drawings.openings[self._language, name]
        lesson = proved.scenario.lesson(self._language)
        settings = lesson.house.switches()
        first_move = hints_json(lesson, lesson.opening())[-1].get("show") if pointer else None
        return {
            "id": name,
            "file": file,
            "opening": opening,
            "data": {"game": file.game, "scene": opening.scene, "pointer": first_move},
            "fixed": [self._switch(file.game, switch, settings[switch]) for switch in file.rules],
            "solution": worked_solution(proved, self._language),
        }

    def _switch(self, game: str, name: str, on: bool) -> dict[str, object]:
        wording = Wording(load_catalogue(self._language), game)
        words = {key: wording.say(f"switches.{name}.{key}") for key in ("name", "with", "without")}
        return {"id": f"{game}.{name}", "on": on, **words}

    def _after(self, ids: tuple[str, ...], aside: bool) -> str:
        """Where "Next" leads. From the main path it passes over the lessons beside it."""
        tables = [(section, table) for section in self._page.sections for table in section.tables]
        here = [table.ids for _, table in tables].index(ids)
        for section, table in tables[here + 1 :]:
            if aside or not table.aside:
                return self._link(self._page, section)
        return self._root + self._onward or "./"

    def _link(self, page: Outline, section: Section) -> str:
        if page is self._page:
            return f"#{section.anchor}"
        return self._root + self._project.address(self._language, page, section)
