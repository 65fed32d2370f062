"""The key under the canvas, drawn with the canvas's own strokes and markers."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from svmgui.scene.analysis import Kind
from svmgui.ui import theme
from svmgui.ui.canvas.layers import contours, slack, support
from svmgui.ui.guard import guarded
from svmgui.ui.plot.markers import Marker, draw_marker
from svmgui.ui.plot.strokes import Stroke, draw_lines
from svmgui.ui.store import Store

Entry = tuple[Stroke | Marker | None, str]

_LINE_HEIGHT = 19
_GAP = 14


class Legend(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.lines: list[list[Entry]] = []
        self.setFixedHeight(2 * _LINE_HEIGHT)
        for signal in (store.fitting.analysis_changed, store.view_changed):
            signal.connect(self._choose_entries)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPixelSize(12)
            painter.setFont(font)
            width_of = painter.fontMetrics().horizontalAdvance
            needed = [
                sum(_room(symbol) + width_of(text) + _GAP for symbol, text in line)
                for line in self.lines
            ]
            shrink = min(1.0, self.width() / max([1, *needed]))
            painter.scale(shrink, shrink)
            for line, entries in enumerate(self.lines):
                x, y = 4.0, (line + 0.5) * _LINE_HEIGHT
                for symbol, text in entries:
                    if isinstance(symbol, Stroke):
                        draw_lines(painter, np.array([[x, y], [x + 26, y]]), symbol)
                    elif symbol:
                        draw_marker(painter, QPointF(x + 8, y), symbol)
                    x += _room(symbol)
                    painter.setPen(QColor(theme.MUTED))
                    painter.drawText(QPointF(x, y + 4), text)
                    x += width_of(text) + _GAP

    def _choose_entries(self) -> None:
        analysis, layers = self._store.fitting.analysis, self._store.view.layers
        strokes: list[Entry] = [(contours.BOUNDARY, "boundary, f = 0")]
        if "margins" in layers:
            strokes.append((contours.MARGINS[0]._replace(colour=theme.MUTED), "margins, f = ±1"))
        if "slack" in layers:
            strokes.append((slack.SLACK, "slack"))
        if analysis and analysis.logistic:
            strokes.append((contours.LOGISTIC, "logistic regression"))
        marks: list[Entry] = []
        if "support" in layers:
            outlines = {
                kind: marker._replace(size=12) for kind, marker in support.outlines(9).items()
            }
            marks += [
                (None, "Support vectors:"),
                (outlines[Kind.ON_MARGIN], "on the margin"),
                (outlines[Kind.INSIDE], "inside it"),
                (outlines[Kind.MISCLASSIFIED], "misclassified"),
            ]
            if analysis and analysis.fit and (analysis.fit.kinds == Kind.TOUCHING).any():
                marks.append((outlines[Kind.TOUCHING], "on it, but α = 0"))
        if [strokes, marks] != self.lines:
            self.lines = [strokes, marks]
            self.update()


def _room(symbol: Stroke | Marker | None) -> int:
    return 32 if isinstance(symbol, Stroke) else 21 if symbol else 0
