"""Which file the scene belongs to, and that no work is lost when that changes."""

import weakref
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from svmgui.data.dataset import Dataset
from svmgui.language import tr
from svmgui.lessons import SUFFIX as LESSON_SUFFIX
from svmgui.scene.examples import Example
from svmgui.scene.file import SUFFIX, is_scene, read_scene
from svmgui.scene.scene import Problem, Scene, View, opening_scene
from svmgui.ui.desktop import dialogs
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.desktop.recovery import LeftWork, Recovery
from svmgui.ui.desktop.saver import Saver
from svmgui.ui.desktop.saving import stamp
from svmgui.ui.importing.importer import Importer
from svmgui.ui.store import Desk, Store, ready

_AUTOSAVE_MS = 500


class Document(QObject):
    changed = Signal()  # the name, or whether there are unsaved changes
    taken_back = Signal(object)  # with the Desk that a lesson was using
    lesson_offered = Signal(Path)

    def __init__(self, store: Store, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._profile, self._window = store, profile, window
        self.path: Path | None = None
        self.importer = Importer(store, window, self._adopt_table)
        self.recovery = Recovery(profile.recovery, self)
        # Whatever changes which file the work belongs to must let the saver finish first.
        self.saver = Saver(self)
        self.saver.saved.connect(self._note_saved)
        self.saver.failed.connect(lambda *why: dialogs.report_failed_save(window, *why))
        self._saved: Problem | None = store.problem  # None if no file holds this work
        self._stamp = stamp(None)
        self._latest = store.problem
        self._aside: Desk | None = None  # the user's own, while a lesson has the store
        self._switches: list[list[tuple[weakref.ref[Problem], View]]] = []  # before and after
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._autosave.timeout.connect(self._back_up)
        self.recovery.failed.connect(self._warn_of_no_backup)
        store.problem_changed.connect(self._follow)

    @property
    def modified(self) -> bool:
        return self._store.problem != self._saved

    def set_aside(self) -> None:
        """Keep the user's work whole and backed up, whatever the store is given next."""
        if self._aside is None:
            self.saver.finish()
            self.commit_typing()
            self._back_up()
            self._aside = self._store.desk

    def take_back(self) -> None:
        if own := self._aside:
            self.saver.finish()
            self.taken_back.emit(self._store.desk)
            self._store.sit_at(own)
            self._aside = None
            self.changed.emit()

    def choose_and_open(self) -> None:
        if path := dialogs.choose_file_to_open(self._window, self.folder):
            self.open(path, always_preview=True)

    def open(self, path: Path, *, always_preview: bool = False) -> None:
        if path.suffix.lower() == LESSON_SUFFIX:
            self.lesson_offered.emit(path.absolute())
        elif is_scene(path):
            self._read_scene(path, partial(self._adopt_scene, path.absolute()))
        else:
            self.importer.open_file(path.absolute(), always_preview=always_preview)

    def open_offered(self, offer: QMimeData) -> None:
        """Whatever has been dropped or pasted: one file, or the text of a table."""
        names = [url.toLocalFile() for url in offer.urls() if url.isLocalFile()]
        if len(names) == 1:
            self.open(Path(names[0]), always_preview=True)
        elif names:
            self._store.announced.emit(tr("Drop one file at a time."))
        elif offer.text().strip():
            self.importer.open_text(offer.text())
        else:
            self._store.announced.emit(tr("There is no table to paste; copy some cells first."))

    def choose_columns(self) -> None:
        if not self.importer.choose_columns():
            self._store.announced.emit(tr("Open the table again to choose its columns."))

    def suggest(self, suffix: str) -> Path:
        """A place for something made from this work."""
        if self._aside:
            return self.folder / f"lesson{suffix}"
        stem = (self.path or Path(self._store.problem.file_name)).stem or "scene"
        return (self.path.parent if self.path else self.folder) / (stem + suffix)

    def restore(self, work: LeftWork) -> None:
        if stamp(work.path) is None:
            self._store.announced.emit(tr("Another svmgui window has already taken that work."))
            return
        self._read_scene(work.path, partial(self._adopt_left_work, work))

    def new(self) -> None:
        self.start(Scene(Problem(Dataset.of([], []))))

    def reset(self) -> None:
        self.start(opening_scene())

    def start(self, scene: Scene) -> None:
        if self._may_leave():
            self._switch(scene, None)

    def start_example(self, example: Example) -> None:
        if self._may_leave():
            self._switch(example.make(), None)
            self._store.select([] if example.highlighted is None else [example.highlighted])
            self._store.announced.emit(example.sentence())

    def save(self) -> bool:
        self.saver.finish()
        if self.path is None or self._aside:
            return self.save_as()
        if stamp(self.path) not in (None, self._stamp):
            reason = tr(
                "{name} has been changed by something else since you opened it.",
                name=self.path.name,
            )
            if not dialogs.ask_to_replace(self._window, reason):
                return self.save_as()
        return self.save_to(self.path)

    def save_as(self) -> bool:
        self.saver.finish()
        usual = self.path if self.path and not self._aside else self.suggest(SUFFIX)
        path = dialogs.choose_file_to_save(self._window, usual)
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        self.commit_typing()
        return self.saver.begin(path, self._store.scene)

    def close(self) -> bool:
        """False if the user wants to stay."""
        if not self._may_leave(offer_back=self.path is None):
            return False
        self.recovery.close()
        return True

    def _note_saved(self, path: Path, problem: Problem) -> None:
        self._profile.add_recent_file(path)
        if self._aside:  # a copy of the lesson's scene
            self._store.announced.emit(tr("Saved {name}.", name=path.name))
            return
        self.path, self._saved, self._stamp = path, problem, stamp(path)
        self._back_up()
        self.changed.emit()

    def _may_leave(self, *, offer_back: bool = False) -> bool:
        """Unnamed work needs no question, as long as it has a backup."""
        if not self.saver.finish():
            return False
        self.take_back()
        self.commit_typing()
        self._back_up()
        if self.modified and (self.path or not self.recovery.up_to_date):
            wants_saving = dialogs.ask_to_save(self._window, self.path)
            if wants_saving is None or (wants_saving and not (self.save() and self.saver.finish())):
                return False
        if not offer_back:
            self.recovery.shelve()
        return True

    def commit_typing(self) -> None:
        """Whatever is typed and not yet entered belongs to the scene too."""
        if isinstance(box := self._window.focusWidget(), QLineEdit):
            box.editingFinished.emit()
            box.clearFocus()  # which is what a cell of the table waits for

    def _read_scene(self, path: Path, then: Callable[[Scene], None]) -> None:
        def read(progress: object) -> Scene:
            scene = read_scene(path)
            ready(scene.problem)
            return scene

        self.saver.finish()
        self._store.errands.run(tr("Reading {name}", name=path.name), read, then, slot="open")

    def _adopt_scene(self, path: Path, scene: Scene) -> None:
        self.take_back()
        was_saved_there = self.path == path and self.modified
        if not self._may_leave():
            return
        if was_saved_there and not self.modified:  # just now, so what was read is out of date
            return
        self._profile.add_recent_file(path)
        self._switch(scene, path)

    def _adopt_table(self, problem: Problem, path: Path | None, news: str) -> None:
        if self._may_leave():
            if path:
                self._profile.add_recent_file(path)
            self._switch(Scene(problem, self._store.view.unframed()), None)
            self._store.announced.emit(news)

    def _adopt_left_work(self, work: LeftWork, scene: Scene) -> None:
        if self._may_leave():
            self._switch(scene, None)
            self._saved = None
            self._back_up()
            self.recovery.discard(work)
            self.changed.emit()

    def _switch(self, scene: Scene, path: Path | None) -> None:
        before = self._store.scene
        self._store.load(scene)
        # Weakly, or every table that was ever opened would stay in memory.
        self._switches.append(
            [(weakref.ref(s.problem), s.view) for s in (before, self._store.scene)]
        )
        self.path, self._saved, self._stamp = path, self._store.problem, stamp(path)
        self.changed.emit()

    def _follow(self) -> None:
        if self._aside:
            return
        # Undo or redo across an Open brings other work, which Save must not write over this file.
        step = {id(self._latest), id(self._store.problem)}
        for switch in self._switches:
            views = {id(problem()): view for problem, view in switch}
            if step == views.keys() and len(step) == 2:
                self.saver.finish()
                self.path = None
                self._store.set_view(views[id(self._store.problem)])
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
        count = f"{len(self._store.data)} points"  # not translated
        self.recovery.keep(self._store.scene, f"{name[:18]}, {count}" if name else count)

    def _warn_of_no_backup(self, cause: str) -> None:
        sentence = tr(
            "No backup of unsaved work can be kept ({cause}), so use File > Save.", cause=cause
        )
        self._store.announced.emit(sentence)

    @property
    def folder(self) -> Path:
        recent = self._profile.recent_files()
        return recent[0].parent if recent else Path.home()
