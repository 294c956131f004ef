"""Run inside Pyodide: write /scratch/python_stdlib.zip with only the modules that are imported.

Those are the ones that Pyodide starts with, and all that importing the engine brings in. An import
inside a function runs only when that is called, so these are found by reading, and made here too.
"""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import resolve_name

STARTED_WITH = set(sys.modules)
from zipfile import ZipFile  # noqa: E402

# What only this script needs must not be taken for the engine's.
for tool in set(sys.modules) - STARTED_WITH:
    del sys.modules[tool]

ENGINE = "/scratch/cardrules.zip"
STDLIB = next(path for path in sys.path if path.endswith(".zip"))


def imports_in(archive: ZipFile, file: str) -> Iterator[str]:
    package = file.rpartition("/")[0].replace("/", ".")
    walk = ast.walk if archive.filename == ENGINE else library_code
    for node in walk(ast.parse(archive.read(file), file)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def library_code(node: ast.AST) -> Iterator[ast.AST]:
    """All but a module's command line and self-test, which would bring in half the library."""
    for child in ast.iter_child_nodes(node):
        is_main = isinstance(child, ast.If) and "__main__" in ast.unparse(child.test)
        is_tool = isinstance(child, ast.FunctionDef) and child.name.startswith(
            ("_test", "_main", "main", "_parse_args")
        )
        if not (is_main or is_tool):
            yield child
            yield from library_code(child)


def import_all(names: set[str]) -> None:
    for name in sorted(names):
        # It may be a name inside a module, or for another platform.
        with suppress(ImportError):
            import_module(name)


def stdlib_files(names: set[str]) -> set[str]:
    """A module that is frozen into the interpreter has no origin here, and needs no file."""
    specs = (getattr(sys.modules.get(name), "__spec__", None) for name in names)
    paths = (spec.origin for spec in specs if spec and spec.origin)
    return {path.removeprefix(f"{STDLIB}/") for path in paths if path.startswith(STDLIB)}


def main() -> None:
    sys.path.insert(0, ENGINE)
    with ZipFile(ENGINE) as engine, ZipFile(STDLIB) as stock:
        files = [file for file in engine.namelist() if file.endswith(".py")]
        for file in files:
            import_module(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        direct = {name for file in files for name in imports_in(engine, file)}
        import_all(direct)
        # The library's own functions import late too, as `Counter.most_common` does `heapq`.
        import_all({name for file in stdlib_files(direct) for name in imports_in(stock, file)})
        with ZipFile("/scratch/python_stdlib.zip", "w") as lean:
            for file in sorted(stdlib_files(set(sys.modules))):
                lean.writestr(file, stock.read(file))
            lean.write(str(sys.modules["sitecustomize"].__file__), "sitecustomize.py")


main()
