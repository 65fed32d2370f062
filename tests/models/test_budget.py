import math

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog
from sklearn.svm import SVC

from svmgui.models import BudgetTooSmall, fit
from tests.oracle import KERNELS, peer_settings, sample


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize("cost", [0.003, 0.3, 7, 400])
@pytest.mark.parametrize("shape", ["moons", "separable", "unbalanced"])
def test_a_fits_own_budget_gives_it_back_at_the_smallest_cost(kernel, cost, shape):
    X, y = sample(shape, 40)
    settings = {**kernel, "balanced": shape == "unbalanced"}
    original = fit(X, y, C=cost, **settings)
    model = fit(X, y, budget=original.budget, **settings)
    assert model.converged
    assert model.budget == approx(original.budget, abs=1e-6)
    assert model.training_scores == approx(original.training_scores, abs=1e-5)
    assert model.cost <= cost * (1 + 1e-5)
    assert fit(X, y, C=model.cost * 0.999, **settings).budget > original.budget + 1e-9


def test_budget_zero_is_the_hard_margin():
    X, y = sample("separable")
    hard, model = fit(X, y, C=math.inf), fit(X, y, budget=0)
    assert model.training_scores == approx(hard.training_scores)
    assert model.cost == approx(abs(hard.dual_coef).max())


@pytest.mark.parametrize("budget", [0, 1])
@pytest.mark.parametrize("shape", ["overlapping", "moons", "rings", "xor"])
def test_the_least_budget_is_that_of_the_linear_programme(shape, budget):
    X, y = sample(shape, 61)
    rules = -np.column_stack((y[:, None] * X, y, np.eye(61)))
    bounds = [(None, None)] * 3 + [(0, None)] * 61
    least = linprog([0] * 3 + [1] * 61, rules, -np.ones(61), bounds=bounds).fun
    with pytest.raises(BudgetTooSmall) as raised:
        fit(X, y, budget=budget)
    assert (raised.value.least, raised.value.certain) == (approx(least), True)
    assert fit(X, y, budget=raised.value.least).budget == approx(least)


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize("budget", [16, 1e6])
def test_an_ample_budget_gives_beta_zero(kernel, budget):
    X, y = sample("unbalanced")
    model = fit(X, y, budget=budget, **kernel)
    assert (model.margin, model.cost, model.budget) == (math.inf, 0, 16)
    assert model.decision_function(X) == approx(-1)
    assert fit(X, y, start=model, **kernel).training_scores == approx(
        fit(X, y, **kernel).training_scores
    )


def test_where_no_line_helps_the_range_is_one_point():
    X, y = [[-1], [0], [1]], [0, 1, 0]
    assert fit(X, y, budget=2).intercept == -1
    with pytest.raises(BudgetTooSmall, match="than 2"):
        fit(X, y, budget=1.99)


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
def test_balanced_weights_are_scikit_learns(kernel):
    X, y = sample("unbalanced", 90)
    model = None
    for cost in (1, 1.3, 0.7):
        model = fit(X, y, C=cost, balanced=True, start=model, **kernel)
        peer = SVC(C=cost, class_weight="balanced", **peer_settings(kernel)).fit(X, y)
        assert model.decision_function(X) == approx(peer.decision_function(X), abs=1e-4)
    slacks = np.maximum(0, 1 - y * model.training_scores)
    assert model.budget == approx(slacks @ np.where(y > 0, 5, 5 / 9))


@pytest.mark.parametrize("seed", range(5))
def test_budget_zero_finds_the_smallest_cost_where_alpha_is_not_unique(seed):
    X, y = np.array([[3, 4], [2, 2], [4, 4], [1, 4], [2, 1], [4, 3], [4, 1]]), np.arange(7) < 4
    order = np.random.default_rng(seed).permutation(7)
    assert fit(X[order], y[order], budget=0).cost == approx(2.5, rel=1e-5)


@pytest.mark.parametrize("scale", [(1e-6, 1e-6), (1, 1e-4), (1e4, 1e4)])
def test_whether_a_budget_is_feasible_does_not_depend_on_the_units(scale):
    X, y = sample("overlapping", 40)
    budget, X = fit(X, y).budget, X * scale
    for start in (None, fit(X, y, C=1e-3)):
        assert fit(X, y, budget=budget, start=start).budget == approx(budget)
