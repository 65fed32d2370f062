"""The one pipeline from a Problem to its fit, for the window and the command line alike."""

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from svmgui.arrays import Floats, Indices, Mask
from svmgui.models import SVM, NoPoints, NotSeparable, OneClass, fit
from svmgui.models.errors import TooLarge
from svmgui.models.kernels import default_gamma
from svmgui.models.logistic import Logistic, fit_logistic
from svmgui.models.losses import hinge_loss
from svmgui.scene.scene import Problem
from svmgui.solver.effort import Cancel


class Kind(IntEnum):
    """Where a point stands, going by its margin y·f(x)."""

    CLEAR = 0
    TOUCHING = 1  # on the margin with α = 0, so not a support vector
    ON_MARGIN = 2
    INSIDE = 3
    MISCLASSIFIED = 4


@dataclass(frozen=True, eq=False)
class Units:
    """The map from the data's units to the fitted ones."""

    shift: Floats
    gain: Floats

    @classmethod
    def of(cls, problem: Problem) -> "Units":
        return cls(np.array(problem.scaling.shift), problem.scaling.gain(problem.data.points))

    def __call__(self, points: Floats) -> Floats:
        return (points - self.shift) * self.gain


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted SVM, and what it means for each training point."""

    model: SVM
    units: Units
    cost: float
    signs: Floats
    alphas: Floats
    slacks: Floats
    wrong: Mask
    kinds: Indices

    @property
    def margins(self) -> Floats:
        return self.signs * self.model.training_scores

    @property
    def budget(self) -> float:
        """Σεᵢ: the book's C, for this same fit."""
        return float(self.slacks.sum())

    @property
    def penalty_weight(self) -> float:
        """λ"""
        return 1 / (2 * self.cost)

    @property
    def line(self) -> tuple[float, Floats] | None:
        """β₀ and β in the data's own units, for the linear kernel."""
        if self.model.beta is None:
            return None
        beta = self.model.beta * self.units.gain
        return self.model.intercept - float(beta @ self.units.shift), beta


@dataclass(frozen=True, eq=False)
class Analysis:
    """Carries its Problem, so that no view can mix two states. Has a fit or else a failure."""

    problem: Problem
    fit: Fit | None = None
    failure: Exception | None = None
    logistic: Logistic | None = None
    logistic_failure: Exception | None = None


def analyse(problem: Problem, start: SVM | None = None, cancel: Cancel | None = None) -> Analysis:
    try:
        fitted = _fit(problem, start, cancel)
    except (NoPoints, OneClass, NotSeparable, TooLarge) as failure:
        return Analysis(problem, failure=failure.with_traceback(None))
    if not problem.settings.overlay_logistic or math.isinf(fitted.cost):
        return Analysis(problem, fitted)
    points = fitted.units(problem.data.points)
    try:
        logistic = fit_logistic(points, fitted.signs, fitted.model.kernel, fitted.cost, cancel)
    except TooLarge as failure:
        return Analysis(problem, fitted, logistic_failure=failure.with_traceback(None))
    return Analysis(problem, fitted, logistic=logistic)


def gamma_of(problem: Problem) -> float:
    """The γ in use. A column that is left out does not count in the default, 1/p."""
    settings = problem.settings
    if settings.kernel != "rbf":
        return settings.poly_gamma
    if settings.radial_gamma is not None:
        return settings.radial_gamma
    return default_gamma("rbf", max(1, int(np.count_nonzero(Units.of(problem).gain))))


def _fit(problem: Problem, start: SVM | None, cancel: Cancel | None) -> Fit:
    data, settings, units = problem.data, problem.settings, Units.of(problem)
    model = fit(
        units(data.points),
        data.labels,
        kernel=settings.kernel,
        C=settings.effective_cost,
        gamma=gamma_of(problem),
        degree=settings.degree,
        coef0=settings.coef0,
        start=start,
        cancel=cancel,
    )
    signs = 2.0 * data.labels - 1
    alphas = np.zeros(len(data))
    alphas[model.support] = np.abs(model.dual_coef)
    margins = signs * model.training_scores
    on_margin = np.abs(margins - 1) <= min(10 * model.tolerance, 1e-2)
    slacks = np.where(on_margin, 0, hinge_loss(margins))
    wrong = (model.training_scores > 0) != (signs > 0)

    kinds = np.where(on_margin, Kind.TOUCHING, Kind.CLEAR)
    kinds[alphas > 0] = Kind.ON_MARGIN
    kinds[slacks > 0] = Kind.INSIDE
    kinds[wrong] = Kind.MISCLASSIFIED
    return Fit(model, units, settings.effective_cost, signs, alphas, slacks, wrong, kinds)
