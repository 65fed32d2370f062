"""The window's state. Gestures write to it, and every view reads from it."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QObject, Signal

from svmgui.arrays import Floats, Indices
from svmgui.data.dataset import MAX_MAGNITUDE, MAX_POINTS, Dataset
from svmgui.scene.extent import Extent
from svmgui.scene.guess import Guess
from svmgui.scene.history import History
from svmgui.scene.scene import Problem, Scene, View
from svmgui.ui.fitting import Fitting


class Store(QObject):
    problem_changed = Signal()
    view_changed = Signal()
    attention_changed = Signal()  # the hover or the selection
    brush_changed = Signal()  # the tool or the class that it adds
    guess_chosen = Signal()
    probe_changed = Signal()  # by following the mouse
    announced = Signal(str)  # one sentence for the user

    def __init__(self, scene: Scene, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = History(scene.problem)
        self.view = scene.view
        self.fitting = Fitting(scene.problem, self)
        self.hover: int | None = None
        self.selection: Indices = np.empty(0, dtype=np.intp)
        self.tool = "point"
        self.label = 0
        self.handles: dict[Guess, Floats] = {}  # where a drag has left them
        self._guess_index = 0
        self._pointer: Floats | None = None
        self.load(scene)

    @property
    def scene(self) -> Scene:
        return Scene(self.problem, self.view)

    @property
    def problem(self) -> Problem:
        return self.history.present

    @property
    def data(self) -> Dataset:
        return self.problem.data

    @property
    def guess_index(self) -> int:
        return max(0, min(self._guess_index, len(self.problem.own_lines) - 1))

    @property
    def guess(self) -> Guess | None:
        """Of the user's own lines, the one that the panels are about."""
        return self.problem.guesses[self.guess_index] if self.problem.own_lines else None

    @property
    def concealed(self) -> bool:
        """Whether the fit is hidden, which needs a line that could be judged in its place."""
        return (
            self.view.concealed and bool(self.problem.own_lines) and self.problem.class_count <= 2
        )

    @property
    def probe(self) -> Floats | None:
        """While its panel is open: under the mouse, or where it was left, or in the middle."""
        view = self.view
        if view.panel != "probe" or view.extent is None:
            return None
        if self._pointer is not None:
            return self._pointer
        return np.array(view.probe) if view.probe else view.extent.centre + view.extent.size / 8

    def edit(self, problem: Problem, gesture: object | None = None) -> None:
        """Edits that name the same `gesture` are one undo step."""
        before = self.problem
        if problem != before:
            self.history.record(problem, gesture)
            self._follow(before, interrupt=gesture is None)

    def load(self, scene: Scene) -> None:
        self.edit(scene.problem)
        self.set_view(scene.view)
        if scene.view.extent is None:
            self.frame_points(at_home=not scene.problem.file_name)

    def edit_data(self, data: Dataset, gesture: object | None = None) -> None:
        if len(data) > MAX_POINTS:
            self.announced.emit(f"The canvas holds at most {MAX_POINTS:,} points.")
        else:
            self.edit(self.problem.with_data(data), gesture)

    def add_points(self, places: ArrayLike, label: int, gesture: object | None = None) -> None:
        """A shortcut may have undone that class since the mouse was pressed."""
        self.edit_data(self.data.added(places, min(label, len(self.data.classes) - 1)), gesture)

    def set_setting(self, name: str, value: object, gesture: object | None = None) -> None:
        self.edit(self.problem.with_settings(**{name: value}), gesture)

    def toggle_overlay(self, model: str) -> None:
        self.set_setting(f"overlay_{model}", model not in self.problem.settings.rivals)

    def undo(self) -> None:
        if self.history.can_undo:
            before = self.problem
            self.history.undo()
            self._follow(before, interrupt=True)

    def redo(self) -> None:
        if self.history.can_redo:
            before = self.problem
            self.history.redo()
            self._follow(before, interrupt=True)

    def set_view(self, view: View) -> None:
        if view != self.view:
            self.view = view
            if self.tool == "probe" and view.panel != "probe":
                self.set_tool("point")
            self.view_changed.emit()

    def set_extent(self, extent: Extent) -> None:
        self.set_view(replace(self.view, extent=extent))

    def frame_points(self, *, at_home: bool = False) -> None:
        self._frame(self.data.points, at_home=at_home)

    def frame_everything(self) -> None:
        """The points, the probe and the user's own lines."""
        points, scale = self.data.points, np.array(self.problem.scaling.scale)
        middle = points.mean(axis=0) if len(points) else np.zeros(2)
        places = [points, *(line.landmarks(middle, scale) for line in self.problem.own_lines)]
        if self.view.probe and self.probe is not None:
            places.append(np.array([self.view.probe]))
        self._frame(np.vstack(places), at_home=not len(points))

    def bring_into_view(self, places: Floats) -> None:
        """Widen the view, so that nothing typed is left out of sight."""
        if (extent := self.view.extent) and not extent.contains(places).all():
            corners = extent.centre + extent.size * np.array([[-0.44], [0.44]])
            self._frame(np.vstack((corners, places)), at_home=False)

    def toggle_layer(self, key: str) -> None:
        self.set_view(replace(self.view, layers=self.view.layers ^ {key}))

    def show_panel(self, key: str) -> None:
        """The probe's panel and its tool go together."""
        self.set_view(replace(self.view, panel=key))
        if key == "probe" and self.tool != "probe":
            self.set_tool("probe")

    def place_probe(self, place: Floats) -> None:
        self._pointer = None
        x, y = place.clip(-MAX_MAGNITUDE, MAX_MAGNITUDE).tolist()
        self.set_view(replace(self.view, probe=(x, y)))

    def point_probe_at(self, place: Floats | None) -> None:
        if place is not None or self._pointer is not None:
            self._pointer = place
            self.probe_changed.emit()

    def choose_guess(self, index: int) -> None:
        self._guess_index = index
        self.guess_chosen.emit()

    def set_hover(self, row: int | None) -> None:
        if row != self.hover:
            self.hover = row
            self.attention_changed.emit()

    def select(self, rows: ArrayLike) -> None:
        selection = np.unique(np.asarray(rows, dtype=np.intp))
        if not np.array_equal(selection, self.selection):
            self.selection = selection
            self.attention_changed.emit()

    def set_tool(self, tool: str) -> None:
        self.tool = tool
        if tool == "probe":
            self.show_panel("probe")
        self.brush_changed.emit()

    def set_label(self, label: int) -> None:
        self.label = label
        self.brush_changed.emit()

    def _frame(self, points: Floats, *, at_home: bool) -> None:
        scale = np.array(self.problem.scaling.scale)
        points = points[(np.abs(points) <= MAX_MAGNITUDE).all(axis=1)]
        if self.problem.settings.regression and len(points):  # its two axes share no unit
            scale = np.where((spans := np.ptp(points, axis=0)) > 0, spans, scale)
        self.set_extent(Extent.around(points, scale, at_home=at_home))

    def _follow(self, before: Problem, *, interrupt: bool) -> None:
        problem = self.problem
        self.label = min(self.label, len(problem.data.classes) - 1)
        self.fitting.follow(problem, interrupt=interrupt)
        renumbered = problem.data.numbers is not before.data.numbers
        if renumbered and (self.hover is not None or len(self.selection)):
            self.hover, self.selection = None, self.selection[:0]
            self.attention_changed.emit()
        if self._needs_framing(before):
            self.frame_points(at_home=not problem.file_name)
        self.problem_changed.emit()

    def _needs_framing(self, before: Problem) -> bool:
        """Other data is brought into view. An edit to the same data never moves the view."""
        problem, extent = self.problem, self.view.extent
        if extent is None or (problem.file_name, problem.scaling) != (
            before.file_name,
            before.scaling,
        ):
            return True
        if problem.recipe and before.recipe and problem.recipe.shape == before.recipe.shape:
            resampled = problem.recipe != before.recipe
            return resampled and not extent.contains(problem.data.points).all()
        return problem.recipe != before.recipe
