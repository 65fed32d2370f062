"""The step on show, the α bars, the two objectives, and the controls that move through them."""

import math

import numpy as np
from PySide6.QtCore import Qt

from svmgui.scene.analysis import Analysis
from svmgui.scene.contours import NO_LINES
from svmgui.scene.field import Viewport
from svmgui.scene.wording import number, versus
from svmgui.studies.steps import TOLERANCE, Moment, Trace, moment_of, trace_smo
from svmgui.ui import theme
from svmgui.ui.caption import about_fit
from svmgui.ui.exhibit import Exhibit, Lines, Marks, StandIn
from svmgui.ui.panel import LivePanel
from svmgui.ui.panels.solver.alphas import AlphaBars
from svmgui.ui.plot.lines import LinePlot, Series
from svmgui.ui.plot.markers import Marker
from svmgui.ui.plot.strokes import Stroke
from svmgui.ui.store import Store
from svmgui.ui.study import at_once
from svmgui.ui.theme import px
from svmgui.ui.widgets.boxes import column, row
from svmgui.ui.widgets.choice import push_button
from svmgui.ui.widgets.dial import Slider
from svmgui.ui.widgets.player import Player
from svmgui.ui.widgets.text import label, shortened

_INTRODUCTION = (
    "SMO takes the two α that most break the optimality conditions, and solves for just those."
)
_ROUTE = "The app itself takes a faster route to the same boundary."
_STEP_MS = 350
_SPEED_UP = 6  # each tick of Play takes at least this fraction of the steps so far
_NOTCHES = 1000
_MAX_PLOTTED = 300
_GOAL = Stroke(theme.FAINT, 1.6)
_PAIR = Marker("circle", 2.6, None, theme.SELECTED, 2.4)
_VIOLATOR = Marker("square", 1.7, None, theme.ALERT, 0.9)


class SolverPanel(LivePanel):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.moments = self.add_study(live=True)
        self.bars = AlphaBars(store)
        self.objectives = LinePlot("The primal and dual objectives")
        self.objectives.setToolTip(
            "The primal is ½‖β‖² + C·Σε for the boundary so far, and the dual is Σα − ½‖β‖².\n"
            "The optimum lies between them. Drag to choose a step."
        )
        self.objectives.setMinimumHeight(130)
        self.objectives.dragged.connect(lambda place, _: self._go_to(round(place) - 1))
        self.status, self.note = label(wrap=True), label(role="note", wrap=True)
        for text, height in ((self.status, 66), (self.note, 42)):
            text.setFixedHeight(px(height))
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.player = Player(self._rewind, self._advance, _STEP_MS)
        self.back = push_button("◂", lambda: self._go_to(self._step - 1))
        self.forward = push_button("Step ▸", lambda: self._go_to(self._step + 1))
        self.back.setAccessibleName("Step back")
        self.slider = Slider()
        self.slider.setAccessibleName("Step")
        self.slider.setRange(0, _NOTCHES)
        self.slider.valueChanged.connect(
            lambda notch: self._go_to(round((self._last + 1) ** (notch / _NOTCHES)) - 1)
        )
        figure = column(
            label(_INTRODUCTION, wrap=True),
            self.bars,
            self.status,
            self.objectives,
            self.note,
            spacing=3,
        )
        figure.setStretchFactor(self.bars, 2)
        figure.setStretchFactor(self.objectives, 3)
        self.lay_out(
            figure, below=row(self.player, self.back, self.forward, self.slider, spacing=4)
        )

    def ask(self, analysis: Analysis, viewport: Viewport) -> None:
        self.study.want(
            (analysis, viewport.part), lambda cancel: trace_smo(analysis, viewport, cancel)
        )
        if trace := self.study.result:
            step = self._step
            self.moments.want(
                (trace, step, viewport),
                at_once(lambda cancel: moment_of(trace, step, viewport, cancel)),
            )

    def show_result(self) -> Exhibit | None:
        moment: Moment | None = self.moments.result
        self.slider.show_value(
            round(_NOTCHES * math.log1p(self._step) / math.log1p(self._last or 1))
        )
        self.back.setEnabled(self._step > 0)
        self.forward.setEnabled(self._step < self._last)
        if moment is None:
            return None
        trace, step, field = moment.trace, moment.step, self._store.fitting.field
        rows = trace.fit.part.rows
        self.bars.show_moment(moment)
        self._plot(trace, step)
        self.status.setText(_status(moment))
        self.note.setText(_note(trace))
        # With all of several classes on the canvas, its borders are no one pair's boundary.
        is_on_show = trace.problem.class_count == 2 or moment.viewport.part == trace.fit.sides
        goal = field.main.boundary if field and is_on_show else NO_LINES
        slice_note = " It is a slice through the other features." * trace.problem.sliced
        return Exhibit(
            trace.problem,
            moment.viewport,
            (Lines("the app's", _GOAL, goal),) * is_on_show,
            (
                Marks("breaks the conditions", _VIOLATOR, rows[moment.violating]),
                Marks(
                    "this step's pair",
                    _PAIR,
                    rows[trace.pairs[step - 1 : step].ravel()],
                    joined=True,
                ),
            ),
            StandIn("SMO's boundary so far", moment.outline, trace.fit.sides),
            f"The canvas shows SMO at step {step:,}.{slice_note}",
        )

    def caption(self) -> str:
        return about_fit(self._store, with_errors=False)

    @property
    def _last(self) -> int:
        return int(self.study.result.last) if self.study.result else 0

    @property
    def _step(self) -> int:
        return min(self._store.view.step, self._last)

    def _plot(self, trace: Trace, step: int) -> None:
        counts = np.unique(np.geomspace(1, trace.last + 1, _MAX_PLOTTED).round().astype(np.intp))
        primal, dual = trace.objectives[counts - 1].T
        now = [number(value, 5) for value in trace.objectives[step]]
        series = [
            Series(f"primal {now[0]}", Stroke(theme.ALERT, 1.6), primal),
            Series(f"dual {now[1]}", Stroke(theme.INK, 1.6, (6, 2)), dual),
        ]
        self.objectives.show_series(
            counts.astype(np.float64), series, "steps + 1", top=4 * dual[-1]
        )
        self.objectives.show_cursor(step + 1)

    def _go_to(self, step: int) -> None:
        self.player.pause()
        self._store.set_option("step", min(max(step, 0), self._last))

    def _rewind(self) -> None:
        if self._step == self._last:
            self._store.set_option("step", 0)

    def _advance(self) -> bool:
        if not self.moments.running:
            step = self._step
            self._store.set_option("step", min(step + max(1, step // _SPEED_UP), self._last))
        return self._step < self._last or self.study.running


def _status(moment: Moment) -> str:
    trace, step = moment.trace, moment.step
    count = int(np.count_nonzero(moment.violating))
    left = f"{count:,} point{'s break' if count != 1 else ' breaks'} the conditions."
    if step == trace.last and trace.finished:
        left = f"No point breaks the conditions by {TOLERANCE} or more, so this is the optimum."
    if step == 0:
        return (
            f"The start of {trace.last:,} steps: every α is 0, so there is no boundary yet. {left}"
        )
    pair, before = trace.pairs[step - 1], np.abs(trace.coef_at(step - 1))
    names = trace.problem.data.numbers[trace.fit.part.rows[pair]]
    changes = (
        f"point {name} from {number(before[place])} to {number(moment.alphas[place])}"
        for name, place in zip(names, pair, strict=True)
    )
    return f"Step {step:,} of {trace.last:,} takes the α of {' and of '.join(changes)}. {left}"


def _note(trace: Trace) -> str:
    problem, sentences = trace.problem, [_ROUTE]
    if not trace.finished and trace.progress == 1:
        sentences = [
            f"SMO is stopped at {trace.last:,} steps, short of the optimum; a lower C needs "
            "fewer. The app takes a faster route."
        ]
    if problem.class_count > 2:
        sentences.append(
            f"This is {versus(trace.fit.sides, [*map(shortened, problem.data.classes)])}."
        )
    return " ".join(sentences)
