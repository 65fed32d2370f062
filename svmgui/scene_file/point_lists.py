"""The lists of points in a scene file. They can be huge, so they go straight to and from numpy."""

import base64
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from svmgui.arrays import Floats
from svmgui.data.dataset import MAX_CELLS, MAX_POINTS, Dataset
from svmgui.language import tr
from svmgui.scene.limits import COORDINATE, POINT_NUMBER, FormatError, Items, Whole

_MAX_SPELLED = 100_000  # coordinates; more are packed, which is a hundred times faster


def points_text(data: Dataset) -> Iterator[bytes]:
    """Yield the JSON in pieces, one point to a line, so that people can compare two files."""
    packed = data.points.size > _MAX_SPELLED
    yield b"["
    rows = zip(data.points, data.labels.tolist(), data.numbers.tolist(), strict=True)
    for index, (point, label, number) in enumerate(rows):
        if packed:
            place = b'"%b"' % base64.b64encode(point.astype("<f8").tobytes())
        else:
            place = repr(point.tolist())[1:-1].encode()
        yield b"%b\n    [%b, %d, %d]" % (b"," if index else b"", place, label, number)
    yield b"\n  ]"


def read_points(like: Dataset, value: object, where: str) -> Dataset:
    """Return the listed points as a data set with the classes and features of `like`."""
    width, class_index = len(like.features), Whole(0, len(like.classes) - 1)
    # A regression's target is a column here too, and points may have been added since.
    rows = Items(0, min(MAX_POINTS, 2 * MAX_CELLS // width)).check(value, where)
    points = np.empty((len(rows), width))
    labels, numbers = np.empty((2, len(rows)), dtype=np.intp)
    for index, row in enumerate(rows):
        key = f"{where}[{index}]"
        if not isinstance(row, list) or len(row) not in (3, width + 2):
            raise FormatError(
                tr(
                    "{where} must be {width} coordinates, a class and a number",
                    where=key,
                    width=width,
                )
            )
        *coordinates, label, number = row
        if isinstance(coordinates[0], str) or len(coordinates) < width:
            points[index] = _unpacked(coordinates, width, key)
        else:
            points[index] = [COORDINATE.check(x, key) for x in coordinates]
        labels[index] = class_index.check(label, key)
        numbers[index] = POINT_NUMBER.check(number, key)
    if len(set(numbers.tolist())) < len(rows):
        raise FormatError(tr("two of its points have the same number"))
    return replace(like, points=points, labels=labels, numbers=numbers)


def _unpacked(coordinates: list[Any], width: int, where: str) -> Floats:
    try:
        (text,) = coordinates
        row = np.frombuffer(base64.b64decode(str(text), validate=True), "<f8").reshape(width)
    except ValueError:
        raise FormatError(
            tr("{where} needs {width} numbers from -1e+30 to 1e+30", where=where, width=width)
        ) from None
    COORDINATE.check(float(np.abs(row).max()), where)
    return row
