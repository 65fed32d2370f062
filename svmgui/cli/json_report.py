"""A fit as JSON. docs/command-line.md describes the keys."""

import math
from typing import Any

import numpy as np

from svmgui.arrays import Floats, Indices
from svmgui.data.files import NO_LABEL, Rows, TrainingFile
from svmgui.models import SVM, SVR
from svmgui.models.kernels import Enlarged
from svmgui.models.multiclass import leaders
from svmgui.scene.analysis import Analysis
from svmgui.scene.fits import (
    Fit,
    ManyClassFit,
    RegressionFit,
    SingleFit,
    TwoClassFit,
    budget_of,
    cost_of,
)
from svmgui.scene.guess import Guess
from svmgui.scene.scene import Problem
from svmgui.scene.wording import describe, term_name
from svmgui.studies.verdict import judge

Json = dict[str, Any]


def as_json(analysis: Analysis, training: TrainingFile, test: Rows | None) -> Json:
    fit, problem, data = analysis.fit, analysis.problem, analysis.problem.data
    assert fit is not None
    points = np.full((len(training.used), len(data.features)), np.nan)
    labels = np.full(len(training.used), NO_LABEL)
    points[training.used], labels[training.used] = data.points, data.labels
    known = fit.scores if isinstance(fit, SingleFit) else None
    scores = _scores(fit, points, training.used.nonzero()[0], known)
    report = {
        "classes": _class_names(fit, problem),
        "rows_used": len(data),
        **_summary(fit, problem),
        "train": _predictions(fit, problem, Rows(points, labels), scores),
        "test": test and _predictions(fit, problem, test, _test_scores(fit, test.points)),
    }
    if isinstance(fit, ManyClassFit):
        report["parts"] = [
            {"classes": _class_names(part, problem), **_summary(part, problem)}
            for sides in fit.all_sides
            if (part := fit.part(sides))
        ]
    beside = {
        "overlays": {name: _brief(rival, problem) for name, rival in analysis.rivals.items()},
        "pins": [
            {"settings": describe(pin.problem), **(_brief(pin.fit, pin.problem) or {})}
            for pin in analysis.pins
        ],
        "own_lines": [_own_line(guess, problem) for guess in problem.own_lines],
    }
    return report | {key: value for key, value in beside.items() if value}


def _class_names(fit: Fit, problem: Problem) -> list[str | None] | None:
    if isinstance(fit, RegressionFit):
        return None
    codes = fit.sides if isinstance(fit, TwoClassFit) else fit.present.tolist()
    return [None if code is None else problem.data.classes[code] for code in codes]


def _summary(fit: Fit, problem: Problem) -> Json:
    model, is_machine = fit.model, bool(fit.machines)
    intercept, beta = (isinstance(fit, SingleFit) and fit.line) or (None, None)
    summary = {
        "converged": model.converged,
        "support_rows": problem.data.numbers[fit.support].tolist() if is_machine else None,
        "margin": _finite(model.margin) if isinstance(model, SVM) else None,
        "cost": _finite(cost_of(fit)),
        "budget": budget_of(fit),
        "coef": None if beta is None else beta.tolist(),
        "intercept": intercept,
    }
    if isinstance(model, SVR):
        summary["epsilon"] = model.epsilon
    if isinstance(fit, SingleFit) and isinstance(kernel := fit.model.kernel, Enlarged):
        names = ["1", *(term_name(powers, ("X₁", "X₂")) for powers in kernel.powers)]
        values = [fit.model.intercept, *fit.model.score.feature_weights().tolist()]
        summary["terms"] = dict(zip(names, values, strict=True))
    return summary


def _brief(fit: Fit | Exception | None, problem: Problem) -> Json | None:
    if not isinstance(fit, Fit):
        return None
    if isinstance(fit, RegressionFit):
        return _summary(fit, problem) | {"rmse": fit.rmse}
    return _summary(fit, problem) | {"errors": int(fit.wrong.sum())}


def _own_line(guess: Guess, problem: Problem) -> Json:
    verdict = judge(guess, problem)
    return {
        "coefficients": list(guess),
        "separates": verdict and verdict.separates,
        "errors": verdict and verdict.wrong,
        "margin": verdict and verdict.margin,
        "hinge_loss": verdict and verdict.hinge,
    }


def _test_scores(fit: Fit, points: Floats) -> Floats:
    """A gap keeps a row from being predicted, unless it is in a column that is left out."""
    gaps = np.isnan(fit.units(points)) & (fit.units.gain != 0)
    return _scores(fit, np.nan_to_num(points), (~gaps.any(axis=1)).nonzero()[0])


def _scores(fit: Fit, points: Floats, rows: Indices, known: Floats | None = None) -> Floats:
    """NaN outside `rows`."""
    values = fit.model.decision_function(fit.units(points[rows])) if known is None else known
    scores = np.full((len(points), *values.shape[1:]), np.nan)
    scores[rows] = values
    return scores


def _predictions(fit: Fit, problem: Problem, rows: Rows, scores: Floats) -> Json:
    made = ~np.isnan(scores.reshape(len(scores), -1)[:, 0])

    def listed(values: list[Any]) -> list[Any]:
        return [value if known else None for value, known in zip(values, made, strict=True)]

    listed_scores = listed(scores.tolist())
    if isinstance(fit, RegressionFit):
        residuals = rows.points[:, -1] - scores
        residuals = residuals[~np.isnan(residuals)]
        rmse = math.sqrt(np.mean(residuals**2)) if len(residuals) else None
        return {"rmse": rmse, "predictions": listed_scores, "scores": listed_scores}
    if isinstance(fit, TwoClassFit):
        predicted = np.array(fit.sides)[(scores > 0).astype(np.intp)]
    else:
        predicted = fit.present[leaders(scores.T)[0]]
    return {
        "errors": int(
            np.count_nonzero(made & (rows.labels != NO_LABEL) & (predicted != rows.labels))
        ),
        "predictions": listed([problem.data.classes[code] for code in predicted]),
        "scores": listed_scores,
    }


def _finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None
