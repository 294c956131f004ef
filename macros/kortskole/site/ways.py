"""The ways to play a game that "How do you play?" offers."""

from dataclasses import dataclass, replace

from cardrules.core.house_rules import HouseRules, named_ways, unusual_settings, unusual_switches
from cardrules.core.values import Written
from cardrules.core.wording import Wording
from kortskole.project.model import Project


@dataclass(frozen=True)
class Way:
    name: str
    differs: str
    book: str
    switches: dict[str, Written]
    is_sites: bool = False


def ways_to_play(project: Project, language: str, game: str) -> list[Way]:
    """The site's own comes first, unless it is one of the others."""
    texts, wording = project.texts.for_pages(language), project.texts.wording(language, game)
    house = project.house(game)
    sites = unusual_switches(house)
    ways = [Way(texts["house_usual"], texts["house_usual_differs"], "", {})]
    for name, way in named_ways(type(house)).items():
        parts = {"name": name.replace("_", " ").capitalize(), "differs": _listed(wording, way)}
        for part in ("name", "differs", "book"):
            key = f"ways.{name}.{part}"
            parts[part] = wording.say(key) if wording.has(key) else parts.get(part, "")
        ways.append(Way(parts["name"], parts["differs"], parts["book"], unusual_switches(way)))
    if all(way.switches != sites for way in ways):
        return [Way(texts["house_site"], _listed(wording, house), "", sites, is_sites=True), *ways]
    own = next(way for way in ways if way.switches == sites)
    book = f"{own.book} {texts['house_site_way']}".strip() if sites else own.book
    return [replace(way, book=book, is_sites=True) if way is own else way for way in ways]


def _listed(wording: Wording, house: HouseRules) -> str:
    return " ".join(map(replace(wording, house=house).setting, unusual_settings(house)))
