"""Seeded random problems, checked by properties that need no second solver."""

import numpy as np
import pytest
from pytest import approx

from svmgui.data.generators import SHAPES
from svmgui.models import fit
from svmgui.models.kernels.grids import Grid
from tests.oracle import assert_exact, duality_gap, sample


def random_problem(seed, highest_cost=3):
    random = np.random.default_rng(seed)
    X, y = sample(
        random.choice(list(SHAPES)), random.choice([6, 30, 120, 300]), seed, random.random()
    )
    settings = {
        "kernel": ["linear", "poly", "rbf"][seed % 3],
        "C": 10 ** random.uniform(-3, highest_cost),
    }
    if settings["kernel"] == "poly":
        settings["degree"] = int(random.integers(1, 5))
    if settings["kernel"] == "rbf":
        settings["gamma"] = 10 ** random.uniform(-3, 3)
    return random, X, y, settings


@pytest.mark.parametrize("seed", range(90))
def test_the_duality_gap_closes(seed):
    _, X, y, settings = random_problem(seed)
    assert duality_gap(fit(X, y, **settings), X, y, **settings) < 1e-7


@pytest.mark.parametrize("seed", range(150))
def test_degenerate_inputs_are_solved_exactly_at_any_cost(seed):
    _, X, y, settings = random_problem(seed, highest_cost=6)
    match seed % 5:
        case 0:
            X = X.round()
        case 1:
            X[1::2] = X[:-1:2]
        case 2:
            X[:, 1] = X[:, 0] / 2
        case 3:
            X[0] = X[-1]
    assert_exact(fit(X, y, **settings), X, y, **settings)


def edited(random, X, y, settings, model):
    X, y, settings = X.copy(), y.copy(), dict(settings)
    row = random.choice(model.support)
    spare = np.count_nonzero(y == y[row]) > 1
    match random.integers(6):
        case 0 if spare:
            X, y = np.delete(X, row, 0), np.delete(y, row)
        case 1 if spare:
            y[row] *= -1
        case 2:
            X, y = np.vstack((X, X[row] + random.choice([0, 0.3]))), np.append(y, 1)
        case 3:
            settings["C"] *= random.uniform(0.4, 2)
        case 4 if "gamma" in settings:
            settings["gamma"] *= random.uniform(0.7, 1.4)
        case _:
            X[row] += random.normal(size=2) / 5
    return X, y, settings


@pytest.mark.parametrize("seed", range(45))
def test_warm_equals_cold_through_a_run_of_edits(seed):
    random, X, y, settings = random_problem(seed, highest_cost=2)
    model = fit(X, y, **settings)
    for _ in range(8):
        X, y, settings = edited(random, X, y, settings, model)
        model = fit(X, y, start=model, **settings)
        assert_exact(model, X, y, **settings)
        cold = fit(X, y, **settings)
        assert model.decision_function(X) == approx(cold.decision_function(X), rel=1e-5, abs=1e-5)


@pytest.mark.parametrize("gamma", [1.0, 20.0])
def test_a_long_drag_through_kept_rows_and_factors_stays_exact(gamma):
    random, (X, y) = np.random.default_rng(0), sample("moons", 400)
    settings = {"kernel": "rbf", "gamma": gamma, "C": 10.0}
    first = model = fit(X, y, **settings)
    original, scores = X.copy(), first.decision_function(X)
    for step in range(120):
        X[random.choice(model.support)] += random.normal(size=2) / 20
        model = fit(X, y, start=model, **settings)
        if step % 15 == 0:
            assert_exact(model, X, y, **settings)
    assert (first.decision_function(original) == scores).all()
    original[first.support[0]] += 0.1
    assert_exact(fit(original, y, start=first, **settings), original, y, **settings)


@pytest.mark.parametrize("seed", range(30))
def test_an_unrelated_start_changes_nothing(seed):
    _, X, y, settings = random_problem(seed, highest_cost=2)
    _, other_X, other_y, other_settings = random_problem(1000 + seed // 2)
    start = fit(other_X[:, : 1 + seed % 2], other_y, **other_settings)
    assert_exact(fit(X, y, start=start, **settings), X, y, **settings)


@pytest.mark.parametrize("seed", range(30))
def test_row_order_class_names_rotation_and_shift_do_not_matter(seed):
    random, X, y, settings = random_problem(seed, highest_cost=2)
    scores = approx(fit(X, y, **settings).decision_function(X), rel=1e-5, abs=1e-5)
    order = random.permutation(len(y))
    assert fit(X[order], y[order], **settings).decision_function(X) == scores
    assert -fit(X, np.where(y > 0, "a", "b"), **settings).decision_function(X) == scores
    moved = X @ np.linalg.qr(random.normal(size=(2, 2)))[0]
    moved += 1000 * (settings["kernel"] != "poly")
    assert fit(moved, y, **settings).decision_function(moved) == scores


@pytest.mark.parametrize("seed", range(9))
def test_the_grid_shortcut_equals_the_decision_function(seed):
    _, X, y, settings = random_problem(seed)
    model = fit(X, y, **settings)
    xs, ys = np.linspace(-3, 2, 17), np.linspace(-1, 2.5, 11)
    places = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    assert model.score.on_grid(Grid(xs, ys)).ravel() == approx(
        model.decision_function(places), abs=1e-8
    )


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
@pytest.mark.parametrize("classes", [2, 3])
def test_f_on_a_wide_table_is_the_sum_over_its_support_vectors(kernel, classes):
    """Nearly every row is one, so f keeps either β or all the rows."""
    random = np.random.default_rng(0)
    X, y = random.normal(size=(60, 100)), np.arange(60) % classes
    X[:2] = 2 * X[6:8]  # far out on their own side, which the linear kernel ignores
    new = random.normal(size=(5, 100))
    model = fit(X, y, kernel=kernel, C=10)
    parts = [(p.rows, p.model) for p in model.parts] if classes > 2 else [(np.arange(60), model)]
    expected = [
        part.intercept + part.kernel(new, X[rows[part.support]]) @ part.dual_coef
        for rows, part in parts
    ]
    found = model.raw_scores(new) if classes > 2 else [model.decision_function(new)]
    assert np.array(found) == approx(np.array(expected))
