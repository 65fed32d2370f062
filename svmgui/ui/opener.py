"""Opens a file off the GUI thread. A failure leaves the scene as it was."""

import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from svmgui.data.cells import TableError
from svmgui.data.files import TrainingFile, naming, read_training
from svmgui.ui.store import Store


class Opener(QObject):
    _read = Signal(object, object)  # the path, and its TrainingFile or TableError

    def __init__(self, store: Store, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._window = store, window
        self._wanted: Path | None = None
        self._folder = ""
        self._read.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return self._wanted is None

    def ask(self) -> None:
        kinds = "Tables (*.csv *.tsv *.txt);;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, "Open", self._folder, kinds)
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        self._wanted, self._folder = path, str(path.parent)
        self._store.announced.emit(f"Reading {path.name}…")
        threading.Thread(target=self._work, args=(path,), name="open", daemon=True).start()

    def _work(self, path: Path) -> None:
        outcome: TrainingFile | TableError
        try:
            outcome = _read_for_canvas(path)
        except TableError as error:
            outcome = error
        with suppress(RuntimeError):  # the window has closed meanwhile
            self._read.emit(path, outcome)

    def _receive(self, path: Path, outcome: TrainingFile | TableError) -> None:
        if path is not self._wanted:
            return
        self._wanted = None
        if isinstance(outcome, TableError):
            self._store.announced.emit(str(outcome))
        else:
            self._store.edit(self._store.problem.with_file(outcome.data, path.name))
            self._store.announced.emit(" ".join(outcome.notes))


def _read_for_canvas(path: Path) -> TrainingFile:
    training = read_training(path)
    data = training.data
    if len(data.features) != 2:
        with naming(path):
            raise TableError(
                f"the canvas shows two features and it has {len(data.features)}, "
                "but the command “svmgui fit” takes any number"
            )
    if len(data.classes) == 1:  # the user can still draw the other class
        data = replace(data, classes=(data.classes[0], f"not {data.classes[0]}"))
    constant = [
        f"{name} is constant, and is left out of the fit."
        for name, column in zip(data.features, data.points.T, strict=True)
        if len(column) > 1 and (column == column[0]).all()
    ]
    return replace(training, data=data, notes=(*training.notes, *constant))
