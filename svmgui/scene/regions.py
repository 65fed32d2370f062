"""Which of several classes wins where, and the borders between them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmgui.arrays import Floats, Samples
from svmgui.models import Multiclass
from svmgui.scene.sampler import Grid

_HALVINGS = 3  # a border is placed to within a sixteenth of a cell


class Regions(NamedTuple):
    winners: NDArray[np.uint8]  # at each sample, as an index into the model's classes
    tied: NDArray[np.bool_]  # where the vote is tied, and summed scores have decided
    borders: Floats  # loose segments, each followed by a row of NaN


def find_regions(model: Multiclass, grid: Grid, samples: Sequence[Samples]) -> Regions:
    winners, tied = model.decide(samples)
    return Regions(winners, tied, _borders(model, grid, samples, winners))


def _borders(
    model: Multiclass,
    grid: Grid,
    samples: Sequence[Samples],
    winners: NDArray[np.uint8],
) -> Floats:
    """Marching squares. A vote jumps at a border, so each crossing is found by bisection."""
    height, width = winners.shape
    flat = winners.ravel()
    across = (flat[:-1] != flat[1:]).nonzero()[0]
    across = across[across % width != width - 1]
    up = (flat[:-width] != flat[width:]).nonzero()[0]
    first, second = np.concatenate((across, up)), np.concatenate((across + 1, up + width))
    both = np.array((first, second))
    ends = np.array([values.take(both) for values in samples])
    start, change = ends[:, 0].copy(), ends[:, 1] - ends[:, 0]
    share = np.full(len(first), 0.5, dtype=np.float32)
    for halving in range(_HALVINGS):
        before = model.decide(start + share * change)[0] == flat[first]
        share += np.where(before, np.float32(0.25), np.float32(-0.25)) / 2**halving
    is_across = np.arange(len(first)) < len(across)
    places = np.column_stack(
        (first % width + share * is_across, first // width + share * ~is_across)
    )

    # Each crossing belongs to the cells on both sides of its edge, which are named by a corner.
    cells = np.concatenate((first, first - np.where(is_across, width, 1)))
    inside = (
        (cells >= 0) & (cells < width * (height - 1)) & (cells % width < width - 1)
    ).nonzero()[0]
    inside = inside[cells[inside].argsort(kind="stable")]
    cells, places = cells[inside], places[inside % max(len(first), 1)]
    # Joining each to the next in its cell also closes the junctions of three classes.
    joined = (cells[:-1] == cells[1:]).nonzero()[0]
    segments = np.full((len(joined), 3, 2), np.nan)
    segments[:, 0], segments[:, 1] = places[joined], places[joined + 1]
    xs, ys = grid
    cell = (xs[-1] - xs[0]) / (width - 1), (ys[-1] - ys[0]) / (height - 1)
    return np.asarray(segments.reshape(-1, 2) * cell + (xs[0], ys[0]))
