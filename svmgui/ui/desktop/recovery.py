"""The folders of unsaved work. They are written in the background, and only the user empties them.

A copy that a window is still updating has a "<key>.lock" beside it, and is not listed. A copy
that cannot be written stays in memory, is listed all the same, and is tried again with the next.
"""

import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from svmgui.language import tr
from svmgui.lessons import SUFFIX as LESSON_SUFFIX
from svmgui.scene.scene import Scene
from svmgui.scene_file.reading import SUFFIX
from svmgui.ui.background.worker import Worker
from svmgui.ui.desktop.atomic_write import limited, write_file
from svmgui.ui.desktop.copies import NOT_OFFERED, Copy, Work, new_key, short_name, undo_path
from svmgui.ui.desktop.profile import Profile

MAX_BYTES = 2_000_000_000
MAX_COPIES = 2_000


class Recovery(QObject):
    """Writes, lists and deletes the copies of unsaved work."""

    failed = Signal(str)  # with the cause, when writing stops working

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self.failure = ""  # why the latest write failed, if it did
        self._scenes, self._lessons = profile.recovery, profile.drafts
        self._own_keys: set[str] = set()  # of every copy that this window has made
        self._live_keys: set[str] = set()  # of those that it is still updating
        self._unwritten: dict[str, Copy] = {}
        self._unwritten_lock = threading.Lock()
        self._written_keys: set[str] = set()  # only the disk thread touches these, and the locks
        self._locks: dict[str, QLockFile] = {}
        # One thread, so that the disk never stalls the window and the steps stay in order.
        self._disk = Worker("recovery", self, vital=True)

    @property
    def unwritten_keys(self) -> set[str]:
        return set(self._unwritten)

    def keep(self, key: str, work: Work) -> None:
        """Bring the copy of work in progress up to date."""
        self._live_keys.add(key)
        self._write_soon(key, work, offered=True)

    def set_aside(self, key: str, work: Work, *, offered: bool) -> None:
        """Write that copy for the last time, and list it. The key is not to be used again."""
        self._live_keys.discard(key)
        self._write_soon(key, work, offered=offered)

    def delete(self, key: str, *, once_written: str = "") -> None:
        """Delete a copy. With `once_written`, do so only if that other copy is on the disk."""
        if not once_written:
            self._forget(key)
        self._disk.submit(lambda _: self._delete(key, once_written))

    def keep_file(self, path: Path) -> None:
        """Copy a file that is about to be saved over. Any thread may call it; raises `OSError`."""
        suffix = LESSON_SUFFIX if path.suffix.lower() == LESSON_SUFFIX else SUFFIX
        folder = self._lessons if suffix == LESSON_SUFFIX else self._scenes
        name = f"{new_key()} {short_name(path.stem)}, old{NOT_OFFERED}{suffix}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with path.open("rb") as file:
                write_file(folder / name, self._if_room(iter(lambda: file.read(2**20), b"")))
        except OSError as error:
            self.failure = error.strerror or str(error)
            cause = tr("no copy of the old file can be kept ({cause})", cause=self.failure)
            raise OSError(cause) from error

    def copies(self) -> list[Copy]:
        """Return all that the user can restore, newest first."""
        unwritten = self._unwritten.copy()  # first, so that none is missed as it reaches the disk
        found = {copy.key: copy for copy in self._on_disk()} | unwritten
        free = [copy for copy in found.values() if not self._is_in_use(copy)]
        return sorted(free, key=lambda copy: -copy.time)

    def left_by_other_runs(self) -> list[Copy]:
        """Return the copies that the user has not yet been offered, newest first."""
        found = [copy for copy in self._on_disk(all_of_them=False) if not self._is_in_use(copy)]
        others = [copy for copy in found if copy.key not in self._own_keys]
        return sorted(others, key=lambda copy: -copy.time)

    def stop_offering(self, copy: Copy) -> None:
        with suppress(OSError):  # another window has just taken it
            copy.path.rename(copy.path.with_stem(copy.path.stem + NOT_OFFERED))

    def retry(self) -> None:
        """Write every copy that is still only in memory."""
        self._disk.submit(lambda _: self._write_all())

    def flush(self) -> None:
        """Wait until the writing is done."""
        self._disk.finish()

    def close(self) -> None:
        self.flush()
        self._locks.clear()  # a lock ends with its object

    def _write_soon(self, key: str, work: Work, *, offered: bool) -> None:
        folder = self._scenes if isinstance(work.content, Scene) else self._lessons
        copy = Copy(time.time(), folder, work.file_name(key, offered=offered), work)
        self._own_keys.add(key)
        with self._unwritten_lock:
            self._unwritten[key] = copy  # so a slow disk writes only the latest
        self.retry()

    def _forget(self, key: str) -> None:
        self._live_keys.discard(key)
        with self._unwritten_lock:
            self._unwritten.pop(key, None)

    def _write_all(self) -> None:
        failure = ""
        for key, copy in self._unwritten.copy().items():
            try:
                self._write(copy)
            except OSError as error:
                failure = error.strerror or str(error)
                continue
            with self._unwritten_lock:
                if self._unwritten.get(key) is copy:
                    del self._unwritten[key]
        is_news = failure and not self.failure
        self.failure = failure
        if is_news:
            self.failed.emit(failure)

    def _write(self, copy: Copy) -> None:
        assert copy.unwritten
        copy.folder.mkdir(parents=True, exist_ok=True)
        if copy.key not in self._locks and (lock := _lock_for(copy)).tryLock(0):
            self._locks[copy.key] = lock
        undo_steps = copy.unwritten.undo_bytes()
        pieces = self._if_room(copy.unwritten.pieces(), len(undo_steps), replacing=copy.key)
        older = next(copy.folder.glob(f"{copy.key} *{copy.path.suffix}"), copy.path)
        write_file(older, pieces)
        os.utime(older, (copy.time, copy.time))  # the menu is in the order that they were made
        older.replace(copy.path)
        self._written_keys.add(copy.key)
        if undo_steps:
            write_file(undo_path(copy), [undo_steps])
        else:
            undo_path(copy).unlink(missing_ok=True)
        if copy.key not in self._live_keys:
            self._locks.pop(copy.key, None)

    def _delete(self, key: str, once_written: str) -> None:
        if once_written in self._unwritten and once_written not in self._written_keys:
            return
        self._forget(key)
        self._locks.pop(key, None)
        for entry in self._entries():
            if entry.name.startswith((f"{key} ", f"{key}.")):
                with suppress(OSError):
                    Path(entry.path).unlink()

    def _if_room(
        self, pieces: Iterable[bytes], size: int = 0, replacing: str | None = None
    ) -> Iterator[bytes]:
        """Pass the pieces on, for as long as they and `size` more bytes fit in the folders."""
        count = 1
        for entry in self._entries():
            if not (replacing and entry.name.startswith(replacing)):
                with suppress(OSError):  # another window has just taken it
                    size += entry.stat().st_size
                    count += entry.name.endswith((SUFFIX, LESSON_SUFFIX))
        cause = tr("File > Restore unsaved work is full; delete its older half there")
        return limited(pieces, MAX_BYTES - size if count <= MAX_COPIES else 0, cause)

    def _entries(self) -> list[os.DirEntry[str]]:
        entries: list[os.DirEntry[str]] = []
        for folder in (self._scenes, self._lessons):
            with suppress(OSError):
                entries += os.scandir(folder)
        return entries

    def _on_disk(self, *, all_of_them: bool = True) -> list[Copy]:
        found = []
        for entry in self._entries():
            folder = self._lessons if entry.name.endswith(LESSON_SUFFIX) else self._scenes
            wanted = all_of_them or Copy(0, folder, entry.name).offered
            if wanted and entry.name.endswith((SUFFIX, LESSON_SUFFIX)):
                with suppress(OSError):  # another window has just taken it
                    found.append(Copy(entry.stat().st_mtime, folder, entry.name))
        return found

    def _is_in_use(self, copy: Copy) -> bool:
        if copy.key in self._own_keys or not copy.offered:
            return copy.key in self._live_keys
        lock = _lock_for(copy)
        if not Path(lock.fileName()).exists():  # which is much quicker than trying it
            return False
        held = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
        lock.unlock()
        return held


def _lock_for(copy: Copy) -> QLockFile:
    lock = QLockFile(str(copy.folder / f"{copy.key}.lock"))
    lock.setStaleLockTime(0)  # stale when its process has gone, and never merely with age
    return lock
