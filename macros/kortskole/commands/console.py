"""What the commands show while they work, and when they fail."""

import logging
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from kortskole.jobs import progress

_CLEAR_LINE = "\r\x1b[K"


class Console(logging.Handler):
    """Shows our own steps, on standard error. MkDocs' talk shows only when it is asked for."""

    def __init__(self, *, verbose: bool) -> None:
        super().__init__()
        self._verbose, self._is_counting = verbose, False

    @contextmanager
    def listening(self) -> Iterator["Console"]:
        log = logging.getLogger("mkdocs")
        levels = log.level, progress.log.level
        log.setLevel(logging.INFO if self._verbose else logging.WARNING)
        progress.log.setLevel(logging.DEBUG)
        log.addHandler(self)
        try:
            yield self
        finally:
            self._end_count()
            log.removeHandler(self)
            log.setLevel(levels[0])
            progress.log.setLevel(levels[1])

    def emit(self, record: logging.LogRecord) -> None:
        is_ours = record.name == progress.log.name and not record.exc_info
        if is_ours and record.levelno == logging.DEBUG:
            if sys.stderr.isatty():
                click.echo(
                    f"{_CLEAR_LINE}  {record.getMessage().rpartition('… ')[2]}", nl=False, err=True
                )
                self._is_counting = True
        elif self._verbose or (is_ours and record.levelno == logging.INFO):
            self._end_count()
            click.echo(self.format(record), err=True)

    @contextmanager
    def timed(self, done: str) -> Iterator[None]:
        start = time.monotonic()
        yield
        self.say(f"{done} ({time.monotonic() - start:.0f} s).")

    def say(self, text: str) -> None:
        self._end_count()
        click.echo(self.shortened(text))

    def fail(self, faults: str, ending: str = "") -> None:
        self._end_count()
        click.secho(self.shortened(faults), err=True, fg="red")
        if ending:
            click.echo(ending, err=True)

    @staticmethod
    def shortened(text: str) -> str:
        """With paths from the working folder."""
        here = Path.cwd()
        return text.replace(f"{here}{os.sep}", "") if here.name else text

    def _end_count(self) -> None:
        if self._is_counting:
            click.echo(_CLEAR_LINE, nl=False, err=True)
            self._is_counting = False
