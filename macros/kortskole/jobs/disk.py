"""Writing to a disk that may fill up."""

import errno
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

_FULL = re.compile(r"\bE(NOSPC|DQUOT)\b|No space left on device|Disk quota exceeded|WinError 112\b")


class DiskFullError(Exception):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.folder = folder


def says_full(text: str) -> bool:
    """Whether another program's words tell of a full disk."""
    return bool(_FULL.search(text))


def raise_if_told_full(text: str) -> None:
    """Raises the OSError that a write of our own would have met."""
    if says_full(text):
        raise OSError(errno.ENOSPC, text.strip())


def is_full(error: BaseException) -> bool:
    # `shutil.copytree` keeps only the words of its errors.
    return isinstance(error, OSError) and (
        error.errno in (errno.ENOSPC, errno.EDQUOT) or says_full(str(error))
    )


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """A failed write names no file, so this names the disk."""
    try:
        yield
    except OSError as error:
        if is_full(error):
            raise DiskFullError(folder) from error
        raise


def write_whole(file: Path, contents: bytes) -> None:
    """Nobody sees half of the file, and after a failure it is as it was."""
    draft = file.with_name(f".{token_hex(8)}.new")
    try:
        with writing_to(file.parent):
            file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(contents)
            draft.replace(file)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = str(file)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
