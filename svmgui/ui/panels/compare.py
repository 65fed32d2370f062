"""The pinned models and the present one: their errors in a table, and their ROC curves."""

from dataclasses import replace

from svmgui.scene.scene import MAX_PINS, Problem
from svmgui.scene.wording import describe, error_text
from svmgui.studies.folds import Estimate
from svmgui.studies.standings import OTHER_SPLITS, Entry, Standings, compare_models
from svmgui.ui import theme
from svmgui.ui.controls.folds import folds_box
from svmgui.ui.controls.holdout import HoldoutControls
from svmgui.ui.panel import StudyPanel
from svmgui.ui.pins import pin_model
from svmgui.ui.plot.roc import RocPlot
from svmgui.ui.plot.strokes import Stroke
from svmgui.ui.store import Store
from svmgui.ui.theme import px
from svmgui.ui.widgets.boxes import STRETCH, column, group, row
from svmgui.ui.widgets.cell_grid import Cell, CellGrid, heading
from svmgui.ui.widgets.choice import push_button
from svmgui.ui.widgets.facts import NO_VALUE
from svmgui.ui.widgets.study_bar import StudyBar
from svmgui.ui.widgets.text import label

_PINS = [Stroke(colour, 1.8, dash) for colour, dash in theme.PINS]
_PRESENT = Stroke(theme.INK, 2.2)
_HEADINGS = {
    "Train": "The error on the points that it was fitted to",
    "CV": "The cross-validated error, on the training points",
    "Test": "The error on the test points",
    "AUC": "The area under the ROC curve: for the test points, if there are any",
    "SVs": "The number of support vectors",
    "Wins": f"On how many of {OTHER_SPLITS} other splits it does best in testing",
}
_UNFAIR = "It was fitted to other features, or to some of these test points."


class ComparePanel(StudyPanel):
    def __init__(self, store: Store) -> None:
        super().__init__(store, store.fitting.analysis_changed, store.view_changed)
        self.standings: Standings | None = None
        self.holdout = HoldoutControls(store)
        self.table = CellGrid("Models compared", 22)
        self.table.clicked.connect(self._click)
        self.plots = RocPlot("Training ROC curves"), RocPlot("Test ROC curves")
        self.note = label(role="note", wrap=True)
        self.pin = push_button("Pin this model", lambda: pin_model(store))
        self.folds, self.progress = folds_box(store), StudyBar(self.studies)
        self._curves = group(row(*self.plots, spacing=0))
        self._curves.setMaximumHeight(px(290))
        inner = column(self.table, self._curves, self.note, STRETCH)
        inner.setStretchFactor(self._curves, 100)
        self.figure = group(inner)
        foot = row(self.pin, 4, label("Folds"), self.folds, self.progress)
        layout = column(self.holdout, self.figure, foot, spacing=4)
        layout.setStretchFactor(self.figure, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        store, analysis, before = self._store, self._store.fitting.analysis, self.standings
        folds = store.view.folds
        if not self.folds.isModified():
            self.folds.show_value(folds)
        for widget in (self.table, self._curves):
            widget.setVisible(not store.concealed)
        if analysis is None or store.concealed or store.fitting.cancelled:
            self.study.stop()
            self.table.setEnabled(False)
            self.note.setText("The fit is hidden." * store.concealed)
            return
        self.study.want(
            (analysis.problem, analysis.fit is None, folds),
            lambda cancel: compare_models(analysis, folds, before, cancel),
        )
        self.table.setEnabled(True)
        self.progress.refresh()
        problem = analysis.problem
        self.pin.setEnabled(problem.bare not in problem.pins and len(problem.pins) < MAX_PINS)
        self.figure.setEnabled(self.study.result is not None)  # the last table stays, dimmed
        self.standings = self.study.result or before
        if self.standings:
            self._show(self.standings)

    def _show(self, standings: Standings) -> None:
        problem, entries, wins = standings.problem, standings.entries, standings.wins
        strokes = [*_PINS[: len(problem.pins)], _PRESENT]
        titles = [heading(title, tip) for title, tip in _HEADINGS.items()]
        cells = [
            [
                heading("RMSE" if problem.settings.regression else "Errors", left=True),
                *titles,
                Cell(),
            ]
        ]
        for place, entry in enumerate(entries):
            pinned, in_use = place < len(problem.pins), entry.problem == problem.bare
            name = describe(entry.problem, problem) + ", other points" * (
                entry.problem.data.features == problem.data.features
                and not entry.problem.data.has_rows_of(problem.data)
            )
            tip = f"{name}. " + (
                "This is on the canvas." if in_use else "Click to use its settings."
            )
            cells.append(
                [
                    Cell(name, left=True, swatch=strokes[place], tip=tip, clickable=not in_use),
                    *_numbers(entry, problem),
                    Cell(NO_VALUE if wins[place] is None else str(wins[place])),
                    Cell(
                        "×" * pinned,
                        theme.MUTED,
                        tip="Remove this pin" * pinned,
                        clickable=pinned,
                        exported=False,
                    ),
                ]
            )
            cells[-1] = [cell._replace(fill=theme.CHOSEN if in_use else None) for cell in cells[-1]]
        weights = [10, 3, 3, 3, 3, 2.3, 2.3, 1]
        for place in range(1, len(_HEADINGS) + 1):  # a column that no model has takes no room
            weights[place] *= any(
                line[place].text != NO_VALUE or line[place].tip for line in cells[1:]
            )
        self.table.show_cells(cells, weights)
        rocs = [entry.train_roc for entry in entries], [entry.test_roc for entry in entries]
        for plot, curves, title in zip(self.plots, rocs, ("Training", "Test"), strict=True):
            plot.setVisible(any(curves))
            plot.show_curves(
                [(roc, s) for roc, s in zip(curves, strokes, strict=False) if roc], title
            )
        self._curves.setVisible(any(rocs[0]))
        self.note.setText(_note(standings))

    def _click(self, line: int, place: int) -> None:
        problem, standings = self._store.problem, self.standings
        if not standings or standings.problem.pins != problem.pins or line > len(problem.pins):
            return  # the table is an edit behind
        pins, pin = problem.pins, problem.pins[line - 1]
        if place:
            self._store.edit(replace(problem, pins=pins[: line - 1] + pins[line:]))
        elif pin.settings.regression == problem.settings.regression and (
            pin.data.features == problem.data.features or (pin.planar and problem.planar)
        ):
            self._store.edit(
                replace(problem, settings=pin.settings).balanced(pin.balance is not None)
            )
        else:
            self._store.announced.emit("That model was fitted to other features.")


def _numbers(entry: Entry, scene: Problem) -> list[Cell]:
    def spelled(error: float | None) -> str:
        regression = entry.problem.settings.regression
        if error is None:
            return NO_VALUE
        return error_text(error, regression=True) if regression else f"{100 * error:.1f}%"

    estimate = entry.estimate
    cross = Cell("…" if estimate is None else NO_VALUE, tip=str(estimate or ""))
    if isinstance(estimate, Estimate):
        cross = Cell(spelled(estimate.error), tip=f"± {spelled(estimate.spread)}")
    roc = entry.test_roc if scene.test else entry.train_roc
    return [
        Cell(spelled(entry.train_error)),
        cross,
        Cell(
            spelled(entry.test_error),
            strong=True,
            tip=_UNFAIR * bool(scene.test and not entry.test),
        ),
        Cell(
            f"{roc.auc:.3f}" if roc else NO_VALUE,
            tip=f"In training: {entry.train_roc.auc:.3f}" if entry.train_roc else "",
        ),
        Cell(NO_VALUE if entry.support is None else str(entry.support)),
    ]


def _note(standings: Standings) -> str:
    problem, entries = standings.problem, standings.entries
    has_auc = any(entry.train_roc for entry in entries)
    sentences = [f"CV has {standings.folds} folds."]
    sentences += [f"AUC is for the {'test' if problem.test else 'training'} points."] * has_auc
    if any(wins is not None for wins in standings.wins):
        merit = "highest test AUC" if has_auc else "lowest test error"
        sentences.append(
            f"Wins counts how often each has the {merit} on {OTHER_SPLITS} other splits (a tie "
            "counts for both). If no model wins nearly all, one split's ranking is largely luck."
        )
    sentences += list(dict.fromkeys(e.estimate for e in entries if isinstance(e.estimate, str)))[:1]
    sentences += ["Pin this model and change it, to compare the two."] * (len(entries) < 2)
    return " ".join(sentences)
