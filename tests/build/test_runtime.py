"""The lean runtime, whichever Python builds it. `make test-all` runs this on Pyodide's own too."""

import json
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from cardrules import bridge
from kortskole.site.packing import bytecode, cache
from kortskole.site.packing.node import ToolError
from tests.matches.support import Table
from tests.ours import OURS
from tests.sampling import EXTRA
from tests.tutorials import support
from tests.tutorials.in_pyodide import replies_from_pyodide, run_in_pyodide

LATE_IMPORTS = b"""
from asyncio import Queue
from collections import UserDict

def main_share():
    import fractions
    return str(fractions.Fraction(2, 4))

def copied():
    return type("Own", (UserDict,), {})(a=1).copy()["a"]
"""


def names_in(name):
    return ZipFile(BytesIO(bytecode.compiled(OURS.code)[name])).namelist()


def with_source(monkeypatch, source):
    sources = bytecode.engine_sources(OURS.code) | {"extra.py": source}
    monkeypatch.setattr(bytecode, "engine_sources", lambda _: sources)


def test_pyodide_build_compiles_where_python_is_the_runtimes_and_node_elsewhere():
    runtime = run_in_pyodide("import sys\nmain = lambda _: str(sys.version_info[:2])")
    is_same = runtime == str(sys.version_info[:2])
    assert bytecode.compiler() == ("pyodide-build" if is_same else "node")


def test_all_is_bytecode_and_only_what_is_imported_is_shipped():
    engine, stdlib = names_in(bytecode.ENGINE), names_in(bytecode.STDLIB)
    assert sorted(engine) == sorted(f"{name}c" for name in bytecode.engine_sources(OURS.code))
    assert all(name.endswith(".pyc") for name in stdlib)
    assert "json/decoder.pyc" in stdlib
    assert not {"fractions.pyc", "argparse.pyc", "unittest/case.pyc"} & set(stdlib)
    assert not {"asyncio/__init__.pyc", "zipfile/__init__.pyc", "pyodide/webloop.pyc"} & set(stdlib)


@pytest.mark.slow
def test_a_module_is_shipped_once_it_is_imported_even_inside_a_function(monkeypatch):
    with_source(monkeypatch, LATE_IMPORTS)
    code = "from extra import *\nmain = lambda _: f'{main_share()} {copied()} {Queue().qsize()}'"
    assert run_in_pyodide(code) == "1/2 1 0"


@pytest.mark.slow
def test_an_import_that_pyodide_lacks_is_named(monkeypatch):
    with_source(monkeypatch, b"import click\n")
    with pytest.raises(ToolError, match=r"(?s)could not compile the engine.*'click'"):
        bytecode.compiled(OURS.code)


def test_a_crash_in_the_lean_runtime_can_still_be_told():
    code = """
import json, traceback
def main(_):
    try:
        json.loadz
    except AttributeError:
        return traceback.format_exc()
"""
    assert "has no attribute 'loadz'" in run_in_pyodide(code)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["speed", "spit", "vandtia", pytest.param("eights", marks=EXTRA)])
def test_a_whole_game_and_the_referee_need_no_module_that_was_left_out(monkeypatch, game):
    exchanges = []

    def noted(games, catalogues, request):
        exchanges.append((request, call(games, catalogues, request)))
        return exchanges[-1][1]

    call = bridge.call
    monkeypatch.setattr(bridge, "call", noted)
    table = Table(game, strength="sharp")
    table.advise()
    table.play()
    support.send(call="open", language="en", lesson=table.record()["lesson"], rules={})
    given = {"top": "7H", "card": "8C"} if game == "eights" else {"top": "7", "card": "8"}
    support.send(call="referee", language="nb", game=game, ask="fits", given=given, rules={})
    requests, replies = zip(*exchanges, strict=True)
    assert not any("error" in json.loads(reply) for reply in replies)
    assert replies_from_pyodide(list(requests)) == list(replies)


@pytest.mark.slow
def test_the_same_sources_give_the_same_bytes_on_a_new_machine_and_later(monkeypatch, tmp_path):
    # Python has cached none of its own modules before the first compiling, and all after it.
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "python"))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)

    def compiled_anew(folder):
        monkeypatch.setattr(cache, "user_cache_path", lambda _: folder)
        archives = bytecode.compiled(OURS.code)
        assert list(folder.glob("made/*"))
        return {name: cache.digest([archive]) for name, archive in archives.items()}

    assert compiled_anew(tmp_path / "first") == compiled_anew(tmp_path / "second")


def test_a_cache_that_cannot_be_written_only_costs_time(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path / "file")
    assert cache.remembered("key", lambda: b"made") == b"made"
