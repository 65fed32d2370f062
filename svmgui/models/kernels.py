"""The kernels. The linear one is the polynomial of degree 1 with no constant."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal

import numpy as np

from svmgui.arrays import Floats, Indices
from svmgui.models.inputs import LARGEST, as_number

KERNEL_NAMES = ("linear", "poly", "rbf")
MAX_DEGREE = 20

_MANY_COLUMNS = 32


class Kernel(ABC):
    @abstractmethod
    def __call__(self, left: Floats, right: Floats) -> Floats:
        """K(leftᵢ, rightⱼ), of shape (len(left), len(right))."""

    @abstractmethod
    def diagonal(self, points: Floats) -> Floats:
        """K(xᵢ, xᵢ)."""


class Explicit(Kernel):
    """The dot product of finitely many features, each a product of at most `degree` columns."""

    degree: int

    @abstractmethod
    def feature_count(self, columns: int) -> int: ...

    @abstractmethod
    def features(self, points: Floats) -> Floats:
        """Φ, of shape (feature count, n), with K = ΦᵀΦ."""


@dataclass(frozen=True)
class Polynomial(Explicit):
    """(coef0 + γ⟨x, x′⟩)ᵈ"""

    degree: int
    gamma: float
    coef0: float

    def __call__(self, left: Floats, right: Floats) -> Floats:
        return self._raise(left @ right.T)

    def diagonal(self, points: Floats) -> Floats:
        return self._raise(np.einsum("ij,ij->i", points, points))

    def feature_count(self, columns: int) -> int:
        return math.comb(columns + bool(self.coef0) + self.degree - 1, self.degree)

    def features(self, points: Floats) -> Floats:
        if self == LINEAR:
            return points.T
        columns = points.shape[1]
        base = np.empty((columns + bool(self.coef0), len(points)))
        np.multiply(points.T, math.sqrt(self.gamma), out=base[:columns])
        base[columns:] = math.sqrt(self.coef0)
        factors, weights = _monomials(len(base), self.degree)
        features = base.take(factors[0], 0)
        features *= weights
        for factor in factors[1:]:
            features *= base.take(factor, 0)
        return features

    def monomials(self, columns: int) -> tuple[Indices, Floats]:
        """For each of `features`, its `degree` factors and its weight. `columns` stands for 1."""
        factors, _ = _monomials(columns + bool(self.coef0), self.degree)
        return np.array(factors).T, self.features(np.ones((1, columns)))[:, 0]

    def _raise(self, products: Floats) -> Floats:
        return (self.coef0 + self.gamma * products) ** self.degree


LINEAR = Polynomial(degree=1, gamma=1.0, coef0=0.0)


@dataclass(frozen=True)
class Enlarged(Explicit):
    """The linear kernel on chosen products of the columns, such as X₁² and X₁X₂, unweighted."""

    powers: tuple[tuple[int, ...], ...]  # for each feature, the power of each column

    def __post_init__(self) -> None:
        object.__setattr__(self, "degree", max(map(sum, self.powers)))

    def __call__(self, left: Floats, right: Floats) -> Floats:
        return self.features(left).T @ self.features(right)

    def diagonal(self, points: Floats) -> Floats:
        return np.asarray((self.features(points) ** 2).sum(axis=0))

    def feature_count(self, columns: int) -> int:
        return len(self.powers)

    def features(self, points: Floats) -> Floats:
        features = np.ones((len(self.powers), len(points)))
        for feature, powers in zip(features, self.powers, strict=True):
            for column, power in zip(points.T, powers, strict=True):
                for _ in range(power):
                    feature *= column
        return features


@dataclass(frozen=True)
class Radial(Kernel):
    """exp(−γ‖x − x′‖²)"""

    gamma: float

    def __call__(self, left: Floats, right: Floats) -> Floats:
        exponent = _squared_distances(left, right)
        exponent *= -self.gamma
        return np.exp(exponent, out=exponent)

    def diagonal(self, points: Floats) -> Floats:
        return np.ones(len(points))


def make_kernel(name: str, gamma: float | None, degree: int, coef0: float, columns: int) -> Kernel:
    if name not in KERNEL_NAMES:
        raise ValueError(
            f"kernel must be 'linear', 'poly' or 'rbf', not {name!r}."  # not translated
        )
    gamma = default_gamma(name, columns) if gamma is None else as_number("gamma", gamma)
    if not 0 < gamma <= LARGEST:
        raise ValueError(
            f"gamma must be above 0 and at most {LARGEST:g}, not {gamma:g}."  # not translated
        )
    if not 1 <= as_number("degree", degree) <= MAX_DEGREE or degree % 1:
        raise ValueError(
            f"degree must be a whole number from 1 to {MAX_DEGREE}, not {degree}."  # not translated
        )
    if not 0 <= as_number("coef0", coef0) < math.inf:
        raise ValueError(
            f"coef0 must be finite and 0 or more to make a kernel, not {coef0:g}."  # not translated
        )
    if name == "linear":
        return LINEAR
    return Radial(gamma) if name == "rbf" else Polynomial(int(degree), gamma, float(coef0))


def default_gamma(name: str, columns: int) -> float:
    return 1 / columns if name == "rbf" else 1.0


@cache
def _monomials(variables: int, degree: int) -> tuple[tuple[Indices, ...], Floats]:
    """The variables in each product of `degree` of them, and its weight √(multinomial)."""
    products = list(combinations_with_replacement(range(variables), degree))
    orderings = [
        math.factorial(degree) / math.prod(map(math.factorial, Counter(product).values()))
        for product in products
    ]
    return tuple(np.array(products).T.copy()), np.sqrt(orderings)[:, None]


def _squared_distances(left: Floats, right: Floats) -> Floats:
    """With many columns, ‖x‖² + ‖x′‖² − 2⟨x, x′⟩ is far faster, and as exact unless it cancels."""
    if left.shape[1] >= _MANY_COLUMNS and min(len(left), len(right)) > 3:
        sizes = np.einsum("ij,ij->i", left, left)[:, None] + np.einsum("ij,ij->i", right, right)
        distances: Floats = sizes - 2 * (left @ right.T)
        rows, columns = (~(8 * distances > sizes)).nonzero()
        if len(rows) <= 2 * max(distances.shape):
            apart = left[rows] - right[columns]
            distances[rows, columns] = np.einsum("ij,ij->i", apart, apart)
            return distances
    return _distance_function()(left, right, "sqeuclidean")


@cache
def _distance_function() -> Callable[[Floats, Floats, Literal["sqeuclidean"]], Floats]:
    from scipy.spatial.distance import cdist  # slow to load, and the first picture is linear

    return cdist
