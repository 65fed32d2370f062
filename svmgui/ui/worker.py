"""The thread that fits: one running job, and one waiting slot that newer requests overwrite."""

import sys
import threading
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from svmgui.models import SVM, Cancelled
from svmgui.scene.analysis import Analysis, analyse
from svmgui.scene.field import Field, Viewport, compute_field
from svmgui.scene.scene import Problem
from svmgui.scene.wording import explain
from svmgui.ui.right_of_way import give_way


class Request(NamedTuple):
    """Captures all its inputs, and they are immutable, so the job needs no lock."""

    serial: int
    problem: Problem
    viewport: Viewport | None


class Result(NamedTuple):
    serial: int
    analysis: Analysis
    field: Field | None


class FitWorker(QObject):
    finished = Signal(object)  # a Result

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wake = threading.Condition()
        self._waiting: Request | None = None
        self._cancelled_up_to = 0
        self._stopping = False
        self._analysis: Analysis | None = None
        self._model: SVM | None = None
        self._thread = threading.Thread(target=self._serve, name="fit", daemon=True)
        self._thread.start()

    def submit(self, request: Request) -> None:
        with self._wake:
            self._waiting = request
            self._wake.notify()

    def cancel(self, serial: int) -> None:
        """Abandon every request up to this one."""
        self._cancelled_up_to = serial

    def stop(self) -> None:
        with self._wake:
            self._stopping = True
            self._wake.notify()
        self._thread.join(timeout=1)

    def _serve(self) -> None:
        while request := self._next_request():
            try:
                result = self._work(request)
            except Cancelled:
                continue
            except Exception as error:  # a bug, which must not end fitting for good
                sys.excepthook(type(error), error, error.__traceback__)
                failure = RuntimeError("This fit failed unexpectedly; your points are unchanged.")
                result = Result(request.serial, Analysis(request.problem, failure=failure), None)
            if not self._stopping:
                self.finished.emit(result)

    def _next_request(self) -> Request | None:
        with self._wake:
            self._wake.wait_for(lambda: self._waiting or self._stopping)
            request, self._waiting = self._waiting, None
        return None if self._stopping else request

    def _work(self, request: Request) -> Result:
        def cancelled() -> bool:
            give_way()
            return self._stopping or request.serial <= self._cancelled_up_to

        # Panning and zooming keep the problem, and so need only a new field.
        if self._analysis is None or self._analysis.problem is not request.problem:
            self._analysis = analyse(request.problem, self._model, cancelled)
            if self._analysis.fit and self._analysis.fit.model.converged:
                self._model = self._analysis.fit.model
            elif self._analysis.fit:  # no picture is better than a wrong one
                failure = ArithmeticError(explain(self._analysis))
                self._analysis = Analysis(request.problem, failure=failure)
        field = request.viewport and compute_field(self._analysis, request.viewport)
        return Result(request.serial, self._analysis, field)
