"""The curve or the map, and the best cell so far."""

import math
from dataclasses import replace

from PySide6.QtCore import Qt

from svmgui.scene.analysis import gamma_of
from svmgui.scene.scene import Problem
from svmgui.scene.wording import MODEL_NAMES, capitalised, number
from svmgui.studies.tuning import Cell, Grid, Tuning, default_grid, tune
from svmgui.ui.controls.folds import folds_box
from svmgui.ui.controls.holdout import HoldoutControls
from svmgui.ui.panel import StudyPanel
from svmgui.ui.panels.tuning.curve import ErrorCurve
from svmgui.ui.panels.tuning.map import map_cells
from svmgui.ui.store import Store
from svmgui.ui.widgets.boxes import STRETCH, column, group, row
from svmgui.ui.widgets.cell_grid import CellGrid
from svmgui.ui.widgets.choice import Choice, push_button
from svmgui.ui.widgets.study_bar import StudyBar
from svmgui.ui.widgets.text import label

_CAUTION = "Being chosen flatters the best, so check it on test points."


class TuningPanel(StudyPanel):
    def __init__(self, store: Store) -> None:
        super().__init__(store, store.problem_changed, store.view_changed)
        self._grid = Grid(())
        self._gridded: object = None
        self.holdout = HoldoutControls(store)
        self.over = Choice({"cost": ("C", "Vary only C"), "both": ("C and γ", "Vary both")})
        self.over.chosen.connect(
            lambda key: store.set_view(replace(store.view, tune_kernel=key == "both"))
        )
        self.folds = folds_box(store)
        self.title, self.verdict = label(wrap=True), label(role="strong", wrap=True)
        self.verdict.setFixedHeight(50)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.curve, self.map = ErrorCurve(), CellGrid("Cross-validated error", 26)
        self.curve.chosen.connect(lambda place: self._use((place, 0)))
        self.map.clicked.connect(lambda line, place: self._use((line - 1, place - 1)))
        self.use_best = push_button("Use the best", lambda: self._use(self.study.result.best))
        self.progress = StudyBar(self.study)
        self.hint = label(role="note", wrap=True)
        inner = column(self.title, self.curve, self.map, self.verdict, STRETCH)
        inner.setStretchFactor(self.curve, 100)
        self.figure = group(inner)
        options = row(self.over, STRETCH, label("Folds"), self.folds)
        layout = column(
            self.holdout,
            options,
            self.figure,
            self.hint,
            row(self.use_best, self.progress),
            spacing=4,
        )
        layout.setStretchFactor(self.figure, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        problem, view = self._store.problem, self._store.view
        settings, folds = problem.settings, view.folds
        wanted = problem.data, problem.scaling, settings.kernel, view.tune_kernel
        if wanted != self._gridded:
            self._gridded, self._grid = wanted, default_grid(problem, with_kernel=view.tune_kernel)
        grid, bare = self._grid, problem.bare
        # What the grid varies must not restart it.
        key = replace(bare, settings=grid.applied(replace(bare.settings, drive="cost"), (0, 0)))
        self.study.want(
            (key, grid, folds), lambda cancel: tune(problem, grid, folds, cancel=cancel)
        )
        tuning: Tuning | None = self.study.result
        failed = bool(self.study.failure)

        self.over.setVisible(settings.kernel != "linear" and settings.model != "lda")
        self.over.buttons["both"].setText(
            "C and degree" if settings.kernel == "poly" else "C and γ"
        )
        self.over.show_key("both" if view.tune_kernel else "cost")
        if not self.folds.isModified():
            self.folds.show_value(folds)
        measure = "RMSE" if settings.regression else "error in %"
        points = f"{len(problem.data):,} training points"
        title = f"The {measure} by {folds}-fold cross-validation, on the {points}."
        self.title.setText(self.study.failure or title)
        self.curve.setVisible(not (grid.setting or failed))
        self.map.setVisible(bool(grid.setting) and not failed)
        if grid.setting:
            self.map.show_cells(map_cells(grid, tuning, settings), [1.25, *[1] * len(grid.values)])
        else:
            cost = settings.effective_cost if settings.effective_budget is None else math.nan
            self.curve.show_tuning(grid, tuning, cost, regression=settings.regression)
        self.verdict.setText(_verdict(tuning, problem) if tuning else "")
        marks = (
            "Green is the best, and purple is in use."
            if grid.setting
            else "Bars are ± one standard error."
        )
        self.hint.setText(f"Click to use a setting. {marks} {_CAUTION}" * (not failed))
        self.use_best.setEnabled(bool(tuning and tuning.best))
        self.progress.refresh()

    def caption(self) -> str:
        problem, settings = self._store.problem, self._store.problem.settings
        kernel, fixed = {
            "linear": ("enlarged features" if settings.enlarged else "linear kernel", ""),
            "poly": ("polynomial kernel", f" of degree {settings.degree}"),
            "rbf": ("radial kernel", f" with γ {number(gamma_of(problem))}"),
        }[settings.kernel]
        model = capitalised(MODEL_NAMES[settings.model])
        return f"{super().caption()} {model}, {kernel}{fixed * (not self._grid.setting)}."

    def _use(self, cell: Cell) -> None:
        problem = self._store.problem
        self._store.edit(replace(problem, settings=self._grid.applied(problem.settings, cell)))


def _verdict(tuning: Tuning, problem: Problem) -> str:
    grid, best = tuning.grid, tuning.best
    if best is None or (found := tuning.estimates[best]) is None:
        return "No setting has an exact fit in every fold." * (tuning.progress == 1)
    other = f", {grid.symbol} {number(grid.values[best[1]])}" * bool(grid.setting)
    so_far = " so far" * (tuning.progress < 1)
    error = found.text(regression=problem.settings.regression)
    return f"Best{so_far}: C {number(grid.costs[best[0]])}{other}, with {error}"
