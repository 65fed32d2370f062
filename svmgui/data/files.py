"""What reading a table and reading a scene have in common."""

import errno
import io
from typing import IO

from svmgui.language import Phrase, tr

# The system words its errors in its own language, which need not be the user's.
_USUAL_CAUSES: dict[int | None, Phrase] = {
    errno.ENOENT: Phrase("no such file or directory"),
    errno.EACCES: Phrase("permission denied"),
    errno.EISDIR: Phrase("is a directory"),
}
_PIECE = 1 << 20  # bytes


def read_at_most(file: IO[bytes], size: int) -> bytes:
    """Read a piece at a time, as `file.read(size)` would claim that much memory for any file."""
    content = io.BytesIO()
    while piece := file.read(min(_PIECE, size - content.tell())):
        content.write(piece)
    return content.getvalue()


def why_unreadable(error: OSError) -> str:
    """Return the cause of the error as a short phrase, in the user's language if it is common."""
    if error.errno in _USUAL_CAUSES:
        return _USUAL_CAUSES[error.errno]()
    return error.strerror.lower() if error.strerror else tr("it cannot be read")
