"""An outline around each support vector, whose shape says where it stands."""

from PySide6.QtGui import QPainter

from svmgui.scene.fits import Kind, TwoClassFit
from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.markers import Marker, draw_markers


def outlines(point_size: int) -> dict[Kind, Marker]:
    size, width = 1.85 * point_size, point_size / 8
    return {
        Kind.TOUCHING: Marker("circle", size, None, theme.FAINT, max(width * 0.8, 0.7)),
        Kind.ON_MARGIN: Marker("circle", size, None, theme.INK, max(width * 1.2, 1.1)),
        Kind.INSIDE: Marker("square", size, None, theme.MUTED, width * 0.8),
        Kind.MISCLASSIFIED: Marker("diamond", size, None, theme.ALERT, width),
    }


def draw(painter: QPainter, picture: Picture) -> None:
    if (fit := picture.fit) is None:
        return
    kinds = (
        fit.kinds_at(picture.level) if picture.level and isinstance(fit, TwoClassFit) else fit.kinds
    )
    marked, markers = kinds != Kind.CLEAR, tuple(outlines(picture.point_size).values())
    which = kinds[marked] - Kind.TOUCHING
    draw_markers(painter, picture.area, picture.fit_pixels[marked], markers, which)
