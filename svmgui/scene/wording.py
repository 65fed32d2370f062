"""Numbers and states in words, the same in the window and on the command line."""

import math
from collections.abc import Sequence

import numpy as np

from svmgui.models import NoPoints, NotSeparable, OneClass
from svmgui.models.errors import Contradiction
from svmgui.scene.analysis import Analysis, Fit
from svmgui.scene.scene import Problem
from svmgui.solver.programme import Status


def number(value: float, digits: int = 3) -> str:
    """Rounded to significant digits, with a true minus sign, and in full up to a million."""
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    whole = 10**digits - 0.5 <= abs(value) <= 1e6
    text = f"{value:.0f}" if whole else f"{value + 0.0:.{digits}g}"
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace("-", "−")


def equation(fit: Fit, names: Sequence[str], digits: int = 3) -> str:
    """The right-hand side of f(x) = β₀ + β₁X₁ + …, for a linear fit."""
    assert fit.line is not None
    intercept, beta = fit.line
    assert fit.model.beta is not None
    # Rounding noise beside the other numbers reads as 0.
    sizes, largest_score = abs(fit.model.beta), abs(fit.model.training_scores).max()
    beta = np.where(sizes > 1e-9 * sizes.max(), beta, 0)
    if abs(intercept) <= 1e-9 * min(1.0, largest_score):
        intercept = 0
    elif abs(intercept) > 10 * largest_score > 0:
        # Far from the origin the terms nearly cancel, and f is in their later digits.
        digits = min(15, digits + int(math.log10(abs(intercept) / largest_score)))
    terms = [
        f"{'−' if slope < 0 else '+'}\xa0{number(abs(slope), digits)}\xa0{name}"
        for slope, name in zip(beta, names, strict=True)
    ]
    return " ".join([number(intercept, digits), *terms])


def explain(analysis: Analysis) -> str:
    """One sentence on why there is no ordinary fit and what to do, or "" if there is one."""
    problem, fit = analysis.problem, analysis.fit
    if fit is None:
        return _explain_failure(problem, analysis.failure)
    if not fit.model.converged:
        return _explain_inexact(problem, fit)
    predicted = fit.model.training_scores > 0
    if math.isinf(fit.model.margin):
        if (problem.data.points == problem.data.points[0]).all():
            return "All the points are in one place, so no direction separates them: β = 0."
        shape = "line" if fit.line else "curve of this kernel"
        name = problem.data.classes[int(predicted[0])]
        return (
            f"No {shape} beats calling every point class {name}, so β = 0 and the margin is "
            "infinite; try another kernel."
        )
    if predicted.all() or not predicted.any():
        name = problem.data.classes[int(predicted[0])]
        return f"This fit calls every point class {name}; try a larger C or another kernel."
    return ""


def _explain_failure(problem: Problem, failure: Exception | None) -> str:
    data = problem.data
    match failure:
        case NoPoints():
            return "There are no points yet: click to add some of each class."
        case OneClass():
            name = data.classes[data.labels[0]]
            return f"Every point is in class {name}; add some of another class to get a fit."
        case Contradiction():
            first, second = data.numbers[list(failure.rows)]
            return (
                f"No hard margin exists, because points {first} and {second} are in one place but "
                "in different classes; use a soft margin."
            )
        case NotSeparable():
            linear = problem.settings.kernel == "linear" or problem.settings.degree == 1
            flat = "line" if len(data.features) == 2 else "hyperplane"
            shape = flat if linear else f"polynomial of degree {problem.settings.degree}"
            return (
                f"No hard margin exists, because no {shape} separates the classes; "
                "use a soft margin or another kernel."
            )
    return str(failure)


def _explain_inexact(problem: Problem, fit: Fit) -> str:
    remedies = ["use a soft margin" if math.isinf(fit.cost) else "lower C"]
    if problem.settings.kernel == "poly" and problem.settings.degree > 1:
        remedies.append("lower the degree")
    if problem.settings.kernel == "rbf":
        remedies.append("change γ")
    elif not problem.scaling.standardised:
        remedies.insert(0, "standardise the features")
    cause = (
        "it needs more digits than the computer's numbers have"
        if fit.model.status is Status.PRECISION_LIMIT
        else "the solver reached its limit of work"
    )
    return f"The best fit cannot be computed, because {cause}; {' or '.join(remedies)}."
