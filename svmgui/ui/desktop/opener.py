"""Reads a file off the GUI thread."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import compress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from svmgui.data.cells import TableError
from svmgui.data.files import TrainingFile, naming, read_training
from svmgui.data.scaling import Scaling
from svmgui.scene.file import SceneError, is_scene, read_scene
from svmgui.scene.scene import Scene

Content = Scene | TrainingFile


class Opener(QObject):
    refused = Signal(str)
    _finished = Signal(object, object)  # the request, and its content or else a sentence

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._request: Callable[[Content], None] | None = None
        self._finished.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return self._request is None

    def read(self, path: Path, then: Callable[[Content], None]) -> None:
        """A newer request overtakes this one."""
        self._request = then
        threading.Thread(target=self._work, args=(path, then), name="open", daemon=True).start()

    def _work(self, path: Path, request: object) -> None:
        outcome: Content | str = f"Cannot open {path.name}: something unexpected went wrong."
        try:
            outcome = read_scene(path) if is_scene(path) else _read_for_canvas(path)
        except (TableError, SceneError) as error:
            outcome = str(error)
        finally:
            with suppress(RuntimeError):  # the window has closed meanwhile
                self._finished.emit(request, outcome)

    def _receive(self, request: Callable[[Content], None], outcome: Content | str) -> None:
        if request is self._request:
            self._request = None
            self.refused.emit(outcome) if isinstance(outcome, str) else request(outcome)


def _read_for_canvas(path: Path) -> TrainingFile:
    training = read_training(path, regression=None)
    data = training.data
    if len(data.features) != 2:
        with naming(path):
            raise TableError(
                f"the canvas shows two features and it has {len(data.features)}, "
                "but the command “svmgui fit” takes any number"
            )
    if len(data.classes) == 1:  # the user can still draw the other class
        data = replace(data, classes=(data.classes[0], f"not {data.classes[0]}"))
    flags = Scaling.learn(data.points, standardise=False).constant
    constant = [
        f"{name} is constant, and is left out of the fit."
        for name in compress(data.features[: 2 - training.regression], flags)
    ]
    task = [f"{data.features[1]} is a number, so this is regression."] * training.regression
    return replace(training, data=data, notes=(*task, *training.notes, *constant))
