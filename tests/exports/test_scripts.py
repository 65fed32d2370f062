"""Each script is run, and its f(x) compared with the app's."""

import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from svmgui.exports.blueprint import Blueprint
from svmgui.exports.python_script import python_script
from svmgui.exports.r_script import r_script
from svmgui.scene.analysis import analyse
from svmgui.scene.holdout import with_split
from svmgui.scene.outcome import Outcome
from svmgui.scene.settings import ALL_TERMS
from tests.problems import sample, shipped

AWKWARD = ('"); stop("run") #\\', "'''\"\"\"\nraise SystemExit 长度 😀")


def edited(problem):
    return problem.with_data(problem.data.moved(np.array([0]), (3, 3)).without(np.array([-1])))


def named(problem):
    return problem.with_data(replace(problem.data, features=AWKWARD, classes=AWKWARD))


def with_a_constant(problem):
    points = problem.data.points.copy()
    points[:, 1] = 7
    return problem.retrained(replace(problem.data, points=points))


CASES = {
    "linear": lambda: sample("overlapping"),
    "hard": lambda: sample("separable", hard=True),
    "budget": lambda: sample("overlapping", drive="budget", budget=30.0),
    "two features": lambda: shipped("heart", kernel="rbf", only=("MaxHR", "Age")),
    "two components": lambda: with_split(shipped("heart", kernel="poly", only=())),
    "one component": lambda: shipped("iris", "sepal length", only=()).standardised(False),
    "polynomial": lambda: sample("rings", kernel="poly", degree=2, coef0=0.5, poly_gamma=2.0),
    "enlarged": lambda: sample("rings", terms=ALL_TERMS[1:5]).standardised(True),
    "edited": lambda: edited(sample("unbalanced", kernel="rbf").standardised(True).balanced(True)),
    "names": lambda: named(sample("overlapping")),
    "heart": lambda: with_split(with_a_constant(shipped("heart", kernel="rbf"))),
    "one-versus-one": lambda: with_split(shipped("penguins", kernel="rbf").balanced(True)),
    "one-versus-all": lambda: shipped("penguins", multiclass="ova").balanced(True),
    "budgets": lambda: sample("three_classes", drive="budget", budget=12.0),
    "logistic": lambda: shipped("heart", model="logistic").balanced(True),
    "radial logistic": lambda: with_split(sample("moons", model="logistic", kernel="rbf")),
    "polynomial logistic": lambda: sample("three_classes", model="logistic", kernel="poly"),
    "lda": lambda: with_split(shipped("heart", model="lda").balanced(True)),
    "lda of three": lambda: sample("three_classes", model="lda"),
    "regression": lambda: with_split(shipped("iris", "sepal length", kernel="rbf")),
    "wide tube": lambda: sample("line", epsilon=9.0),
}


def expect(name, run):
    problem = CASES[name]()
    fit = analyse(problem).fit
    sets = [problem.data, *([problem.test.data] if problem.test else [])]
    expected = np.concatenate([Outcome.of(fit, data).scores for data in sets])
    scores = run(Blueprint.of(problem, fit)).reshape(expected.shape)
    if name == "lda of three":  # only the differences between discriminants mean anything
        scores, expected = scores - scores[:, :1], expected - expected[:, :1]
    assert scores == approx(expected, abs=2e-3)


@pytest.mark.parametrize("name", CASES)
def test_the_python_script_repeats_the_fit(name, capsys):
    def run(plan):
        exec("".join(python_script(plan)).encode("ascii"), names := {})
        assert names["FEATURES"] == plan.features
        assert "Training" in capsys.readouterr().out
        return names["scores"]

    expect(name, run)


def test_a_fit_that_no_cost_gives_is_refused():
    problem = sample("overlapping", drive="budget", budget=500.0)
    with pytest.raises(ValueError, match="no cost"):
        Blueprint.of(problem, analyse(problem).fit)


def has_r():
    command = ["Rscript", "-e", "library(e1071); library(MASS)"]
    return shutil.which("Rscript") and not subprocess.run(command, capture_output=True).returncode


@pytest.mark.skipif(not has_r(), reason="R with e1071 is not installed")
@pytest.mark.parametrize("name", CASES)
def test_the_r_script_repeats_the_fit(name, tmp_path):
    def run(plan):
        save = 'write(t(result$scores), "scores", ncolumns = 1)\n'
        (tmp_path / "fit.R").write_text("".join(r_script(plan)) + save, "ascii")
        result = subprocess.run(["Rscript", "fit.R"], cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        assert "Training" in result.stdout
        return np.loadtxt(tmp_path / "scores")

    expect(name, run)
