"""Saying what a long job is doing. Steps are at the level INFO, and their counts at DEBUG."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

log = logging.getLogger("kortskole")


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


@contextmanager
def hushed() -> Iterator[None]:
    """For a job too short to tell the steps of. Notices are still told."""

    def is_no_step(record: logging.LogRecord) -> bool:
        return "…" not in str(record.msg)

    log.addFilter(is_no_step)
    try:
        yield
    finally:
        log.removeFilter(is_no_step)
