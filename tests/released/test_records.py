"""The engine's part in opening what was stored and linked. The page's is in `tests/browser/`."""

import json
from urllib.parse import parse_qsl, urlsplit

from click.testing import CliRunner

from cardrules.bridge import reply_to
from cardrules.core.fields import Field
from cardrules.core.registry import SHIPPED
from cardrules.matches.host import Host
from cardrules.matches.match import read_setup
from kortskole.commands.cli import main
from tests.ours import OURS
from tests.released.support import each_of, each_release, frozen


def piles_after(setup, moves):
    host = Host(read_setup(SHIPPED, Field(setup)), OURS.texts.catalogue("en"))
    piles = host.resume(Field(moves).items()).match.position.piles
    return {str(zone): " ".join(map(str, pile)) for zone, pile in piles.items()}


@each_of("games")
def test_a_saved_game_has_every_card_where_it_was(name, was):
    game = name.partition("-")[0]
    saved = json.loads(was["storage"][f"kortskole.game.{game}"])["data"]["game"]
    assert piles_after(saved["setup"], saved["moves"]) == was["piles"]


@each_of("deals")
def test_a_seed_gives_the_same_deal(name, was):
    assert piles_after(was["setup"], []) == was["piles"]


@each_release
def test_a_saved_file_is_replayed_to_the_same_end(release):
    for name, was in frozen(release, "replays").items():
        result = CliRunner().invoke(main, ["replay", "--json", str(release / "replays" / name)])
        assert result.exit_code == 0, result.output
        now = json.loads(result.stdout)
        # A position may have gained a mark, as the line may have gained a key.
        now["position"] = {key: now["position"][key] for key in was["position"]}
        assert {key: now[key] for key in was} == was


@each_release
def test_a_link_to_the_referee_gets_the_same_verdict_by_the_same_rule(release):
    for link, was in frozen(release, "verdicts").items():
        given = dict(parse_qsl(urlsplit(link).query))
        request = {"call": "referee", "language": "en", "game": given.pop("game")}
        request |= {"ask": given.pop("ask"), "given": given}
        verdict = reply_to(SHIPPED, {"en": OURS.texts.catalogue("en")}, Field(request))
        assert [verdict["kind"], verdict.get("rule")] == was, link
