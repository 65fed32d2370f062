"""The cross-validated error against C, with one standard error either side."""

import math

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from svmgui.scene.extent import Extent
from svmgui.studies.tuning import Grid, Tuning
from svmgui.ui import theme
from svmgui.ui.guard import guarded
from svmgui.ui.plot.markers import Marker, draw_markers
from svmgui.ui.plot.shapes import draw_tag
from svmgui.ui.plot.strokes import Stroke, draw_lines, draw_segments
from svmgui.ui.plot.surface import Surface


class ErrorCurve(Surface):
    chosen = Signal(int)  # the place of a cost

    def __init__(self) -> None:
        super().__init__(left_axis_width=54, powers_of_ten=True)
        self._tuning: Tuning | None = None
        self._factor, self._cost = 1, math.nan
        self.setAccessibleName("Cross-validated error against C")
        self.setMinimumHeight(200)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_tuning(
        self, grid: Grid, tuning: Tuning | None, cost: float, *, regression: bool
    ) -> None:
        """`cost` is the one in use."""
        self._tuning, self._factor, self._cost = tuning, 1 if regression else 100, cost
        found = filter(None, tuning.estimates.values() if tuning else ())
        top = max((each.error + each.spread for each in found), default=0) * self._factor or 10
        left, right = math.log10(grid.costs[0]) - 0.4, math.log10(grid.costs[-1]) + 0.4
        self.show_extent(Extent(left, right, -0.04 * top, 1.12 * top))
        self.show_titles(
            "cost C", "cross-validated RMSE" if regression else "cross-validated error, %"
        )
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        if 0 < self._cost < math.inf:
            ends = self.to_pixels(np.array([[math.log10(self._cost), y] for y in self.extent[2:]]))
            draw_lines(painter, ends, Stroke(theme.SELECTED, 1.4, (5, 3)))
            draw_tag(painter, ends[1], "now", theme.SELECTED, self.area)
        if (tuning := self._tuning) is None:
            return
        across, errors = np.log10(tuning.grid.costs), tuning.errors[:, 0] * self._factor
        found = [tuning.estimates.get((row, 0)) for row in range(len(across))]
        spreads = np.array([each.spread if each else 0 for each in found]) * self._factor
        low, middle, high = (
            self.to_pixels(np.column_stack((across, errors + side * spreads)))
            for side in (-1, 0, 1)
        )
        known = ~np.isnan(errors)
        draw_segments(painter, np.stack((low, high), axis=1)[known], Stroke(theme.FAINT, 1.4))
        draw_lines(painter, middle[known], Stroke(theme.INK, 1.6))
        draw_markers(painter, self.area, middle[known], (Marker("circle", 6, theme.INK),))
        if tuning.best:
            ring = Marker("circle", 15, None, theme.LOGISTIC, 2.2)
            draw_markers(painter, self.area, middle[[tuning.best[0]]], (ring,))

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._tuning:
            place = self.from_pixels(self.pixel_at(event.position()))[0]
            self.chosen.emit(int(np.abs(np.log10(self._tuning.grid.costs) - place).argmin()))
