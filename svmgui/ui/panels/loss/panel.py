"""The plot, its key with each loss's total, and the objective."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from svmgui.scene.analysis import Analysis
from svmgui.scene.wording import number
from svmgui.ui.guard import guarded
from svmgui.ui.panels.loss.curves import CURVES
from svmgui.ui.panels.loss.plot import LossPlot, margins_for
from svmgui.ui.plot.strokes import Stroke, draw_lines
from svmgui.ui.store import Store
from svmgui.ui.widgets.boxes import STRETCH, column, row
from svmgui.ui.widgets.facts import NO_VALUE, value_label
from svmgui.ui.widgets.text import label

_INTRODUCTION = (
    "Each point pays a loss that depends on y·f(x). Hinge loss is exactly zero beyond 1, "
    "so those points do not pull on the boundary."
)


class LossPanel(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.plot = LossPlot(store)
        self.switches = {key: QCheckBox(curve.title) for key, curve in CURVES.items()}
        self.totals = {key: value_label() for key in CURVES}
        key_lines = column(spacing=0)
        for key, curve in CURVES.items():
            self.switches[key].setToolTip(curve.formula)
            self.switches[key].clicked.connect(lambda _=False, key=key: self._toggle(key))
            self.totals[key].setToolTip("This loss, summed over all the points")
            line = row(_Swatch(curve.stroke), self.switches[key])
            line.addWidget(self.totals[key], 1)
            key_lines.addLayout(line)
        self.objective = label(role="strong")
        self.objective.setToolTip("The SVM is the f that makes this sum smallest")
        self.objective_name = label(role="note")
        self.overlay = QCheckBox("Overlay logistic regression")
        self.overlay.setToolTip("The same kernel and the same λ, with the logistic loss")
        self.overlay.clicked.connect(
            lambda on: store.edit(store.problem.with_settings(overlay_logistic=on))
        )
        self.logistic = label(role="note", wrap=True)
        self.logistic.setFixedHeight(28)
        self.logistic.setAlignment(Qt.AlignmentFlag.AlignTop)
        for switch in (*self.switches.values(), self.overlay):
            switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = column(
            label("LOSS COMPARISON", "heading"),
            label(_INTRODUCTION, wrap=True),
            self.plot,
            column(
                row(label("CURVES", "heading"), STRETCH, label("TOTAL", "heading")),
                key_lines,
                spacing=2,
            ),
            column(self.objective_name, self.objective, spacing=1),
            column(self.overlay, self.logistic, spacing=1),
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        for signal in (store.fitting.analysis_changed, store.view_changed):
            signal.connect(self._show)
        store.fitting.picture_changed.connect(self._dim)
        store.problem_changed.connect(self._show_switch)
        self._show()
        self._show_switch()

    def _toggle(self, key: str) -> None:
        view = self._store.view
        self._store.set_view(replace(view, losses=view.losses ^ {key}))

    def _show_switch(self) -> None:
        self.overlay.setChecked(self._store.problem.settings.overlay_logistic)

    def _dim(self) -> None:
        for widget in (*self.totals.values(), self.objective):
            widget.setEnabled(not self._store.fitting.behind)

    def _show(self) -> None:
        analysis, fit = self._store.fitting.analysis, self._store.fitting.fit
        for key in CURVES:
            shown = key in self._store.view.losses
            self.switches[key].setChecked(shown)
            if shown and analysis and fit:
                self.totals[key].setText(number(_total(analysis, key), 4))
            else:
                self.totals[key].setText(NO_VALUE if shown else "")
        hard = fit is not None and math.isinf(fit.cost)
        self.objective_name.setText(
            "hinge loss (must be 0) + ‖β‖² = objective"
            if hard
            else "hinge loss + penalty λ‖β‖² = objective"
        )
        if fit:
            weight = 1 if hard else fit.penalty_weight
            self.objective.setText(_sum(fit.budget, weight * fit.model.squared_norm))
        else:
            self.objective.setText(NO_VALUE)
        overlaid = analysis is not None and analysis.problem.settings.overlay_logistic
        self.logistic.setText(_about_logistic(analysis) if analysis else "")
        self.logistic.setVisible(overlaid)
        own_fit = ", for its own f(x)" if analysis and analysis.logistic else ""
        self.switches["logistic"].setText(CURVES["logistic"].title + own_fit)


def _total(analysis: Analysis, key: str) -> float:
    assert analysis.fit is not None
    # These three are counted once for the whole window, with its own tolerance and tie rule.
    if key == "hinge":
        return analysis.fit.budget
    if key == "zero_one":
        return float(analysis.fit.wrong.sum())
    if key == "squared_hinge":
        return float(analysis.fit.slacks @ analysis.fit.slacks)
    with np.errstate(over="ignore"):
        return float(CURVES[key].loss(margins_for(analysis, key)).sum())


def _sum(loss: float, penalty: float) -> str:
    """Rounded to the same place, so that the sum on screen adds up."""
    total = loss + penalty
    if not 1e-4 < total < 1e7 or not 0.01 < loss / total < 0.99:  # or a term would read as 0
        return f"{number(loss, 4)} + {number(penalty, 4)} = {number(total, 4)}"
    places = max(0, 3 - math.floor(math.log10(total)))
    loss, penalty = round(loss, places), round(penalty, places)
    return f"{loss:.{places}f} + {penalty:.{places}f} = {loss + penalty:.{places}f}"


def _about_logistic(analysis: Analysis) -> str:
    fit, logistic = analysis.fit, analysis.logistic
    if fit is None or not analysis.problem.settings.overlay_logistic:
        return ""
    if math.isinf(fit.cost):
        return "With no penalty, logistic regression has no best fit here; use a soft margin."
    if logistic is None:
        return str(analysis.logistic_failure)
    if not logistic.converged:
        return "Logistic regression did not converge; lower C."
    objective = _sum(_total(analysis, "logistic"), fit.penalty_weight * logistic.squared_norm)
    return f"It minimises logistic loss + the same penalty:\n{objective}"


class _Swatch(QWidget):
    def __init__(self, stroke: Stroke) -> None:
        super().__init__()
        self._stroke = stroke
        self.setFixedSize(32, 10)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_lines(painter, np.array([[1.0, 5], [30, 5]]), self._stroke)
