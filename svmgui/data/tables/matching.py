"""Read a second table as test rows for the first."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from svmgui.arrays import Floats, Indices
from svmgui.data.dataset import Dataset
from svmgui.data.encoding import Encoding, Origin
from svmgui.data.tables.columns import Column
from svmgui.data.tables.levels import NO_LABEL, level_codes, name_key
from svmgui.data.tables.rows import TableError, naming, quoted
from svmgui.data.tables.selection import encode
from svmgui.data.tables.table import Table
from svmgui.language import tr


@dataclass(frozen=True, eq=False)
class Rows:
    """Every data row of a file, gaps included."""

    points: Floats  # NaN for a gap
    labels: Indices  # NO_LABEL for a gap

    @classmethod
    def of(cls, data: Dataset) -> "Rows":
        return cls(data.points, data.labels)

    def complete(self, like: Dataset) -> Dataset:
        rows = ((self.labels != NO_LABEL) & ~np.isnan(self.points).any(axis=1)).nonzero()[0]
        return replace(like, points=self.points[rows], labels=self.labels[rows], numbers=rows + 1)


def match_rows(table: Table, training: Dataset, encoding: Encoding, *, regression: bool) -> Rows:
    with naming(table.name):
        columns, everything = _match_columns(table, encoding), np.ones(len(table), dtype=bool)
        points, target = encode(columns, encoding.origins, everything), columns.get(encoding.target)
        if regression:
            values = encode(columns, (Origin(encoding.target),), everything)
            points = np.hstack((points, values if target else values * np.nan))
            return Rows(points, np.zeros(len(table), dtype=np.intp))
        if target is None:
            return Rows(points, np.full(len(table), NO_LABEL))
        if encoding.cut is not None:
            values = target.numbers()
            return Rows(points, np.where(np.isnan(values), NO_LABEL, values > encoding.cut))
        cells = target.cells.tolist()
        labels = level_codes(cells, training.classes)
        if (unknown := (labels == NO_LABEL) & target.filled()).any():
            row = int(unknown.argmax())
            raise TableError(
                tr(
                    "row {row} has the label {label}, which training never saw",
                    row=row + 1,
                    label=quoted(cells[row]),
                )
            )
        return Rows(points, labels)


def _match_columns(table: Table, encoding: Encoding) -> dict[str, Column]:
    """By name, or by position if the two files share no feature's name."""
    wanted = (*encoding.used, encoding.target)
    keys = Counter(map(name_key, table.names))
    known = {key: c for c in table.columns if keys[key := name_key(c.name)] == 1}
    exact = {column.name: column for column in table.columns}
    found = {n: c for n in wanted if (c := exact.get(n) or known.get(name_key(n)))}
    if table.sparse:
        return found
    if not (table.has_header and found.keys() - {encoding.target}):
        for names in (encoding.columns, wanted, encoding.used):
            if len(names) == len(table.columns):
                return dict(zip(names, table.columns, strict=True))
        found = found if table.has_header else {}
    for name in encoding.used:
        if name not in found:
            raise TableError(
                tr("it needs a column named {name}, as the training data has", name=quoted(name))
            )
    last, others = table.columns[-1], set(map(name_key, encoding.columns))
    if encoding.target not in found and name_key(last.name) not in others:
        found[encoding.target] = last
    return found
