"""Finding what a project's games ask for, and the browser's Python will not have."""

import ast
import sys
from collections.abc import Iterator

from kortskole.files.problems import Problem, problem_at
from kortskole.project.games.sources import PACKAGE, GameCode

NOT_IN_THE_BROWSER = frozenset({
    # Pyodide leaves these out.
    "curses", "dbm", "ensurepip", "grp", "idlelib", "msvcrt", "nt", "pwd", "pydoc_data", "readline",
    "resource", "syslog", "tkinter", "turtle", "turtledemo", "venv", "winreg", "winsound",
    # The Python that builds may be old enough to have these.
    "aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "distutils",
    "imghdr", "imp", "lib2to3", "mailcap", "msilib", "nis", "nntplib", "ossaudiodev", "pipes",
    "smtpd", "sndhdr", "spwd", "sunau", "telnetlib", "uu", "xdrlib",
})  # fmt: skip
_USELESS_THERE = frozenset({"concurrent", "multiprocessing", "socket", "subprocess", "threading"})
_PACKED = ("cardrules", PACKAGE)


def import_faults(code: GameCode) -> Iterator[Problem]:
    """Also of imports inside functions, which no check may happen to run."""
    for_checkers = {
        inner
        for _, node in code.nodes()
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
        for statement in node.body
        for inner in ast.walk(statement)
    }
    for file, node in code.nodes():
        if isinstance(node, ast.Name) and node.id == "__file__":
            yield problem_at(file, node.lineno, "no_files_in_browser")
        if isinstance(node, ast.Call) and _reads_a_file(ast.unparse(node.func)):
            yield problem_at(file, node.lineno, "no_files_in_browser")
        if isinstance(node, ast.Import | ast.ImportFrom) and node not in for_checkers:
            for name in _imported(node):
                if name not in _PACKED and not _is_in_the_browser(name):
                    yield problem_at(file, node.lineno, "not_in_browser", value=name)


def _reads_a_file(function: str) -> bool:
    return function == "open" or function.endswith((".read_text", ".read_bytes"))


def _imported(node: ast.Import | ast.ImportFrom) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name.partition(".")[0] for alias in node.names]
    return [] if node.level or not node.module else [node.module.partition(".")[0]]


def _is_in_the_browser(name: str) -> bool:
    is_private = name.startswith("_") and name != "__future__"
    missing = is_private or name in NOT_IN_THE_BROWSER or name in _USELESS_THERE
    return name in sys.stdlib_module_names and not missing
