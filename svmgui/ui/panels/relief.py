"""The score surface z = f(x) of the model on the canvas."""

from svmgui.language import Phrase, sentences, tr
from svmgui.scene.analysis import Analysis
from svmgui.scene.field import Viewport
from svmgui.scene.wording import versus
from svmgui.studies.relief import relief
from svmgui.studies.solid import Solid
from svmgui.ui.panel import LivePanel
from svmgui.ui.plot.space import Space, Stage
from svmgui.ui.store import Store
from svmgui.ui.study import at_once
from svmgui.ui.widgets.boxes import column
from svmgui.ui.widgets.text import label, shortened

_INTRODUCTION = Phrase(
    "The score surface: each place's height is its f(x). The boundary is where it crosses 0."
)
_CAUTION = Phrase("This is a plot of the fit, and not the feature space; Lift shows one of those.")


class ReliefPanel(LivePanel):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.space = Space(store, tr("The score surface"))
        self.note = label(role="note", wrap=True)
        figure = column(label(_INTRODUCTION(), wrap=True), self.space, self.note, spacing=2)
        figure.setStretchFactor(self.space, 1)
        self.lay_out(figure)

    def ask(self, analysis: Analysis, viewport: Viewport) -> None:
        frame = self._store.view.extent or viewport.extent
        self.study.want((analysis, viewport), at_once(lambda _: relief(analysis, viewport, frame)))

    def show_result(self) -> None:
        solid: Solid = self.study.result.solid
        problem, notes = solid.problem, [_CAUTION()]
        if problem.class_count > 2:
            pair = versus(solid.sides, [*map(shortened, problem.data.classes)])
            notes.append(tr("It is for {pair}.", pair=pair))
        if problem.sliced:
            notes.append(
                tr("It is over the canvas's slice, so the points, at their own f(x), are off it.")
            )
        self.space.show_solid(solid, Stage())
        self.note.setText(sentences(notes))
