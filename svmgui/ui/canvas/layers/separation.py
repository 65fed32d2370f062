"""Why that line: the classes' convex hulls, the shortest way between them, and the other lines."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from svmgui.arrays import Floats
from svmgui.language import tr
from svmgui.scene.guess import Guess
from svmgui.studies.separation import no_line_fits
from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.markers import Marker, draw_markers
from svmgui.ui.plot.shapes import draw_tag, fill_polygon, polygon
from svmgui.ui.plot.strokes import Stroke, draw_lines, draw_segments
from svmgui.ui.store import Store

GAP = Stroke(theme.ALERT, 2.4)
FAN = Stroke(theme.FAINT, 1.0)
WIDEST = Stroke(theme.INK, 1.3, (14, 4))


def draw_overlap(painter: QPainter, picture: Picture) -> None:
    """Where no line gives a hard margin, the hulls show unasked, since they are the reason."""
    store = picture.store
    analysis = None if store.concealed else store.fitting.analysis
    if analysis and no_line_fits(analysis) and "hulls" not in store.view.layers:
        draw_hulls(painter, picture)


def draw_hulls(painter: QPainter, picture: Picture) -> None:
    store = picture.store
    if (separation := store.fitting.separation) is None:
        return
    hulls = [picture.to_pixels(hull) for hull in separation.hulls]
    for hull, label in zip(hulls, separation.problem.data.class_sizes.nonzero()[0], strict=True):
        fill_polygon(painter, hull, theme.CLASS_COLOURS[label].faded(0.14).now)
        draw_lines(painter, np.vstack((hull, hull[:1])), Stroke(theme.CLASS_COLOURS[label], 1.2))
    if separation.gap is None:
        shared = polygon(hulls[0]).intersected(polygon(hulls[1]))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.ALERT.faded(0.28).now)
        painter.drawPolygon(shared)
        if not shared.isEmpty() and picture.area.intersects(box := shared.boundingRect()):
            above = np.array([box.center().x(), box.top() - theme.px(16)])
            draw_tag(painter, above, tr("the hulls meet"), theme.ALERT, picture.area)
    elif not store.concealed:
        ends = picture.to_pixels(separation.gap)
        draw_segments(painter, ends[None], GAP)
        draw_markers(painter, picture.area, ends, (Marker("circle", 7, GAP.colour),))


def draw_fan(painter: QPainter, picture: Picture) -> None:
    if separation := picture.store.fitting.separation:
        draw_segments(painter, _chords(picture, separation.fan), FAN)


def draw_widest(painter: QPainter, picture: Picture) -> None:
    separation = picture.store.fitting.separation
    if separation and separation.widest and shows_widest(picture.store):
        draw_lines(painter, _chords(picture, (separation.widest,)).reshape(-1, 2), WIDEST)


def shows_widest(store: Store) -> bool:
    """The hulls and a revealed guess are about the maximal margin line, whatever is fitted."""
    problem, settings = store.problem, store.problem.settings
    wanted = "hulls" in store.view.layers or any(line.straight for line in problem.own_lines)
    is_the_fit = (
        settings.model == "svm" and settings.hard and settings.linear and not settings.enlarged
    )
    return wanted and problem.class_count == 2 and not (is_the_fit or store.concealed)


def _chords(picture: Picture, lines: tuple[Guess, ...]) -> Floats:
    """In pixels, for those that are in view."""
    chords = [picture.surface.extent.chord(line.constant, line.beta) for line in lines]
    return picture.to_pixels(np.reshape([ends for ends in chords if ends is not None], (-1, 2, 2)))
