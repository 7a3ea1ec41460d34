"""Reading a file without holding more than a limit, and writing one whole or not at all."""

import errno
import io
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from .errors import UnreadableFile, UnwritableFile

_SQLITE = b"SQLite format 3\0"
_ABANDONED_SECONDS = 24 * 3600


def path_of(given: str | Path) -> Path:
    return Path(os.path.expanduser(given)).absolute()  # noqa: PTH111 (Path's own raises on "~nobody")


def content_of(file: str | Path | bytes, limit: int) -> bytes | None:
    """None when there are more than `limit` bytes."""
    with seekable(file, limit) as stream:
        return stream.read() if stream else None


@contextmanager
def seekable(file: str | Path | bytes, limit: int) -> Iterator[IO[bytes] | None]:
    """Open at its start, or None when there are more than `limit` bytes. Only a pipe is taken into memory."""
    with ExitStack() as stack:
        stream: IO[bytes]
        try:
            if isinstance(file, bytes | bytearray):
                stream = io.BytesIO(file)
            else:
                stream = stack.enter_context(path_of(file).open("rb"))
                stream = stream if path_of(file).is_file() else io.BytesIO(stream.read(limit + 1))
            size = stream.seek(0, os.SEEK_END)
            stream.seek(0)
        except (OSError, ValueError):
            raise UnreadableFile(path=file) from None
        yield stream if size <= limit else None


def is_database(file: str) -> bool:
    """Ask before this process opens that database: closing any handle on a file drops its locks."""
    with suppress(OSError, ValueError):
        if path_of(file).is_file():
            with path_of(file).open("rb") as stream:
                return stream.read(len(_SQLITE)) == _SQLITE
    return False


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """An empty, private file to fill. It takes the place of `file` once it is on the disk, and never after an error."""
    try:
        target = Path(os.path.realpath(file))
        if target.exists() and not target.is_file():
            raise OSError(errno.EINVAL, "não é um arquivo comum")
        _sweep(target.parent)
        partial = target.with_name(f".cofrinho-{secrets.token_hex(4)}.partial")
        partial.touch(mode=0o600, exist_ok=False)
        try:
            yield partial
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UnwritableFile(path=file, error=error) from None


def _sweep(folder: Path) -> None:
    """Removes what a killed process left."""
    for left in folder.glob(".cofrinho-*.partial*"):
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                left.unlink()
