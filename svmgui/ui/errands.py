"""One-off work, such as reading a file, done off the GUI thread with progress and Cancel."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from svmgui.language import tr
from svmgui.models import Cancelled
from svmgui.ui.right_of_way import give_way

T = TypeVar("T")
Progress = Callable[[float], None]

_SHOWN_AFTER_MS = 200  # and then this often


@dataclass(eq=False)
class Errand:
    title: str
    slot: object
    then: Callable[[Any], object]
    refused: Callable[[str], object]
    vital: bool
    progress: float = 0.0
    cancelled: bool = False

    def report(self, share: float) -> None:
        self.progress = share
        give_way()
        if self.cancelled:
            raise Cancelled


class Errands(QObject):
    changed = Signal()
    announced = Signal(str)
    _finished = Signal(object, object)  # the errand, and what to call on the GUI thread

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: Errand | None = None  # one that has run for long enough to be worth a bar
        self._running: list[Errand] = []
        self._clock = QTimer(self, interval=_SHOWN_AFTER_MS)
        self._clock.timeout.connect(lambda: self._show(self._running[-1]))
        self._finished.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._running

    def run(
        self,
        title: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        *,
        slot: object = None,
        refused: Callable[[str], object] | None = None,
        vital: bool = False,
    ) -> None:
        """It overtakes any errand in the same `slot`. A `ValueError` is a sentence for the user.

        One that is `vital` is finished even if the window closes.
        """
        if slot is not None:
            self.cancel_slot(slot)
        errand = Errand(title, slot, then, refused or self.announced.emit, vital)
        self._running.append(errand)
        if not self._clock.isActive():
            self._clock.start()
        threading.Thread(target=self._work, args=(errand, work), daemon=not vital).start()

    def cancel(self, *errands: Errand) -> None:
        for errand in errands:
            errand.cancelled = True
            self._retire(errand)

    def cancel_slot(self, slot: object) -> None:
        self.cancel(*(errand for errand in self._running if errand.slot == slot))

    def stop(self) -> None:
        self.cancel(*(errand for errand in self._running if not errand.vital))

    def _work(self, errand: Errand, work: Callable[[Progress], object]) -> None:
        reply: tuple[Callable[[Any], object], object]
        try:
            reply = errand.then, work(errand.report)
        except Cancelled:
            return
        except ValueError as error:
            reply = errand.refused, str(error)
        except Exception as error:  # a bug, which must not leave the errand running for ever
            sys.excepthook(type(error), error, error.__traceback__)
            reply = errand.refused, tr("That failed unexpectedly; your points are unchanged.")
        with suppress(RuntimeError):  # the window has closed meanwhile
            self._finished.emit(errand, reply)

    def _receive(self, errand: Errand, reply: tuple[Callable[[Any], object], object]) -> None:
        if not errand.cancelled:
            self._retire(errand)
            reply[0](reply[1])

    def _retire(self, errand: Errand) -> None:
        self._running.remove(errand)
        if not self._running:
            self._clock.stop()
        if errand is self.shown:
            self._show(None)

    def _show(self, errand: Errand | None) -> None:
        self.shown = errand
        self.changed.emit()
