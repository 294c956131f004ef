"""What the commands show while they work, and when they fail."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from kortskole.host import logs
from kortskole.jobs import progress

_CLEAR_LINE = "\r\x1b[K"


class Console(logging.Handler):
    """Shows our own steps, on standard error. The host's talk shows only when it is asked for."""

    def __init__(self, *, verbose: bool) -> None:
        super().__init__()
        self._verbose, self._is_counting = verbose, False

    @contextmanager
    def listening(self) -> Iterator["Console"]:
        with logs.listening(self, verbose=self._verbose):
            try:
                yield self
            finally:
                self._end_count()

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
