"""The fit over the visible plane: shading, contours and slack segments, in the data's units."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, cast

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp
from numpy.typing import NDArray

from svmgui.arrays import Floats
from svmgui.models.kernels import LINEAR, Radial
from svmgui.models.score import Score
from svmgui.scene.analysis import Analysis, Fit
from svmgui.scene.extent import Extent

_MIN_SAMPLES = 256
_MAX_SAMPLES = 900
_SAMPLES_PER_REACH = 8  # of the radial kernel, 1/√γ
_NO_LINES = np.empty((0, 2))


class Viewport(NamedTuple):
    extent: Extent
    width: int  # in pixels
    height: int
    wants_slack: bool = False

    @property
    def pixel(self) -> Floats:
        """The width and height of one pixel."""
        return self.extent.size / (self.width, self.height)


@dataclass(frozen=True, eq=False)
class Field:
    viewport: Viewport
    shade: NDArray[np.uint8]  # bottom row first; 128 and above where f > 0
    boundary: Floats  # vertices, with a row of NaN between one line and the next
    margins: tuple[Floats, Floats]  # f = −1 and f = +1
    logistic_boundary: Floats
    slack_segments: Floats  # shape (count, 2 ends, 2)


def compute_field(analysis: Analysis, viewport: Viewport) -> Field | None:
    fit = analysis.fit
    if fit is None:
        return None
    xs, ys = _sample_axes(fit, viewport)
    grid = _grid(fit, fit.model.score, xs, ys)
    straight = fit.model.kernel == LINEAR
    boundary, lower, upper = _contours(xs, ys, grid, [0, -1, 1], straight)
    margins = lower, upper
    if math.isinf(fit.model.margin):
        margins = _NO_LINES, _NO_LINES
    logistic_boundary = _NO_LINES
    if analysis.logistic and analysis.logistic.converged:
        logistic_grid = _grid(fit, analysis.logistic.score, xs, ys)
        (logistic_boundary,) = _contours(xs, ys, logistic_grid, [0], straight)
    segments = np.empty((0, 2, 2))
    if viewport.wants_slack and math.isfinite(fit.model.margin):
        segments = _slack_segments(analysis.problem.data.points, fit, margins, viewport.pixel)
    return Field(viewport, _shade(grid), boundary, margins, logistic_boundary, segments)


def _sample_axes(fit: Fit, viewport: Viewport) -> tuple[Floats, Floats]:
    """Finer for a short reach, or the small margins around single points would be missed."""
    left, right, bottom, top = viewport.extent
    kernel = fit.model.kernel
    density = _SAMPLES_PER_REACH * math.sqrt(kernel.gamma) if isinstance(kernel, Radial) else 0
    wanted = viewport.extent.size * fit.units.gain * density
    across, down = wanted.clip(_MIN_SAMPLES, _MAX_SAMPLES).astype(int)
    return np.linspace(left, right, across), np.linspace(bottom, top, down)


def _grid(fit: Fit, score: Score, xs: Floats, ys: Floats) -> Floats:
    shift, gain = fit.units.shift, fit.units.gain
    return score.on_grid((xs - shift[0]) * gain[0], (ys - shift[1]) * gain[1])


def _contours(
    xs: Floats, ys: Floats, grid: Floats, levels: list[float], straight: bool
) -> list[Floats]:
    """The lines at each level."""
    if straight:  # the four corners fix a plane, and so its contours
        xs, ys, grid = xs[[0, -1]], ys[[0, -1]], grid[np.ix_([0, -1], [0, -1])]
    # A whole region where f has underflowed to zero has no sign, and so no boundary.
    zero = grid == 0
    mask = zero if np.count_nonzero(zero) > len(xs) + len(ys) else None
    generator = SerialContourGenerator(
        *_mesh(xs[0], xs[-1], len(xs), ys[0], ys[-1], len(ys)),
        grid,
        mask,  # type: ignore[arg-type]
        corner_mask=True,
        line_type=LineType.ChunkCombinedNan,
        fill_type=FillType.OuterOffset,
        quad_as_tri=False,
        z_interp=ZInterp.Linear,
    )
    found = (generator.lines(level)[0][0] for level in levels)
    return [_NO_LINES if lines is None else cast(Floats, lines) for lines in found]


@lru_cache(maxsize=1)
def _mesh(
    left: float, right: float, across: int, bottom: float, top: float, down: int
) -> tuple[Floats, Floats]:
    """The same throughout a drag."""
    xs, ys = np.meshgrid(np.linspace(left, right, across), np.linspace(bottom, top, down))
    return xs, ys


def _shade(grid: Floats) -> NDArray[np.uint8]:
    squashed = np.tanh(grid.clip(-9, 9).astype(np.float32) * 0.6)
    return np.asarray(127.5 + 127 * squashed + 0.5 * np.sign(squashed), np.uint8)


def _slack_segments(
    points: Floats, fit: Fit, margins: tuple[Floats, Floats], pixel: Floats
) -> Floats:
    """From each point with slack, the shortest way to its own margin."""
    violators = fit.slacks > 0
    if fit.model.beta is not None:
        gain = fit.units.gain
        normal = np.divide(fit.model.beta, gain, out=np.zeros(2), where=gain > 0)
        reach = (fit.signs * fit.slacks)[violators, None] / fit.model.squared_norm
        return np.stack((points[violators], points[violators] + reach * normal), axis=1)

    from scipy.spatial import KDTree  # slow to load, and the first picture is linear

    segments = [np.empty((0, 2, 2))]
    for sign, lines in zip((-1, 1), margins, strict=True):
        starts = points[violators & (fit.signs == sign)]
        if len(lines) and len(starts):
            vertices = lines[~np.isnan(lines[:, 0])]
            _, nearest = KDTree(vertices / pixel).query(starts / pixel)
            segments.append(np.stack((starts, vertices[nearest]), axis=1))
    return np.concatenate(segments)
