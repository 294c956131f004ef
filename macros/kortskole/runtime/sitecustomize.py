"""Python runs this before Pyodide sets itself up. It spares that start 75 modules.

The engine awaits nothing and installs no packages, so stand-ins take the place of Pyodide's event
loop and package loader. Each has just the names that Pyodide reads while it starts.
"""

import sys


def stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = module = type(sys)(name)
    vars(module).update(contents)


class Folder:
    """Pyodide calls `__str__` on a path, which a `str` has lost by the time it is JavaScript's."""

    def __str__(self) -> str:
        return "/lib"


stand_in("asyncio", get_event_loop=None, ensure_future=None)
# By this call Pyodide has what it wanted of `asyncio`, and a game may import the real one.
stand_in("pyodide.webloop", _initialize_event_loop=lambda: sys.modules.pop("asyncio"))
stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=Folder(),
    DSO_DIR=Folder(),
    init_loaded_packages=lambda: None,
)
