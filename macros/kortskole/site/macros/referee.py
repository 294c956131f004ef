"""Macros for the referee."""

from collections.abc import Callable, Mapping

MACROS: Mapping[str, Callable[..., str]] = {}
