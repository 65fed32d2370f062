"""Checks on what callers pass in, each naming its cause."""

import math
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svmgui.arrays import Floats, frozen
from svmgui.models.errors import NoPoints, OneClass
from svmgui.models.labels import encode_labels

LARGEST = 1e30  # for C and γ, so that nothing computed from them overflows


def as_points(values: ArrayLike, feature_count: int | None = None) -> Floats:
    """A read-only copy, of shape (n, p)."""
    try:
        given = np.asarray(values)
        if given.dtype.kind == "c":
            raise TypeError
        points = given.astype(np.float64, order="C")
    except (TypeError, ValueError, OverflowError):
        raise ValueError("X must be a table of real numbers, with rows of equal length.") from None
    if points.shape == (0,):
        points = points.reshape(0, feature_count or 1)
    if points.ndim != 2 or points.shape[1] == 0:
        raise ValueError(f"X must have shape (points, features), not {points.shape}.")
    if feature_count is not None and points.shape[1] != feature_count:
        raise ValueError(f"X has {points.shape[1]} features, but the model has {feature_count}.")
    finite = np.isfinite(points)
    if np.count_nonzero(finite) < points.size:
        row, column = np.argwhere(~finite)[0]
        raise ValueError(f"X[{row}, {column}] is {points[row, column]}, not a finite number.")
    return frozen(points)


def as_labels(values: ArrayLike, count: int) -> NDArray[Any]:
    labels = np.array(values)
    if labels.dtype.kind == "T":
        labels = np.array(labels.tolist())
    elif labels.dtype.kind == "U" and isinstance(values, list) and any(y != y for y in values):
        raise ValueError("y has a missing label.")  # numpy has just spelled it "nan"
    if labels.shape != (count,):
        raise ValueError(f"y must hold one label for each of {count} points, not {labels.shape}.")
    if count == 0:
        raise NoPoints("There are no points to fit.")
    return frozen(labels)


def two_classes(labels: NDArray[Any]) -> tuple[NDArray[Any], Floats]:
    """The classes, and y: −1 for the earlier class and +1 for the later."""
    classes, codes = encode_labels(labels)
    if len(classes) == 1:
        raise OneClass(f"Every point is in one class ({classes[0]}), and a fit needs two.")
    if len(classes) > 2:
        raise ValueError(f"There are {len(classes)} classes, and a fit needs exactly two.")
    return frozen(classes), frozen(2.0 * codes - 1)


def as_number(name: str, value: object) -> float:
    if not isinstance(value, (float, int, Real)) or value != value:
        raise ValueError(f"{name} must be a number, not {value!r}.")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large.") from None


def as_cost(value: object) -> float:
    cost = as_number("C", value)
    if not (1 / LARGEST <= cost <= LARGEST or cost == math.inf):
        raise ValueError(f"C must be positive, from 1e-30 to {LARGEST:g} or inf, not {cost:g}.")
    return cost
