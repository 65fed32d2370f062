"""What a fit makes of some points whose answers are known."""

import math
from typing import NamedTuple

import numpy as np

from svmgui.arrays import Floats, Indices
from svmgui.data.dataset import Dataset
from svmgui.models.multiclass import leaders
from svmgui.scene.fits import Fit, ManyClassFit, RegressionFit, TwoClassFit


class Outcome(NamedTuple):
    data: Dataset
    scores: Floats  # f, or with several classes one column for each
    predicted: Indices | None  # as indices into the data's classes; None in regression

    @classmethod
    def of(cls, fit: Fit, data: Dataset) -> "Outcome":
        scores = fit.model.decision_function(fit.units(data.points))
        return cls(data, scores, predicted_classes(fit, scores))

    @classmethod
    def in_training(cls, fit: Fit, data: Dataset) -> "Outcome":
        """With several classes, `scores` is then each point's worst y·f(x)."""
        if isinstance(fit, ManyClassFit):
            return cls(data, fit.margins, fit.predicted)
        return cls(data, fit.scores, predicted_classes(fit, fit.scores))

    @property
    def losses(self) -> Floats:
        """1 for each error, or in regression each squared residual."""
        if self.predicted is None:
            return (self.data.points[:, -1] - self.scores) ** 2
        return np.asarray(self.predicted != self.data.labels, np.float64)

    @property
    def error(self) -> float:
        """The share that is misclassified, or the RMSE."""
        mean = float(self.losses.mean())
        return math.sqrt(mean) if self.predicted is None else mean


def predicted_classes(fit: Fit, scores: Floats, threshold: float = 0.0) -> Indices | None:
    if isinstance(fit, RegressionFit):
        return None
    if isinstance(fit, TwoClassFit):
        return np.array(fit.sides)[(scores > threshold).astype(np.intp)]
    return fit.present[leaders(scores.T)[0]]
