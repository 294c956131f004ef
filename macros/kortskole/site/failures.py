"""Any error of a build, as words for its author."""

from pathlib import Path

from kortskole.files.problems import ProblemsError, problem_at
from kortskole.jobs import disk
from kortskole.site.packing.node import ToolError


class BuildFailedError(Exception):
    """Its text is ready to be shown."""


def in_words(error: BaseException, root: Path) -> str:
    if isinstance(error, disk.DiskFullError) or disk.is_full(error):
        return str(problem_at(getattr(error, "folder", root), None, "disk_full"))
    if isinstance(error, ProblemsError | ToolError | BuildFailedError):
        return str(error)
    if isinstance(error, OSError) and isinstance(error.filename, str | Path):
        return str(problem_at(Path(error.filename), None, "file_failed", cause=error.strerror))
    cause = str(error).strip().removesuffix(".")
    return str(problem_at(root, None, "crashed", kind=type(error).__name__, cause=cause))
