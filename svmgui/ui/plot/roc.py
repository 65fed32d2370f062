"""ROC curves, over the diagonal that guessing would give."""

import numpy as np
from PySide6.QtGui import QPainter, QResizeEvent

from svmgui.language import tr
from svmgui.scene.extent import Extent
from svmgui.studies.roc import Roc
from svmgui.ui.look import theme
from svmgui.ui.look.theme import px
from svmgui.ui.paint.shapes import draw_tag
from svmgui.ui.paint.strokes import Stroke, draw_lines
from svmgui.ui.plot.surface import Surface
from svmgui.ui.widgets.guard import guarded

_CHANCE = Stroke(theme.LINE, 1.0)
_ROOM_FOR_SIX_TICKS = 170  # pixels


class RocPlot(Surface):
    def __init__(self, name: str) -> None:
        super().__init__(name, axis_width=50)
        self.curves: list[tuple[Roc, Stroke]] = []
        self._title = ""
        self.setMinimumHeight(px(150))
        self.show_extent(Extent(-0.04, 1.04, -0.04, 1.04))
        self.show_titles(tr("false positive rate"), tr("true positive rate"))

    def show_curves(self, curves: list[tuple[Roc, Stroke]], title: str = "") -> None:
        self.curves, self._title = curves, title
        self.redraw()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        square = self.width() - self.axes_size.width() + self.axes_size.height()
        self.setMaximumHeight(max(square, self.minimumHeight()))
        self._view.setGeometry(self.rect())  # its layout misses a resize made inside the first one
        self.make_square()
        spacing = 0.5 if theme.look.scale > 1 or self.area.width() < _ROOM_FOR_SIX_TICKS else 0.2
        for axis in self._axes:
            axis.setTickSpacing(spacing, spacing)

    def draw(self, painter: QPainter) -> None:
        self.draw_curve(painter, [[0, 0], [1, 1]], _CHANCE)
        painter.setOpacity(1 if self.isEnabled() else theme.DIMMED)
        for roc, stroke in self.curves:
            draw_lines(painter, self.to_pixels(roc.rates), stroke, shortest=0.5)
        if self._title:
            corner = self.to_pixels(np.array([1, 0.06]))
            draw_tag(painter, corner, self._title, theme.INK, self.area)
