"""The fit in numbers."""

import math

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from svmgui.scene.analysis import Fit, Kind
from svmgui.scene.wording import equation, number
from svmgui.ui.store import Store
from svmgui.ui.widgets.boxes import column
from svmgui.ui.widgets.facts import Fact, Facts
from svmgui.ui.widgets.text import label, shortened

_FACTS = {
    "support": Fact("Support vectors", "The points with α > 0. Only they enter f(x).", True),
    "on": Fact("    on the margin", "y·f(x) = 1, so no slack"),
    "inside": Fact("    inside it", "On the right side of the boundary, with slack ε up to 1"),
    "wrong": Fact("    misclassified", "On the wrong side of the boundary, with slack ε above 1"),
    "error": Fact("Training error", "The share of these points that is misclassified", True),
    "margin": Fact("Margin M", "From the boundary to either margin: 1/‖β‖", True),
    "budget": Fact(
        "Slack budget Σε",
        "The book calls this C. Allowing this much slack in all gives this same fit.",
    ),
    "lambda": Fact("Penalty λ = 1/(2C)", "Minimising hinge loss + λ‖β‖² gives this same fit"),
}
_SOFT = "That budget (the textbook's C) or that λ would give this same fit."
_HARD = "A budget of 0 gives this same fit, and a shrinking λ approaches it."
_MAX_LISTED = 60


class Readout(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._fitting = store.fitting
        self.equation = label(role="equation", wrap=True)
        self.equation.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.equation.setToolTip("The boundary is where f(x) = 0. This is in the axes' own units.")
        self.equation.setFixedHeight(32)
        self.facts = Facts(_FACTS)
        self.note = label(role="note", wrap=True)
        self.setLayout(
            column(label("THIS FIT", "heading"), self.equation, self.facts, self.note, spacing=3)
        )
        self._fitting.analysis_changed.connect(self._show)
        self._fitting.picture_changed.connect(lambda: self.setEnabled(not self._fitting.behind))

    def _show(self) -> None:
        analysis = self._fitting.analysis
        if analysis is None:
            return
        problem, fit = analysis.problem, analysis.fit
        linear = problem.settings.kernel == "linear"
        names = [_unbreakable(shortened(name, 9)) for name in problem.data.features]
        self.equation.setVisible(linear)
        self.equation.setText(f"f(x) = {equation(fit, names)}" if fit and linear else "No fit")
        units = ", standard units" if problem.scaling.standardised else ""
        self.facts.names["margin"].setText("Margin M" + (units if linear else ", feature space"))
        self.facts.show_values(_values(fit) if fit else {})
        self.note.setText("" if fit is None else _HARD if math.isinf(fit.cost) else _SOFT)
        rows = problem.data.numbers[fit.model.support[:_MAX_LISTED]].tolist() if fit else []
        more = " …" if len(rows) == _MAX_LISTED else ""
        self.facts.values["support"].setToolTip(
            f"<p>Points {', '.join(map(str, rows))}{more}</p>" if rows else ""
        )


def _unbreakable(name: str) -> str:
    """Chinese may otherwise wrap between any two characters."""
    return name if name.isascii() else "\u2060".join(name)


def _values(fit: Fit) -> dict[str, str]:
    counts, total = np.bincount(fit.kinds, minlength=len(Kind)), len(fit.kinds)
    errors = counts[Kind.MISCLASSIFIED]
    return {
        "support": f"{len(fit.model.support)} of {total}",
        "on": str(counts[Kind.ON_MARGIN]),
        "inside": str(counts[Kind.INSIDE]),
        "wrong": str(errors),
        "error": f"{number(100 * errors / total)}%",
        "margin": number(fit.model.margin),
        "budget": number(fit.budget),
        "lambda": number(fit.penalty_weight) if fit.penalty_weight else "→ 0",
    }
