"""Which file the scene belongs to, and that no work is lost when that changes."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from svmgui.scene.file import SUFFIX
from svmgui.scene.scene import Problem, Scene, opening_scene
from svmgui.ui.desktop import dialogs
from svmgui.ui.desktop.opener import Content, Opener
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.desktop.recovery import LeftWork, Recovery
from svmgui.ui.desktop.saving import write_scene
from svmgui.ui.store import Store

_AUTOSAVE_MS = 500


class _Opening(NamedTuple):
    before: Problem
    after: Problem
    path: Path


class Document(QObject):
    changed = Signal()  # the name, or whether there are unsaved changes

    def __init__(self, store: Store, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._profile, self._window = store, profile, window
        self.path: Path | None = None
        self.opener = Opener(self)
        self.recovery = Recovery(profile.recovery, self)
        self._saved: Problem | None = store.problem  # None if no file holds this work
        self._opening: _Opening | None = None
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._autosave.timeout.connect(self._back_up)
        self.opener.refused.connect(store.announced)
        self.recovery.failed.connect(self._warn_of_no_backup)
        store.problem_changed.connect(self._follow)

    @property
    def modified(self) -> bool:
        return self._store.problem != self._saved

    def choose_and_open(self) -> None:
        if path := dialogs.choose_file_to_open(self._window, self._folder()):
            self.open(path)

    def open(self, path: Path) -> None:
        self._store.announced.emit(f"Reading {path.name}…")
        self.opener.read(path, partial(self._adopt_file, path.absolute()))

    def restore(self, work: LeftWork) -> None:
        self.opener.read(work.path, partial(self._adopt_left_work, work))

    def new(self) -> None:
        if self._may_leave():
            self._switch(Scene(opening_scene().problem.cleared()), None)

    def reset(self) -> None:
        if self._may_leave():
            self._switch(opening_scene(), None)

    def save(self) -> bool:
        return self.save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        stem = Path(self._store.problem.file_name).stem or "scene"
        path = dialogs.choose_file_to_save(
            self._window, self.path or self._folder() / (stem + SUFFIX)
        )
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        try:
            write_scene(path, self._store.scene)
        except OSError as error:
            dialogs.report_failed_save(self._window, path, str(error))
            return False
        self.path, self._saved = path, self._store.problem
        self._profile.add_recent_file(path)
        self._back_up()
        self.changed.emit()
        return True

    def close(self) -> bool:
        """False if the user wants to stay. Unnamed work needs no question: it is offered back."""
        if self.path and not self._may_leave():
            return False
        if self.path is None:
            self._back_up()
            if self.modified and not self.recovery.up_to_date and not self._may_leave(ask=True):
                return False
        self._autosave.stop()
        self.recovery.close()
        return True

    def _may_leave(self, *, ask: bool = False) -> bool:
        if self.modified and (self.path or ask):
            wants_saving = dialogs.ask_to_save(self._window, self.path)
            if wants_saving is None or (wants_saving and not self.save()):
                return False
        self._back_up()
        self.recovery.shelve()
        return True

    def _adopt_file(self, path: Path, content: Content) -> None:
        self._store.announced.emit("")
        was_saved_there = self.path == path and self.modified
        if not self._may_leave():
            return
        if was_saved_there and not self.modified:  # just now, so what was read is out of date
            return
        self._profile.add_recent_file(path)
        if isinstance(content, Scene):
            self._switch(content, path)
        else:
            view = self._store.view.unframed()
            self._switch(Scene(self._store.problem.with_file(content.data, path.name), view), None)
            self._store.announced.emit(" ".join(content.notes))

    def _adopt_left_work(self, work: LeftWork, content: Content) -> None:
        if isinstance(content, Scene) and self._may_leave():
            self._switch(content, None)
            self._saved = None
            self._back_up()
            self.recovery.discard(work)
            self.changed.emit()

    def _switch(self, scene: Scene, path: Path | None) -> None:
        before, self._opening = self._store.problem, None
        self._store.load(scene)
        self.path, self._saved = path, self._store.problem
        if path and self._store.problem is not before:
            self._opening = _Opening(before, self._store.problem, path)
        self.changed.emit()

    def _follow(self) -> None:
        # Undoing an Open brings other work back, which Save must not write over that file.
        if self._opening and self._store.problem is self._opening.before:
            self.path = None
        elif self._opening and self._store.problem is self._opening.after:
            self.path = self.path or self._opening.path
        if not self._autosave.isActive():
            self._autosave.start()
        self.changed.emit()

    def _back_up(self) -> None:
        self._autosave.stop()
        self.recovery.keep(self._store.scene) if self.modified else self.recovery.drop()

    def _warn_of_no_backup(self, cause: str) -> None:
        sentence = f"No backup of unsaved work can be kept ({cause}), so use File > Save."
        self._store.announced.emit(sentence)

    def _folder(self) -> Path:
        recent = self._profile.recent_files()
        return recent[0].parent if recent else Path.home()
