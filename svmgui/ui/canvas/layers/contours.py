"""The boundary f = 0, the margins f = ±1, and the boundary of logistic regression."""

from PySide6.QtGui import QPainter

from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.strokes import Stroke, draw_lines

BOUNDARY = Stroke(theme.INK, 2.2)
MARGINS = tuple(Stroke(colour, 1.4, (5, 5)) for colour in theme.CLASS_COLOURS)
LOGISTIC = Stroke(theme.LOGISTIC, 2.2, (12, 6))


def draw_margins(painter: QPainter, picture: Picture) -> None:
    if picture.field:
        for lines, stroke in zip(picture.field.margins, MARGINS, strict=True):
            draw_lines(painter, picture.to_pixels(lines), stroke)


def draw_boundaries(painter: QPainter, picture: Picture) -> None:
    if picture.field:
        draw_lines(painter, picture.to_pixels(picture.field.boundary), BOUNDARY)
        draw_lines(painter, picture.to_pixels(picture.field.logistic_boundary), LOGISTIC)
