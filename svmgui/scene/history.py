"""Undo and redo, one step for each gesture."""

from collections import deque

from svmgui.scene.scene import Problem

_MAX_REMEMBERED_BYTES = 250_000_000  # about 400 steps of 20,000 points in the plane


class History:
    def __init__(self, present: Problem) -> None:
        self.present = present
        self._past: deque[tuple[Problem, int]] = deque()  # each with the bytes that it alone holds
        self._future: list[Problem] = []
        self._abandoned_future: list[Problem] = []
        self._gesture: object | None = None
        self._remembered_bytes = 0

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
        if problem == self._past[-1][0]:  # the gesture has come back to where it began
            self._pop()
            self._future = self._abandoned_future

    def undo(self) -> None:
        self._future.append(self.present)
        self._pop()

    def redo(self) -> None:
        self._push()
        self.present, self._gesture = self._future.pop(), None

    def _push(self) -> None:
        data = self.present.data
        shared = bool(self._past) and self._past[-1][0].data is data
        size = 0 if shared else data.points.nbytes + 16 * len(data)
        self._past.append((self.present, size))
        self._remembered_bytes += size
        while self._remembered_bytes > _MAX_REMEMBERED_BYTES and len(self._past) > 1:
            self._remembered_bytes -= self._past.popleft()[1]

    def _pop(self) -> None:
        (self.present, size), self._gesture = self._past.pop(), None
        self._remembered_bytes -= size
