"""One game under examination, and what has been found."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from traceback import extract_tb

from cardrules.core.wording import MissingTextError, Wording
from cardrules.tutor import READER
from kortskole.checks.conformance.watchdog import Watchdog
from kortskole.files.problems import Problem, problem_at
from kortskole.project.additions import Additions
from kortskole.project.games.blame import Place, blame, place_of
from kortskole.project.texts.faults import missing_text

_ASKED = re.compile(r"self\.(choices_for|seat_scores)\(")


class Inquiry:
    def __init__(self, additions: Additions, game: str, languages: Sequence[str]) -> None:
        self.games, self.code, self.texts = additions.games, additions.code, additions.texts
        self.game, self.languages = self.games[game], languages
        self.watchdog = Watchdog(self.code.folder)
        self._found: dict[object, Problem] = {}
        self._noted: dict[object, Problem] = {}

    @property
    def problems(self) -> list[Problem]:
        found = dict.fromkeys([*self._found.values(), *self.watchdog.problems])
        return sorted(found, key=lambda each: (each.file, each.line or 0))

    @property
    def notices(self) -> list[Problem]:
        return sorted(set(self._noted.values()), key=lambda each: (each.file, each.line or 0))

    def note(self, place: Place, code: str, /, about: object = None, **facts: object) -> None:
        """What an older game could do and still be built is no fault."""
        if (code, about) not in self._noted:
            self._noted[code, about] = problem_at(*place, code, **facts)

    def has_found(self, code: str) -> bool:
        return any(isinstance(kind, tuple) and kind[0] == code for kind in self._found)

    def add(self, problem: Problem, kind: object = None) -> None:
        """Random play meets a fault many times. Only the first of a kind is kept."""
        self._found.setdefault(kind or problem, problem)

    def fault(self, members: str, code: str, /, about: object = None, **facts: object) -> None:
        """A fault in the first of these methods or declarations that the game has written."""
        if (code, about) not in self._found:
            place = place_of(self.code, self.game, *members.split())
            self.add(problem_at(*place, code, **facts), (code, about))

    @contextmanager
    def running(self, members: str, language: str | None = None) -> Iterator[None]:
        """Note an exception and go on. One that passes no line of the game is laid to `members`."""
        self.watchdog.feed()
        try:
            yield
        except MissingTextError as error:
            for problem in missing_text(self.texts, error, language):
                self.add(problem)
        except (Exception, SystemExit) as error:
            place = place_of(self.code, self.game, *_last_asked(error), *members.split())
            for problem in blame(self.code, self.texts, error, place):
                self.add(problem, (problem.file, problem.line, type(error)))

    def word(self, members: str, say: Callable[[Wording], object], seats: int = 2) -> None:
        """Say something in every language: to an onlooker, and to each of two players."""
        for language in self.languages:
            for reader in (None, READER, 2):
                with self.running(members, language):
                    catalogue, usual = self.texts.catalogue(language), self.game.house_rules()
                    say(Wording(catalogue, self.game.name, reader, seats, usual))


def _last_asked(error: BaseException) -> list[str]:
    """The method whose answer the kit could not use, where the failing line shows it."""
    return _ASKED.findall(extract_tb(error.__traceback__)[-1].line or "")
