"""K as a picture, with each point's class along two edges and a scale underneath."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from svmgui.scene.wording import number
from svmgui.studies.similarity import Matrix
from svmgui.ui import theme
from svmgui.ui.guard import guarded
from svmgui.ui.plot.surface import is_vector
from svmgui.ui.theme import px

_EDGE, _FOOT = 14, 18  # pixels, for the classes and for the scale
_HALF = 63  # shades on each side of 0; adding 128 dims one
_NEGATIVE, _POSITIVE = np.array([178, 24, 43]), np.array([30, 27, 95])
_DIMMED = 0.35


class HeatMap(QWidget):
    hovered = Signal(object)  # two rows of the data, or None
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.matrix: Matrix | None = None
        self._shades: NDArray[np.uint8] = np.zeros((1, 1), np.uint8)
        self._range = 0.0, 1.0
        self._dim = True
        self._marked: list[int] = []
        self.setAccessibleName("Kernel matrix")
        self.setMinimumHeight(180)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def show_matrix(self, matrix: Matrix, marked: list[int], *, dim: bool) -> None:
        """`marked` is a row of the data and a column."""
        if (matrix, dim) != (self.matrix, self._dim):
            values = (
                matrix.values.astype(np.float32) if matrix.values.max() < 1e30 else matrix.values
            )
            # A few far points would otherwise leave all the rest white.
            top = float(np.quantile(np.abs(matrix.values[::3, ::3]), 0.98)) or 1.0
            radial = matrix.problem.settings.kernel == "rbf"
            self._range = (0.0, 1.0) if radial else (-top, top)
            shades = ((values / self._range[1]).clip(-1, 1) * _HALF + (_HALF + 0.5)).astype(
                np.uint8
            )
            self._shades = shades + np.uint8(128 * dim) * ~np.outer(matrix.used, matrix.used)
        self.matrix, self._dim, self._marked = matrix, dim, marked
        self.update()

    @property
    def square(self) -> QRectF:
        side = min(self.width() - _EDGE, self.height() - _EDGE - _FOOT)
        return QRectF((self.width() - side + _EDGE) // 2, _EDGE, side, side)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else theme.DIMMED)
            self.paint_for_export(painter)

    def paint_for_export(self, painter: QPainter) -> None:
        if (matrix := self.matrix) is None:
            return
        square, count = self.square, len(matrix.rows)
        # A viewer would blur a picture with one pixel to a cell.
        zoom = 1 + 900 // count if is_vector(painter) else 1
        painter.drawImage(square, _image(self._shades.repeat(zoom, 0).repeat(zoom, 1)))
        font, cell = painter.font(), square.width() / count
        font.setPixelSize(px(10))
        painter.setFont(font)
        labels = matrix.problem.shown_labels[matrix.rows]
        for label, first, size in zip(
            *np.unique(labels, return_index=True, return_counts=True), strict=True
        ):
            along, length = first * cell, size * cell - 1
            for edge in (
                QRectF(square.left() + along, 0, length, _EDGE - 2),
                QRectF(square.left() - _EDGE, square.top() + along, _EDGE - 2, length),
            ):
                painter.fillRect(edge, theme.CLASS_COLOURS[label].now)
                painter.setPen(theme.legible_on(theme.CLASS_COLOURS[label].now).now)
                painter.drawText(edge, Qt.AlignmentFlag.AlignCenter, theme.CLASS_GLYPHS[label])
        self._draw_cross(painter, matrix, cell)
        self._draw_scale(painter)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hovered.emit(self._rows_at(event.position()))

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if rows := self._rows_at(event.position()):
            self.clicked.emit(rows)

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def _rows_at(self, position: QPointF) -> tuple[int, int] | None:
        square = self.square
        if self.matrix is None or not square.contains(position):
            return None
        rows, inside = self.matrix.rows, (position - square.topLeft()) / square.width()
        down, across = (
            min(int(share * len(rows)), len(rows) - 1) for share in (inside.y(), inside.x())
        )
        return int(rows[down]), int(rows[across])

    def _draw_cross(self, painter: QPainter, matrix: Matrix, cell: float) -> None:
        square = self.square
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme.FAINT.now, 1))
        painter.drawRect(square)
        painter.setPen(QPen(theme.SELECTED.now, 1))
        for axis, row in enumerate(self._marked):
            for place in np.flatnonzero(matrix.rows == row) * cell:
                if axis:
                    painter.drawRect(
                        QRectF(square.left() + place, square.top(), cell, square.height())
                    )
                else:
                    painter.drawRect(
                        QRectF(square.left(), square.top() + place, square.width(), cell)
                    )

    def _draw_scale(self, painter: QPainter) -> None:
        (low, high), square = self._range, self.square
        foot = QRectF(square.left(), square.bottom() + 4, square.width(), _FOOT - 4)
        ramp = np.arange(0 if low else _HALF, 2 * _HALF + 1, dtype=np.uint8)
        painter.drawImage(foot.adjusted(62, 3, -62, -3), _image(ramp[None]))
        painter.setPen(theme.MUTED.now)
        ends = (f"K ≤ {number(low, 2)}", f"≥ {number(high, 2)}") if low else ("K = 0", "1")
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.drawText(
            foot.adjusted(-20, 0, 58 - foot.width(), 0),
            middle | Qt.AlignmentFlag.AlignRight,
            ends[0],
        )
        painter.drawText(foot.adjusted(foot.width() - 58, 0, 0, 0), middle, ends[1])


def _image(shades: NDArray[np.uint8]) -> QImage:
    height, width = shades.shape
    image = QImage(
        np.ascontiguousarray(shades).data, width, height, width, QImage.Format.Format_Indexed8
    )
    image.setColorTable(_colours())
    return image.convertToFormat(QImage.Format.Format_RGB32)


@cache
def _colours() -> list[int]:
    shares = (np.arange(128)[:, None] - _HALF).clip(max=_HALF) / _HALF
    full = 255 + np.abs(shares) * (np.where(shares < 0, _NEGATIVE, _POSITIVE) - 255)
    dimmed = 226 + _DIMMED * (full - 255)
    return [QColor(*colour).rgb() for colour in np.vstack((full, dimmed)).astype(int).tolist()]
