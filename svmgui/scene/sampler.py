"""The visible plane, and any f(x) sampled over it."""

import math
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from svmgui.arrays import Floats, Samples
from svmgui.models.kernels import Kernel, Radial
from svmgui.models.score import Score
from svmgui.scene.extent import Extent
from svmgui.scene.plane import Slice

_MIN_SAMPLES = 256
_MAX_SAMPLES = 900
_MAX_SHARED = 6_000_000  # samples, over all the parts of one fit
_INVISIBLE = 2e-3  # an error in f, where the margins are at ±1
_SAMPLES_PER_REACH = 8  # of the radial kernel, 1/√γ


class Grid(NamedTuple):
    xs: Floats
    ys: Floats

    @classmethod
    def over(
        cls, extent: Extent, kernel: Kernel, view: Slice, parts: int = 1, *, rough: bool = False
    ) -> "Grid":
        """Finer for a short reach, or the small margins around single points would be missed."""
        density = _SAMPLES_PER_REACH * math.sqrt(kernel.gamma) if isinstance(kernel, Radial) else 0
        most = min(_MAX_SAMPLES, math.sqrt(_MAX_SHARED / parts))
        across, down = (extent.size * view.gain * density).clip(_MIN_SAMPLES, most).astype(int) // (
            3 if rough else 1
        )
        return cls(np.linspace(*extent[:2], across), np.linspace(*extent[2:], down))

    def sample(self, score: Score, view: Slice) -> Samples:
        shift, gain, frame = view
        return score.on_grid(
            (self.xs - shift[0]) * gain[0], (self.ys - shift[1]) * gain[1], _INVISIBLE, frame
        )


class PartSamples:
    """Remembers each part's samples for as long as it lives, as a drag refits only some parts."""

    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Score, Samples] = WeakKeyDictionary()
        self._key: object = None

    def of(self, scores: tuple[Score, ...], grid: Grid, view: Slice) -> list[Samples]:
        key = b"".join(array.tobytes() for array in (*grid, *view[:2], *(view.frame or ())))
        if key != self._key:
            self._known, self._key = WeakKeyDictionary(), key
        for score in scores:
            if score not in self._known:
                self._known[score] = grid.sample(score, view)
        return [self._known[score] for score in scores]
