"""Running Node and npm, with one clear sentence when they fail."""

import re
import shutil
import subprocess
from pathlib import Path

from kortskole.jobs import disk

OLDEST_NODE = 20
_NO_NETWORK = re.compile(
    r"\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ENETUNREACH|EHOSTUNREACH|ENOTCACHED"
    r"|ETIMEDOUT|EIDLETIMEOUT|ERR_SOCKET_TIMEOUT)\b|Exit handler never called"
)
"""Some releases of npm end with the last of these when every download fails."""


class ToolError(Exception):
    """A program that the build needs is missing, or has failed."""


def require_node() -> None:
    """Raises ToolError unless Node is there, and new enough."""
    needs = f"Kortskole needs Node {OLDEST_NODE} or newer to build a site"
    if not shutil.which("node"):
        raise ToolError(f"{needs}, so install it from nodejs.org and try again.")
    version = run("node", "--version", job="start Node").strip()
    if (major := re.match(r"v(\d+)", version)) and int(major[1]) < OLDEST_NODE:
        raise ToolError(f"{needs}, and this is Node {version[1:]}, so update it from nodejs.org.")


def run(program: str, *arguments: str, job: str, text: str = "", cwd: Path | None = None) -> str:
    """The program's output, given `text` as its input. `job` completes "Kortskole could not".

    Raises ToolError, or OSError for a full disk.
    """
    if not (path := shutil.which(program)):
        raise ToolError(
            f"Kortskole needs {program} to {job}, so install Node {OLDEST_NODE} or newer "
            "from nodejs.org and try again."
        )
    done = subprocess.run(
        [path, *arguments],
        input=text,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    # npm only warns of a file that it had no room to unpack.
    disk.raise_if_told_full(done.stderr)
    if done.returncode and program == "npm" and _NO_NETWORK.search(done.stderr):
        raise ToolError(
            f"The build needs the internet to {job}, so check the connection and try again."
        )
    if done.returncode < 0 or (done.returncode and not done.stderr.strip()):
        end = f"signal {-done.returncode}" if done.returncode < 0 else f"status {done.returncode}"
        raise ToolError(
            f"Kortskole could not {job}, since {program} ended half way ({end}). "
            "See that the computer has memory to spare, and try again."
        )
    if done.returncode:
        raise ToolError(f"Kortskole could not {job}. {program} said:\n{done.stderr.strip()}")
    return done.stdout
