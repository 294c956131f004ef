"""Macros for the classroom."""

from collections.abc import Callable, Mapping

MACROS: Mapping[str, Callable[..., str]] = {}
