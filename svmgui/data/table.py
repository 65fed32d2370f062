"""From rows of cells to features and labels: numeric columns, and the label last."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from svmgui.arrays import Floats, Mask
from svmgui.data.cells import TableError, read_rows, too_many_rows
from svmgui.data.dataset import MAX_MAGNITUDE, MAX_POINTS
from svmgui.data.layout import TOO_NARROW, split_header
from svmgui.data.numbers import MISSING, is_number, parse_number

_IDENTIFIER_NAMES = frozenset({"", "id", "rownames", "unnamed: 0"})


@dataclass(frozen=True, eq=False)
class Table:
    """One entry for each data row of the file, including those with gaps."""

    features: tuple[str, ...]
    values: Floats  # NaN where a cell is missing
    labels: tuple[str, ...]
    has_header: bool
    notes: tuple[str, ...]  # what was left out, as sentences

    @property
    def measured(self) -> Mask:
        """The rows that have every feature."""
        return np.asarray(~np.isnan(self.values).any(axis=1))


def read_table(path: Path, *, regression: bool = False) -> Table:
    """For `regression` the last column is read as numbers, and joins the features."""
    rows, delimiter = read_rows(path)
    header, body = split_header(rows, regression=regression)
    if len(body) > MAX_POINTS:
        raise too_many_rows()
    cells = list(zip(*(row.cells for row in body), strict=True))
    columns = list(zip(header or [""] * len(cells), cells, strict=True))
    *others, last = [(name, column) for name, column in columns if name or any(column)]
    notes = [
        f"Column {_quoted(name)} is empty, and is left out."
        for name, column in others
        if not any(column)
    ]
    if header and len(header) > 1 and all(map(is_number, header[:-1])):
        notes.append(f"The row that begins {_quoted(header[0])} is read as the column names.")
    columns = [*((name, column) for name, column in others if any(column)), last]
    if header and len(columns) > 2 and _is_identifier(*columns[0]):
        del columns[0]
        notes.append("The first column only names the rows, and is left out.")
    if len(columns) < 2:
        raise TableError(TOO_NARROW)
    *feature_columns, (target, labels) = columns
    if regression:
        feature_columns.append((target or "Y", labels))
    features = tuple(name or f"X{place}" for place, (name, _) in enumerate(feature_columns, 1))
    lines = [row.line for row in body]
    numeric = [column for _, column in feature_columns]
    values = _numbers(features, numeric, lines, delimiter, regression)
    return Table(features, values, labels, header is not None, tuple(notes))


def _is_identifier(name: str, cells: tuple[str, ...]) -> bool:
    if len(set(cells)) < len(cells):
        return False
    whole = all(cell.isdecimal() for cell in cells)
    if name.casefold() in _IDENTIFIER_NAMES:
        return whole or not any(map(is_number, cells))
    # These could also name a measurement, so they have to count the rows.
    counting = cells in {tuple(map(str, range(first, first + len(cells)))) for first in (0, 1)}
    return name.casefold() in {"index", "row"} and counting


def _numbers(
    names: tuple[str, ...],
    columns: list[tuple[str, ...]],
    lines: list[int],
    delimiter: str,
    regression: bool,
) -> Floats:
    mark = _decimal_mark(columns, lines, delimiter)
    values = np.full((len(lines), len(columns)), np.nan)
    for place, (name, column) in enumerate(zip(names, columns, strict=True)):
        for row, cell in enumerate(column):
            number = parse_number(cell, mark)
            if number is not None and abs(number) <= MAX_MAGNITUDE:
                values[row, place] = number
            elif cell.casefold() not in MISSING:
                fault = "is not a number" if number is None else f"is beyond ±{MAX_MAGNITUDE:g}"
                if number is None and not any(map(is_number, column)):
                    fault += (
                        ", and regression needs numbers"
                        if regression
                        else ", and only the last column may hold labels"
                    )
                raise TableError(
                    f"on line {lines[row]}, {_quoted(cell)} in column {_quoted(name)} {fault}"
                )
    return values


def _decimal_mark(columns: list[tuple[str, ...]], lines: list[int], delimiter: str) -> str:
    """Whichever mark some cell can only be read with. 1,234 alone could be either."""
    undecided = None
    for column in columns:
        for line, cell in zip(lines, column, strict=True):
            if "," in cell or "." in cell:
                with_point, with_comma = parse_number(cell, "."), parse_number(cell, ",")
                if (with_point is None) != (with_comma is None):
                    return "," if with_point is None else "."
                if with_point != with_comma and "," in cell:
                    undecided = undecided or (line, cell)
    if undecided is None:
        return "."
    if delimiter == ";":  # spreadsheets use semicolons because the comma is their decimal mark
        return ","
    raise TableError(
        f"on line {undecided[0]}, the comma in {_quoted(undecided[1])} could mark decimals or "
        "thousands; write decimals with a point, and no thousands separators"
    )


def _quoted(text: str) -> str:
    short = " ".join(text.split())
    return f"“{short[:40]}…”" if len(short) > 40 else f"“{short}”"
