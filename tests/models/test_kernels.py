import numpy as np
import pytest

from svmgui.models.kernels import Radial


@pytest.mark.parametrize(("shift", "gamma"), [(0, 0.01), (0, 1e12), (1e6, 0.01)])
def test_the_radial_kernel_of_many_features_loses_no_digits(shift, gamma):
    points = np.random.default_rng(0).normal(size=(30, 80))
    points = np.vstack((points, points[:3], points[:3] + 1e-7)) + shift
    exact = np.exp(-gamma * ((points[:, None] - points) ** 2).sum(axis=2))
    assert Radial(gamma)(points, points) == pytest.approx(exact, rel=1e-12, abs=1e-300)
