"""Each point's number, which for a file is its row."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from svmgui.arrays import Floats
from svmgui.exact import MAX_POINTS
from svmgui.ui.canvas.paint_context import PaintContext
from svmgui.ui.look import theme
from svmgui.ui.look.theme import px
from svmgui.ui.state.document import Document
from svmgui.ui.widgets.text import set_font_size

MAX_NUMBERS = 400  # more than this in view could not be read
_PANELS_THAT_NAME_POINTS = ("dual", "by_hand", "working")


def are_needed(document: Document) -> bool:
    """Whether the open panel calls each point of a small problem by its number."""
    return document.view.panel in _PANELS_THAT_NAME_POINTS and len(document.data) <= MAX_POINTS


def draw(painter: QPainter, context: PaintContext) -> None:
    x, y = context.pixels.T
    width, height = context.area.width(), context.area.height()
    rows = np.flatnonzero((x >= 0) & (x <= width) & (y >= 0) & (y <= height))
    if len(rows) > MAX_NUMBERS:
        return
    set_font_size(painter, min(12, context.point_size + 2))
    painter.setPen(theme.INK.now)
    pixels, metrics = context.pixels[rows], painter.fontMetrics()
    texts = [str(number) for number in context.document.data.numbers[rows].tolist()]
    halves = np.reshape([(metrics.horizontalAdvance(text) / 2, px(5)) for text in texts], (-1, 2))
    centres = pixels + _away_from_neighbours(pixels) * (halves + px(context.point_size + 2))
    for corner, text in zip((centres + halves * (-1, 1)).tolist(), texts, strict=True):
        painter.drawText(QPointF(*corner), text)


def _away_from_neighbours(pixels: Floats) -> Floats:
    """A unit direction for each label, so that it is nearer its own point than any other."""
    places = pixels.astype(np.float32).view(np.complex64)
    # The nudge parts the labels of points that are in the same place.
    places = places + 0.1 * np.exp(2.4j * np.arange(len(places), dtype=np.float32))[:, None]
    apart = places - places.T
    squared = apart.real**2 + apart.imag**2 + 1e-3
    push = (apart / squared**2).sum(axis=1) + 4e-6 * (1 - 1j)  # a lone point's goes up and right
    push /= np.abs(push)
    return np.column_stack((push.real, push.imag)).astype(np.float64)
