"""Record the digest of each file that the runtime's lock installs. Run it when the lock changes."""

import json
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from kortskole.site.packing import pyodide


def digests(packages: Path) -> dict[str, str]:
    """Hidden files are npm's own, and differ between its releases."""
    files = {file.relative_to(packages).as_posix(): file for file in packages.rglob("*")}
    return {
        name: sha256(file.read_bytes()).hexdigest()
        for name, file in sorted(files.items())
        if file.is_file() and "/." not in f"/{name}"
    }


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        found = digests(pyodide.download(Path(folder)))
    pyodide.DIGESTS.write_text(f"{json.dumps(found, indent=2)}\n", "utf-8")
