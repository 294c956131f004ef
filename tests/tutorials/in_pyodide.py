"""Calling the bridge in Pyodide under Node, with the very bytecode that a site ships."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from kortskole.site.packing import bytecode, node, pyodide
from tests.ours import OURS
from tests.tutorials.support import CATALOGUES

MAIN = """
import json, sys
from cardrules.bridge import call
from cardrules.core.registry import SHIPPED

def main(text):
    catalogues, requests = json.loads(text)
    return json.dumps([sys.platform, [call(SHIPPED, catalogues, request) for request in requests]])
"""


def run_in_pyodide(code: str, text: str = "") -> str:
    """What the code's `main(text)` returns."""
    with TemporaryDirectory() as folder:
        for name, contents in bytecode.compiled(OURS.code).items():
            Path(folder, name).write_bytes(contents)
        arguments = map(str, (Path(__file__).with_suffix(".js"), pyodide.fetch(), folder, code))
        return node.run("node", *arguments, job="run Pyodide", text=text)


def replies_from_pyodide(requests: list[str]) -> list[str]:
    platform, replies = json.loads(run_in_pyodide(MAIN, json.dumps([CATALOGUES, requests])))
    assert platform == "emscripten"
    return replies
