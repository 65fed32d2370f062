"""One copy of unsaved work: what it holds, what its file is called, and how it is read back.

A copy is an ordinary scene or lesson file named "<key> <what the work is>". A scene's latest undo
steps are beside it in "<key>.undo", as a JSON list of scenes.
"""

import re
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from PySide6.QtCore import QDateTime, QLocale

from svmgui.language import language, listed, tr
from svmgui.lessons import SUFFIX as LESSON_SUFFIX
from svmgui.lessons.lesson import Lesson, spoken
from svmgui.lessons.syllabus import syllabus
from svmgui.scene.problem import Problem
from svmgui.scene.scene import Scene
from svmgui.scene_file.reading import SUFFIX, read_json, read_scene, scene_from
from svmgui.scene_file.writing import scene_pieces
from svmgui.ui.desktop.atomic_write import checked_pieces
from svmgui.ui.state.pasted import shown_name
from svmgui.wording.names import points_counted

NOT_OFFERED = ".declined"  # before the suffix of a copy that waits in the menu only

_MAX_NAME = 24  # characters, since a whole path on Windows has at most 260
_MAX_UNDO_COORDINATES = 20_000
_ABOUT = re.compile(
    r"(?P<name>.*?)(, step (?P<step>\d+))?"
    r"((^|, )(?P<count>\d+) points|(?P<old>, old))?"
)


class Work(NamedTuple):
    """Holds a scene or a lesson that the user has made."""

    content: Scene | Lesson
    name: str = ""  # of its file, its sample or its lesson
    step: int = 0  # counted from 1, if the scene is a step of a lesson
    undo_steps: tuple[Problem, ...] = ()  # oldest first

    def file_name(self, key: str, *, offered: bool) -> str:
        """Return the copy's name, always in English so that `Copy.title` can read it."""
        parts, suffix = [short_name(self.name)], LESSON_SUFFIX
        if isinstance(self.content, Scene):
            suffix = SUFFIX
            if self.step:
                parts.append(f"step {self.step}")
            parts.append(f"{len(self.content.problem.data)} points")
        return f"{key} {', '.join(filter(None, parts))}{'' if offered else NOT_OFFERED}{suffix}"

    def pieces(self) -> Iterator[bytes]:
        """Yield the file's content, and raise `OSError` if it grows too large to open."""
        if isinstance(self.content, Scene):
            return checked_pieces(self.content)
        from svmgui.lessons.writing import lesson_pieces  # not needed at the launch

        return lesson_pieces(self.content)

    def undo_bytes(self) -> bytes:
        """Return as many of the latest undo steps as are quick to write, which may be none."""
        scenes: list[bytes] = []
        coordinates = 0
        for problem in reversed(self.undo_steps):
            coordinates += coordinate_count(problem)
            if coordinates > _MAX_UNDO_COORDINATES:
                break
            scenes.insert(0, b"".join(scene_pieces(Scene(problem))))
        return b"[" + b",".join(scenes) + b"]" if scenes else b""


class Copy(NamedTuple):
    """Describes one recovery file, from its name alone."""

    time: float  # in seconds since 1970
    folder: Path
    file_name: str
    unwritten: Work | None = None  # for as long as it is only in memory

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def key(self) -> str:
        return self.file_name.partition(" ")[0]

    @property
    def offered(self) -> bool:
        """Whether the next start offers it back."""
        return not self.file_name.rpartition(".")[0].endswith(NOT_OFFERED)

    @property
    def is_lesson(self) -> bool:
        return self.file_name.endswith(LESSON_SUFFIX)

    @property
    def lesson_step(self) -> tuple[str, int] | None:
        """Return the lesson's id and the step's place, if it was made in a built-in lesson."""
        about = self._about()
        listing, step = syllabus().get(about["name"]), int(about["step"] or 0)
        return (about["name"], step - 1) if listing and 0 < step <= listing.step_count else None

    @property
    def when(self) -> str:
        moment = QDateTime.fromSecsSinceEpoch(int(self.time))
        return QLocale(language()).toString(moment, tr("d MMMM, HH:mm"))

    @property
    def title(self) -> str:
        about = self._about()
        name = about["name"]
        parts = [spoken(syllabus()[name].title) if self.lesson_step else shown_name(name)]
        if about["step"]:
            parts.append(tr("step {number}", number=about["step"]))
        if about["count"]:
            parts.append(points_counted(int(about["count"])))
        if self.is_lesson:
            parts.append(tr("a lesson of yours"))
        if about["old"]:
            parts.append(tr("before it was saved over"))
        return tr("{time} ({about})", time=self.when, about=listed(parts))

    def read(self) -> Work:
        """Read the work back, or raise a `ValueError` that is a sentence for the user."""
        if self.unwritten:
            return self.unwritten
        if self.is_lesson:
            from svmgui.lessons.reading import read_draft  # not needed at the launch

            return Work(read_draft(self.path))
        scene = read_scene(self.path)
        try:
            return Work(scene, undo_steps=read_json(undo_path(self), _problems_from))
        except ValueError:  # the scene is whole without them
            return Work(scene)

    def _about(self) -> re.Match[str]:
        stem = self.file_name.rpartition(".")[0].removesuffix(NOT_OFFERED)
        words = unquote(stem.partition(" ")[2])  # version 0.4.0 wrote names percent-encoded
        about = _ABOUT.fullmatch(" ".join(words.split()))
        assert about  # the name matches anything
        return about


def new_key() -> str:
    return uuid.uuid4().hex[:12]


def short_name(name: str) -> str:
    """Return the start of a name, in characters that every file system takes."""
    return "".join(c if c.isalnum() or c in " -." else "_" for c in name[:_MAX_NAME])


def undo_path(copy: Copy) -> Path:
    return copy.folder / f"{copy.key}.undo"


def coordinate_count(problem: Problem) -> int:
    """Count the problem's coordinates, as a measure of how long it takes to write."""
    tests = problem.test.data.points.size if problem.test else 0
    return tests + sum(each.data.points.size for each in (problem, *problem.pins))


def _problems_from(document: object) -> tuple[Problem, ...]:
    scenes = document if isinstance(document, list) else []
    return tuple(scene_from(scene).problem for scene in scenes)
