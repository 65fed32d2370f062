"""Writing a file so that the old file survives any failure."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QSaveFile

from svmgui.language import tr
from svmgui.scene.scene import Scene
from svmgui.scene_file.reading import MAX_BYTES
from svmgui.scene_file.writing import scene_pieces


def write_scene(path: Path, scene: Scene) -> None:
    """Save the scene, or raise `OSError` with the cause."""
    write_file(path, checked_pieces(scene))


def checked_pieces(scene: Scene) -> Iterator[bytes]:
    """Yield the scene's file in pieces, and raise `OSError` if it grows too large to open."""
    cause = tr(
        "it would be over {most} MB; remove the pins of other points", most=MAX_BYTES // 10**6
    )
    return limited(scene_pieces(scene), MAX_BYTES, cause)


def limited(pieces: Iterable[bytes], room: int, cause: str) -> Iterator[bytes]:
    """Yield the pieces, and raise `OSError` with that cause once they pass `room` bytes."""
    for piece in pieces:
        room -= len(piece)
        if room < 0:
            raise OSError(cause)
        yield piece


def write_file(path: Path, pieces: Iterable[bytes]) -> None:
    """Replace the file once every piece is written, or raise `OSError` with the cause."""
    file = QSaveFile(str(path))

    def write(piece: bytes) -> bool:
        """A full disk takes a part, and gives its reason only for the rest."""
        while piece and (taken := file.write(piece)) > 0:
            piece = piece[taken:]
        return not piece

    opened = file.open(QSaveFile.OpenModeFlag.WriteOnly | QSaveFile.OpenModeFlag.Unbuffered)
    if not (opened and all(map(write, pieces))):
        raise OSError(file.errorString())
    with suppress(OSError):  # `commit` does this too, but holds the GIL while it waits
        os.fsync(file.handle())
    if not file.commit():
        raise OSError(file.errorString())


@contextmanager
def explaining_failed_save(name: str) -> Iterator[None]:
    """Turn an `OSError` into a `ValueError` that is a sentence for the user."""
    try:
        yield
    except OSError as error:
        raise ValueError(tr("Cannot save {name}: {cause}.", name=name, cause=error)) from None


def stamp(path: Path | None) -> tuple[int, int] | None:
    """Return the file's time and size, to tell if it changes, or None if it is not there."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None
