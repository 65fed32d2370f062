"""From a table file to training data, or to test rows that match it."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

import numpy as np

from svmgui.arrays import Floats, Indices, Mask
from svmgui.data.cells import TableError
from svmgui.data.dataset import Dataset
from svmgui.data.numbers import MISSING, is_number
from svmgui.data.table import Table, read_table
from svmgui.models.inputs import MAX_CLASSES
from svmgui.models.labels import encode_labels, label_number

NO_LABEL = -1


@dataclass(frozen=True, eq=False)
class Rows:
    """Every data row of a test file, gaps included."""

    points: Floats  # NaN for a gap
    labels: Indices  # NO_LABEL for a gap


@dataclass(frozen=True, eq=False)
class TrainingFile:
    data: Dataset  # the complete rows
    used: Mask  # for each data row of the file, whether it is in `data`
    notes: tuple[str, ...]  # what was left out, as sentences
    regression: bool = False


def read_training(path: Path, *, regression: bool | None = False) -> TrainingFile:
    """With `regression` None, it is one if a single feature has a varied number beside it."""
    with naming(path):
        table = read_table(path, regression=bool(regression))
        missing = _missing_labels(table.labels)
        if regression is None and len(table.features) == 1:
            values = set(table.labels) - missing
            like_classes = len(values) <= MAX_CLASSES and 2 * len(values) <= len(table.labels)
            if (
                len(values) > 2
                and not like_classes
                and 2 * sum(map(is_number, values)) > len(values)
            ):
                table, regression = read_table(path, regression=True), True
        complete = table.measured & np.array([label not in missing for label in table.labels])
        if missing.issuperset(table.labels) and not regression:
            raise TableError("its last column, which must hold the labels, is empty")
        if regression and np.isnan(table.values[:, -1]).all():
            raise TableError("its last column, which must hold the target, is empty")
        if not complete.any():
            raise TableError("every row has a missing value")
        classes, labels = Dataset.classes, np.zeros(len(complete), dtype=np.intp)
        if not regression:
            classes = _classes([table.labels[row] for row in complete.nonzero()[0]])
            labels = _codes(table.labels, classes)
    numbers = complete.nonzero()[0] + 1
    data = Dataset(table.values[complete], labels[complete], numbers, classes, table.features)
    notes = [*table.notes]
    if gaps := len(complete) - len(data):
        rows = (
            "1 row with a missing value is" if gaps == 1 else f"{gaps} rows with missing values are"
        )
        notes.append(f"{rows} left out.")
    return TrainingFile(data, complete, tuple(notes), bool(regression))


def read_test(path: Path, training: Dataset, *, regression: bool = False) -> Rows:
    with naming(path):
        table = read_table(path, regression=regression)
        if regression:
            unlabelled = np.zeros(len(table.values), dtype=np.intp)
            return Rows(table.values[:, _order_with_target(table, training.features)], unlabelled)
        points = table.values[:, _column_order(table, training.features)]
        labels = _codes(table.labels, training.classes)
        for row, label in enumerate(table.labels):
            if labels[row] == NO_LABEL and label.casefold() not in MISSING:
                raise TableError(f"row {row + 1} has the label {label!r}, which training never saw")
        return Rows(points, labels)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Complete any `TableError` into a sentence that names the file."""
    try:
        yield
    except TableError as error:
        raise TableError(f"Cannot read {path.name or path}: {error}.") from None


def _missing_labels(labels: tuple[str, ...]) -> set[str]:
    """ "-" and "null" are class names where the file would otherwise lack two classes."""
    missing = {label for label in set(labels) if label.casefold() in MISSING}
    if len({_meaning(label) for label in set(labels) - missing}) < 2:
        return {label for label in missing if label.casefold() not in {"-", "null"}}
    return missing


def _classes(labels: list[str]) -> tuple[str, ...]:
    spellings = [label for label, _ in Counter(labels).most_common()]
    if len(spellings) > 2:  # so "Yes" and "yes" are one class, unless they are the only two
        spellings = list({_meaning(label): label for label in reversed(spellings)}.values())
    classes = tuple(encode_labels(np.array(spellings))[0].tolist())
    if len(classes) > MAX_CLASSES:
        listed = ", ".join(repr(name[:20]) for name in classes[:4])
        advice = "; to predict a number, use “svmgui fit --model svr”" * all(
            map(is_number, classes)
        )
        raise TableError(
            f"its last column has {len(classes)} classes ({listed}, …), and the limit is "
            f"{MAX_CLASSES}{advice}"
        )
    return classes


def _codes(labels: tuple[str, ...], classes: tuple[str, ...]) -> Indices:
    loosely = {_meaning(name): code for code, name in enumerate(classes)}
    code_of = {label: loosely.get(_meaning(label), NO_LABEL) for label in set(labels)}
    code_of.update({name: code for code, name in enumerate(classes)})
    return np.array([code_of[label] for label in labels], dtype=np.intp)


def _meaning(label: str) -> Decimal | str:
    number = label_number(label)
    plain = " ".join(unicodedata.normalize("NFKC", label).casefold().split())
    return plain if number is None else number


def _column_order(table: Table, wanted: tuple[str, ...]) -> list[int]:
    """Match columns by name, or by position if the two files share no names."""
    have, need = ([name.casefold() for name in side] for side in (table.features, wanted))
    if len(have) == len(need) and (
        have == need or not table.has_header or set(have).isdisjoint(need)
    ):
        return list(range(len(have)))
    for name, key in zip(wanted, need, strict=True):
        if have.count(key) != 1:
            raise TableError(f"it needs one feature named {name!r}, and a label in the last column")
    return [have.index(key) for key in need]


def _order_with_target(table: Table, wanted: tuple[str, ...]) -> list[int]:
    """The target is the column with its name, or else the last."""
    names = [name.casefold() for name in table.features]
    if table.has_header and wanted[-1].casefold() in names:
        return _column_order(table, wanted)
    return [*_column_order(replace(table, features=table.features[:-1]), wanted[:-1]), -1]
