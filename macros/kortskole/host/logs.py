"""Our messages and MkDocs' go to one log. Importing this is quick, since it imports no MkDocs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from kortskole.jobs import progress

MKDOCS = logging.getLogger("mkdocs")
# So that `mkdocs build` shows our steps and faults.
progress.log.parent = MKDOCS


@contextmanager
def listening(handler: logging.Handler, *, verbose: bool) -> Iterator[None]:
    """The handler gets all our messages, and MkDocs' warnings or, if `verbose`, its talk too."""
    levels = MKDOCS.level, progress.log.level
    MKDOCS.setLevel(logging.INFO if verbose else logging.WARNING)
    progress.log.setLevel(logging.DEBUG)
    MKDOCS.addHandler(handler)
    try:
        yield
    finally:
        MKDOCS.removeHandler(handler)
        MKDOCS.setLevel(levels[0])
        progress.log.setLevel(levels[1])
