"""The user's own lines and curves, with their two sides, their margin and their handles."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from contourpy import contour_generator
from PySide6.QtGui import QPainter

from svmgui.arrays import Floats
from svmgui.scene.contours import contours, mesh
from svmgui.scene.extent import Extent
from svmgui.scene.guess import Guess
from svmgui.scene.sampler import Grid
from svmgui.scene.wording import subscript
from svmgui.studies.verdict import judge, two_signs
from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.canvas.tools.handles import scale_matters, shown_handles
from svmgui.ui.plot.markers import Marker, draw_markers
from svmgui.ui.plot.shapes import draw_tag, fill_between, fill_polygon
from svmgui.ui.plot.strokes import Stroke, draw_lines
from svmgui.ui.plot.surface import faded

STROKES = tuple(Stroke(colour, 2.4) for colour in theme.GUESS_COLOURS)

_SAMPLES = 160
_TAG_DISTANCE = 34  # pixels


class _Traced(NamedTuple):
    boundary: Floats
    margins: list[Floats]  # f = −1 and +1
    positive: list[Floats]  # the closed outlines of where f > 0


def draw_sides(painter: QPainter, picture: Picture) -> None:
    """A wash on the positive side, unless the fit's own shading is there."""
    store, extent = picture.store, picture.surface.extent
    for index, guess in enumerate(store.problem.guesses):
        colour = STROKES[index].colour
        if picture.fit is None or "field" not in store.view.layers:
            outlines = [picture.to_pixels(outline) for outline in _traced(guess, extent).positive]
            fill_between(painter, outlines, faded(colour, 0.09))
        verdict = judge(guess, store.problem) if index == store.guess_index else None
        if guess.straight and verdict and verdict.margin:
            reach = verdict.margin * verdict.norm
            for band in _between(guess, extent, -reach, reach):
                fill_polygon(painter, picture.to_pixels(band), faded(colour, 0.17))


def draw_lines_of(painter: QPainter, picture: Picture) -> None:
    store = picture.store
    for index, guess in enumerate(store.problem.guesses):
        traced = _traced(guess, picture.surface.extent)
        draw_lines(painter, picture.to_pixels(traced.boundary), STROKES[index])
        if index == store.guess_index and scale_matters(store):
            for lines in traced.margins:
                draw_lines(
                    painter, picture.to_pixels(lines), Stroke(STROKES[index].colour, 1, (2, 4))
                )


def draw_handles(painter: QPainter, picture: Picture) -> None:
    store = picture.store
    for index, guess in enumerate(store.problem.guesses):
        _name_sides(painter, picture, index, guess)
        colour, handles = STROKES[index].colour, shown_handles(store, picture.surface, index)
        markers = (
            Marker("circle", 14, theme.PAPER, colour, 2.6),
            Marker("square", 13, theme.PAPER, colour, 2.6),
            Marker("diamond", 9, theme.PAPER, colour, 1.6),
        )
        which = np.array([0, 0, 1, 2])[: len(handles)]
        draw_markers(painter, picture.area, picture.to_pixels(handles), markers, which)


def _name_sides(painter: QPainter, picture: Picture, index: int, guess: Guess) -> None:
    surface, problem = picture.surface, picture.store.problem
    vertices = _traced(guess, surface.extent).boundary
    vertices = vertices[~np.isnan(vertices[:, 0])]
    if not len(vertices):
        return
    if guess.straight:
        vertices = vertices[vertices[:, 1].argsort()]
        place = vertices[-1] + 0.1 * (vertices[0] - vertices[-1])
    else:
        # Each curve is named in another part of the view, and away from its edges.
        wanted = 0.25 * np.array([np.cos(2.4 * index), np.sin(2.4 * index)])
        offsets = (vertices - surface.extent.centre) / surface.extent.size - wanted
        place = vertices[np.abs(offsets).max(axis=1).argmin()]
    steps = np.diag(surface.pixel_size * (1, -1))
    uphill = guess(place + steps) - guess(place - steps)
    uphill = uphill / (np.hypot(*uphill) or 1) * (_TAG_DISTANCE + 8, _TAG_DISTANCE - 14)
    labels = problem.data.class_sizes.nonzero()[0] if two_signs(problem) is not None else None
    for side, (sign, relation) in enumerate(((-1, "<"), (1, ">"))):
        centre = surface.to_pixels(place) + sign * uphill
        if sign * guess(surface.from_pixels(centre)) > 0:  # a small loop has no room for one
            glyph = "" if labels is None else f" {theme.CLASS_GLYPHS[labels[side]]}"
            text = f"f{subscript(index + 1)} {relation} 0{glyph}"
            draw_tag(painter, centre, text, STROKES[index].colour, picture.area)


@lru_cache(maxsize=16)
def _traced(guess: Guess, extent: Extent) -> _Traced:
    grid, values = _sampled(guess, extent)
    boundary, *margins = contours(grid, values, [0, -1, 1], straight=guess.straight)
    return _Traced(boundary, margins, _between(guess, extent, 0, np.inf))


def _between(guess: Guess, extent: Extent, low: float, high: float) -> list[Floats]:
    grid, values = _sampled(guess, extent)
    generator = contour_generator(*grid, values, fill_type="ChunkCombinedOffset")
    (vertices,), (offsets,) = generator.filled(low, high)  # type: ignore[misc]
    return [] if vertices is None or offsets is None else np.split(vertices, offsets[1:-1])


def _sampled(guess: Guess, extent: Extent) -> tuple[Grid, Floats]:
    count = 2 if guess.straight else _SAMPLES
    xs, ys = mesh(*extent[:2], count, *extent[2:], count)
    return Grid(xs[0], ys[:, 0]), guess(np.stack((xs, ys), axis=-1))
