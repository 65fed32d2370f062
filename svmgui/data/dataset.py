"""Labelled points. Every edit returns a new value, so undo only has to keep the old one."""

from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase

import numpy as np
from numpy.typing import ArrayLike

from svmgui.arrays import Floats, Indices, frozen

MAX_POINTS = 20_000
MAX_MAGNITUDE = 1e30


@dataclass(frozen=True, eq=False)
class Dataset:
    points: Floats  # shape (n, p), in the units that the user sees; in regression, y is last
    labels: Indices  # indices into `classes`
    numbers: Indices  # what each point is called: its row in the file, and unchanged by deletions
    classes: tuple[str, ...] = ("A", "B")
    features: tuple[str, ...] = ("X₁", "X₂")

    def __post_init__(self) -> None:
        frozen(self.points)
        frozen(self.labels)
        frozen(self.numbers)

    @classmethod
    def of(cls, points: ArrayLike, labels: ArrayLike) -> "Dataset":
        """Two-feature points, numbered from 1, in classes A, B and so on."""
        places, codes = np.array(points, dtype=np.float64), np.array(labels, dtype=np.intp)
        classes = tuple(ascii_uppercase[: codes.max(initial=1) + 1])
        return cls(places.reshape(-1, 2), codes, np.arange(1, len(codes) + 1), classes)

    @cached_property
    def class_sizes(self) -> Indices:
        return frozen(np.bincount(self.labels, minlength=len(self.classes)))

    def __len__(self) -> int:
        return len(self.labels)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Dataset)
            and (self.classes, self.features) == (other.classes, other.features)
            and np.array_equal(self.points, other.points)
            and np.array_equal(self.labels, other.labels)
            and np.array_equal(self.numbers, other.numbers)
        )

    def added(self, points: ArrayLike, label: int) -> "Dataset":
        new = np.asarray(points, dtype=np.float64).reshape(-1, len(self.features))
        new = new.clip(-MAX_MAGNITUDE, MAX_MAGNITUDE)
        return replace(
            self,
            points=np.concatenate((self.points, new)),
            labels=np.append(self.labels, np.full(len(new), label)),
            numbers=np.append(self.numbers, self.numbers.max(initial=0) + 1 + np.arange(len(new))),
        )

    def with_another_class(self) -> "Dataset":
        name = next(
            name for name in ascii_uppercase[len(self.classes) :] if name not in self.classes
        )
        return replace(self, classes=(*self.classes, name))

    def moved(self, rows: Indices, places: ArrayLike) -> "Dataset":
        points = self.points.copy()
        points[rows] = np.clip(places, -MAX_MAGNITUDE, MAX_MAGNITUDE)
        return replace(self, points=points)

    def relabelled(self, rows: Indices, labels: ArrayLike) -> "Dataset":
        new = self.labels.copy()
        new[rows] = labels
        return replace(self, labels=new)

    def without(self, rows: Indices) -> "Dataset":
        kept = np.delete(np.arange(len(self)), rows)
        return replace(
            self, points=self.points[kept], labels=self.labels[kept], numbers=self.numbers[kept]
        )
