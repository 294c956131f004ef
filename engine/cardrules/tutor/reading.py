"""From a lesson's source and the reader's house rules to the lesson that is played."""

from collections.abc import Iterator

from cardrules.core.fields import Field
from cardrules.core.game import AnyGame
from cardrules.core.house_rules import (
    HouseRules,
    Setting,
    other_settings,
    read_settings,
    turned,
    unusual_settings,
    unusual_switches,
)
from cardrules.core.wording import Catalogue
from cardrules.tutor.adapting import adapted
from cardrules.tutor.grammar import USUAL_KIND
from cardrules.tutor.kinds import KINDS
from cardrules.tutor.lesson import AnyLesson, Rules
from cardrules.tutor.versions import Version, version_for, versions


def read_lesson(
    game: AnyGame, source: Field, chosen_rules: Field, catalogue: Catalogue
) -> AnyLesson:
    chosen = game.read_house_rules(chosen_rules)
    version = version_for(game, source, chosen)
    own = own_rules(game, version)

    def read(laid_out: Field, rules: Rules) -> AnyLesson:
        return _read(game, laid_out, rules, catalogue)

    return adapted(read, version.source, Rules(own, chosen, own), pinned(game, version))


def read_unadapted(
    game: AnyGame, source: Field, chosen: HouseRules, catalogue: Catalogue
) -> AnyLesson:
    """For a proof: it sets aside only what its `rules` say."""
    version = version_for(game, source, chosen)
    house = turned(game.house_rules(), *unusual_settings(chosen), *pinned(game, version))
    return _read(game, version.source, Rules(house, chosen, own_rules(game, version)), catalogue)


def turning_points(
    game: AnyGame, source: Field, catalogue: Catalogue
) -> Iterator[tuple[Setting, ...]]:
    """The settings under which it has another version or sets a switch aside, and last none.

    Only a prediction is fitted to each setting to find out, since its first tap is its answer.
    """
    usual = game.house_rules()

    def is_set_aside(setting: Setting) -> bool:
        if source["kind"].value != "predict" or setting.switch not in usual.may_be_set_aside:
            return False
        chosen = Field(unusual_switches(turned(usual, setting)))
        return bool(read_lesson(game, source, chosen, catalogue).rules.imposed)

    yield from (version.settings for version in versions(game, source))
    for each in other_settings(usual):
        if each.switch in source["rules"] or is_set_aside(each):
            yield (each,)
    yield ()


def own_rules(game: AnyGame, version: Version) -> HouseRules:
    return turned(game.house_rules(), *pinned(game, version))


def pinned(game: AnyGame, version: Version) -> list[Setting]:
    """What the version is written for, and then what it fixes."""
    fixed = read_settings(game.house_rules, version.source["rules"])
    return [*(each for each in version.settings if each.switch not in dict(fixed)), *fixed]


def _read(game: AnyGame, source: Field, rules: Rules, catalogue: Catalogue) -> AnyLesson:
    kind = source["kind"].choice(KINDS) if source["kind"].given else USUAL_KIND
    return KINDS[kind](game, source, rules, catalogue)
