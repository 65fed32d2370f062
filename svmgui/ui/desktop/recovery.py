"""A copy of unsaved work, kept up to date so that it outlives a crash or an exit.

Each running app writes "<its id> <what the work is>.svmgui" and holds "<its id>.lock".
A file that nobody holds is work that was left behind.
"""

import re
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, Signal

from svmgui.language import language, listed, tr
from svmgui.scene.file import SUFFIX
from svmgui.scene.scene import Scene
from svmgui.scene.wording import points_counted
from svmgui.ui.desktop.saving import write_scene
from svmgui.ui.importing.pasted import shown_name

_MAX_KEPT = 20
_DECLINED = ".declined" + SUFFIX
_ABOUT = re.compile(r"((?P<name>.*), )?(?P<count>\d+) points")  # not translated


class LeftWork(NamedTuple):
    time: datetime
    path: Path

    @property
    def declined(self) -> bool:
        return self.path.name.endswith(_DECLINED)

    @property
    def title(self) -> str:
        name = self.path.name.removesuffix(_DECLINED).removesuffix(SUFFIX)
        about = unquote(name.partition(" ")[2])
        if parts := _ABOUT.fullmatch(about):
            points = points_counted(int(parts["count"]))
            about = listed([shown_name(parts["name"] or ""), points])
        moment = QDateTime.fromSecsSinceEpoch(int(self.time.timestamp()))
        time = QLocale(language()).toString(moment, tr("d MMMM, HH:mm"))
        return tr("{time} ({about})", time=time, about=about)


class Recovery(QObject):
    failed = Signal(str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._owner = uuid.uuid4().hex
        self._path = folder / f"{self._owner} {SUFFIX}"  # only the disk thread touches this
        self._lock = lock_for(self._path)
        self._has_failed = False
        # One thread, so that the disk never stalls the window and the steps stay in order.
        self._disk = ThreadPoolExecutor(1, "recovery")

    @property
    def up_to_date(self) -> bool:
        """Whether the last `keep` reached the disk. Waits for it."""
        self.flush()
        return not self._has_failed

    def keep(self, scene: Scene, about: str) -> None:
        """`about` names the file, so it is always English: "iris, 150 points" or "40 points"."""
        self._disk.submit(self._write, scene, about)

    def drop(self) -> None:
        """The work is saved elsewhere, or has been undone."""
        self._disk.submit(lambda: self._path.unlink(missing_ok=True))

    def shelve(self) -> None:
        """The user is moving on: leave the copy in the menu, without offering it."""
        self._disk.submit(lambda: _decline(self._path))

    def flush(self) -> None:
        self._disk.submit(lambda: None).result()

    def close(self) -> None:
        self.flush()
        self._lock.unlock()

    def left_behind(self) -> list[LeftWork]:
        """Newest first."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob(f"*{SUFFIX}"):
                if not path.name.startswith(self._owner) and not is_in_use(path):
                    with suppress(OSError):  # another copy has just taken it
                        found.append(LeftWork(datetime.fromtimestamp(path.stat().st_mtime), path))
        return sorted(found, reverse=True)

    def decline(self, work: LeftWork) -> None:
        with suppress(OSError):
            _decline(work.path)

    def discard(self, work: LeftWork) -> None:
        """Call after `keep` has the restored copy, so that there is always one on the disk."""
        if self.up_to_date:
            self._disk.submit(work.path.unlink, missing_ok=True)

    def prune(self, left: list[LeftWork]) -> None:
        """Work that the user has not yet been asked about is never dropped."""
        for work in [work for work in left if work.declined][_MAX_KEPT:]:
            self._disk.submit(work.path.unlink, missing_ok=True)

    def _write(self, scene: Scene, about: str) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            write_scene(self._path, scene)
            name = f"{self._owner} {quote(about, safe=' ,', errors='replace')}{SUFFIX}"
            self._path = self._path.replace(self._folder / name)
            self._has_failed = False
        except OSError as error:
            if not self._has_failed:
                self._has_failed = True
                self.failed.emit(error.strerror or str(error))


def _decline(path: Path) -> None:
    path.rename(path.with_name(f"{uuid.uuid4().hex} {path.stem.partition(' ')[2]}{_DECLINED}"))


def lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_name(path.name.partition(" ")[0] + ".lock")))
    lock.setStaleLockTime(0)  # stale when its process has gone, and never merely with age
    return lock


def is_in_use(path: Path) -> bool:
    lock = lock_for(path)
    held = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
    lock.unlock()
    return held
