"""Python runs this before Pyodide sets itself up. It makes the start quicker.

The engine awaits nothing and installs no packages, so stand-ins take the place of Pyodide's event
loop and package loader. Each has just the names that Pyodide reads while it starts.
"""

import sys
import zipimport


def stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = module = type(sys)(name)
    vars(module).update(contents)


class Folder:
    """Pyodide calls `__str__` on a path, which a `str` has lost by the time it is JavaScript's."""

    def __str__(self) -> str:
        return "/lib"


class ReadingOnce(zipimport.zipimporter):
    """Python's own unpacks each module twice, the first time only to learn its file's name."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


# In the build, this file is in no zip, and the modules are still sources.
if isinstance(__loader__, zipimport.zipimporter):  # type: ignore[name-defined]
    sys.path_hooks.insert(0, ReadingOnce)
    sys.path_importer_cache.clear()

stand_in("asyncio", get_event_loop=None, ensure_future=None)
# By this call Pyodide has what it wanted of `asyncio`, and a game may import the real one.
stand_in("pyodide.webloop", _initialize_event_loop=lambda: sys.modules.pop("asyncio"))
stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=Folder(),
    DSO_DIR=Folder(),
    init_loaded_packages=lambda: None,
)
