"""A segment from each point with slack to the margin that it should be behind."""

from PySide6.QtGui import QPainter

from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.strokes import Stroke, draw_segments

SLACK = Stroke(theme.INK, 1.0)
MAX_SEGMENTS = 3000


def draw(painter: QPainter, picture: Picture) -> None:
    if picture.field and len(picture.field.slack_segments) <= MAX_SEGMENTS:
        draw_segments(painter, picture.to_pixels(picture.field.slack_segments), SLACK)
