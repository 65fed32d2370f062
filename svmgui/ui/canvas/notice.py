"""One sentence over the canvas, whenever the picture alone would puzzle."""

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton

from svmgui.scene.wording import explain
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.canvas.layers.numbers import MAX_NUMBERS
from svmgui.ui.canvas.layers.slack import MAX_SEGMENTS
from svmgui.ui.store import Store
from svmgui.ui.widgets.boxes import row
from svmgui.ui.widgets.text import label

_ANNOUNCEMENT_MS = 15_000
_MAX_WIDTH = 560


class Notice(QFrame):
    def __init__(self, store: Store, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._store, self._canvas = store, canvas
        self._announcement = ""
        self._expiry = QTimer(self, singleShot=True, interval=_ANNOUNCEMENT_MS)
        self._expiry.timeout.connect(lambda: self._announce(""))
        self.setObjectName("notice")
        self.text = label(wrap=True)
        self.progress = QProgressBar(minimum=0, maximum=0)
        self.progress.setFixedSize(110, 12)
        self.progress.setAutoFillBackground(True)  # or each tick would repaint the canvas
        self.button = QPushButton()
        self.button.clicked.connect(self._cancel_or_retry)
        layout = row(self.text, self.progress, self.button, spacing=10)
        layout.setContentsMargins(12, 7, 12, 7)
        self.setLayout(layout)
        self.hide()
        store.announced.connect(self._announce)
        store.problem_changed.connect(self._forget_announcement)
        for signal in (store.fitting.picture_changed, store.view_changed):
            signal.connect(self._show)
        canvas.resized.connect(self._place)

    def _announce(self, sentence: str) -> None:
        self._announcement = sentence
        self._expiry.start()
        self._show()

    def _forget_announcement(self) -> None:
        self._announcement = ""

    def _cancel_or_retry(self) -> None:
        fitting = self._store.fitting
        fitting.retry() if fitting.cancelled else fitting.cancel()

    def _show(self) -> None:
        fitting = self._store.fitting
        sentence = self._announcement or self._state()
        action = "Cancel" if fitting.slow else "Fit again" if fitting.cancelled else ""
        if (sentence, action) == (self.text.text(), self.button.text()):
            return
        self.text.setText(sentence)
        self.button.setText(action)
        self.button.setVisible(bool(action))
        self.progress.setVisible(fitting.slow)
        # With no button to press, clicks go through to the points underneath.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not action)
        self._place()
        self.setVisible(bool(sentence))

    def _state(self) -> str:
        fitting, store = self._store.fitting, self._store
        if fitting.slow:
            return "Fitting…"
        analysis, field = fitting.analysis, fitting.field
        if analysis is None or fitting.behind:
            return ""
        if sentence := explain(analysis):
            return sentence
        in_view = np.count_nonzero(self._canvas.extent.contains(store.data.points))
        if hidden := len(store.data) - in_view:
            points = "1 point is" if hidden == 1 else f"{hidden} points are"
            return f"{points} out of view; Fit view shows them all."
        if field and not len(field.boundary):
            return "The boundary is out of view; zoom out to find it."
        if "numbers" in store.view.layers and in_view > MAX_NUMBERS:
            return f"Zoom in to {MAX_NUMBERS} points or fewer to see their numbers."
        if field and len(field.slack_segments) > MAX_SEGMENTS:
            return f"Slack segments are drawn for up to {MAX_SEGMENTS:,} points with slack."
        return ""

    def _place(self) -> None:
        area = self._canvas.area
        self.text.setWordWrap(False)
        width = min(self.sizeHint().width() + 2, _MAX_WIDTH, int(area.width()) - 16)
        self.text.setWordWrap(True)
        left = self._canvas.width() - int(area.width() + width) // 2
        self.setGeometry(left, 8, width, self.heightForWidth(width))
