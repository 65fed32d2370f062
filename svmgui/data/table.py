"""From rows of cells to features and labels: numeric columns, and the label last."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from svmgui.arrays import Floats, Mask
from svmgui.data.cells import Row, TableError, read_rows, too_many_rows, usual_width
from svmgui.data.dataset import MAX_MAGNITUDE, MAX_POINTS
from svmgui.data.numbers import MISSING, is_number, parse_number

_IDENTIFIER_NAMES = frozenset({"", "id", "index", "row", "rownames", "unnamed: 0"})


@dataclass(frozen=True, eq=False)
class Table:
    """One entry for each data row of the file, including those with gaps."""

    features: tuple[str, ...]
    values: Floats  # NaN where a cell is missing
    labels: tuple[str, ...]  # "" where a cell is missing
    has_header: bool
    skipped_columns: tuple[str, ...]

    @property
    def measured(self) -> Mask:
        """The rows that have every feature."""
        return np.asarray(~np.isnan(self.values).any(axis=1))


def read_table(path: Path) -> Table:
    rows, delimiter = read_rows(path)
    header, body = _split_header(rows)
    if len(body) > MAX_POINTS:
        raise too_many_rows()
    cells = list(zip(*(row.cells for row in body), strict=True))
    names = header or [""] * len(cells)
    columns = [
        (name, column) for name, column in zip(names, cells, strict=True) if name or any(column)
    ]
    skipped: tuple[str, ...] = ()
    if header and len(columns) > 2 and _is_identifier(*columns[0]):
        skipped = (columns.pop(0)[0] or "row names",)
    if len(columns) < 2:
        raise TableError("it needs at least one feature column, and a label in the last column")
    *feature_columns, (_, labels) = columns
    features = tuple(name or f"X{place}" for place, (name, _) in enumerate(feature_columns, 1))
    lines = [row.line for row in body]
    values = _numbers(features, [column for _, column in feature_columns], lines, delimiter)
    return Table(features, values, _labels(labels), header is not None, skipped)


def _split_header(rows: list[Row]) -> tuple[list[str] | None, list[Row]]:
    """Find where the numbers start. The line before is the header, and any above it are titles."""
    rows = [row for row in rows if not _is_comment(row)]
    width = usual_width(rows) if rows else 0
    if width < 2:
        raise TableError("it needs at least one feature column, and a label in the last column")
    first = next((index for index, row in enumerate(rows) if _is_data(row, width)), None)
    if first is None:
        raise TableError("it has no rows of numbers")
    # Of the full lines above, the first is the header. Later ones are data that will be refused.
    full = [index for index in range(first) if _could_be_header(rows[index], width)]
    top = full[0] if full else 0 if _is_column_count(rows[0], width) else None
    header = None if top is None else rows[top].cells
    body = rows[first if top is None else top + 1 :]
    while body and sum(map(bool, body[-1].cells)) == 1 and not is_number(body[-1].cells[0]):
        body.pop()  # a note under the table
    if header and len(header) == width - 1:
        header = ["", *header]  # R leaves out the heading of its row names
    for row in body:
        if any(row.cells[width:]) or len(row.cells) < width - 1:
            raise TableError(f"line {row.line} has {len(row.cells)} cells, and most have {width}")
    if not body:
        raise TableError("it has no rows of numbers")
    padded = [Row(row.line, [*row.cells, ""][:width]) for row in body if row.cells != header]
    return header and header[:width], padded


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith("#") and row.cells[0].casefold() not in {*MISSING, "#"}


def _is_data(row: Row, width: int) -> bool:
    filled = [cell for cell in row.cells if cell]
    return len(row.cells) >= width - 1 and len(filled) > 1 and any(map(is_number, filled[:-1]))


def _could_be_header(row: Row, width: int) -> bool:
    named = sum(cell.casefold() not in MISSING for cell in row.cells)
    return len(row.cells) >= width - 1 and named >= max(2, (width + 1) // 2)


def _is_column_count(row: Row, width: int) -> bool:
    """pandas heads unnamed columns 0, 1, 2, …, which is no row of data if a name follows."""
    cells = row.cells[1:] if not row.cells[0] else row.cells
    counted = cells[:-1] == [str(number) for number in range(len(cells) - 1)]
    return counted and len(cells) > 2 and cells[-1].casefold() in {"y", "label", "class", "target"}


def _is_identifier(name: str, cells: tuple[str, ...]) -> bool:
    countable = all(cell.isdigit() for cell in cells) or not any(map(is_number, cells))
    return name.casefold() in _IDENTIFIER_NAMES and countable and len(set(cells)) == len(cells)


def _numbers(
    names: tuple[str, ...], columns: list[tuple[str, ...]], lines: list[int], delimiter: str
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


def _labels(cells: tuple[str, ...]) -> tuple[str, ...]:
    """Blank the missing ones. "-" or "NA" is a label where it is one of only two."""
    spellings = set(cells) - {""}
    if len({cell.casefold() for cell in spellings}) <= 2 and spellings & {"-", "NA"}:
        return cells
    return tuple("" if cell.casefold() in MISSING else cell for cell in cells)


def _quoted(text: str) -> str:
    short = " ".join(text.split())
    return f"“{short[:40]}…”" if len(short) > 40 else f"“{short}”"
