"""A file of any kind, as typed columns."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from svmgui.data.files import why_unreadable
from svmgui.data.numbers import is_number
from svmgui.data.tables import arff, libsvm, workbook
from svmgui.data.tables.columns import Column, Heading, Kind, decimal_mark, read_column
from svmgui.data.tables.delimited import read_delimited
from svmgui.data.tables.layout import TOO_NARROW
from svmgui.data.tables.levels import name_key
from svmgui.data.tables.rows import (
    MAX_BYTES,
    NoTable,
    Progress,
    Sheet,
    TableError,
    check_size,
    naming,
    over_the_limit,
    quoted,
)
from svmgui.language import listed, tr

_OPENING_LINES = 80
_OPENING_CHARACTERS = 2_000_000
_MAX_LINES = 2_000_000  # even empty ones take time


class Source(NamedTuple):
    """A file's content, or pasted text."""

    name: str
    content: bytes

    @classmethod
    def read(cls, path: Path) -> "Source":
        name = path.name or str(path)
        with naming(name):
            try:
                with path.open("rb") as file:
                    return cls(name, file.read(MAX_BYTES + 1))
            except OSError as error:
                raise TableError(why_unreadable(error)) from None


@dataclass(frozen=True, eq=False)
class Table:
    """Each column has an entry for each data row of the file, including those with gaps."""

    name: str
    columns: tuple[Column, ...]
    has_header: bool
    sparse: bool
    notes: tuple[str, ...]
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.columns[0].cells)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def find(self, name: str) -> int:
        """The column with that name, in any letter case, or with that number from 1."""
        if name in (names := self.names):
            return names.index(name)
        loose = [name_key(each) for each in names]
        if loose.count(name_key(name)) == 1:
            return loose.index(name_key(name))
        if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= len(names):
            return int(name) - 1
        known = listed([*map(quoted, names[:12]), "…" * (len(names) > 12)])
        raise TableError(
            tr("it has no column {name}; its columns are {known}", name=quoted(name), known=known)
        )


def read_table(
    source: Source, sheet: str | None = None, progress: Progress = lambda share: None
) -> Table:
    """Of a workbook, `sheet` or else the first sheet that holds a table."""
    with naming(source.name):
        if len(source.content) > MAX_BYTES:
            raise over_the_limit(f"{MAX_BYTES // 10**6} MB")
        if not workbook.is_workbook(source.content):
            if sheet is not None:
                raise TableError(tr("it is not a workbook, and so has no sheets"))
            rows = _read_text(source.content, lambda share: progress(share / 2))
            return _typed(source.name, rows, progress)
        sheets = tuple(workbook.sheet_parts(source.content))
        wanted = [name for name in sheets if sheet is None or name_key(name) == name_key(sheet)]
        failures = []
        for name in wanted:
            try:
                rows = workbook.read_sheet(source.content, name, lambda share: progress(share / 2))
                return _typed(source.name, rows, progress, name, sheets)
            except NoTable as failure:
                failures.append(failure)
            except TableError as cause:
                raise TableError(
                    tr("in sheet {sheet}, {cause}", sheet=quoted(name), cause=cause)
                ) from None
        if failures:
            raise failures[0]
        raise TableError(
            tr("it has no such sheet, only {names}", names=listed(map(quoted, sheets)))
        )


def _read_text(content: bytes, progress: Progress) -> Sheet:
    lines, opening, size = _lines(content, lambda share: progress(0.7 * share)), list[str](), 0
    filled = 0
    while filled < _OPENING_LINES and size < _OPENING_CHARACTERS and (line := next(lines, "")):
        opening.append(line)
        size, filled = size + len(line), filled + (line.strip()[:1] not in "%")
    if not any(map(str.strip, opening)):
        raise TableError(tr("it is empty"))
    glimpse, everything = [line[:20_000] for line in opening], chain(opening, lines)
    if arff.is_arff(glimpse):
        return arff.read_arff(everything)
    if libsvm.is_libsvm(glimpse):
        return libsvm.read_libsvm(everything, lambda share: progress(0.7 + 0.3 * share))
    return read_delimited(everything, glimpse)


def _lines(content: bytes, progress: Progress) -> Iterator[str]:
    import chardet  # slow to load, and not needed until a file is opened

    encoding = chardet.detect(content, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise TableError(tr("it is not a text file; save it as CSV"))
    raw = io.BytesIO(content)
    try:
        for number, line in enumerate(io.TextIOWrapper(raw, encoding), 1):
            if "\0" in line:
                raise TableError(
                    tr(
                        "line {line} holds a NUL character, so it is damaged or not text",
                        line=number,
                    )
                )
            if number > _MAX_LINES:
                check_size(number, 0, 0)
            progress(raw.tell() / len(content))
            yield line
    except UnicodeError:
        raise TableError(
            tr("it is not valid {encoding} text; save it as UTF-8", encoding=encoding)
        ) from None


def _typed(
    name: str, rows: Sheet, progress: Progress, sheet: str = "", sheets: tuple[str, ...] = ()
) -> Table:
    count, width = len(rows.body), rows.width
    check_size(count, width, count * width)
    grid = np.empty((count, width), dtype=np.dtypes.StringDType())
    for place, row in enumerate(rows.body):
        progress(0.5 + place / count / 8)
        grid[place, : row.width] = row.cells[:width]
    has_commas = any("," in row.packed for row in rows.body)
    lines = [row.line for row in rows.body]
    rows.body.clear()

    written = rows.header or [""] * width
    used = [place for place in range(width) if written[place] or grid[:, place].any()]
    if len(used) < 2:
        raise NoTable(TOO_NARROW())
    marks = [decimal_mark(grid[:, place].tolist()) if has_commas else "." for place in used]
    # A column of values like 1,234 follows the others.
    usual = max(".,", key=marks.count) if any(marks) else "," if rows.decimal_comma else None
    columns = []
    for place, title, mark in zip(used, _names([written[i] for i in used]), marks, strict=True):
        progress(0.625 + 0.375 * place / width)
        as_written = written[place] if rows.header else None
        heading = Heading(title, as_written, place == used[0], place in rows.categories)
        columns.append(read_column(heading, grid[:, place], lines, mark or usual))
    while len(columns) > 2 and columns[-1].kind is Kind.EMPTY and not written[used.pop()]:
        columns.pop()
    notes = []
    if rows.header and all(map(is_number, rows.header[:-1])):
        notes.append(
            tr(
                "The row that begins {cell} is read as the column names.",
                cell=quoted(rows.header[0]),
            )
        )
    return Table(name, tuple(columns), bool(rows.header), rows.sparse, tuple(notes), sheet, sheets)


def _names(written: list[str]) -> list[str]:
    """Distinct, and none empty. Never translated, as scenes save them and test files match them."""
    names: dict[str, None] = {}
    for place, name in enumerate(written, 1):
        plain = "Y" if place == len(written) else f"X{place}"
        name = name or (f"column {place}" if any(written) else plain)  # not translated
        while name in names:
            name += f" ({place})"
        names[name] = None
    return list(names)
