"""The boundary f = 0, the margins f = ±1, and the boundary of logistic regression."""

from PySide6.QtGui import QPainter

from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.strokes import Stroke, draw_lines

BOUNDARY = Stroke(theme.INK, 2.4)
MARGINS = tuple(Stroke(colour, 1.5, (6, 4)) for colour in theme.CLASS_COLOURS)
LOGISTIC = Stroke(theme.LOGISTIC, 2.4, (13, 5))


def draw_margins(painter: QPainter, picture: Picture) -> None:
    if picture.field:
        for lines, stroke in zip(picture.field.margins, MARGINS, strict=True):
            draw_lines(painter, picture.to_pixels(lines), stroke)


def draw_boundaries(painter: QPainter, picture: Picture) -> None:
    if picture.field:
        draw_lines(painter, picture.to_pixels(picture.field.boundary), BOUNDARY)
        draw_lines(painter, picture.to_pixels(picture.field.logistic_boundary), LOGISTIC)
