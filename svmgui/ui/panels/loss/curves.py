"""The losses on show."""

from collections.abc import Callable
from typing import NamedTuple

from svmgui.arrays import Floats
from svmgui.models import losses
from svmgui.ui import theme
from svmgui.ui.plot.strokes import Stroke


class Curve(NamedTuple):
    title: str
    formula: str  # of the margin m = y·f(x)
    loss: Callable[[Floats], Floats]
    stroke: Stroke


CURVES = {
    "hinge": Curve("Hinge (SVM)", "max(0, 1 − y·f(x))", losses.hinge_loss, Stroke(theme.INK, 2.2)),
    "logistic": Curve(
        "Logistic",
        "ln(1 + exp(−y·f(x)))",
        losses.logistic_loss,
        Stroke(theme.LOGISTIC, 1.8, (12, 5)),
    ),
    "zero_one": Curve(
        "0–1",
        "1 where y·f(x) ≤ 0, and else 0",
        losses.zero_one_loss,
        Stroke(theme.MUTED, 1.3, (4, 4)),
    ),
    "squared_hinge": Curve(
        "Squared hinge", "max(0, 1 − y·f(x))²", losses.squared_hinge_loss, Stroke("#b8508a", 1.3)
    ),
    "exponential": Curve(
        "Exponential", "exp(−y·f(x))", losses.exponential_loss, Stroke(theme.ALERT, 1.8, (1.6, 3))
    ),
}
