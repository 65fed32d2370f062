"""Each point's number, which for a file is its row."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture

MAX_NUMBERS = 600  # more than this in view could not be read


def draw(painter: QPainter, picture: Picture) -> None:
    x, y = picture.pixels.T
    rows = (
        (x >= 0) & (x <= picture.area.width()) & (y >= 0) & (y <= picture.area.height())
    ).nonzero()[0]
    if len(rows) > MAX_NUMBERS:
        return
    font = painter.font()
    font.setPixelSize(min(12, picture.point_size + 2))
    painter.setFont(font)
    painter.setPen(QColor(theme.INK))
    corners = picture.pixels[rows] + (picture.point_size, -0.7 * picture.point_size)
    for corner, number in zip(
        corners.tolist(), picture.store.data.numbers[rows].tolist(), strict=True
    ):
        painter.drawText(QPointF(*corner), str(number))
