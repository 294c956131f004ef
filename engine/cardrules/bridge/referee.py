"""The referee's calls."""

from collections.abc import Callable, Mapping

from cardrules.bridge.drawing import Json
from cardrules.fields import Field
from cardrules.wording import Catalogue

CALLS: Mapping[str, Callable[[Field, Catalogue], Json]] = {}
