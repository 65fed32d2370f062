"""The decision field: each class's tint, deeper as |f| grows."""

from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture


def draw(painter: QPainter, picture: Picture) -> None:
    if picture.field is None:
        return
    shade = np.ascontiguousarray(picture.field.shade[::-1])
    height, width = shade.shape
    image = QImage(shade.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(_colour_table())
    left, right, bottom, top = picture.field.viewport.extent
    first, last = picture.to_pixels(np.array([[left, top], [right, bottom]]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(
        QRectF(QPointF(*first), QPointF(*last)),
        image.convertToFormat(QImage.Format.Format_RGB32),
        QRectF(0.5, 0.5, width - 1, height - 1),  # the outer samples lie on the edges
    )


@cache
def _colour_table() -> list[int]:
    (near_first, far_first), (near_second, far_second) = theme.CLASS_TINTS
    stops = np.array(
        [QColor(tint).getRgb() for tint in (far_first, near_first, near_second, far_second)]
    )
    channels = [np.interp(range(256), (0, 127, 128, 255), stops[:, part]) for part in range(3)]
    return [QColor(*rgb).rgb() for rgb in np.transpose(channels).round().astype(int).tolist()]
