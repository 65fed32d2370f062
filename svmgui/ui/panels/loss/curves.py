"""The losses on show, and whose points sit on each."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from svmgui.analysis.fits import Fit
from svmgui.arrays import Floats
from svmgui.field.decision_field import on_show
from svmgui.language import Phrase
from svmgui.models import CannotFit, losses
from svmgui.scene.problem import Problem
from svmgui.studies.boundary_score import score_boundary
from svmgui.studies.point_losses import PointLosses
from svmgui.ui.look import theme
from svmgui.ui.paint.strokes import Stroke
from svmgui.ui.state.store import Store


class Curve(NamedTuple):
    """This is one loss function, with its name and how it is drawn."""

    title: Phrase
    formula: str | Phrase  # a phrase if it has words
    loss: Callable[[Floats], Floats]  # of the margin y·f(x), or of the residual y − f(x)
    stroke: Stroke


CLASS_CURVES = {
    "hinge": Curve(
        Phrase("Hinge (SVM)"), "max(0, 1 − y·f(x))", losses.hinge_loss, Stroke(theme.INK, 2.2)
    ),
    "logistic": Curve(
        Phrase("Logistic loss"),
        Phrase("ln(1 + exp(−y·f(x)))"),
        losses.logistic_loss,
        Stroke(theme.LOGISTIC, 1.8, (12, 5)),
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
ONE_CLASS_CURVES = {
    "outlier": Curve(
        Phrase("Outlier's loss"),
        "max(0, −f(x))",
        lambda scores: np.maximum(0, -scores),
        Stroke(theme.INK, 2.2),
    )
}


@lru_cache(maxsize=1)
def regression_curves(epsilon: float) -> dict[str, Curve]:
    tube = partial(losses.tube_loss, epsilon=epsilon)
    squared = Stroke(theme.ALERT, 1.8, (12, 5))
    return {
        "tube": Curve(
            Phrase("ε-insensitive (SVR)"), "max(0, |y − f(x)| − ε)", tube, Stroke(theme.INK, 2.2)
        ),
        "absolute": Curve(
            Phrase("Absolute"), "|y − f(x)|", np.abs, Stroke(theme.MUTED, 1.3, (4, 4))
        ),
        "squared": Curve(Phrase("Squared"), "(y − f(x))²", np.square, squared),
    }


class LossState(NamedTuple):
    """This is all that the loss panel shows, taken from one state of the window."""

    problem: Problem
    curves: dict[str, Curve]
    shown: list[str]  # the front one last
    main: PointLosses | None
    rivals: dict[str, PointLosses]  # by curve: an overlaid model's points sit on its own loss

    @classmethod
    def of(cls, store: Store) -> LossState:
        document, interaction, fitting = store.document, store.interaction, store.work.fitting
        analysis, fit = fitting.analysis, fitting.fit
        problem = analysis.problem if analysis and not interaction.concealed else document.problem
        settings, view = problem.settings, document.view
        if settings.task.has_target:
            curves, wanted = regression_curves(settings.epsilon), view.loss.regression_curves
        elif settings.task.has_classes:
            curves, wanted = CLASS_CURVES, view.loss.curves
        else:
            curves, wanted = ONE_CLASS_CURVES, frozenset(ONE_CLASS_CURVES)
        shown = [key for key in reversed(curves) if key in wanted]
        shown.sort(key=lambda key: key == settings.kind.loss)
        main, rivals = None, {}
        if interaction.concealed:
            line = interaction.user_boundary
            cost = analysis.fit.cost if analysis and analysis.fit else None
            if line and (score := score_boundary(line, problem)):
                # A hard margin's objective is only for an f that is scaled to it.
                main = PointLosses.of_user_boundary(score, None if cost == math.inf else cost)
        elif analysis and fit:
            main, part = _losses_of(fit), fit.sides
            for whole in analysis.rivals.values():
                rival = None if isinstance(whole, CannotFit) else on_show(whole, part)
                if rival and rival.kind.loss:
                    rivals[rival.kind.loss] = _losses_of(rival)
        return cls(problem, curves, shown, main, rivals)

    def losses_on(self, key: str) -> PointLosses | None:
        """Return the points that sit on that curve: an overlaid model's, or else the fit's."""
        return self.rivals.get(key, self.main)


# Weakly, since a fit of a large table holds a copy of it.
_KNOWN_LOSSES: WeakKeyDictionary[Fit, PointLosses] = WeakKeyDictionary()


def _losses_of(fit: Fit) -> PointLosses:
    if fit not in _KNOWN_LOSSES:
        _KNOWN_LOSSES[fit] = PointLosses.of(fit)
    return _KNOWN_LOSSES[fit]
