"""Stopping a game that is caught in a loop, and telling where."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from kortskole.files.problems import Problem, problem_at

MOST_STEPS = 3_000_000
"""Lines and calls between two signs of life. The browser would need many seconds for as many."""


class _Overrun(BaseException):
    """It is no Exception, so that neither the game nor a check catches it and goes on."""


class Watchdog:
    """Counts steps, since a clock would make the verdict depend on the machine."""

    def __init__(self, folder: Path) -> None:
        self.problems: list[Problem] = []
        self._steps, self._folder = 0, str(folder)

    def feed(self) -> None:
        self._steps = 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        before = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        except _Overrun as overrun:
            self.problems.append(overrun.args[0])
        finally:
            sys.settrace(before)

    def _on_call(self, frame: FrameType, *_: object) -> Any:
        self._steps += 1
        return self._on_line if frame.f_code.co_filename.startswith(self._folder) else None

    def _on_line(self, frame: FrameType, *_: object) -> Any:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise _Overrun(problem_at(Path(frame.f_code.co_filename), frame.f_lineno, "endless"))
        return self._on_line
