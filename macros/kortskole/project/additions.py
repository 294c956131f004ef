"""The games and texts that a project can use: ours, and those in its `games/` and `messages/`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardrules.core.fields import InputError
from cardrules.core.registry import LATER, SHIPPED, Registry
from kortskole.files.problems import Problem, ProblemsError
from kortskole.project.games.blame import blame
from kortskole.project.games.decks import deck_faults
from kortskole.project.games.loading import load_games
from kortskole.project.games.sources import GameCode, read_code
from kortskole.project.site_rules import SiteRules
from kortskole.project.texts.catalogues import Texts
from kortskole.project.texts.entries import read_entries


@dataclass(frozen=True)
class Additions:
    """With no arguments, those of a project that adds nothing."""

    texts: Texts = field(default_factory=Texts)
    code: GameCode = field(default_factory=GameCode)
    games: Registry = field(default_factory=lambda: SHIPPED, compare=False)
    notices: tuple[Problem, ...] = field(default=(), compare=False)
    site_rules: SiteRules = field(default_factory=dict)

    @property
    def own_games(self) -> list[str]:
        modules = self.games.modules.items()
        return [name for name, module in modules if module != SHIPPED.modules.get(name)]

    @property
    def later_games(self) -> list[str]:
        """Those of ours that came after the first release, and that the project can choose."""
        return [name for name in LATER if name in self.games and name not in self.texts.replaced]

    @contextmanager
    def blaming(self, lesson: Path | None = None) -> Iterator[None]:
        """Raises ProblemsError, in the project's words, for a fault in its games or texts."""
        try:
            yield
        except ProblemsError as error:
            raise ProblemsError(self.worded(error.problems)) from error
        except (Exception, SystemExit) as error:
            if not (problems := blame(self.code, self.texts, error) or self._deck_faults()):
                raise
            if lesson:
                problems = [_met_in(lesson, problem) for problem in problems]
            raise ProblemsError(self.worded(problems)) from error

    def worded(self, problems: Iterable[Problem]) -> list[Problem]:
        """In the project's words. A problem is made in ours, which lack its games' faults."""
        return [each.worded_by(self.texts.errors) for each in problems]

    def _deck_faults(self) -> list[Problem]:
        """A card that does not exist fails far from the game's code, and in any command."""
        for name in self.own_games:
            with suppress(Exception):
                return [next(deck_faults(self.code, self.games[name]))]
        return []


def read_additions(root: Path) -> tuple[Additions, list[Problem]]:
    entries, text_faults, notices = read_entries(root / "messages")
    code, code_faults = read_code(root)
    texts = Texts(root / "messages", entries, frozenset(filter(code.has, LATER)))
    code, games, game_faults, game_notices = load_games(code, texts, code_faults)
    additions = Additions(texts, code, games, (*notices, *game_notices))
    return additions, additions.worded([*text_faults, *game_faults])


def _met_in(lesson: Path, problem: Problem) -> Problem:
    fault = InputError("met_in_lesson", message=problem.fault, lesson=lesson)
    return Problem.of(problem.file, problem.line, fault, problem.game)
