"""A pair of pyqtgraph axes around an area that is painted in one call.

Building pyqtgraph items costs more than a frame allows, so subclasses draw straight from arrays.
"""

import html

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QStyleOptionGraphicsItem,
    QVBoxLayout,
    QWidget,
)

from svmgui.arrays import Floats
from svmgui.scene.extent import Extent
from svmgui.ui import theme

_GRAB_RADIUS = 9  # pixels


class Surface(QWidget):
    """Takes the mouse itself: the pyqtgraph widget inside only draws."""

    resized = Signal()

    def __init__(self, left_axis_width: int) -> None:
        super().__init__()
        self.extent = Extent(0, 1, 0, 1)
        self._plot = pg.PlotWidget(background=theme.PAPER, enableMenu=False)
        self._plot.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot.hideButtons()
        self._box = self._plot.getViewBox()
        self._box.disableAutoRange()
        self._axes = [self._plot.getAxis(side) for side in ("bottom", "left")]
        self._titles = ("", "")
        for axis in self._axes:
            axis.setPen(theme.FAINT)
            axis.setTextPen(theme.MUTED)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=0, tickLength=4)
            axis.setTickDensity(1.6)
            axis.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        # Fixed, so that longer tick labels never shift the picture.
        self._axes[0].setHeight(40)
        self._axes[1].setWidth(left_axis_width)
        self._area = _Area(self)
        self._area.setParentItem(self._box)
        self._box.sigResized.connect(self._resized)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._plot)
        self.setMouseTracking(True)

    def draw(self, painter: QPainter) -> None:
        """Paint in pixels, with (0, 0) at the top left of the area."""
        raise NotImplementedError

    def redraw(self) -> None:
        self._area.update()

    @property
    def area(self) -> QRectF:
        return self._area.rect()

    def show_extent(self, extent: Extent) -> None:
        if extent != self.extent:
            self.extent = extent
            self._box.setRange(xRange=extent[:2], yRange=extent[2:], padding=0)

    def show_titles(self, across: str, up: str) -> None:
        if (across, up) != self._titles:
            self._titles = across, up
            for axis, title in zip(self._axes, self._titles, strict=True):
                axis.setLabel(html.escape(title), color=theme.MUTED)

    def to_pixels(self, points: Floats) -> Floats:
        return (points - (self.extent.left, self.extent.top)) * self._pixels_per_unit()

    def from_pixels(self, pixels: Floats) -> Floats:
        return pixels / self._pixels_per_unit() + (self.extent.left, self.extent.top)

    def pixel_at(self, position: QPointF) -> Floats:
        """From this widget's coordinates to the area's."""
        inside = position - self._box.scenePos()
        return np.array([inside.x(), inside.y()])

    def position_of(self, point: Floats) -> QPoint:
        """From the data's units to this widget's coordinates."""
        position: QPointF = QPointF(*self.to_pixels(point)) + self._box.scenePos()
        return position.toPoint()

    def _pixels_per_unit(self) -> Floats:
        area = self.area
        pixels: Floats = np.array([max(area.width(), 1), -max(area.height(), 1)])
        return pixels / self.extent.size

    def _resized(self) -> None:
        self._area.setRect(self._box.rect())
        self.resized.emit()


def nearest(pixels: Floats, pixel: Floats) -> int | None:
    """The point that the mouse is on, if any."""
    if not len(pixels):
        return None
    distances = np.hypot(*(pixels - pixel).T)
    row = int(distances.argmin())
    return row if distances[row] <= _GRAB_RADIUS else None


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


class _Area(QGraphicsRectItem):
    def __init__(self, surface: Surface) -> None:
        super().__init__()
        self._surface = surface

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._surface.font())
        self._surface.draw(painter)
