"""The running Kortskole, packed as a wheel for a project's publishing workflow.

Kortskole is on no package index, and a workflow cannot reach a wheel, a checkout or a private
repository that it was installed from. So each project carries the very code that made it.
"""

from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cardrules
import kortskole
from kortskole.commands.starter.sample import IN_WHEEL, packed_files

_METADATA = ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE")
_NOT_SOURCE = {"__pycache__", "node_modules", ".DS_Store"}


def own_wheel() -> tuple[str, bytes]:
    """Its name and contents. Its entries have no dates, so the same code gives the same bytes."""
    installed = distribution("kortskole")
    release = f"kortskole-{installed.version}"
    files = dict(_sources())
    files |= {f"{IN_WHEEL}/{name}": file.read_bytes() for name, file in packed_files()}
    for name in _METADATA:
        files[f"{release}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    record = f"{release}.dist-info/RECORD"
    rows = [f"{name},sha256={_digest(each)},{len(each)}\n" for name, each in sorted(files.items())]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, contents in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, contents, ZIP_DEFLATED)
    return f"{release}-py3-none-any.whl", packed.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    for package in (cardrules, kortskole):
        folder = Path(package.__file__ or "").parent
        for file in folder.rglob("*"):
            name = file.relative_to(folder.parent)
            if file.is_file() and _NOT_SOURCE.isdisjoint(name.parts):
                yield name.as_posix(), file.read_bytes()


def _digest(contents: bytes) -> str:
    return urlsafe_b64encode(sha256(contents).digest()).rstrip(b"=").decode()
