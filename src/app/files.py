"""Taking a file's bytes without ever holding more than a limit."""

from pathlib import Path

from .errors import UnreadableFile


def content_of(file: str | Path | bytes, limit: int) -> bytes | None:
    """None when there are more than `limit` bytes."""
    if isinstance(file, bytes | bytearray):
        return bytes(file) if len(file) <= limit else None
    try:
        path = Path(file).expanduser()
        if path.stat().st_size > limit:
            return None
        with path.open("rb") as stream:
            content = stream.read(limit + 1)  # a pipe has no size to go by
    except (OSError, ValueError, RuntimeError):
        raise UnreadableFile(path=file) from None
    return content if len(content) <= limit else None
