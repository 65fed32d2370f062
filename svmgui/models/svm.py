"""The support vector classifier."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svmgui.arrays import Floats, Indices, frozen
from svmgui.models.errors import TooLarge
from svmgui.models.inputs import as_cost, as_labels, as_points, two_classes
from svmgui.models.kernels import LINEAR, Kernel, Polynomial, make_kernel
from svmgui.models.score import FeatureScore, KernelScore, Score
from svmgui.models.separability import margin_programme, refuse_contradiction, refuse_overlap
from svmgui.models.space import Space, make_space
from svmgui.models.warm import Fitted, Training, warm_guess
from svmgui.solver.effort import Cancel
from svmgui.solver.gram import FeatureGram, KernelGram
from svmgui.solver.programme import Solution, Status
from svmgui.solver.solve import solve

_ZERO_INTERCEPT = 1e-12


@dataclass(frozen=True, eq=False)
class SVM:
    """A fitted classifier: f(x) = intercept + Σ dual_coefᵢ K(x, X[supportᵢ]).

    f > 0 means `classes[1]`.
    """

    classes: NDArray[Any]
    _labels: NDArray[Any] = field(repr=False)
    _fitted: Fitted = field(repr=False)
    _centre: Floats = field(repr=False)
    _weights: Floats | None = field(repr=False)

    def decision_function(self, X: ArrayLike) -> Floats:
        """f at each row of X."""
        points = as_points(X, len(self._centre))
        with np.errstate(over="ignore", invalid="ignore"):
            scores = self.score(points)
        if not np.isfinite(scores).all():
            raise TooLarge("X is too far from the training points for f to be computed.")
        return scores

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        return self.classes[(self.decision_function(X) > 0).astype(np.intp)]

    @property
    def converged(self) -> bool:
        """Whether the optimality conditions hold, to `tolerance`."""
        return self.status is Status.OPTIMAL

    @property
    def status(self) -> Status:
        return self._solution.status

    @property
    def tolerance(self) -> float:
        """How exact f is."""
        return self._solution.tolerance

    @property
    def kernel(self) -> Kernel:
        return self._training.kernel

    @cached_property
    def support(self) -> Indices:
        """The rows of X with α > 0, ascending."""
        return frozen(self._solution.coef.nonzero()[0])

    @cached_property
    def dual_coef(self) -> Floats:
        """yᵢαᵢ for each row in `support`."""
        return frozen(self._solution.coef[self.support])

    @cached_property
    def intercept(self) -> float:
        """β₀"""
        if not self._centre.any():
            return self._offset
        return float(self.score(np.zeros((1, len(self._centre))))[0])

    @cached_property
    def beta(self) -> Floats | None:
        """β, for the linear kernel."""
        if self.kernel != LINEAR:
            return None
        if isinstance(self.score, FeatureScore):
            return frozen(self.score.weights)
        centred = self._training.points[self.support] - self._centre
        return frozen(self._unless_flat(self.dual_coef @ centred))

    @cached_property
    def margin(self) -> float:
        """M = 1/‖β‖, in feature space. Infinite when f is constant."""
        return self.squared_norm**-0.5 if self.squared_norm > 0 else math.inf

    @cached_property
    def squared_norm(self) -> float:
        """‖β‖²"""
        if self._flat:
            return 0.0
        if self._weights is not None:
            return float(self._weights @ self._weights)
        return max(float(self._solution.coef @ self._solution.scores), 0.0)

    @cached_property
    def training_scores(self) -> Floats:
        """f at each training point."""
        return frozen(self._unless_flat(self._solution.scores) + self._offset)

    @cached_property
    def score(self) -> Score:
        kernel, centre = self.kernel, frozen(self._centre)
        if self._weights is not None and isinstance(kernel, Polynomial):
            return FeatureScore(centre, self._offset, kernel, self._unless_flat(self._weights))
        points = frozen(self._training.points[self.support] - centre)
        return KernelScore(centre, self._offset, kernel, points, self._unless_flat(self.dual_coef))

    @property
    def _training(self) -> Training:
        return self._fitted.training

    @property
    def _solution(self) -> Solution:
        return self._fitted.solution

    def _unless_flat(self, values: Floats) -> Floats:
        return frozen(np.zeros_like(values) if self._flat else values)

    @cached_property
    def _flat(self) -> bool:
        """Whether β = 0: the support vectors cancel, and what is left of f is rounding noise."""
        spread = np.ptp(self._solution.scores)
        if not self.converged or spread > 4 * self.tolerance:
            return False
        # A tiny C also gives a tiny spread, but by shrinking the terms and not by cancelling them.
        norms = np.sqrt(self.kernel.diagonal(self._training.points - self._centre))
        cancelled = 1e-8 if isinstance(self.kernel, Polynomial) else 1e-14
        return bool(spread <= cancelled * norms.max() * (norms @ np.abs(self._solution.coef)))

    @cached_property
    def _offset(self) -> float:
        offset = self._solution.intercept
        noise = _ZERO_INTERCEPT * min(1.0, float(np.abs(self._solution.scores).max()))
        if self._flat:
            offset, noise = offset + float(self._solution.scores.mean()), self.tolerance
        # Where f tends to β₀, noise in a β₀ of zero would decide the class.
        return 0.0 if abs(offset) < noise else offset


def fit(
    X: ArrayLike,
    y: ArrayLike,
    *,
    kernel: str = "linear",
    C: float = 1.0,
    gamma: float | None = None,
    degree: int = 3,
    coef0: float = 1.0,
    start: SVM | None = None,
    cancel: Cancel | None = None,
) -> SVM:
    """Minimise ½‖β‖² + C·Σεᵢ exactly. X is used as given, and never scaled.

    X: shape (n, p). y: n labels, of exactly two classes.
    kernel: "linear", "poly" for (coef0 + γ⟨x, x′⟩)ᵈ, or "rbf" for exp(−γ‖x − x′‖²).
    C: the cost of slack, above 0; `math.inf` is the hard margin.
    gamma: above 0; None means 1/p for "rbf" and 1 for "poly".
    start: any earlier model. It only saves time, and never changes f.
    cancel: polled while solving; once it returns true, `Cancelled` is raised.

    Raises `ValueError` for bad input, and its subclass `NotSeparable` if no hard margin exists.
    """
    points = as_points(X)
    labels = as_labels(y, len(points))
    if start is not None and not isinstance(start, SVM):
        raise ValueError(f"start must be a model that fit returned, not {type(start).__name__}.")
    if cancel is not None and not callable(cancel):
        raise ValueError(f"cancel must be a function, not {cancel!r}.")
    if start is not None and _identical(labels, start._labels):
        classes, signs = start.classes, start._training.signs
    else:
        classes, signs = two_classes(labels)
    training = Training(
        points, signs, make_kernel(kernel, gamma, degree, coef0, points.shape[1]), as_cost(C)
    )
    space = make_space(training.kernel, points, cancel)
    solution = _solve(training, space, start, cancel)
    gram = space.gram
    weights = gram.features.dot(solution.coef) if isinstance(gram, FeatureGram) else None
    kept_rows = gram.keep(solution.free) if isinstance(gram, KernelGram) else None
    return SVM(classes, labels, Fitted(training, solution, kept_rows), space.centre, weights)


def _solve(training: Training, space: Space, start: SVM | None, cancel: Cancel | None) -> Solution:
    points, signs, kernel, cost = training
    hard = math.isinf(cost)
    if hard:
        refuse_contradiction(points, signs)
    guess = None
    if start is not None and start.converged:
        guess = warm_guess(start._fitted, training, space.gram)
    solution = solve(margin_programme(space.gram, signs, cost), guess, cancel)
    if hard and solution.status is not Status.OPTIMAL:
        refuse_overlap(kernel, points, signs, cancel)
    return solution


def _identical(left: NDArray[Any], right: NDArray[Any]) -> bool:
    return left.dtype == right.dtype and left.tobytes() == right.tobytes()
