"""What every game and every language must do. A build asks it of those that a project adds."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from cardrules.registry import load_game
from kortskole import additions
from kortskole.additions import sources
from kortskole.additions.games import SHIPPED
from kortskole.conformance.game_texts import check_texts
from kortskole.conformance.inquiry import Inquiry
from kortskole.conformance.languages import language_faults
from kortskole.conformance.play import check_play
from kortskole.conformance.referee import check_referee
from kortskole.conformance.source import check_source
from kortskole.problems import Problem


def faults(languages: Sequence[str], games: Sequence[str]) -> list[Problem]:
    """Of the current project, which keeps these languages and games."""
    return list(_faults(tuple(languages), tuple(games), sources.folder(), additions.fingerprint()))


@lru_cache(maxsize=1)
def _faults(
    languages: tuple[str, ...], games: tuple[str, ...], *_keys: Path | str
) -> tuple[Problem, ...]:
    """A live reload asks again, and plays nothing unless a game or a text has changed."""
    problems = list(language_faults(languages))
    # Every sentence leans on the common texts, so their faults would be told a second time.
    unsound = {each.file.parent.name for each in problems if each.file.stem == "common"}
    for name in games:
        if name not in SHIPPED:
            inquiry = Inquiry(load_game(name), [each for each in languages if each not in unsound])
            check_texts(inquiry)
            check_source(inquiry)
            with inquiry.watchdog.watching():
                check_play(inquiry)
                check_referee(inquiry)
            problems += inquiry.problems
    return tuple(problems)
