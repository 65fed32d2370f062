"""One sentence for each state in which the picture alone would puzzle."""

import math

import numpy as np

from svmgui.models import SVM, SVR, BudgetTooSmall, CannotFit, NoPoints, NotSeparable, OneClass
from svmgui.models.errors import Contradiction
from svmgui.scene.analysis import Analysis
from svmgui.scene.fits import Fit, ManyClassFit, RegressionFit, TwoClassFit
from svmgui.scene.scene import Problem
from svmgui.scene.settings import Settings
from svmgui.scene.units import Units
from svmgui.scene.wording import number, versus
from svmgui.solver.programme import Status


def explain(analysis: Analysis, shown: Fit | None = None) -> str:
    """Why there is no ordinary fit and what to do, or "" if there is one.

    `shown` may be one part of the analysis's fit.
    """
    problem, fit = analysis.problem, shown or analysis.fit
    if fit is None:
        return explain_failure(problem, analysis.failure)
    if not fit.model.converged:
        return _inexact(problem, fit)
    if isinstance(fit, RegressionFit):
        wide = isinstance(fit.model, SVR) and not len(fit.support)
        return _WIDE_TUBE if wide and np.ptp(problem.data.points[:, -1]) else ""
    return _many_classes(problem, fit) if isinstance(fit, ManyClassFit) else _two(problem, fit)


_WIDE_TUBE = (
    "A flat tube holds every point, so the fit is flat and has no support vectors; lower ε."
)


def constant_notes(problem: Problem) -> list[str]:
    """Which features are left out of the fit for never varying, in one sentence or none."""
    gain = Units.of(problem.with_settings(only=None)).gain
    names = [problem.data.features[column] for column in np.flatnonzero(gain == 0)]
    listed = ", ".join(names[:5]) + f" and {len(names) - 5:,} more" * (len(names) > 5)
    verb = "is" if len(names) == 1 else "are"
    return [f"{listed} {verb} constant, and {verb} left out of the fit."] * bool(names)


def explain_failure(problem: Problem, failure: Exception | None) -> str:
    data, whom = problem.data, "the classes"
    if isinstance(failure, CannotFit) and failure.sides:
        present = [data.classes[code] for code in data.class_sizes.nonzero()[0]]
        whom = versus(failure.sides, present).replace(" against ", " from ")
    match failure:
        case NoPoints():
            kind = "" if problem.settings.regression else " of each class"
            return f"There are no points yet: click to add some{kind}."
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
            return (
                f"No hard margin exists, because no {_shape(problem)} separates {whom}; "
                "use a soft margin or another kernel."
            )
        case BudgetTooSmall(least=least, certain=certain):
            too_small = f"A budget of {number(problem.settings.budget, 6)} is too small"
            needed = number(_rounded_up(least), 4)
            if failure.flat:
                return (
                    f"{too_small}: no {_shape(problem)} parts {whom} better than calling every "
                    f"point one class, which takes {needed}; try another kernel."
                )
            known = f"no {_shape(problem)}" if certain else "no fit that can be computed"
            return (
                f"{too_small}, because {known} parts {whom} with less slack than {needed}; "
                "raise it, or try another kernel."
            )
    return str(failure)


def _two(problem: Problem, fit: TwoClassFit) -> str:
    model, predicted = fit.model, fit.model.training_scores > 0
    side = fit.sides[int(predicted[0])]
    name = "“the rest”" if side is None else f"class {problem.data.classes[side]}"
    if isinstance(model, SVM) and model.cost == 0:
        return (
            f"Any budget of {number(model.budget, 4)} or more pays for calling every point {name}, "
            "so β = 0 and the margin is infinite."
        )
    if isinstance(model, SVM) and math.isinf(model.margin):
        if (problem.data.points == problem.data.points[0]).all():
            return "All the points are in one place, so no direction separates them: β = 0."
        return (
            f"No {_shape(problem)} beats calling every point {name}, so β = 0 and the margin is "
            "infinite; try another kernel."
        )
    settings = problem.settings
    if predicted.all() or not predicted.any():
        remedy = (
            "add features"
            if settings.model == "lda"
            else f"{tighten(settings)}, or try another kernel"
        )
        return f"This fit calls every point {name}; {remedy}."
    if settings.effective_budget == 0:
        return "A budget of 0 allows no slack at all, so this is the hard margin."
    return ""


def tighten(settings: Settings) -> str:
    """How to allow less slack, in the terms of the control on show."""
    if settings.effective_budget is not None:
        return "lower the budget"
    return "lower λ" if settings.drive == "lambda" else "raise C"


def _many_classes(problem: Problem, fit: ManyClassFit) -> str:
    count, data = len(fit.parts), problem.data
    if spent := sum(machine.cost == 0 for machine in fit.machines):
        return (
            f"Each fit gets the whole budget, and in {spent} of the {count} it pays for calling "
            "every point one class, so β = 0; lower the budget."
        )
    unseen = [data.classes[code] for code in np.setdiff1d(fit.present, fit.predicted)]
    if not unseen:
        return ""
    names = f"classes {', '.join(unseen)}" if len(unseen) > 1 else f"class {unseen[0]}"
    return f"No point is predicted to be in {names}; try other settings or another kernel."


def _shape(problem: Problem) -> str:
    settings = problem.settings
    if settings.enlarged:
        return "boundary made of these features"
    if settings.linear or (settings.kernel == "poly" and settings.degree == 1):
        return "line" if len(problem.data.features) == 2 else "hyperplane"
    return f"polynomial of degree {settings.degree}" if settings.kernel == "poly" else "curve"


def _rounded_up(value: float) -> float:
    """To four digits, so that typing the number on screen is enough."""
    step = 10.0 ** (math.floor(math.log10(value)) - 3)
    return math.ceil(value / step - 1e-5) * step


def _inexact(problem: Problem, fit: Fit) -> str:
    settings = problem.settings
    remedies = ["raise λ" if settings.drive == "lambda" else "lower C"]
    if settings.effective_budget is not None:
        remedies = ["raise the budget"]
    if math.isinf(settings.effective_cost):
        remedies = ["use a soft margin"]
    if settings.kernel == "poly" and settings.degree > 1:
        remedies.append("lower the degree")
    if settings.kernel == "rbf":
        remedies.append("change γ")
    elif not problem.scaling.standardised:
        remedies.insert(0, "standardise the features")
    cause = (
        "the solver reached its limit of work"
        if any(machine.status is Status.WORK_LIMIT for machine in fit.machines)
        else "it needs more digits than the computer's numbers have"
    )
    return f"The best fit cannot be computed, because {cause}; {' or '.join(remedies)}."
