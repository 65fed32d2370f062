import math

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog
from sklearn.svm import SVC

from svmgui.models import NotSeparable, fit
from tests.oracle import assert_exact, sample

KERNELS = [
    {"kernel": "linear"},
    {"kernel": "poly", "degree": 3, "gamma": 1.0, "coef0": 1.0},
    {"kernel": "poly", "degree": 2, "gamma": 0.5, "coef0": 0.0},
    {"kernel": "rbf", "gamma": 1.0},
    {"kernel": "rbf", "gamma": 20.0},
]


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize("cost", [0.05, 1, 20])
@pytest.mark.parametrize(("shape", "size"), [("moons", 60), ("overlapping", 500)])
def test_scores_agree(shape, size, cost, kernel):
    X, y = sample(shape, size)
    model, peer = fit(X, y, C=cost, **kernel), SVC(C=cost, tol=1e-9, **kernel).fit(X, y)
    elsewhere = sample("xor", 50)[0]
    assert model.decision_function(elsewhere) == approx(
        peer.decision_function(elsewhere), rel=2e-3, abs=2e-3
    )
    assert model.intercept == approx(peer.intercept_[0], abs=2e-3)
    assert_exact(model, X, y, C=cost, **kernel)


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("shape", [(150, 13), (40, 600)])
def test_wide_data_agrees_with_the_default_gamma(shape, kernel):
    random = np.random.default_rng(1)
    X = random.normal(size=shape) / 3
    y = np.sign(X[:, 0] + random.normal(size=len(X)) / 3)
    peer = SVC(kernel=kernel, gamma="auto" if kernel == "rbf" else 1, coef0=1, tol=1e-9).fit(X, y)
    model = fit(X, y, kernel=kernel)
    assert model.decision_function(X + 0.1) == approx(peer.decision_function(X + 0.1), abs=1e-3)
    if kernel == "linear":
        assert model.beta == approx(peer.coef_[0], abs=1e-4)


@pytest.mark.parametrize("seed", range(60))
def test_the_hard_margin_exists_exactly_when_a_linear_programme_is_feasible(seed):
    X, y = sample(["overlapping", "moons", "xor"][seed % 3], 10 + seed, seed)
    degree = 1 + seed % 4
    powers = [X[:, 0] ** i * X[:, 1] ** j for i in range(degree + 1) for j in range(degree + 1 - i)]
    sides = -(y * np.array(powers)).T
    separable = linprog(np.zeros(len(powers)), sides, -np.ones(len(y)), bounds=(None, None)).success
    settings = {"kernel": "poly" if degree > 1 else "linear", "degree": degree, "C": math.inf}
    if separable:
        assert_exact(fit(X, y, **settings), X, y, **settings)
    else:
        with pytest.raises(NotSeparable):
            fit(X, y, **settings)


def test_a_margin_too_thin_for_float64_is_not_called_impossible():
    X, y = sample("overlapping", 200)
    assert not fit(X, y, kernel="rbf", gamma=0.01, C=math.inf).converged
