"""The points, over the glow of those that are selected or hovered."""

from PySide6.QtGui import QPainter

from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.attention import draw_attention
from svmgui.ui.plot.markers import class_markers, draw_markers


def draw(painter: QPainter, picture: Picture) -> None:
    area, pixels, size = picture.area, picture.pixels, picture.point_size
    draw_attention(painter, area, pixels, size, picture.store)
    draw_markers(
        painter, area, pixels, class_markers(size, rimmed=size > 7), picture.store.data.labels
    )
