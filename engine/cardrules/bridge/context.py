"""What a call is answered from, besides its own request."""

from typing import NamedTuple

from cardrules.core.registry import Registry
from cardrules.core.wording import Catalogue


class Context(NamedTuple):
    games: Registry
    catalogue: Catalogue
    """In the request's language."""
