import csv
import io
from dataclasses import replace

import pytest
from pytest import approx

from svmgui.exports.spreadsheet import csv_lines
from svmgui.scene.analysis import analyse
from svmgui.scene.holdout import with_split
from tests.problems import sample


def exported(problem):
    analysis = analyse(problem)
    text = "".join(csv_lines(analysis)).encode().decode("utf-8-sig")
    return analysis, list(csv.DictReader(io.StringIO(text)))


def test_each_point_has_its_score_alpha_and_slack():
    analysis, rows = exported(with_split(sample("overlapping")))
    train, test, fit = rows[:42], rows[42:], analysis.fit
    for key, values in (("score", fit.scores), ("alpha", fit.alphas), ("slack", fit.slacks)):
        assert [float(row[key]) for row in train] == approx(values)
    assert [float(row["score"]) for row in test] == approx(analysis.tested.scores)
    assert {(row["set"], row["alpha"]) for row in test} == {("test", "")}
    assert [float(row["X₂"]) for row in train] == analysis.problem.data.points[:, 1].tolist()


def test_with_several_classes_each_pair_has_its_own_alpha():
    analysis, rows = exported(sample("three_classes"))
    assert {row["class"] for row in rows if row["alpha A against C"] == ""} == {"B"}
    assert [row["predicted"] for row in rows] == ["ABC"[code] for code in analysis.fit.predicted]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=x", '=LEN("a,b")'])
def test_names_and_labels_are_never_formulas(text):
    problem = sample("overlapping")
    data = replace(problem.data, features=(text, "b"), classes=(text, "-1"))
    _, rows = exported(problem.with_data(data))
    assert {row["class"] for row in rows} == {"'" + text, "-1"}
    assert "'" + text in rows[0]
