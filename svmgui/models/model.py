"""What every model with a single f(x) offers."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svmgui.arrays import Floats, frozen
from svmgui.language import tr
from svmgui.models.errors import TooLarge
from svmgui.models.inputs import as_points
from svmgui.models.kernels import LINEAR, Kernel
from svmgui.models.score import Score


class Model:
    score: Score
    training_scores: Floats  # f at each training point

    def decision_function(self, X: ArrayLike) -> Floats:
        """f at each row of X."""
        return checked_scores(self.score, X)

    @property
    def kernel(self) -> Kernel:
        return self.score.kernel

    @cached_property
    def intercept(self) -> float:
        """β₀"""
        centre = self.score.centre
        if not centre.any():
            return self.score.offset
        return float(self.score(np.zeros((1, len(centre))))[0])

    @cached_property
    def beta(self) -> Floats | None:
        """β, for the linear kernel."""
        return frozen(self.score.feature_weights()) if self.kernel == LINEAR else None


class Classifier(Model):
    """f > 0 means `classes[1]`."""

    classes: NDArray[Any]

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        return self.classes[(self.decision_function(X) > 0).astype(np.intp)]


def checked_scores(score: Score, X: ArrayLike) -> Floats:
    points = as_points(X, len(score.centre))
    with np.errstate(over="ignore", invalid="ignore"):
        scores = score(points)
    if not np.isfinite(scores).all():
        raise TooLarge(tr("X is too far from the training points for f to be computed."))
    return scores
