"""A fit as JSON or as text."""

import math
from typing import Any

import numpy as np

from svmgui.arrays import Floats, Indices
from svmgui.data.files import NO_LABEL, Rows, TrainingFile
from svmgui.models.kernels import LINEAR, Polynomial, Radial
from svmgui.scene.analysis import Analysis, Fit, Kind
from svmgui.scene.wording import equation, explain, number

_DIGITS = 5
_MAX_LISTED = 40


def as_json(analysis: Analysis, training: TrainingFile, test: Rows | None) -> dict[str, Any]:
    fit, data = analysis.fit, analysis.problem.data
    assert fit is not None
    intercept, beta = fit.line or (None, None)
    scores, labels = np.full(len(training.used), np.nan), np.full(len(training.used), NO_LABEL)
    scores[training.used], labels[training.used] = fit.model.training_scores, data.labels
    return {
        "classes": list(data.classes),
        "rows_used": len(data),
        "converged": fit.model.converged,
        "support_rows": data.numbers[fit.model.support].tolist(),
        "margin": _finite(fit.model.margin),
        "cost": _finite(fit.cost),
        "budget": fit.budget,
        "coef": None if beta is None else beta.tolist(),
        "intercept": intercept,
        "train": _predictions(scores, labels, data.classes),
        "test": test and _predictions(_scores(fit, test), test.labels, data.classes),
    }


def as_text(analysis: Analysis, training: TrainingFile, test: Rows | None) -> str:
    fit, problem = analysis.fit, analysis.problem
    assert fit is not None
    data, report = problem.data, as_json(analysis, training, test)
    counts = np.bincount(fit.kinds, minlength=len(Kind))
    rows = report["support_rows"]
    units = " in standard units" * problem.scaling.standardised
    lines = {
        "Classes": f"{data.classes[0]} (f < 0) and {data.classes[1]} (f > 0)",
        "Rows used": str(len(data)),
        "Features": f"{np.count_nonzero(fit.units.gain)}, "
        + ("standardised" if problem.scaling.standardised else "as given"),
        "Kernel": _kernel(fit),
        "Cost C": "∞ (hard margin)" if math.isinf(fit.cost) else number(fit.cost, _DIGITS),
        "Same fit as": f"slack budget {number(fit.budget, _DIGITS)}, "
        + (f"λ = {number(fit.penalty_weight, _DIGITS)}" if fit.penalty_weight else "λ → 0"),
        "Margin M": number(fit.model.margin, _DIGITS)
        + (units if fit.line else " in feature space"),
        "Support vectors": f"{len(rows)}: {counts[Kind.ON_MARGIN]} on the margin, "
        f"{counts[Kind.INSIDE]} inside it, {counts[Kind.MISCLASSIFIED]} misclassified",
        "Support rows": " ".join(map(str, rows[:_MAX_LISTED])) + " …" * (len(rows) > _MAX_LISTED),
        "Training errors": f"{report['train']['errors']} of {len(data)}",
    }
    if fit.line and len(data.features) <= _MAX_LISTED:
        lines["Equation"] = "f(x) = " + equation(fit, data.features, _DIGITS).replace("\xa0", " ")
    notes = [*training.notes]
    if test:
        predicted = np.array([score is not None for score in report["test"]["scores"]])
        counted = np.count_nonzero(predicted & (test.labels != NO_LABEL))
        lines["Test errors"] = f"{report['test']['errors']} of {counted}"
        if counted < len(predicted):
            notes.append(f"Test rows with a gap, and not counted: {len(predicted) - counted}.")
    notes += [
        f"{name} is constant, and is left out."
        for name, gain in zip(data.features, fit.units.gain, strict=True)
        if not gain
    ]
    table = [f"{label + ':':17}{value}" for label, value in lines.items()]
    return "\n".join(filter(None, [*table, *notes, explain(analysis)]))


def _scores(fit: Fit, rows: Rows) -> Floats:
    """NaN for a row with a gap, unless the gap is in a column that is left out."""
    points = np.where(fit.units.gain == 0, 0, fit.units(rows.points))
    measured = ~np.isnan(points).any(axis=1)
    scores = np.full(len(points), np.nan)
    scores[measured] = fit.model.decision_function(points[measured])
    return scores


def _predictions(scores: Floats, labels: Indices, classes: tuple[str, ...]) -> dict[str, Any]:
    known = ~np.isnan(scores) & (labels != NO_LABEL)
    return {
        "errors": int(np.count_nonzero(known & ((scores > 0) != labels))),
        "predictions": [
            None if math.isnan(score) else classes[score > 0] for score in scores.tolist()
        ],
        "scores": [_finite(score) for score in scores.tolist()],
    }


def _kernel(fit: Fit) -> str:
    match fit.model.kernel:
        case Radial(gamma):
            return f"radial, γ = {number(gamma, _DIGITS)}"
        case Polynomial(degree, gamma, coef0) as kernel if kernel != LINEAR:
            return (
                f"polynomial, ({number(coef0, _DIGITS)} + {number(gamma, _DIGITS)}⟨x, x′⟩)^{degree}"
            )
    return "linear"


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
