"""A solved programme, read as f(x) = β₀ + Σ aᵢK(x, xᵢ). Classifier and regression both are one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from svmgui.arrays import Floats, Indices, frozen
from svmgui.cancel import Cancel
from svmgui.models.decision_function import DecisionFunction, DualFunction, PrimalFunction
from svmgui.models.definiteness import Checked, is_semi_definite
from svmgui.models.indefinite import solve_indefinite
from svmgui.models.kernel_space import make_space
from svmgui.models.kernels import LINEAR, Explicit
from svmgui.models.model import Model
from svmgui.models.reach import without_noise
from svmgui.models.training import Training
from svmgui.models.warm_start import Fitted, warm_start_point, whole_gram
from svmgui.solver.cholesky import NotSemiDefinite
from svmgui.solver.gram import FeatureGram, Gram, KernelGram
from svmgui.solver.programme import Programme, Solution, StartingPoint, Status
from svmgui.solver.solve import features_too_coarse, solve

_NEARLY_ALL = 0.85  # with this share of support vectors, f keeps every point and spares a copy


def signed_programme(gram: Gram, target: Floats, bound: Floats, total: float = 0.0) -> Programme:
    """Each coefficient lies between 0 and its `bound`, which may have either sign."""
    return Programme(gram, target, np.minimum(bound, 0.0), np.maximum(bound, 0.0), total)


def solve_training(
    training: Training, target: Floats, start: DualModel | None, cancel: Cancel | None
) -> Fitted:
    """Solve the dual programme, starting from the earlier model if it is alike enough."""
    shared, training = training.shared, training._replace(shared=None)  # which is not to be kept
    kernel, points, total = training.kernel, training.points, training.total
    earlier = start.fitted if start else None
    before = earlier.training.points if earlier else None
    if kernel.proven or is_semi_definite(Checked(kernel), points, before):
        with suppress(NotSemiDefinite):  # past the tested sample, only the solver finds out
            return _solve_convex(training, target, shared, start, cancel)
    space = make_space(kernel, points, cancel)
    programme = signed_programme(space.gram, target, training.signed_weights * training.cost, total)
    solution = solve_indefinite(training, programme, earlier, cancel)
    return Fitted(training, solution, space.centre, None, None)


def _solve_convex(
    training: Training,
    target: Floats,
    shared: Callable[[], Floats] | None,
    start: DualModel | None,
    cancel: Cancel | None,
) -> Fitted:
    # Moving the origin leaves the fit alone only if Σa = 0.
    space = make_space(
        training.kernel, training.points, cancel, may_centre=not training.total, shared=shared
    )
    gram, guess, whole = space.gram, None, None
    if start is not None and start.converged:
        whole = whole_gram(start.fitted, training, gram)
        gram = whole or gram
        guess = warm_start_point(start.fitted, training, gram)
    bound = training.signed_weights * training.cost
    programme = signed_programme(gram, target, bound, training.total)
    solution = solve(programme, guess, cancel)
    kernel = training.kernel
    if kernel != LINEAR and isinstance(gram, FeatureGram) and features_too_coarse(gram, solution):
        gram = KernelGram(kernel, space.points, kernel.diagonal(space.points), cancel)
        solution = solve(programme._replace(gram=gram), StartingPoint(solution.coef), cancel)
    weights = None
    if isinstance(gram, FeatureGram):
        weights = gram.features.dot(solution.coef)
    elif kernel == LINEAR:
        weights = solution.coef.dot(space.points)
    kept_rows = gram.keep(solution.free) if isinstance(gram, KernelGram) else None
    return Fitted(training, solution, space.centre, weights, kept_rows, whole)


@dataclass(frozen=True, eq=False)
class DualModel(Model):
    """A model that is read from the solution of the dual programme."""

    fitted: Fitted = field(repr=False)

    @property
    def converged(self) -> bool:
        """Whether the optimality conditions hold, to `tolerance`."""
        return self.status is Status.OPTIMAL

    @property
    def usable(self) -> bool:
        return self.status in (Status.OPTIMAL, Status.LOCAL_OPTIMUM)

    @property
    def status(self) -> Status:
        return self._solution.status

    @property
    def tolerance(self) -> float:
        """How exact f is."""
        return self._solution.tolerance

    @property
    def cost(self) -> float:
        return self.fitted.training.cost

    @cached_property
    def support(self) -> Indices:
        """The rows of X with α > 0, ascending."""
        return frozen(self._solution.coef.nonzero()[0])

    @cached_property
    def dual_coef(self) -> Floats:
        """yᵢαᵢ for each row in `support`."""
        return frozen(self._solution.coef[self.support])

    @cached_property
    def squared_norm(self) -> float:
        """‖β‖², in feature space."""
        if self._flat:
            return 0.0
        if (weights := self.fitted.weights) is not None:
            return float(weights @ weights)
        return max(float(self._solution.coef @ self._solution.scores), 0.0)

    @cached_property
    def training_scores(self) -> Floats:  # type: ignore[override]
        return frozen(self._unless_flat(self._solution.scores) + self._offset)

    @cached_property
    def score(self) -> DecisionFunction:  # type: ignore[override]
        training, weights = self.fitted.training, self.fitted.weights
        kernel, centre = training.kernel, frozen(self.fitted.centre)
        if weights is not None and isinstance(kernel, Explicit):
            return PrimalFunction(centre, self._offset, kernel, self._unless_flat(weights))
        # Views, so that freezing them leaves the caller's and the solver's arrays as they are.
        points, coef = training.points.view(), self._solution.coef.view()
        if centre.any() or len(self.support) < _NEARLY_ALL * len(points):
            points, coef = points.take(self.support, 0), self.dual_coef
            points -= centre
        return DualFunction(centre, self._offset, kernel, frozen(points), self._unless_flat(coef))

    @property
    def _solution(self) -> Solution:
        return self.fitted.solution

    def _unless_flat(self, values: Floats) -> Floats:
        return frozen(np.zeros_like(values) if self._flat else values)

    @property
    def _flat(self) -> bool:
        """Whether β = 0."""
        return self._cancels

    @cached_property
    def _cancels(self) -> bool:
        """Whether the scores differ by no more than rounding noise."""
        scores, training = self._solution.scores, self.fitted.training
        spread = scores.item(scores.argmax()) - scores.item(scores.argmin())
        if not self.converged or spread > 4 * self.tolerance:
            return False
        if not len(self.support):
            return True
        # A tiny C also gives a tiny spread, but by shrinking the terms and not by cancelling them.
        norms = np.sqrt(abs(training.kernel.diagonal(training.points - self.fitted.centre)))
        cancelled = 1e-8 if isinstance(training.kernel, Explicit) else 1e-14
        return bool(spread <= cancelled * norms.max() * (norms @ np.abs(self._solution.coef)))

    @cached_property
    def _offset(self) -> float:
        offset, scores = self._solution.intercept, self._solution.scores
        if self._flat:
            # A constant classifier is −1, 0 or 1. Noise must not choose between two that tie.
            offset += float(scores.mean())
            return float(round(offset)) if abs(offset - round(offset)) < self.tolerance else offset
        return without_noise(offset, scores)
