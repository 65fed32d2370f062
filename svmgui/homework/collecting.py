"""Finds the hand-ins among files, folders and zip archives. No bad file stops the rest."""

import json
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from svmgui.data.files import read_at_most, why_unreadable
from svmgui.homework.hand_in import MAX_BYTES, HandIn, hand_in_from, one_line, too_large
from svmgui.language import tr
from svmgui.scene.limits import FormatError

MAX_FILES = 2000  # in one folder or archive
MAX_UNPACKED = 200_000_000  # bytes, of the files in one archive that are small enough to read
# zipfile has no one kind of error for what it cannot unpack.
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError


class Found(NamedTuple):
    """One file. `read` returns its hand-in, or raises a `FormatError` with the cause."""

    name: str
    read: Callable[[], HandIn]


def find_files(paths: Iterable[Path], archives: ExitStack) -> Iterator[Found]:
    """Yield each file at or under the paths. Any archives stay open until `archives` closes."""
    for path in paths:
        try:
            for file in _files_under(path) if path.is_dir() else [path]:
                name = one_line(str(file.relative_to(path.parent)))
                yield from _in_file(file, name, archives)
        except (OSError, FormatError) as error:
            yield _refused(one_line(path.name), _cause(error))


def _files_under(folder: Path) -> list[Path]:
    files = (each for each in folder.rglob("*") if each.is_file())
    wanted = (each for each in files if not _is_hidden(each.relative_to(folder)))
    found = list(islice(wanted, MAX_FILES + 1))
    _check_count(len(found))
    return sorted(found)


def _in_file(path: Path, name: str, archives: ExitStack) -> list[Found]:
    if path.suffix.lower() != ".zip":
        return [Found(name, partial(_read, lambda: path.open("rb")))]
    try:
        archive = archives.enter_context(zipfile.ZipFile(path))
        parts = [
            part
            for part in archive.infolist()
            if not (part.is_dir() or _is_hidden(PurePath(part.filename)))
        ]
        _check_count(len(parts))
        if sum(part.file_size for part in parts if part.file_size <= MAX_BYTES) > MAX_UNPACKED:
            raise FormatError(tr("it unpacks to over {most} MB", most=MAX_UNPACKED // 10**6))
    except (OSError, IndexError, *_DAMAGE) as error:
        return [_refused(name, _cause(error))]
    return [_in_archive(archive, part, f"{name}/{one_line(part.filename)}") for part in parts]


def _in_archive(archive: zipfile.ZipFile, part: zipfile.ZipInfo, name: str) -> Found:
    if part.file_size > MAX_BYTES:
        return _refused(name, too_large())
    is_usual = part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if part.flag_bits & 1 or not is_usual:  # the other methods unpack with no bound on memory
        return _refused(name, tr("it has a password or is packed unusually, so unzip it first"))
    return Found(name, partial(_read, partial(archive.open, part)))


def _read(open_file: Callable[[], IO[bytes]]) -> HandIn:
    try:
        with open_file() as file:
            content = read_at_most(file, MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise FormatError(too_large())
        return hand_in_from(json.loads(content))
    except (OSError, *_DAMAGE) as error:
        raise FormatError(_cause(error)) from None


def _refused(name: str, cause: str) -> Found:
    def refuse() -> HandIn:
        raise FormatError(cause)

    return Found(name, refuse)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return why_unreadable(error)
    return str(error) if isinstance(error, FormatError) else tr("it is damaged or of another kind")


def _check_count(count: int) -> None:
    if count > MAX_FILES:
        raise FormatError(tr("it holds over {most:,} files, which is the limit", most=MAX_FILES))


def _is_hidden(path: PurePath) -> bool:
    """Whether it is one of the files that an operating system adds."""
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in path.parts)
