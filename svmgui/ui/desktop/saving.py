"""Writing a scene so that the old file survives any failure."""

from pathlib import Path

from PySide6.QtCore import QSaveFile

from svmgui.scene.file import scene_bytes
from svmgui.scene.scene import Scene


def write_scene(path: Path, scene: Scene) -> None:
    """Raises `OSError` with the cause."""
    content = scene_bytes(scene)
    file = QSaveFile(str(path))
    opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
    if not (opened and file.write(content) == len(content) and file.commit()):
        raise OSError(file.errorString())


def stamp(path: Path | None) -> tuple[int, int] | None:
    """Differs once anyone has written the file. None if there is no such file."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None
