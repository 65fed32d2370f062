"""The map from the data's units to the fitted ones."""

from dataclasses import dataclass

import numpy as np

from svmgui.arrays import Floats
from svmgui.scene.scene import Problem


@dataclass(frozen=True, eq=False)
class Units:
    """One entry for each feature. A regression's target is no feature, and is never scaled."""

    shift: Floats
    gain: Floats

    @classmethod
    def of(cls, problem: Problem) -> "Units":
        features = slice(-1 if problem.settings.regression else None)
        scaling = problem.scaling
        return cls(np.array(scaling.shift[features]), scaling.gain(problem.data.points)[features])

    def __call__(self, points: Floats) -> Floats:
        return (points[..., : len(self.gain)] - self.shift) * self.gain
