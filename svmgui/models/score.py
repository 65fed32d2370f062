"""A fitted f(x), which every model holds, in either of its two forms."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.polynomial.chebyshev import chebpts1, chebvander

from svmgui.arrays import Floats
from svmgui.models.kernels import Explicit, Kernel, Radial
from svmgui.solver.gram import chunks

_GRID_CHUNK = 1000  # support vectors at a time
_UNDERFLOW = -340  # products of smaller exponentials are subnormal, and very slow


@dataclass(frozen=True, eq=False)
class Score(ABC):
    """f(x) = offset + (a function of x − centre)."""

    centre: Floats
    offset: float
    kernel: Kernel

    def __call__(self, points: Floats) -> Floats:
        scores = np.empty(len(points))
        for piece in chunks(len(points), self._width):
            scores[piece] = self._varying(points[piece] - self.centre)
        return scores + self.offset

    @abstractmethod
    def on_grid(self, xs: Floats, ys: Floats) -> Floats:
        """f at every (x, y), of shape (len(ys), len(xs)). Both axes rise in even steps."""

    @abstractmethod
    def feature_weights(self) -> Floats:
        """β, for a kernel with explicit features."""

    @abstractmethod
    def rescaled(self, factor: float, shift: float) -> "Score":
        """factor · f + shift"""

    @abstractmethod
    def _varying(self, centred: Floats) -> Floats: ...

    @property
    @abstractmethod
    def _width(self) -> int: ...

    def _polynomial_on_grid(self, degree: int, xs: Floats, ys: Floats) -> Floats:
        """A polynomial is fixed by (d + 1)² of its values, so the rest is two small products."""
        (x_nodes, across), (y_nodes, down) = (_interpolation(axis, degree + 1) for axis in (xs, ys))
        nodes = np.empty((degree + 1, degree + 1, 2))
        nodes[..., 0], nodes[..., 1] = x_nodes, y_nodes[:, None]
        return down @ self(nodes.reshape(-1, 2)).reshape(degree + 1, -1) @ across.T


@dataclass(frozen=True, eq=False)
class FeatureScore(Score):
    """β₀ + βᵀφ(x), where the kernel has few enough features to list."""

    kernel: Explicit
    weights: Floats

    def feature_weights(self) -> Floats:
        return self.weights

    def rescaled(self, factor: float, shift: float) -> Score:
        return replace(self, offset=self.offset * factor + shift, weights=self.weights * factor)

    def on_grid(self, xs: Floats, ys: Floats) -> Floats:
        return self._polynomial_on_grid(self.kernel.degree, xs, ys)

    def _varying(self, centred: Floats) -> Floats:
        return self.weights @ self.kernel.features(centred)

    @property
    def _width(self) -> int:
        return len(self.weights)


@dataclass(frozen=True, eq=False)
class KernelScore(Score):
    """β₀ + Σ aᵢK(x, xᵢ)"""

    points: Floats  # already centred
    coef: Floats

    def feature_weights(self) -> Floats:
        assert isinstance(self.kernel, Explicit)
        return self.kernel.features(self.points) @ self.coef

    def rescaled(self, factor: float, shift: float) -> Score:
        return replace(self, offset=self.offset * factor + shift, coef=self.coef * factor)

    def on_grid(self, xs: Floats, ys: Floats) -> Floats:
        if isinstance(self.kernel, Explicit):
            return self._polynomial_on_grid(self.kernel.degree, xs, ys)
        assert isinstance(self.kernel, Radial)
        # exp(−γΔx² − γΔy²) = exp(−γΔx²) · exp(−γΔy²), so the whole grid is a matrix product.
        grid = np.full((len(ys), len(xs)), self.offset)
        for first in range(0, len(self.coef), _GRID_CHUNK):
            piece = slice(first, first + _GRID_CHUNK)
            across, down = (
                _bells(self.points[piece, side], axis - self.centre[side], self.kernel.gamma)
                for side, axis in enumerate((xs, ys))
            )
            down *= self.coef[piece, None]
            grid += down.T @ across
        return grid

    def _varying(self, centred: Floats) -> Floats:
        return self.kernel(centred, self.points) @ self.coef

    @property
    def _width(self) -> int:
        return len(self.coef)


def _bells(centres: Floats, axis: Floats, gamma: float) -> Floats:
    exponent = centres[:, None] - axis
    exponent *= exponent
    exponent *= -gamma
    exponent[exponent < _UNDERFLOW] = -np.inf
    return np.exp(exponent, out=exponent)


def _interpolation(axis: Floats, count: int) -> tuple[Floats, Floats]:
    """Chebyshev nodes along an evenly spaced axis, and the matrix from values there to the axis."""
    nodes, spread = _chebyshev(len(axis), count)
    return (axis[0] + axis[-1]) / 2 + (axis[-1] - axis[0]) / 2 * nodes, spread


@lru_cache(maxsize=16)
def _chebyshev(samples: int, count: int) -> tuple[Floats, Floats]:
    nodes = chebpts1(count)
    from_values = np.linalg.inv(chebvander(nodes, count - 1))
    return nodes, chebvander(np.linspace(-1, 1, samples), count - 1) @ from_values
