"""Whatever the open panel adds to the canvas, or puts in the fit's place."""

from PySide6.QtGui import QPainter

from svmgui.ui import theme
from svmgui.ui.canvas.layers.contours import BOUNDARY, draw_margin_lines
from svmgui.ui.canvas.layers.shading import draw_two_classes
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.exhibit import Exhibit, Marks
from svmgui.ui.plot.markers import Marker, draw_markers
from svmgui.ui.plot.strokes import Stroke, draw_lines

_ROUGH = 9  # pixels between the vertices of a hairline, of which there may be a hundred


def sized(marks: Marks, point_size: float) -> Marker:
    return marks.marker._replace(size=marks.marker.size * point_size)


def draw_shading(painter: QPainter, picture: Picture) -> None:
    exhibit = _current(painter, picture)
    if (
        exhibit
        and (stand_in := exhibit.stand_in)
        and stand_in.outline.shade is not None
        and "field" in picture.store.view.layers
    ):
        painter.setOpacity(painter.opacity() * stand_in.opacity)
        draw_two_classes(
            painter, picture, stand_in.outline.shade, stand_in.sides, exhibit.viewport.extent
        )


def draw_curves(painter: QPainter, picture: Picture) -> None:
    if (exhibit := _current(painter, picture)) is None:
        return
    for _, stroke, vertices in exhibit.lines:
        draw_lines(painter, picture.to_pixels(vertices), stroke, _ROUGH if stroke.width <= 1 else 4)
    if stand_in := exhibit.stand_in:
        painter.setOpacity(painter.opacity() * stand_in.opacity)
        if "margins" in picture.store.view.layers:
            draw_margin_lines(painter, picture, stand_in.outline, stand_in.sides)
        draw_lines(painter, picture.to_pixels(stand_in.outline.boundary), BOUNDARY)


def draw_marks(painter: QPainter, picture: Picture) -> None:
    exhibit = _current(painter, picture)
    if exhibit and exhibit.problem.data.numbers is picture.store.data.numbers:
        for marks in exhibit.marks:
            pixels = picture.pixels[marks.rows]
            if marks.joined:
                draw_lines(painter, pixels, Stroke(marks.marker.outline or theme.INK, 1.6, (5, 3)))
            draw_markers(painter, picture.area, pixels, (sized(marks, picture.point_size),))


def _current(painter: QPainter, picture: Picture) -> Exhibit | None:
    """Unless it is left over from other axes, or from a much wider view."""
    store, exhibit = picture.store, picture.store.exhibit
    if exhibit is None or exhibit.problem.data.features != store.data.features:
        return None
    painter.setOpacity(theme.DIMMED if exhibit.behind else 1)
    return exhibit if exhibit.viewport.suits(store.view.axes, picture.surface.extent) else None
