"""An exception that nothing expected: log it, show it, and carry on."""

import logging
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QVBoxLayout

from svmgui import __version__
from svmgui.language import tr
from svmgui.ui.desktop.dialogs import text_box
from svmgui.ui.look import style
from svmgui.ui.widgets.dialog_parts import close_button
from svmgui.ui.widgets.text import label, resize_for_text

_LOG_BYTES = 1_000_000
_QUIET_SECONDS = 30  # a fault in painting repeats at every frame, the dialog's own included


class ErrorReporter(QObject):
    """Once installed, it logs every uncaught exception and shows it in a dialog."""

    _raised = Signal(str)

    def __init__(self, log: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log = log
        self._last_seen: dict[str, float] = {}
        self.dialog: ErrorDialog | None = None
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda details: self.report(*details[:3])

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        """Log and show an exception, unless it has just been seen. Any thread may call this."""
        from logging.handlers import RotatingFileHandler  # not needed at the launch

        details = "".join(traceback.format_exception(kind, error, trace))
        now, last = time.monotonic(), self._last_seen.get(details)
        self._last_seen[details] = now
        if last is not None and now - last < _QUIET_SECONDS:
            return
        heading = f"svmgui {__version__} on {sys.platform}, {time.ctime()}"
        details = f"{heading}\n{details}"
        print(details, file=sys.stderr)
        with suppress(OSError):  # the dialog still has the details
            self._log.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(self._log, "a", _LOG_BYTES, 1, "utf-8", errors="replace")
            handler.emit(logging.makeLogRecord({"msg": details}))
            handler.close()
        self._raised.emit(details)

    def _show(self, details: str) -> None:
        # Built anew, as the language or the theme may have changed since the last error.
        if self.dialog is None or not self.dialog.isVisible():
            self.dialog = ErrorDialog(self._log)
        self.dialog.details.appendPlainText(details)
        self.dialog.show()
        self.dialog.raise_()


class ErrorDialog(QDialog):
    def __init__(self, log: Path) -> None:
        super().__init__()
        self.setWindowTitle(tr("Unexpected error"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        resize_for_text(self, 640, 380)
        self.details = text_box(tr("Details"))
        buttons = close_button(self)
        self.copy = buttons.addButton(tr("Copy details"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(
            lambda: QApplication.clipboard().setText(self.details.toPlainText())
        )
        text = tr(
            "Something went wrong, but your points are safe.\nThis is also in {path}.", path=log
        )
        layout = QVBoxLayout(self)
        for widget in (label(text, wrap=True), self.details, buttons):
            layout.addWidget(widget)
        style.dress(self)
