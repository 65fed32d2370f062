"""From a choice of target and features to training data, and what that choice leaves out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from svmgui.arrays import Floats, Mask
from svmgui.data.dataset import MAX_CELLS, MAX_FEATURES, Dataset
from svmgui.data.encoding import Encoding, Origin
from svmgui.data.tables.columns import MAX_LEVELS, Column, Kind
from svmgui.data.tables.layout import LABEL_NAMES
from svmgui.data.tables.levels import find_levels, level_codes
from svmgui.data.tables.rows import TableError, over_the_limit, quoted
from svmgui.data.tables.table import Table
from svmgui.language import Phrase, listed, tr
from svmgui.models.inputs import MAX_CLASSES

_MAX_NAMED = 6
_LEFT_OUT = {
    Kind.IDENTIFIER: Phrase("Left out as only naming the rows: {names}."),
    Kind.TEXT: Phrase("Left out as free text, with over {limit} different values: {names}."),
    Kind.EMPTY: Phrase("Left out as empty: {names}."),
}


class Selection(NamedTuple):
    """Columns are given by their places in the table."""

    target: int
    features: tuple[int, ...]
    task: str = "classes"  # or "split" or "regression"
    cut: float | None = None  # where to split; None is the median


class TooManyClasses(TableError):
    """The target is no class as it stands. Each interface has its own remedy."""


@dataclass(frozen=True, eq=False)
class Prepared:
    name: str
    data: Dataset  # the complete rows
    encoding: Encoding
    used: Mask  # for each data row of the file, whether it is in `data`
    notes: tuple[str, ...] = ()  # what was changed or left out, as sentences
    regression: bool = False


def default_selection(table: Table, target: int | None = None) -> Selection:
    """The last column is the target. It is regression if that is a varied number."""
    target = len(table.columns) - 1 if target is None else target
    others = [
        place
        for place, column in enumerate(table.columns)
        if place != target and column.kind is not Kind.EMPTY
    ]
    usable = [place for place in others if table.columns[place].kind not in _LEFT_OUT]
    values = table.columns[target].values
    count = len(np.unique(values[~np.isnan(values)]))
    # A class may be rare, but with a single feature few rows could as well be a small regression.
    varied = count > MAX_CLASSES or (len(usable) == 1 and count > max(2, len(values) / 2))
    task = "regression" if table.columns[target].numeric and varied else "classes"
    return Selection(target, tuple(others if len(others) == 1 else usable), task)


def prepare(table: Table, selection: Selection) -> Prepared:
    target = table.columns[selection.target]
    columns = [table.columns[place] for place in selection.features]
    if target.kind is Kind.EMPTY and not target.filled().any():
        raise TableError(tr("its target, {target}, is empty", target=quoted(target.name)))
    if not columns:
        raise TableError(tr("no column is left to be a feature"))
    if selection.task == "classes":
        _refuse_strays(target)
    used = target.filled() if selection.task == "classes" else ~np.isnan(target.numbers())
    gappy = [target.name] * (not used.all())
    for column in columns:
        filled = ~np.isnan(column.numbers()) if column.numeric else column.filled()
        gappy += [column.name] * (not filled.all())
        used &= filled
    if not used.any():
        raise TableError(tr("every row has a missing value, in {names}", names=_listed(gappy)))

    origins = tuple(origin for column in columns for origin in _origins(column, used))
    if len(origins) > MAX_FEATURES:
        raise over_the_limit(
            tr("{limit:,} features, with one for each level of a category", limit=MAX_FEATURES)
        )
    if len(origins) * np.count_nonzero(used) > MAX_CELLS:
        raise over_the_limit(
            tr("{limit:,} cells, with a column for each level of a category", limit=MAX_CELLS)
        )
    names = [origin.name for origin in origins]
    regression, cut = selection.task == "regression", None
    classes, labels = Dataset.classes, np.zeros(np.count_nonzero(used), dtype=np.intp)
    if regression:
        names.append(target.name)
    elif selection.task == "split":
        cut = _cut(target, used, selection.cut)
        classes, labels = (f"≤ {cut:.12g}", f"> {cut:.12g}"), labels + (target.values[used] > cut)
    else:
        classes = _classes(target, used)
        labels = level_codes(target.cells[used].tolist(), classes)
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise TableError(
            tr("two features would be named {name}; rename that column", name=quoted(twice))
        )
    by_name = {column.name: column for column in (*columns, target)}
    points = encode(by_name, (*origins, *[Origin(target.name)] * regression), used)
    data = Dataset(points, labels, used.nonzero()[0] + 1, classes, tuple(names))
    notes = (*table.notes, *_notes(table, selection, origins, used, gappy))
    encoding = Encoding(table.names, target.name, origins, cut)
    return Prepared(table.name, data, encoding, used, notes, regression)


def encode(columns: dict[str, Column], origins: tuple[Origin, ...], rows: Mask) -> Floats:
    """NaN for a gap. A level that `origins` lacks is 0 in each of its category's features."""
    points = np.zeros((np.count_nonzero(rows), len(origins)))
    places: dict[str, list[int]] = {}
    for place, origin in enumerate(origins):
        places.setdefault(origin.column, []).append(place)
    for name, own in places.items():
        if (column := columns.get(name)) is None:
            continue  # a sparse file has no trace of a column of zeros
        if origins[own[0]].level is None:
            points[:, own[0]] = column.numbers()[rows]
            continue
        codes = level_codes(column.cells[rows].tolist(), [origins[i].level or "" for i in own])
        gaps = ~column.filled()[rows] & (codes < 0)
        points[:, own] = np.where(gaps[:, None], np.nan, codes[:, None] == np.arange(len(own)))
    return points


def _origins(column: Column, used: Mask) -> list[Origin]:
    if column.numeric:
        return [Origin(column.name)]
    return [Origin(column.name, level) for level in find_levels(column.cells[used].tolist())]


def _refuse_strays(target: Column) -> None:
    """One word among numbered classes is a slip, and not another class."""
    numbers = target.values[~np.isnan(target.values)]
    words = np.count_nonzero(target.filled()) - len(numbers)
    if target.kind is Kind.NUMBER and words == 1 and 1 < len(np.unique(numbers)) < len(numbers):
        raise TableError(target.fault)


def _classes(target: Column, used: Mask) -> tuple[str, ...]:
    classes = find_levels(target.cells[used].tolist())
    if len(classes) > MAX_CLASSES:
        raise TooManyClasses(
            tr(
                "the target, {target}, has {count} classes ({examples}, …), "
                "and the limit is {limit}",
                target=quoted(target.name),
                count=len(classes),
                examples=listed(map(quoted, classes[:2])),
                limit=MAX_CLASSES,
            )
        )
    return classes


def _cut(target: Column, used: Mask, wanted: float | None) -> float:
    values = target.values[used]
    cut = float(np.median(values)) if wanted is None else wanted
    if not values.min() <= cut < values.max():
        raise TableError(
            tr(
                "splitting {target} at {cut:g} leaves one class empty, "
                "as it runs from {low:g} to {high:g}",
                target=quoted(target.name),
                cut=cut,
                low=values.min(),
                high=values.max(),
            )
        )
    return cut


def _notes(
    table: Table, selection: Selection, origins: tuple[Origin, ...], used: Mask, gappy: list[str]
) -> Iterable[str]:
    if len(table.sheets) > 1:
        yield tr(
            "Of {count} sheets, {sheet} is read.",
            count=len(table.sheets),
            sheet=quoted(table.sheet),
        )
    target = table.names[selection.target]
    likelier = [
        table.names[i] for i in selection.features if table.names[i].casefold() in LABEL_NAMES
    ]
    if likelier and target.casefold() not in LABEL_NAMES:
        yield tr(
            "The target is {target}, and {feature} is only a feature.",
            target=quoted(target),
            feature=quoted(likelier[0]),
        )
    if dropped := len(used) - np.count_nonzero(used):
        where = _listed(gappy)
        yield (
            tr("1 row is left out for a missing value, in {names}.", names=where)
            if dropped == 1
            else tr(
                "{count:,} rows are left out for a missing value, in {names}.",
                count=dropped,
                names=where,
            )
        )
    if levelled := [origin.column for origin in origins if origin.level is not None]:
        yield (
            tr(
                "One 0/1 feature for each level, {count} in all, stands for {names}.",
                count=len(levelled),
                names=_listed(list(dict.fromkeys(levelled))),
            )
        )
    chosen = {selection.target, *selection.features}
    for kind, note in _LEFT_OUT.items():
        if names := [
            c.name for i, c in enumerate(table.columns) if c.kind is kind and i not in chosen
        ]:
            yield note(names=_listed(names), limit=MAX_LEVELS)


def _listed(names: list[str]) -> str:
    words = [quoted(name) for name in names[:_MAX_NAMED]]
    if len(names) > _MAX_NAMED:
        return tr("{names} and {count:,} more", names=listed(words), count=len(names) - _MAX_NAMED)
    *others, last = words
    return tr("{names} and {last}", names=listed(others), last=last) if others else last
