"""The losses on show, and whose points sit on each."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from svmgui.arrays import Floats
from svmgui.language import Phrase
from svmgui.models import CannotFit, losses
from svmgui.scene.field import on_show
from svmgui.scene.fits import Fit, TwoClassFit, cost_of
from svmgui.scene.scene import Problem
from svmgui.studies.ledger import Ledger
from svmgui.studies.verdict import judge
from svmgui.ui import theme
from svmgui.ui.plot.strokes import Stroke
from svmgui.ui.store import Store


class Curve(NamedTuple):
    title: Phrase
    formula: str | Phrase  # a phrase if it has words
    loss: Callable[[Floats], Floats]  # of the margin y·f(x), or of the residual y − f(x)
    stroke: Stroke
    model: str = ""  # the one that minimises it


CLASS_CURVES = {
    "hinge": Curve(
        Phrase("Hinge (SVM)"),
        "max(0, 1 − y·f(x))",
        losses.hinge_loss,
        Stroke(theme.INK, 2.2),
        "svm",
    ),
    "logistic": Curve(
        Phrase("Logistic loss"),
        Phrase("ln(1 + exp(−y·f(x)))"),
        losses.logistic_loss,
        Stroke(theme.LOGISTIC, 1.8, (12, 5)),
        "logistic",
    ),
    "zero_one": Curve(
        Phrase("0–1"),
        Phrase("1 where y·f(x) ≤ 0, and else 0"),
        losses.zero_one_loss,
        Stroke(theme.MUTED, 1.3, (4, 4)),
    ),
    "squared_hinge": Curve(
        Phrase("Squared hinge"),
        "max(0, 1 − y·f(x))²",
        losses.squared_hinge_loss,
        Stroke(theme.LDA, 1.3, (21, 4)),
    ),
    "exponential": Curve(
        Phrase("Exponential"),
        "exp(−y·f(x))",
        losses.exponential_loss,
        Stroke(theme.ALERT, 1.8, (1.6, 3)),
    ),
}


@lru_cache(maxsize=1)
def regression_curves(epsilon: float) -> dict[str, Curve]:
    tube = partial(losses.tube_loss, epsilon=epsilon)
    squared = Stroke(theme.ALERT, 1.8, (12, 5))
    return {
        "tube": Curve(
            Phrase("ε-insensitive (SVR)"),
            "max(0, |y − f(x)| − ε)",
            tube,
            Stroke(theme.INK, 2.2),
            "svr",
        ),
        "absolute": Curve(
            Phrase("Absolute"), "|y − f(x)|", np.abs, Stroke(theme.MUTED, 1.3, (4, 4))
        ),
        "squared": Curve(Phrase("Squared"), "(y − f(x))²", np.square, squared, "least_squares"),
    }


class Accounts(NamedTuple):
    """All that the panel shows, from one state."""

    problem: Problem
    curves: dict[str, Curve]
    shown: list[str]  # the front one last
    main: Ledger | None
    rivals: dict[str, Ledger]  # by curve: an overlaid model's points sit on its own loss

    @classmethod
    def of(cls, store: Store) -> "Accounts":
        analysis, fit = store.fitting.analysis, store.fitting.fit
        problem = store.problem if store.concealed or analysis is None else analysis.problem
        settings, view = problem.settings, store.view
        curves = regression_curves(settings.epsilon) if settings.regression else CLASS_CURVES
        wanted = view.regression_losses if settings.regression else view.losses
        shown = [key for key in reversed(curves) if key in wanted]
        shown.sort(key=lambda key: curves[key].model == settings.model)
        main, rivals = None, {}
        if store.concealed:
            verdict = store.guess and judge(store.guess, problem)
            cost = cost_of(analysis.fit) if analysis and analysis.fit else None
            # A hard margin's objective is only for an f that is scaled to it.
            main = Ledger.of_guess(verdict, None if cost == math.inf else cost) if verdict else None
        elif analysis and fit:
            main, part = _ledger(fit), fit.sides if isinstance(fit, TwoClassFit) else None
            for key, curve in curves.items():
                whole = analysis.rivals.get(curve.model)
                if rival := not isinstance(whole, CannotFit) and on_show(whole, part):
                    rivals[key] = _ledger(rival)
        return cls(problem, curves, shown, main, rivals)

    def ledger(self, key: str) -> Ledger | None:
        return self.rivals.get(key, self.main)


@lru_cache(maxsize=2)
def _ledger(fit: Fit) -> Ledger:
    return Ledger.of(fit)
