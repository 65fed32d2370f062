"""Writes a lesson as JSON, leaving out each key that has its default or is carried over."""

import json
import re
import uuid
from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from itertools import batched
from typing import Any

from svmgui.data.dataset import Dataset
from svmgui.lessons.lesson import Comparison, Lesson
from svmgui.lessons.reading import CARRIED, FORMAT, VERSION
from svmgui.scene.scene import Scene
from svmgui.scene_file.point_lists import points_text
from svmgui.scene_file.validation import Document
from svmgui.scene_file.writing import as_json, scene_pieces

_LIST_OF_NUMBERS = re.compile(r"\[\n[-+\de.,\s]*\]")


def lesson_bytes(lesson: Lesson) -> bytes:
    """Return the content of the lesson's file."""
    return b"".join(lesson_pieces(lesson))


def lesson_pieces(lesson: Lesson) -> Iterator[bytes]:
    """Return the same in pieces so small that none holds up another thread."""
    steps, before, lists = [], Document(), _PointLists()
    for step in lesson.steps:
        scene = lists.document(step.scene)
        keys = _keys(step)
        del keys["scene"]  # it goes last, after the words
        if step.goal:
            keys["goal"] = [_comparison(comparison) for comparison in step.goal]
        if step.answer:
            keys["answer"] = _changes(scene, lists.document(step.answer), CARRIED)
        steps.append(keys | {"scene": _changes(before, scene, CARRIED)})
        before = scene
    document = {"format": FORMAT, "version": VERSION, **_keys(lesson), "steps": steps}
    text = json.dumps(document, ensure_ascii=False, indent=1, default=_keys)
    text = _LIST_OF_NUMBERS.sub(lambda found: "".join(found[0].split()), text)
    return lists.put_back(f"{text}\n".encode(errors="replace"))


def _keys(record: Any) -> Any:
    """Return the fields of a dataclass that are not at their defaults."""
    if not is_dataclass(record):
        return as_json(record)
    keys = {}
    for field in fields(record):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if getattr(record, field.name) != default:
            keys[field.name] = getattr(record, field.name)
    return keys


def _comparison(comparison: Comparison) -> Document:
    readout, relation, value, of_start = comparison
    return {"readout": readout, "is": relation, "times_start" if of_start else "value": value}


class _PointLists:
    """Stands a name in for each list of points, which the JSON library would be slow to copy."""

    def __init__(self) -> None:
        self._prefix = uuid.uuid4().hex.encode()  # so that no text of the lesson is taken for one
        self._datasets: list[Dataset] = []

    def document(self, scene: Scene) -> Document:
        """Return the scene as JSON, in which equal points have the same name."""
        return {"test": None, **json.loads(b"".join(scene_pieces(scene, self._name)))}

    def put_back(self, content: bytes) -> Iterator[bytes]:
        """Replace each name by its points."""
        first, *rest = re.split(rb'"%b (\d+)"' % self._prefix, content)
        yield first
        for place, after in batched(rest, 2, strict=True):
            yield from points_text(self._datasets[int(place)])
            yield after

    def _name(self, data: Dataset) -> list[bytes]:
        if data not in self._datasets:
            self._datasets.append(data)
        return [b'"%b %d"' % (self._prefix, self._datasets.index(data))]


def _changes(before: Document, after: Document, carried: Document) -> Document:
    return {
        key: _changes(before.get(key, {}), value, carried[key]) if key in carried else value
        for key, value in after.items()
        if key not in before or before[key] != value
    }
