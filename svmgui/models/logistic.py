"""Logistic regression with a kernel: the SVM's penalty, with the logistic loss for the hinge."""

import math
from dataclasses import dataclass

import numpy as np

from svmgui.arrays import Floats, frozen
from svmgui.models.errors import TooLarge
from svmgui.models.kernels import Kernel, Polynomial
from svmgui.models.losses import logistic_loss
from svmgui.models.score import FeatureScore, KernelScore, Score
from svmgui.models.space import make_space
from svmgui.solver.effort import Cancel, poll
from svmgui.solver.gram import FeatureGram, Gram
from svmgui.solver.low_rank import low_rank_factor

_MAX_STEPS = 200
_MAX_RANK = 2000
_MAX_FACTOR_ENTRIES = 20_000_000


@dataclass(frozen=True, eq=False)
class Logistic:
    score: Score
    training_scores: Floats
    squared_norm: float
    converged: bool


def fit_logistic(
    points: Floats, signs: Floats, kernel: Kernel, cost: float, cancel: Cancel | None = None
) -> Logistic:
    """Minimise ½‖β‖² + C·Σ log(1 + exp(−yᵢf(xᵢ))), with β₀ unpenalised and C finite."""
    space = make_space(kernel, points, cancel)
    design = np.vstack((_features(space.gram, cost, cancel), np.ones(len(points))))
    weights, converged = _newton(design, signs, cost, cancel)
    scores, beta, offset = weights @ design, weights[:-1], float(weights[-1])
    score: Score
    if isinstance(space.gram, FeatureGram) and isinstance(kernel, Polynomial):
        score = FeatureScore(space.centre, offset, kernel, beta)
    else:
        # Unlike the SVM's, none of these coefficients is zero: every point has a say.
        coef = cost * signs * _wrong_probability(signs * scores)
        score = KernelScore(space.centre, offset, kernel, space.points, coef)
    return Logistic(score, frozen(scores), float(beta @ beta), converged)


def _features(gram: Gram, cost: float, cancel: Cancel | None) -> Floats:
    if isinstance(gram, FeatureGram):
        return gram.features
    tolerance = max(min(1e-6 / cost, 1e-6), 1e-14 * gram.diagonal.max())
    max_rank = min(_MAX_RANK, _MAX_FACTOR_ENTRIES // len(gram.diagonal))
    factor = low_rank_factor(gram, tolerance, max_rank, cancel)
    if factor is None:
        raise TooLarge("Logistic regression needs fewer points or a smaller γ.")
    return factor


def _newton(
    design: Floats, signs: Floats, cost: float, cancel: Cancel | None
) -> tuple[Floats, bool]:
    penalty = np.append(np.full(len(design) - 1, 1 / cost), 0)

    def objective(weights: Floats) -> float:
        return float(logistic_loss(signs * (weights @ design)).sum() + penalty @ weights**2 / 2)

    weights = np.zeros(len(design))
    value = objective(weights)
    for _ in range(_MAX_STEPS):
        poll(cancel)
        wrong = _wrong_probability(signs * (weights @ design))
        descent = design @ (signs * wrong) - penalty * weights
        scaled = design * np.sqrt(wrong * (1 - wrong))
        hessian = scaled @ scaled.T
        hessian += np.diag(penalty + 1e-14 * hessian.diagonal() + 1e-300)
        step = np.linalg.solve(hessian, descent)
        promised = float(descent @ step)
        if not math.isfinite(promised):
            break
        if promised <= 1e-12 * value:
            return weights + step, True
        length = 1.0
        while (trial := objective(weights + length * step)) > value and length > 1e-10:
            length /= 2
        weights, value = weights + length * step, trial
    return weights, False


def _wrong_probability(margins: Floats) -> Floats:
    """1 / (1 + exp(margin)), without overflow."""
    probability: Floats = np.exp(-logistic_loss(-margins))
    return probability
