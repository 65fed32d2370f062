"""A small table of short texts on coloured cells, painted in one go."""

import html
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from svmgui.ui import theme
from svmgui.ui.guard import guarded
from svmgui.ui.plot.strokes import Stroke, draw_lines
from svmgui.ui.theme import Colour, px

_SWATCH = 24
_LEAST_FONT = 9  # pixels


class Cell(NamedTuple):
    text: str = ""
    colour: Colour = theme.INK
    fill: Colour | None = None
    strong: bool = False
    left: bool = False
    frame: Colour | None = None
    swatch: Stroke | None = None
    tip: str = ""
    clickable: bool = False
    exported: bool = True


def heading(text: str, tip: str = "", *, left: bool = False) -> Cell:
    return Cell(text, theme.MUTED, tip=tip, left=left)


class CellGrid(QWidget):
    clicked = Signal(int, int)  # the row and the column

    def __init__(self, name: str, row_height: int = 20) -> None:
        super().__init__()
        self.cells: list[list[Cell]] = []
        self._row_height = px(row_height)
        self._weights: list[float] = []
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_cells(self, cells: list[list[Cell]], weights: list[float]) -> None:
        """The columns share the width in proportion to `weights`."""
        if (cells, weights) != (self.cells, self._weights):
            self.cells, self._weights = cells, weights
            self.setFixedHeight(len(cells) * self._row_height + 1)
            self.update()

    def box(self, row: int, column: int) -> QRectF:
        unit = (self.width() - 1) / sum(self._weights)
        left, width = unit * sum(self._weights[:column]), unit * self._weights[column]
        return QRectF(left, row * self._row_height, width, self._row_height)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else theme.DIMMED)
            self._paint(painter, exporting=False)

    def paint_for_export(self, painter: QPainter) -> None:
        self._paint(painter, exporting=True)

    def _paint(self, painter: QPainter, *, exporting: bool) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for row, cells in enumerate(self.cells):
            for column, cell in enumerate(cells):
                if self._weights[column] and (cell.exported or not exporting):
                    _draw(painter, self.box(row, column).adjusted(1, 1, 0, 0), cell)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._place(event.position())
        cell = self.cells[place[0]][place[1]] if place else Cell()
        self.setToolTip(cell.tip and f"<p>{html.escape(cell.tip)}</p>")
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if cell.clickable else shapes.ArrowCursor)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (place := self._place(event.position())) and self.cells[place[0]][place[1]].clickable:
            self.clicked.emit(*place)

    def _place(self, position: QPointF) -> tuple[int, int] | None:
        row = int(position.y() // self._row_height)
        columns = range(len(self.cells[row]) if 0 <= row < len(self.cells) else 0)
        return next(((row, c) for c in columns if self.box(row, c).contains(position)), None)


def _draw(painter: QPainter, box: QRectF, cell: Cell) -> None:
    if cell.fill:
        painter.fillRect(box, cell.fill.now)
    if cell.frame:
        painter.setPen(QPen(cell.frame.now, 2))
        painter.drawRect(box.adjusted(1, 1, -1, -1))
    if cell.swatch:
        ends = [[box.left() + x, box.center().y()] for x in (2, _SWATCH - 5)]
        draw_lines(painter, np.array(ends), cell.swatch)
        box = box.adjusted(_SWATCH, 0, 0, 0)
    font = painter.font()
    font.setBold(cell.strong)
    for size in range(12, _LEAST_FONT - 1, -1):
        font.setPixelSize(px(size))
        painter.setFont(font)
        if painter.fontMetrics().horizontalAdvance(cell.text) < box.width():
            break
    text = painter.fontMetrics().elidedText(
        cell.text, Qt.TextElideMode.ElideRight, int(box.width()) + 1
    )
    side = Qt.AlignmentFlag.AlignLeft if cell.left else Qt.AlignmentFlag.AlignHCenter
    painter.setPen(cell.colour.now)
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)
