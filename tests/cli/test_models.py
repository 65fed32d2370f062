"""svmgui fit, beyond the two-class SVM."""

import json

import numpy as np
import pytest
from pytest import approx
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC, SVR

from svmgui.cli import main
from svmgui.scene.examples import EXAMPLES
from tests import lab
from tests.oracle import blobs
from tests.problems import scene_bytes


def table(X, y):
    return "a,b,y\n" + "".join(
        f"{a!r},{b!r},{label}\n" for (a, b), label in zip(X.tolist(), y, strict=True)
    )


def standardised(X):
    return (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)


LINEAR = {"kernel": "linear", "tol": 1e-7}


@pytest.mark.parametrize(
    ("classes", "options", "peer"),
    [
        (2, "--model logistic -C 3", LogisticRegression(alpha=1 / 3, tol=1e-10)),
        (2, "--model lda", LinearDiscriminantAnalysis()),
        (2, "--lambda 0.1 --balanced", SVC(C=5, class_weight="balanced", **LINEAR)),
        (4, "-C 5", SVC(C=5, break_ties=True, **LINEAR)),
        (4, "-C 5 --multiclass ova", OneVsRestClassifier(SVC(C=5, **LINEAR))),
        (4, "--model lda", LinearDiscriminantAnalysis()),
    ],
)
def test_each_classifier_agrees_with_scikit_learn(classes, options, peer, report, write):
    X, y = blobs(classes, 70)
    y[-30:] = np.arange(30) % classes
    result = report(
        table(X, y), *options.split(), "--test", write(table(X, y) + "NA,1,0\n", "t.csv")
    )
    expected = peer.fit(standardised(X), y).decision_function(standardised(X))
    assert np.array(result["train"]["scores"]) == approx(expected, abs=1e-4)
    assert result["train"]["predictions"] == list(map(str, peer.predict(standardised(X))))
    assert result["test"]["predictions"] == [*result["train"]["predictions"], None]
    assert result["test"]["errors"] == (peer.predict(standardised(X)) != y).sum()


def test_regression_keeps_the_targets_units_and_reports_rmse(report, write):
    X, _ = blobs(2, 40)
    y = 500 + 30 * X[:, 0] + 10 * np.sin(9 * X[:, 1])
    test = write("b;a;y\n1;2;560,5\n1;2;NA\n;2;3\n", "test.csv")
    result = report(table(X, y), *"--model svr --epsilon 4 -C 20 --test".split(), test)
    peer = SVR(C=20, epsilon=4, **LINEAR).fit(standardised(X), y)
    assert result["train"]["predictions"] == approx(peer.predict(standardised(X)), abs=1e-3)
    assert result["train"]["rmse"] == approx(
        np.sqrt(np.mean((peer.predict(standardised(X)) - y) ** 2)), abs=1e-3
    )
    expected = result["intercept"] + np.dot(result["coef"], [2, 1])
    assert result["test"]["predictions"] == [approx(expected), approx(expected), None]
    assert result["test"]["rmse"] == approx(abs(expected - 560.5))
    assert "errors" not in result["train"]


def test_the_three_meanings_of_c_give_one_fit(report):
    by_cost = report(lab.linear_csv(), "-C", 0.05)
    for other in (
        report(lab.linear_csv(), "--lambda", 10),
        report(lab.linear_csv(), "--budget", by_cost["budget"]),
    ):
        assert other["coef"] == approx(by_cost["coef"])
        assert (other["cost"], other["budget"]) == approx((0.05, by_cost["budget"]))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--budget 1", "budget of 1 is too small"),
        ("--budget -1", "budget must"),
        ("--budget 3 -C 1", "not allowed"),
        ("--lambda 0", "lambda must"),
        ("--model svr --epsilon -1", "epsilon must"),
        ("--model logistic --hard", "--hard does not apply"),
        ("--model svr --budget 3", "--budget does not apply"),
        ("--model lda --kernel rbf", "--kernel does not apply"),
    ],
)
def test_a_refusal_is_one_line(options, cause, write, capsys):
    assert main(["fit", str(write(lab.linear_csv())), *options.split()]) == 2
    output, error = capsys.readouterr()
    assert (output, error.count("\n")) == ("", 1)
    assert cause in error


@pytest.mark.parametrize("name", [name for name in EXAMPLES if name != "overlap"])
def test_every_example_prints(name, write, capsys):
    scene = EXAMPLES[name].make()
    path = str(write(scene_bytes(scene), "example.svmgui"))
    assert main(["fit", path, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert len(result.get("pins", [])) == len(scene.problem.pins)
    assert len(result.get("own_lines", [])) == len(scene.problem.user_boundaries)
    assert tuple(result.get("overlays", ())) == scene.problem.settings.rivals
    assert main(["fit", path]) == 0
    assert "Training" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "options", "rows"),
    [
        ("1,1,A\n2,2,B\n3,3,C\n4,1,B\n4,5,C\n", [], 5),
        ("0,1,2\n1,1,A\n2,2,B\n3,3,C\n4,1,B\n4,5,C\n0,0,A\n", [], 6),
        ("0,1\n1,2.5\n2,2.5\n3,4\n4,4\n", ["--model", "svr"], 5),
        ("2019,2020,price\n1,1,3\n2,5,4\n3,2,9\n", ["--model", "svr"], 3),
        ("area,price\n,$\n1,3\n2,4\n", ["--model", "svr"], 2),
    ],
)
def test_no_row_is_mistaken_for_a_header_or_for_data(content, options, rows, report):
    assert report(content, *options)["rows_used"] == rows


@pytest.mark.parametrize(
    ("test", "rmse"),
    [("x,y,z\n3,7,500\n5,11,600\n", 0), ("y,x\n7,3\n11,5\n", 0), ("x,y\n3,\n5,\n", None)],
)
def test_a_test_files_target_is_found_by_name_and_may_be_blank(test, rmse, report, write):
    options = *"--model svr -C 100 --epsilon 0 --test".split(), write(test, "test.csv")
    result = report("x,y\n0,1\n1,3\n2,5\n", *options)["test"]
    assert (result["predictions"], result["rmse"]) == (approx([7, 11]), approx(rmse, abs=1e-6))


def test_a_budget_caps_each_part_and_is_reported_so(report):
    result = report(table(*blobs(3, 60)), "--kernel", "rbf", "--budget", 3)
    assert result["budget"] == approx(3) == max(part["budget"] for part in result["parts"])
