"""Runs a study for a panel: in the background, only while it is wanted, and after any fit."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from svmgui.models import Cancelled, CannotFit
from svmgui.solver.effort import Cancel
from svmgui.ui.fitting import Fitting
from svmgui.ui.right_of_way import give_way

Work = Callable[[Cancel], Iterator[Any]]  # of ever fuller results

_SETTLE_MS = 120  # so that a drag does not start one at every frame
_REPORT_SECONDS = 0.08
_REMEMBERED = 4
_ONE_AT_A_TIME = threading.Lock()


class Study(QObject):
    changed = Signal()
    _reported = Signal(object, object, bool)  # the run, a result or a sentence, and if it is last

    def __init__(self, fitting: Fitting) -> None:
        super().__init__(fitting)
        self.result: Any = None
        self.failure = ""
        self.cancelled = False
        self._fitting = fitting
        self._key: object = None
        self._work: Work | None = None
        self._run: object = None
        self._finished: deque[tuple[object, Any]] = deque(maxlen=_REMEMBERED)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._start)
        self._reported.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def running(self) -> bool:
        return self._run is not None

    def want(self, key: object, work: Work) -> None:
        """`key` is all that the result depends on. Emits nothing: the caller is about to draw."""
        if key == self._key:
            return
        self.stop()
        self._key, self._work, self.failure, self.cancelled = key, work, "", False
        self.result = next((result for known, result in self._finished if known == key), None)
        if self.result is None:
            self._run = object()
            self._settle.start()

    def stop(self) -> None:
        """Whatever is unfinished begins again when it is next wanted."""
        if self.running:
            self._key = self._run = None
            self._settle.stop()

    def cancel_or_resume(self) -> None:
        key = self._key
        if self.running:
            self.stop()
            self._key, self.cancelled = key, True
        elif self._work:
            self._key = None
            self.want(key, self._work)
        self.changed.emit()

    def _start(self) -> None:
        threading.Thread(
            target=self._serve, args=(self._run, self._work), name="study", daemon=True
        ).start()

    def _serve(self, run: object, work: Work) -> None:
        def abandoned() -> bool:
            give_way()
            while not self._fitting.idle and run is self._run:
                time.sleep(0.005)
            return run is not self._run

        def report(result: object, last: bool) -> None:
            with suppress(RuntimeError):  # the window has closed meanwhile
                self._reported.emit(run, result, last)

        result, due = None, 0.0
        try:
            with _ONE_AT_A_TIME:
                for result in work(abandoned):
                    if abandoned():
                        return
                    if time.monotonic() >= due:
                        report(result, False)
                        due = time.monotonic() + _REPORT_SECONDS
        except Cancelled:
            return
        except CannotFit as failure:
            result = str(failure)
        except Exception as error:  # a bug, which must not leave the study running for ever
            sys.excepthook(type(error), error, error.__traceback__)
            result = "This failed unexpectedly."
        report(result, True)

    def _receive(self, run: object, result: object, last: bool) -> None:
        if run is not self._run:
            return
        self.result, self.failure = (None, result) if isinstance(result, str) else (result, "")
        if last:
            self._run = None
            self._finished.append((self._key, self.result))
        self.changed.emit()
