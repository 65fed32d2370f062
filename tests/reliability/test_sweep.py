"""A short sweep, the problems that once failed, and proof that the checks can fail."""

import math
from dataclasses import replace

import numpy as np
import pytest

from tests.reliability.sweep import Task, Wrong, check_optimal, problem, sweep


def test_a_short_sweep_finds_nothing_wrong():
    report = sweep(0, range(400))
    assert report.faults == []
    kinds = {kind for kind, _ in report.counts}
    assert {"exact", "not converged: precision limit", "refused: NotSeparable"} <= kinds


@pytest.mark.parametrize(
    ("seed", "index", "family"),
    [
        pytest.param(1, 6833, "generated", id="a point whose K is almost 0"),
        pytest.param(1, 8791, "generated", id="free residuals as close as rounding allows"),
        pytest.param(1, 18907, "generated", id="the same, at a large γ"),
        pytest.param(1, 10410, "circle", id="a point that pulls both ways"),
        pytest.param(0, 146, "scaled", id="a first guess that drowns in rounding"),
    ],
)
def test_what_once_failed_is_exact(seed, index, family):
    assert problem(seed, index)[0].family == family
    report = sweep(seed, [index])
    assert (report.faults, {kind for kind, _ in report.counts}) == ([], {"exact"})


def test_a_tiny_coefficient_beside_two_labels_in_one_place_is_kept():
    assert sweep(0, [12843, 6394]).faults == []


def test_a_far_point_among_many_features_does_not_deny_the_hard_margin():
    report = sweep(0, [3820])
    assert report.faults == []
    assert not any(kind.startswith("refused") for kind, _ in report.counts)


@pytest.mark.parametrize("change", [{"C": 1.001}, {"C": 0.999}, {"C": math.inf}, {"gamma": 1.0001}])
def test_the_answer_to_a_nearby_problem_is_caught(change):
    X = np.random.default_rng(0).normal(size=(30, 2))
    settings = {"kernel": "rbf", "C": 1.0, "gamma": 1.0, "balanced": False}
    task = Task("cloud", X, np.resize([-1.0, 1.0], 30), settings)
    check_optimal(task, task.solve())
    with pytest.raises(Wrong):
        check_optimal(task, replace(task, settings=settings | change).solve())
