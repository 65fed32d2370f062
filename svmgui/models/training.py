"""Everything that determines one fit."""

from typing import NamedTuple

import numpy as np

from svmgui.arrays import Floats
from svmgui.models.kernels import Kernel

UNWEIGHTED = (1.0, 1.0)


class Training(NamedTuple):
    points: Floats
    signs: Floats  # y, which is −1 or +1
    kernel: Kernel
    cost: float
    class_weights: tuple[float, float] = UNWEIGHTED  # they multiply the cost, for y = −1 and +1

    @property
    def signed_weights(self) -> Floats:
        """Each point's y times its class's weight."""
        if self.class_weights == UNWEIGHTED:
            return self.signs
        return np.where(self.signs > 0, self.class_weights[1], -self.class_weights[0])


def ample_budget(class_weights: tuple[float, float], sizes: tuple[int, int]) -> float:
    """The slack of calling every point one class. With this much allowed, β = 0."""
    return 2 * min(weight * size for weight, size in zip(class_weights, sizes, strict=True))
