"""Which file the scene belongs to, and that no work is lost when that changes."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from svmgui.data.dataset import Dataset
from svmgui.scene.examples import Example
from svmgui.scene.file import SUFFIX
from svmgui.scene.scene import Problem, Scene, opening_scene
from svmgui.ui.desktop import dialogs
from svmgui.ui.desktop.opener import Content, Opener
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.desktop.recovery import LeftWork, Recovery
from svmgui.ui.desktop.saving import stamp, write_scene
from svmgui.ui.store import Store

_AUTOSAVE_MS = 500


class Document(QObject):
    changed = Signal()  # the name, or whether there are unsaved changes

    def __init__(self, store: Store, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._profile, self._window = store, profile, window
        self.path: Path | None = None
        self.opener = Opener(self)
        self.recovery = Recovery(profile.recovery, self)
        self._saved: Problem | None = store.problem  # None if no file holds this work
        self._stamp = stamp(None)
        self._latest = store.problem
        self._switches: list[tuple[Scene, Scene]] = []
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
        if stamp(work.path) is None:
            self._store.announced.emit("Another svmgui window has already taken that work.")
            return
        self.opener.read(work.path, partial(self._adopt_left_work, work))

    def new(self) -> None:
        if self._may_leave():
            self._switch(Scene(Problem(Dataset.of([], []))), None)

    def reset(self) -> None:
        if self._may_leave():
            self._switch(opening_scene(), None)

    def start_example(self, example: Example) -> None:
        if self._may_leave():
            self._switch(example.make(), None)
            self._store.select([] if example.highlighted is None else [example.highlighted])
            self._store.announced.emit(example.sentence)

    def save(self) -> bool:
        if self.path is None:
            return self.save_as()
        if stamp(self.path) not in (None, self._stamp):
            reason = f"{self.path.name} has been changed by something else since you opened it."
            if not dialogs.ask_to_replace(self._window, reason):
                return self.save_as()
        return self.save_to(self.path)

    def save_as(self) -> bool:
        stem = Path(self._store.problem.file_name).stem or "scene"
        path = dialogs.choose_file_to_save(
            self._window, self.path or self._folder() / (stem + SUFFIX)
        )
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        self._commit_typing()
        try:
            write_scene(path, self._store.scene)
        except OSError as error:
            dialogs.report_failed_save(self._window, path, str(error))
            return False
        self.path, self._saved, self._stamp = path, self._store.problem, stamp(path)
        self._profile.add_recent_file(path)
        self._back_up()
        self.changed.emit()
        return True

    def close(self) -> bool:
        """False if the user wants to stay."""
        if not self._may_leave(offer_back=self.path is None):
            return False
        self.recovery.close()
        return True

    def _may_leave(self, *, offer_back: bool = False) -> bool:
        """Unnamed work needs no question, as long as it has a backup."""
        self._commit_typing()
        self._back_up()
        if self.modified and (self.path or not self.recovery.up_to_date):
            wants_saving = dialogs.ask_to_save(self._window, self.path)
            if wants_saving is None or (wants_saving and not self.save()):
                return False
        if not offer_back:
            self.recovery.shelve()
        return True

    def _commit_typing(self) -> None:
        """Whatever is typed and not yet entered belongs to the scene too."""
        if isinstance(box := self._window.focusWidget(), QLineEdit):
            box.editingFinished.emit()
            box.clearFocus()  # which is what a cell of the table waits for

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
            problem = self._store.problem.with_file(
                content.data, path.name, regression=content.regression
            )
            self._switch(Scene(problem, self._store.view.unframed()), None)
            self._store.announced.emit(" ".join(content.notes))

    def _adopt_left_work(self, work: LeftWork, content: Content) -> None:
        if isinstance(content, Scene) and self._may_leave():
            self._switch(content, None)
            self._saved = None
            self._back_up()
            self.recovery.discard(work)
            self.changed.emit()

    def _switch(self, scene: Scene, path: Path | None) -> None:
        before = self._store.scene
        self._store.load(scene)
        self._switches.append((before, self._store.scene))
        self.path, self._saved, self._stamp = path, self._store.problem, stamp(path)
        self.changed.emit()

    def _follow(self) -> None:
        # Undo or redo across an Open brings other work, which Save must not write over this file.
        step = {id(self._latest), id(self._store.problem)}
        for before, after in self._switches:
            if step == {id(before.problem), id(after.problem)} and len(step) == 2:
                self.path = None
                self._store.set_view(
                    (before if before.problem is self._store.problem else after).view
                )
        self._latest = self._store.problem
        if not self._autosave.isActive():
            self._autosave.start()
        self.changed.emit()

    def _back_up(self) -> None:
        self._autosave.stop()
        if not self.modified:
            self.recovery.drop()
            return
        name = self.path.stem if self.path else self._store.problem.file_name
        count = f"{len(self._store.data)} points"
        self.recovery.keep(self._store.scene, f"{name[:18]}, {count}" if name else count)

    def _warn_of_no_backup(self, cause: str) -> None:
        sentence = f"No backup of unsaved work can be kept ({cause}), so use File > Save."
        self._store.announced.emit(sentence)

    def _folder(self) -> Path:
        recent = self._profile.recent_files()
        return recent[0].parent if recent else Path.home()
