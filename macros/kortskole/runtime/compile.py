"""Run inside Pyodide, since bytecode suits only the Python that made it.

Reads /scratch/sources.zip, and writes the engine and the standard library beside it. The modules
that the engine's start imports become bytecode. All others stay as source, so none can be missed.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCES = "/scratch/sources.zip"
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def pack(source: str, target: str, imported: set[str | None]) -> None:
    with ZipFile(source) as before, ZipFile(target, "w") as after:
        for name in before.namelist():
            contents = before.read(name)
            if f"{source}/{name}" in imported:
                code = marshal.dumps(compile(contents, name, "exec", dont_inherit=True))
                name, contents = (
                    f"{name}c",
                    MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(contents) + code,
                )
            after.writestr(ZipInfo(name), contents, ZIP_DEFLATED)


def main() -> None:
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.insert(0, SOURCES)
    with ZipFile(SOURCES) as engine:
        for name in engine.namelist():
            import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    pack(stdlib, "/scratch/python_stdlib.zip", imported)
    pack(SOURCES, "/scratch/cardrules.zip", imported)


main()
