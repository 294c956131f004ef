"""The engine and the standard library as bytecode, which spares each page compiling them."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cardrules
from kortskole.site import pyodide
from kortskole.site.node import run

ENGINE, STDLIB = "cardrules.zip", "python_stdlib.zip"
_RUNTIME = Path(__file__).parent.parent / "runtime"


def compiled() -> Path:
    """The folder that holds `ENGINE` and `STDLIB`. It is made once for each state of the engine."""
    sources, script, runtime = _engine_sources(), _RUNTIME / "compile.py", pyodide.fetch()
    cached = runtime.parent / f"compiled-{sha256(sources + script.read_bytes()).hexdigest()[:10]}"
    names = (ENGINE, STDLIB)
    if not all((cached / name).is_file() for name in names):
        with TemporaryDirectory(dir=cached.parent) as scratch:
            Path(scratch, "sources.zip").write_bytes(sources)
            arguments = map(str, (_RUNTIME / "compile.js", runtime, script, scratch))
            run("node", *arguments, job="compile the engine")
            cached.mkdir(exist_ok=True)
            for name in names:
                Path(scratch, name).replace(cached / name)
    return cached


def _engine_sources() -> bytes:
    """The `cardrules` package. Its entries have no dates, so the same code gives the same bytes."""
    package, packed = Path(cardrules.__file__).parent, BytesIO()
    with ZipFile(packed, "w") as archive:
        for file in sorted(package.rglob("*.py")):
            entry = ZipInfo(file.relative_to(package.parent).as_posix())
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()
