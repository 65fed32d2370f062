"""The kernels that fade with the distance between two points."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Literal

import numpy as np

from svmgui.arrays import Floats, Samples
from svmgui.language import Phrase, tr
from svmgui.models.kernels.base import GAMMA, Kernel, Parameter, half_decades
from svmgui.models.kernels.grids import FloatType, Grid, KernelSum, float_type
from svmgui.solver.gram import chunks
from svmgui.typography import number, raised

_MANY_COLUMNS = 24
_GRID_CHUNK = 1000  # support vectors at a time
_MAX_GAMMA_RATIO = 2.0  # past this change, a cold start is quicker


@dataclass(frozen=True)
class DistanceKernel(Kernel):
    """exp(−γ‖x − x′‖ᵖ), for the subclass's `power` p."""

    gamma: float

    power: ClassVar[int]
    parameters = (
        Parameter(
            name="gamma",
            symbol=GAMMA,
            help=Phrase("How quickly a support vector's influence fades with distance"),
            default=None,
            slider=(1e-3, 1e3),
            logarithmic=True,
            slider_ends=(Phrase("long reach"), Phrase("short reach")),
        ),
    )

    def __call__(self, left: Floats, right: Floats) -> Floats:
        exponent = squared_distances(left, right)
        if self.power != 2:
            exponent **= self.power / 2
        exponent *= -self.gamma
        return np.exp(exponent, out=exponent)

    def diagonal(self, points: Floats) -> Floats:
        return np.ones(len(points))

    def formula(self) -> str:
        return f"exp(−γ{raised('‖x − x′‖', self.power)})"

    def expression(self) -> str:
        return f"exp(-{self.gamma} * dist{'' if self.power == 1 else f'**{self.power}'})"

    def working(self, first: Floats, second: Floats) -> str:
        size = float(np.linalg.norm(first - second)) ** self.power
        return f"{self.formula()} = exp(−{number(self.gamma)} × {number(size, 4)})"

    @property
    def reach(self) -> float:
        """The distance at which K has fallen to 1/e."""
        return 1 / math.pow(self.gamma, 1 / self.power)

    @classmethod
    def tuning_values(cls, variance: float) -> tuple[float, ...]:
        """The middle one reaches about as far as the points spread."""
        middle = round(-cls.power * math.log10(variance))
        return half_decades(middle - 3, middle + 3)

    def resembles(self, other: Kernel) -> bool:
        return isinstance(other, type(self)) and similar_gammas(self.gamma, other.gamma)

    def remedy(self) -> str:
        return tr("change γ")


class Radial(DistanceKernel):
    """exp(−γ‖x − x′‖²)"""

    name = "rbf"
    title = Phrase("radial")
    help = Phrase("Each support vector affects only its neighbourhood")
    library_names = ("rbf", "radial")
    power = 2

    def on_grid(self, f: KernelSum, grid: Grid) -> Samples:
        """As exp(−γΔx² − γΔy²) = exp(−γΔx²) · exp(−γΔy²), the whole grid is a matrix product."""
        feet, depths = _feet_and_depths(f.points, grid)
        # Each bell meets the plane in a lower bell, around the foot of its support vector.
        coef = f.coef * np.exp(-self.gamma * depths)
        dtype, cutoff = _precision(coef, f.offset, grid.error)
        values = None
        for first in range(0, len(coef) or 1, _GRID_CHUNK):
            piece = slice(first, first + _GRID_CHUNK)
            across, down = (
                _fade(_squared_gaps(feet[piece, side], axis, self.reach, dtype), cutoff)
                for side, axis in enumerate((grid.xs, grid.ys))
            )
            down *= coef[piece, None].astype(dtype)
            product = down.T @ across
            product += f.offset if values is None else values
            values = product
        return np.asarray(product)


class Laplace(DistanceKernel):
    """exp(−γ‖x − x′‖)"""

    name = "laplace"
    title = Phrase("Laplace")
    help = Phrase("Like the radial kernel, but with a sharp peak and a longer tail")
    power = 1


def similar_gammas(first: float, second: float) -> bool:
    """Whether a fit with one is a good start for a fit with the other."""
    return 1 / _MAX_GAMMA_RATIO <= first / second <= _MAX_GAMMA_RATIO


def _feet_and_depths(points: Floats, grid: Grid) -> tuple[Floats, Floats]:
    """Return each point's nearest place in the grid's plane, and its squared distance from it."""
    if grid.frame is None:
        return points, np.zeros(len(points))
    feet, distances = np.empty((len(points), 2)), np.empty(len(points))
    for rows in chunks(*points.shape):
        apart = points[rows] - grid.frame.origin
        feet[rows], distances[rows] = apart @ grid.frame.axes.T, np.einsum("ij,ij->i", apart, apart)
    return feet, np.maximum(distances - np.einsum("ij,ij->i", feet, feet), 0)


def _precision(coef: Floats, offset: float, error: float) -> tuple[FloatType, float]:
    """Return the type to work in, and the exponent past which a point's share is dropped."""
    # Far from the points f is the offset, whose sign must survive too.
    dtype = float_type(math.sqrt(coef @ coef), error * min(abs(offset), 1))
    # Smaller shares are lost beside the offset, and their products would be very slow.
    # Without an offset, they are all that f has.
    return dtype, 30 if dtype == np.float32 else 340 if offset else 730


def _squared_gaps(centres: Floats, axis: Floats, unit: float, dtype: FloatType) -> Samples:
    """Return (Δ / unit)² from each centre to each place on the axis."""
    middle = axis[len(axis) // 2]
    # Measured from the middle of the view, the distances that matter lose no digits to float32.
    places = ((centres - middle) / unit).clip(-1e18, 1e18).astype(dtype)
    # The two limits differ, so that a far point never lands on a far place.
    gaps = places[:, None] - ((axis - middle) / unit).clip(-5e17, 5e17).astype(dtype)
    gaps *= gaps
    return np.asarray(gaps)


def _fade(exponents: Samples, cutoff: float) -> Samples:
    """Turn each exponent t into exp(−t) in place, or into 0 where t is past the cutoff."""
    exponents[exponents > cutoff] = np.inf
    return np.exp(np.negative(exponents, out=exponents), out=exponents)


def squared_distances(left: Floats, right: Floats) -> Floats:
    """With many columns, ‖x‖² + ‖x′‖² − 2⟨x, x′⟩ is far faster, and as exact unless it cancels."""
    columns = left.shape[1]
    if columns >= _MANY_COLUMNS and min(len(left), len(right)) > 3:
        near_left, near_right = _near_the_origin(left, right)
        sizes = np.einsum("ij,ij->i", near_left, near_left)[:, None]
        distances: Floats = near_left @ near_right.T
        distances *= -2
        distances += sizes
        distances += np.einsum("ij,ij->i", near_right, near_right)
        cancelled = (~(distances > sizes / 4)).ravel().nonzero()[0]
        if len(cancelled) <= max(distances.size // 8, 2 * len(right)):
            for piece in chunks(len(cancelled), columns):
                first, second = np.divmod(cancelled[piece], len(right))
                apart = left[first] - right[second]
                distances[first, second] = np.einsum("ij,ij->i", apart, apart)
            return distances
    return _distance_function()(left, right, "sqeuclidean")


def _near_the_origin(left: Floats, right: Floats) -> tuple[Floats, Floats]:
    """Shift both, if they lie off to one side as pixels do. Otherwise most pairs would cancel."""
    some = right[:: 1 + len(right) // 8]
    centre = np.add.reduce(some) / len(some)
    if 3 * len(some) * centre.dot(centre) <= np.vdot(some, some):
        return left, right
    return left - centre, right - centre


@cache
def _distance_function() -> Callable[[Floats, Floats, Literal["sqeuclidean"]], Floats]:
    from scipy.spatial.distance import cdist  # slow to load, and the first picture is linear

    return cdist
