"""From a delimited text file to rows of cells."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from svmgui.data.dataset import MAX_POINTS

MAX_BYTES = 100_000_000
MAX_FEATURES = 5_000
MAX_CELLS = 10_000_000
_SPARE_ROWS = 100  # for titles and the header
_SAMPLE_LINES = 40
_SAMPLE_CHARACTERS = 200_000


class TableError(ValueError):
    """A file that cannot be read as a table. The message names the cause."""


class Row(NamedTuple):
    line: int
    cells: list[str]


def too_many_rows() -> TableError:
    return TableError(f"it has more than {MAX_POINTS:,} rows, which is the limit")


def read_rows(path: Path) -> tuple[list[Row], str]:
    """The rows that hold anything, with their cells stripped, and the delimiter."""
    text = _read_text(path)
    delimiter = _delimiter(text)
    lines = (line.strip(" ") for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    cell_count = 0
    try:
        for cells in reader:
            stripped = [cell.strip() for cell in cells]
            if any(stripped):
                rows.append(Row(reader.line_num, stripped))
                cell_count += len(cells)
            if len(rows) > MAX_POINTS + _SPARE_ROWS:
                raise too_many_rows()
            if len(cells) > MAX_FEATURES + 2:
                raise TableError(f"it has more than {MAX_FEATURES:,} features, which is the limit")
            if cell_count - len(cells) > MAX_CELLS:
                raise TableError(f"it has more than {MAX_CELLS:,} cells, which is the limit")
    except csv.Error as error:
        raise TableError(f"line {reader.line_num} is not valid CSV ({error})") from None
    return rows, delimiter


def _read_text(path: Path) -> str:
    import chardet  # slow to load, and not needed until a file is opened

    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TableError((error.strerror or "it cannot be read").lower()) from None
    if len(content) > MAX_BYTES:
        raise TableError(f"it is larger than {MAX_BYTES // 10**6} MB, which is the limit")
    if not content.strip():
        raise TableError("it is empty")
    encoding = chardet.detect(content)["encoding"]
    if encoding is None:
        raise TableError("it is not a text file; save it as CSV")
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read()
    except UnicodeError:
        raise TableError(f"it is not valid {encoding} text; save it as UTF-8") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise TableError(f"line {line} holds a NUL character, so it is damaged or not text")
    return text


def _delimiter(text: str) -> str:
    import clevercsv

    # The last lines of the opening stretch are clear of any title.
    lines = [line.strip(" ") for line in text[:_SAMPLE_CHARACTERS].split("\n") if line.strip()]
    sample = "\n".join(line[:2000] for line in lines[: 2 * _SAMPLE_LINES][-_SAMPLE_LINES:])
    for candidates in (",;\t|", " "):
        dialect = clevercsv.Detector().detect(sample, delimiters=list(candidates))
        if dialect and dialect.delimiter:
            return str(dialect.delimiter)
    return ","
