"""Markers, stamped from one small picture that holds each shape once."""

import math
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap, QPolygonF

from svmgui.arrays import Floats, Indices
from svmgui.ui.look import theme
from svmgui.ui.look.theme import Colour, look
from svmgui.ui.paint.shapes import is_vector

FEW = 20  # outlines around more points than this would hide the picture
_CROWD = 6_000  # past this, markers that nearly hide each other are drawn once
_SIZES = ((150, 11), (400, 9), (1500, 7), (6000, 5))  # up to so many points, so many pixels
_SMALLEST = 4
_PLUS = np.array([(0.38, 1.15), (0.38, 0.38), (1.15, 0.38)]) @ (1, 1j)
_TRIANGLE = np.array([-1.25j, 1.15 + 0.8j, -1.15 + 0.8j])
_CORNERS = {  # as complex numbers, so that turning a shape is multiplying it
    "triangle": _TRIANGLE,
    "square": 0.85 * (1 + 1j) * 1j ** np.arange(4),
    "diamond": 1.25 * 1j ** np.arange(4),
    "plus": (plus := np.outer((-1j) ** np.arange(4), _PLUS).ravel()),
    "star": np.resize([1.3, 0.62], 10) * -1j * 1j ** (0.4 * np.arange(10)),
    "down": -_TRIANGLE,
    "cross": plus * 1j**0.5,
    "bar": np.array([1.25 + 0.5j, -1.25 + 0.5j, -1.25 - 0.5j, 1.25 - 0.5j]),
    "half_disc": 1.2 * 1j ** np.linspace(-1, 1, 9) - 0.5,
}


class Marker(NamedTuple):
    """This is the shape, size and colours with which a point is drawn."""

    shape: str  # "circle", or one of `_CORNERS`
    size: float
    fill: Colour | None = None
    outline: Colour | None = None
    width: float = 1.0


@cache
def class_markers(size: float, *, rimmed: bool, opacity: float = 1.0) -> tuple[Marker, ...]:
    """Return a marker for each class. They differ in shape as well as in colour."""
    return tuple(
        Marker(shape, size, colour.faded(opacity), theme.PAPER if rimmed else None)
        for shape, colour in zip(("circle", *_CORNERS), theme.CLASS_COLOURS, strict=True)
    )


@cache
def support_markers(size: float) -> tuple[Marker, ...]:
    """Return each class's marker for support vectors, which has a dark edge unless it is small."""
    markers = class_markers(size, rimmed=False)
    return tuple(each._replace(outline=theme.INK) for each in markers) if size > 7 else markers


@cache
def hollow_markers(size: float) -> tuple[Marker, ...]:
    """Return each class's marker for test points."""
    return tuple(
        Marker(marker.shape, 0.8 * size, theme.PAPER, marker.fill, max(1.0, size / 7))
        for marker in class_markers(size, rimmed=False)
    )


def class_icon(label: int) -> QIcon:
    return QIcon(_sheet((class_markers(11, rimmed=True)[label],), 3, (look.theme, look.scale)))


def point_size(count: int) -> int:
    """Return a point's size in pixels, which shrinks as the picture gets crowded."""
    return next((size for most, size in _SIZES if count <= most), _SMALLEST)


def draw_markers(
    painter: QPainter,
    area: QRectF,
    pixels: Floats,
    markers: tuple[Marker, ...],
    which: Indices | int = 0,
) -> None:
    """Stamp `markers[which]` at each of `pixels`."""
    ratio = painter.device().devicePixelRatioF()
    sheet = _sheet(markers, ratio, (look.theme, look.scale))
    side = sheet.height()
    x, y = np.rint(pixels.T * ratio, order="C")
    width, height = area.width() * ratio + side, area.height() * ratio + side
    rows = ((x > -side) & (x < width) & (y > -side) & (y < height)).nonzero()[0]
    if not len(rows):
        return
    x, y, kinds = x[rows], y[rows], np.broadcast_to(which, len(pixels))[rows]
    # Sorting by place also stops one class from being painted over the whole of the other.
    cell = 1 if len(rows) <= _CROWD else 2 * ratio
    keys = (np.floor(y / cell) * 2 * width + np.floor(x / cell)) * len(markers) + kinds
    order = keys.argsort()
    order = order[np.append(True, keys[order[1:]] != keys[order[:-1]])]
    if is_vector(painter):
        drawn = zip(kinds[order].tolist(), pixels[rows[order]].tolist(), strict=True)
        for kind, run in groupby(drawn, key=itemgetter(0)):
            draw_marker(painter, markers[kind], *(QPointF(*place) for _, place in run))
        return
    stamps = PrimitiveArray(QPainter.PixmapFragment, 10)
    stamps.resize(len(order))
    fields = stamps.ndarray()
    fields[:, 0], fields[:, 1] = x[order] / ratio, y[order] / ratio
    fields[:, 2] = kinds[order] * side
    fields[:, 3:] = 0, side, side, 1 / ratio, 1 / ratio, 0, 1
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    first, count = stamps.drawargs()
    painter.drawPixmapFragments(first, count, sheet)
    painter.restore()


def draw_marker(painter: QPainter, marker: Marker, *centres: QPointF) -> None:
    """Draw the marker as a shape, at each of the centres."""
    radius, width = marker.size / 2 * look.weight, marker.width * look.weight
    painter.setBrush(marker.fill.now if marker.fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(marker.outline.now, width) if marker.outline else Qt.PenStyle.NoPen)
    for centre in centres:
        if marker.shape == "circle":
            painter.drawEllipse(centre, radius, radius)
        else:
            painter.drawPolygon(_polygon(marker.shape, radius).translated(centre))


@lru_cache(maxsize=64)
def _polygon(shape: str, radius: float) -> QPolygonF:
    return QPolygonF([QPointF(z.real, z.imag) * radius for z in _CORNERS[shape]])


@lru_cache(maxsize=64)
def _sheet(markers: tuple[Marker, ...], ratio: float, for_look: object) -> QPixmap:
    reach = max(0.63 * marker.size + marker.width for marker in markers)
    side = 2 * math.ceil(ratio * look.weight * reach)
    sheet = QPixmap(side * len(markers), side)
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        for place, marker in enumerate(markers):
            draw_marker(painter, marker, QPointF(place + 0.5, 0.5) * (side / ratio))
    return sheet
