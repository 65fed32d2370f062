"""The lesson being made. A copy is always in the profile, so that no crash or exit loses it."""

import uuid
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from svmgui.language import language
from svmgui.lessons import SUFFIX
from svmgui.lessons.file import read_draft
from svmgui.lessons.lesson import Lesson, Step, Text
from svmgui.lessons.writing import lesson_bytes
from svmgui.ui.desktop.recovery import is_in_use, lock_for
from svmgui.ui.desktop.saving import write_file

_KEEP_MS = 500


class Draft(QObject):
    replaced = Signal()  # the whole lesson, its list of steps, or the language being written
    failed = Signal(str)  # to keep the copy, with the cause

    def __init__(self, folder: Path, parent: QObject) -> None:
        """It takes up the latest draft that no other window has."""
        super().__init__(parent)
        self.lesson = blank_lesson()
        self.place = -1
        self.language = language()
        self.unsaved = False
        self.path: Path | None = None
        self._copy = folder / f"{uuid.uuid4().hex} draft{SUFFIX}"  # not translated
        for path in sorted(folder.glob(f"*{SUFFIX}"), key=lambda each: -each.stat().st_mtime):
            with suppress(ValueError):  # from a newer release, and left for that
                if not is_in_use(path):
                    self.lesson, self._copy, self.unsaved = read_draft(path), path, True
                    self.place = len(self.lesson.steps) - 1
                    break
        self._lock = lock_for(self._copy)
        self._lock.tryLock(0)
        self._keeper = QTimer(self, singleShot=True, interval=_KEEP_MS)
        self._keeper.timeout.connect(self.keep)

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.place] if self.place >= 0 else None

    def begin(self, lesson: Lesson, path: Path | None) -> None:
        self.lesson, self.path, self.place = lesson, path, 0 if lesson.steps else -1
        self.mark_saved()
        self.replaced.emit()

    def change(self, **changes: Any) -> None:
        self.lesson, self.unsaved = replace(self.lesson, **changes), True
        self._keeper.start()

    def change_step(self, **changes: Any) -> None:
        steps = list(self.lesson.steps)
        steps[self.place] = replace(steps[self.place], **changes)
        self.change(steps=tuple(steps))

    def rearrange(self, steps: list[Step], place: int) -> None:
        self.change(steps=tuple(steps))
        self.place = min(place, len(steps) - 1)
        self.replaced.emit()

    def reworded(self, text: Text, words: str) -> Text:
        return {code: each for code, each in {**text, self.language: words}.items() if each}

    def mark_saved(self) -> None:
        self.unsaved = False
        self.keep()

    def keep(self) -> bool:
        """Whether the work is now safe."""
        self._keeper.stop()
        try:
            if self.unsaved:
                self._copy.parent.mkdir(parents=True, exist_ok=True)
                self._lock.isLocked() or self._lock.tryLock(0)
                write_file(self._copy, [lesson_bytes(self.lesson)])
            else:
                self._copy.unlink(missing_ok=True)
        except OSError as error:
            self.failed.emit(str(error))
            return not self.unsaved
        return True


def blank_lesson() -> Lesson:
    return Lesson(uuid.uuid4().hex, {}, ())
