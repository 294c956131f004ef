"""Running Node and npm, with one clear sentence when they fail."""

import shutil
import subprocess
from pathlib import Path


class ToolError(Exception):
    """A program that the build needs is missing, or has failed."""


def run(program: str, *arguments: str, job: str, text: str = "", cwd: Path | None = None) -> str:
    """The program's output, given `text` as its input. `job` completes "Kortskole could not"."""
    if not (path := shutil.which(program)):
        raise ToolError(f"Kortskole needs {program} to {job}. Install Node 20 or newer.")
    done = subprocess.run(
        [path, *arguments], input=text, cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise ToolError(f"Kortskole could not {job}. {program} said:\n{done.stderr.strip()}")
    return done.stdout
