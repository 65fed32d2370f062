"""Keeps an Analysis following the Problem, and knows how far behind it is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from svmgui.analysis.fits import Fit
from svmgui.analysis.pipeline import Analysis
from svmgui.field.decision_field import Field, Viewport
from svmgui.language import Phrase, tr
from svmgui.models import Cancelled
from svmgui.scene.problem import Problem
from svmgui.studies.separation import Separation
from svmgui.ui.background.fitter import FitResult, Fitter
from svmgui.ui.background.gui_priority import gui_priority
from svmgui.ui.background.worker import Worker

GRACE_MS = 25  # an edit waits this long for its fit, so that both appear in one repaint
_DIM_MS = 100
_PROGRESS_MS = 500
_APOLOGY = Phrase("This fit failed unexpectedly; your points are unchanged.")


class PaneFit(NamedTuple):
    """This is what one picture has to draw. Its fields mean what `FitController`'s do."""

    analysis: Analysis | None = None
    fit: Fit | None = None
    field: Field | None = None
    separation: Separation | None = None
    behind: bool = False
    has_these_rows: bool = False


class FitController(QObject):
    """One fit runs, and only the newest request waits. Each controller has its own thread."""

    analysis_changed = Signal()
    picture_changed = Signal()  # time to draw: a result came, or is too late to wait for

    def __init__(self, problem: Problem, parent: QObject, known: Sequence[Analysis] = ()) -> None:
        super().__init__(parent)
        self.analysis: Analysis | None = None
        self.fit: Fit | None = None  # what is on show, which may be one part of the analysis's
        self.field: Field | None = None
        self.separation: Separation | None = None
        self.panes: tuple[FitResult, ...] = ()  # if there are several
        self.behind = False  # for long enough to dim
        self.slow = False  # for long enough to offer Cancel
        self._problem = problem
        self._viewport: Viewport | None = None
        self._grace = self._timer(GRACE_MS, self.picture_changed.emit)
        self._dim = self._timer(_DIM_MS, lambda: self._fall_behind(slow=self.slow))
        self._progress = self._timer(_PROGRESS_MS, lambda: self._fall_behind(slow=True))
        self.worker = Worker("fit", self, apology=_APOLOGY)
        self._fitter = Fitter(known)
        self.request()

    @property
    def idle(self) -> bool:
        return self.worker.idle

    @property
    def cancelled(self) -> bool:
        analysis = self.analysis
        return self.idle and analysis is not None and isinstance(analysis.failure, Cancelled)

    @property
    def has_these_rows(self) -> bool:
        """Whether the fit's rows are the problem's rows, though they may have moved since."""
        analysis = self.analysis
        return analysis is not None and analysis.problem.data.numbers is self._problem.data.numbers

    @property
    def analyses(self) -> list[Analysis]:
        """The latest analysis of each pane, or of the one picture."""
        if self.panes:
            return [pane.analysis for pane in self.panes]
        return [self.analysis] if self.analysis else []

    @property
    def chosen(self) -> PaneFit:
        """What there is to draw in the chosen pane, or in the one picture."""
        found = self.analysis, self.fit, self.field, self.separation
        return PaneFit(*found, self.behind, self.has_these_rows)

    def of_pane(self, index: int, count: int) -> PaneFit:
        """Return what there is to draw in one of `count` panes."""
        if count == 1:
            return self.chosen
        if len(self.panes) != count:  # their fits are still to come
            return PaneFit()
        analysis, shown, field, separation, _ = self.panes[index]
        return PaneFit(analysis, shown, field, separation, self.behind, self.has_these_rows)

    def follow(self, problem: Problem, *, interrupt: bool) -> None:
        """Fit an edited problem. A drag must not interrupt, or no fit would ever finish."""
        self._problem = problem
        if interrupt or self.slow:
            self.worker.cancel()
        self.request()

    def look_at(self, viewport: Viewport) -> None:
        """Ask for the fit's picture in another viewport."""
        if viewport != self._viewport:
            self._viewport = viewport
            if not self.cancelled:
                self.request()

    def cancel(self) -> None:
        self.worker.cancel()
        failure = Cancelled(tr("The fit was cancelled."))
        self._receive(FitResult(Analysis(self._problem, failure=failure)))

    def repeat(self) -> None:
        """Send the result again, for new widgets and with any failure worded afresh."""
        self._fitter.forget_failures()
        self.request()
        self.analysis_changed.emit()
        self.picture_changed.emit()

    def request(self) -> None:
        """Ask for the fit and its picture, as the problem and the viewport now are."""
        problem, viewport = self._problem, self._viewport  # immutable, so the job needs no lock
        self.worker.submit(
            lambda job: self._fitter.fit(problem, viewport, job.should_stop),
            self._receive,
            lambda why: self._receive(FitResult(Analysis(problem, failure=RuntimeError(why)))),
            replace_waiting=True,
        )
        timers = [self._grace] if self._current() else [self._grace, self._dim, self._progress]
        for timer in timers:
            if not timer.isActive():
                timer.start()

    def _receive(self, result: FitResult) -> None:
        fresh = result.analysis is not self.analysis or result.shown is not self.fit
        self.analysis, self.fit, self.field, self.separation, self.panes = result
        self._grace.stop()
        # Several panes take longer to fit, and longer to paint a second time.
        self._grace.setInterval(2 * GRACE_MS if self.panes else GRACE_MS)
        for timer in (self._dim, self._progress):
            timer.stop() if self._current() else timer.start()
        self.behind, self.slow = self.behind and not self._current(), False
        with gui_priority():
            if fresh:
                self.analysis_changed.emit()
            self.picture_changed.emit()

    def _current(self) -> bool:
        analysis = self.analysis
        if analysis is None or analysis.problem is not self._problem:
            return False
        return self.idle or not isinstance(analysis.failure, Cancelled)

    def _fall_behind(self, *, slow: bool) -> None:
        self.behind, self.slow = True, slow
        self.picture_changed.emit()

    def _timer(self, milliseconds: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(action)
        return timer
