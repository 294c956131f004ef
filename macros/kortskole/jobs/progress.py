"""Saying what a long job is doing. MkDocs shows the steps, and our own commands the counts too."""

import logging
from collections.abc import Callable
from itertools import count

log = logging.getLogger("mkdocs.plugins.kortskole")


def step(doing: str) -> None:
    log.info("%s…", doing)


def notice(text: str) -> None:
    """Tell the author of something that is no fault. A warning would fail a strict build."""
    log.info("Note: %s", text)


def detail(text: str) -> None:
    """More about a notice. It shows only with `--verbose`."""
    log.getChild("detail").debug("%s", text)


def counted_step(doing: str, total: int) -> Callable[[], None]:
    """Begin a step, and give the function to call as each of its parts is done."""
    step(doing)
    done = count(1)
    return lambda: log.debug("%s… %d of %d", doing, next(done), total)
