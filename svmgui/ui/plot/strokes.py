"""Lines, drawn as loose segments: Qt strokes those many times faster than a wide path."""

from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from svmgui.arrays import Floats

_MAX_DASHES = 20_000
_SHORTEST = 3.0  # pixels; closer vertices add time and no shape


class Stroke(NamedTuple):
    colour: str
    width: float
    dash: tuple[float, float] | None = None  # pixels on, and pixels off


def draw_segments(painter: QPainter, segments: Floats, stroke: Stroke) -> None:
    """`segments` has shape (count, 2 ends, 2), in pixels."""
    if not len(segments):
        return
    lines = PrimitiveArray(QLineF, 4)
    lines.resize(len(segments))
    lines.ndarray()[:] = segments.reshape(-1, 4)
    painter.setPen(QPen(QColor(stroke.colour), stroke.width, c=Qt.PenCapStyle.SquareCap))
    painter.drawLines(*lines.drawargs())


def draw_lines(painter: QPainter, vertices: Floats, stroke: Stroke) -> None:
    """`vertices` are in pixels, with a row of NaN between one line and the next."""
    breaks = np.isnan(vertices[:, 0])
    line_of, (xs, ys) = breaks.cumsum()[~breaks], vertices[~breaks].T
    if len(xs) < 2:
        return
    # Lay all the lines end to end, one pixel apart, and choose places along that one path.
    jumps = np.diff(line_of) > 0
    along = np.append(0, np.where(jumps, 1, np.hypot(np.diff(xs), np.diff(ys))).cumsum())
    wanted = np.append(True, np.diff(along // _SHORTEST) > 0)
    wanted[1:] |= jumps
    wanted[:-1] |= jumps
    wanted[-1] = True
    places = along[wanted]
    dash = stroke.dash if stroke.dash and along[-1] < _MAX_DASHES * sum(stroke.dash) else None
    if dash:
        starts = np.arange(0, along[-1], sum(dash))
        places = np.sort(np.concatenate((places, starts, np.minimum(starts + dash[0], along[-1]))))
    middles = (places[:-1] + places[1:]) / 2
    drawn = (np.interp(middles, along, line_of) % 1 == 0) & (np.diff(places) > 0)
    if dash:
        drawn &= middles % sum(dash) < dash[0]
    ends = np.column_stack((np.interp(places, along, xs), np.interp(places, along, ys)))
    draw_segments(painter, np.stack((ends[:-1][drawn], ends[1:][drawn]), axis=1), stroke)
