"""Undo and redo, one step for each gesture."""

from collections import deque

from svmgui.scene.scene import Problem

_MAX_REMEMBERED_POINTS = 8_000_000  # about 250 MB, or 400 steps at the point limit


class History:
    def __init__(self, present: Problem) -> None:
        self.present = present
        self._past: deque[Problem] = deque()
        self._future: list[Problem] = []
        self._abandoned_future: list[Problem] = []
        self._gesture: object | None = None
        self._remembered_points = 0

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(self, problem: Problem, gesture: object | None = None) -> None:
        """Edits in a row that name the same `gesture` become one step."""
        if gesture is None or gesture is not self._gesture:
            self._push()
            self._abandoned_future, self._future = self._future, []
        self.present, self._gesture = problem, gesture
        if problem == self._past[-1]:  # the gesture has come back to where it began
            self._pop()
            self._future = self._abandoned_future

    def undo(self) -> None:
        self._future.append(self.present)
        self._pop()

    def redo(self) -> None:
        self._push()
        self.present, self._gesture = self._future.pop(), None

    def _push(self) -> None:
        self._past.append(self.present)
        self._remembered_points += len(self.present.data)
        while self._remembered_points > _MAX_REMEMBERED_POINTS:
            self._remembered_points -= len(self._past.popleft().data)

    def _pop(self) -> None:
        self.present, self._gesture = self._past.pop(), None
        self._remembered_points -= len(self.present.data)
