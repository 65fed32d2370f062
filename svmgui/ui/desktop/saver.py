"""Saves a scene. A large one is written in the background, so that the window stays live."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from svmgui.scene.scene import Scene
from svmgui.ui.desktop.saving import write_scene

_MOST_WAITED_FOR = 30_000  # coordinates, which take about 10 ms


class Saver(QObject):
    saved = Signal(Path, object)  # with the Problem that the file holds
    failed = Signal(Path, str)
    _written = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._disk = ThreadPoolExecutor(1, "save")
        self._running: tuple[Path, Scene, Future[None]] | None = None
        self._written.connect(self._finish_if_written, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return self._running is None

    def begin(self, path: Path, scene: Scene) -> bool:
        """False if it has already failed."""
        self.finish()
        self._running = path, scene, (job := self._disk.submit(write_scene, path, scene))
        problem = scene.problem
        if sum(each.all_rows.points.size for each in (problem, *problem.pins)) <= _MOST_WAITED_FOR:
            return self.finish()
        job.add_done_callback(lambda _: self._written.emit())
        return True

    def finish(self) -> bool:
        """Wait for the save that is running, if any. False if it fails."""
        if self._running is None:
            return True
        (path, scene, job), self._running = self._running, None
        try:
            job.result()
        except OSError as error:
            self.failed.emit(path, str(error))
            return False
        self.saved.emit(path, scene.problem)
        return True

    def _finish_if_written(self) -> None:
        if self._running and self._running[2].done():
            self.finish()
