"""How large a lesson's file may be. The engine limits what is in it."""

from kortskole.files.text import KB

MOST_BYTES = 256 * KB
MOST_VALUES = 20_000
