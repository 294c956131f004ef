"""Macros for the questions."""

from collections.abc import Callable, Mapping

MACROS: Mapping[str, Callable[..., str]] = {}
