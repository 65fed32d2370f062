"""The window's state. Gestures write to it, and every view reads from it."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QObject, Signal

from svmgui.arrays import Indices
from svmgui.data.dataset import MAX_POINTS, Dataset
from svmgui.scene.extent import Extent
from svmgui.scene.history import History
from svmgui.scene.scene import Problem, Scene, View
from svmgui.ui.fitting import Fitting


class Store(QObject):
    problem_changed = Signal()
    view_changed = Signal()
    attention_changed = Signal()  # the hover or the selection
    brush_changed = Signal()  # the tool or the class that it adds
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
            self.view_changed.emit()

    def set_extent(self, extent: Extent) -> None:
        self.set_view(replace(self.view, extent=extent))

    def frame_points(self, *, at_home: bool = False) -> None:
        points, scale = self.data.points, self.problem.scaling.scale
        self.set_extent(Extent.around(points, scale, at_home=at_home))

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
        self.brush_changed.emit()

    def set_label(self, label: int) -> None:
        self.label = label
        self.brush_changed.emit()

    def _follow(self, before: Problem, *, interrupt: bool) -> None:
        problem = self.problem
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
