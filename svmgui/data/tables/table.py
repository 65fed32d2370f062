"""A file of any kind, as typed columns."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from svmgui.data.files import read_at_most, why_unreadable
from svmgui.data.numbers import is_number
from svmgui.data.tables import arff, libsvm
from svmgui.data.tables.columns import Column, ColumnKind, Heading, read_column
from svmgui.data.tables.decimals import decimal_marks
from svmgui.data.tables.delimited import read_delimited
from svmgui.data.tables.layout import TOO_NARROW
from svmgui.data.tables.levels import name_key
from svmgui.data.tables.options import ReadOptions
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
from svmgui.data.tables.text import encoding_title, guess_encoding, read_lines
from svmgui.data.tables.workbooks import open_workbook
from svmgui.language import listed, tr

_OPENING_LINES = 80
_OPENING_CHARACTERS = 2_000_000
# pandas writes this for a column that had no name.
_UNNAMED = re.compile(r"(?:Unnamed: \d+)?")


class Source(NamedTuple):
    """A file's content, or pasted text."""

    name: str
    content: bytes

    @classmethod
    def read(cls, path: Path) -> Source:
        """Read a file, stopping just past the size limit so that a huge one is refused quickly."""
        name = path.name or str(path)
        with naming(name):
            try:
                with path.open("rb") as file:
                    return cls(name, read_at_most(file, MAX_BYTES + 1))
            except OSError as error:
                raise TableError(why_unreadable(error)) from None


@dataclass(frozen=True, eq=False)
class Table:
    """The typed columns of a file, and what was guessed in reading it.

    Each column has an entry for each data row of the file, including those with gaps.
    """

    name: str
    columns: tuple[Column, ...]
    has_header: bool
    guessed_header: bool  # the format itself does not say whether there is one
    sparse: bool
    target: int | None  # the column that the file declares to be it
    decimal: str | None  # the usual decimal mark, or None if a column could have either
    options: ReadOptions  # as they were given
    notes: tuple[str, ...]
    encoding: str = ""  # of a text file
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.columns[0].cells)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def find(self, name: str) -> int:
        """Return the place of the column with that name, in any case, or that number from 1."""
        if name in (names := self.names):
            return names.index(name)
        loose = [name_key(each) for each in names]
        if loose.count(name_key(name)) == 1:
            return loose.index(name_key(name))
        if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= len(names):
            return int(name) - 1
        known = listed([*map(quoted, names[:12]), "…" if len(names) > 12 else ""])
        raise TableError(
            tr("it has no column {name}; its columns are {known}", name=quoted(name), known=known)
        )


def read_table(
    source: Source, options: ReadOptions | None = None, progress: Progress = lambda share: None
) -> Table:
    """Read a file of any kind. Of a workbook, read the first sheet that holds a table."""
    options = options or ReadOptions()
    with naming(source.name):
        if len(source.content) > MAX_BYTES:
            raise over_the_limit(f"{MAX_BYTES // 10**6} MB")
        _refuse_r_data(source.name)
        book = open_workbook(source.content, lambda share: progress(0))
        if book is None:
            return _text_table(source, options, progress)
        sheets, sheet = book.sheets, options.sheet
        wanted = [name for name in sheets if sheet is None or name_key(name) == name_key(sheet)]
        failures = []
        for name in wanted:
            try:
                rows = book.read(name, options.header, lambda share: progress(share / 2))
                table = _typed(source.name, rows, options, progress)
            except NoTable as failure:
                failures.append(failure)
                continue
            except TableError as cause:
                raise TableError(
                    tr("in sheet {sheet}, {cause}", sheet=quoted(name), cause=cause)
                ) from None
            note = tr("Of {count} sheets, {sheet} is read.", count=len(sheets), sheet=quoted(name))
            notes = (note, *table.notes) if len(sheets) > 1 else table.notes
            return replace(table, sheet=name, sheets=sheets, notes=notes)
        if failures:
            raise failures[0]
        raise TableError(
            tr("it has no such sheet, only {names}", names=listed(map(quoted, sheets[:12])))
        )


def _refuse_r_data(name: str) -> None:
    """R compresses these files, so only the name tells."""
    suffix, literal = Path(name).suffix.lower(), json.dumps(name, ensure_ascii=False)
    if suffix in (".rda", ".rdata", ".rds"):
        data = f"readRDS({literal})" if suffix == ".rds" else f"get(load({literal})[1])"
        line = f'write.csv({data}, "table.csv", row.names = FALSE)'
        raise TableError(tr("it is R data; in R, run {line} and open table.csv", line=line))


def _text_table(source: Source, options: ReadOptions, progress: Progress) -> Table:
    if options.sheet is not None:
        raise TableError(tr("it is not a workbook, and so has no sheets"))
    encoding = options.encoding or guess_encoding(source.content)
    rows = _read_text(source.content, encoding, options.header, lambda share: progress(share / 2))
    table = _typed(source.name, rows, options, progress)
    if options.encoding or encoding.startswith("utf"):  # which leaves no doubt
        return replace(table, encoding=encoding)
    note = tr("The text is read as {encoding}.", encoding=encoding_title(encoding))
    return replace(table, encoding=encoding, notes=(note, *table.notes))


def _read_text(content: bytes, encoding: str, header: bool | None, progress: Progress) -> Sheet:
    lines = read_lines(content, encoding, lambda share: progress(0.7 * share))
    opening, size = list[str](), 0
    filled = 0
    while filled < _OPENING_LINES and size < _OPENING_CHARACTERS and (line := next(lines, "")):
        opening.append(line)
        size, filled = size + len(line), filled + (line.strip()[:1] not in "%")
    if not any(map(str.strip, opening)):
        raise TableError(tr("it is empty"))
    shortened, everything = [line[:20_000] for line in opening], chain(opening, lines)
    if arff.is_arff(shortened):
        return arff.read_arff(everything)
    if libsvm.is_libsvm(shortened):
        return libsvm.read_libsvm(everything, lambda share: progress(0.7 + 0.3 * share))
    return read_delimited(everything, shortened, header)


def _typed(name: str, rows: Sheet, options: ReadOptions, progress: Progress) -> Table:
    count, width = len(rows.body), rows.width
    check_size(count, width, count * width)
    grid = np.empty((count, width), dtype=np.dtypes.StringDType())
    for place, row in enumerate(rows.body):
        progress(0.5 + place / count / 8)
        grid[place, : row.width] = row.cells[:width]
    has_commas = any("," in row.packed for row in rows.body)
    has_points = any("." in row.packed for row in rows.body)
    lines = [row.line for row in rows.body]
    rows.body.clear()

    written = rows.header or [""] * width
    used = [place for place in range(width) if written[place] or grid[:, place].any()]
    if len(used) < 2:
        raise NoTable(TOO_NARROW())
    cells = [grid[:, place] for place in used]
    marks: list[str | None] = [options.decimal or "."] * len(used)
    if has_commas or has_points:
        marks = decimal_marks(cells, rows.delimiter, options.decimal, has_commas=has_commas)
    missing = rows.missing if options.missing is None else options.missing
    columns = []
    for place, title, mark in zip(used, _names([written[i] for i in used]), marks, strict=True):
        progress(0.625 + 0.375 * place / width)
        as_written = written[place] if rows.header else None
        heading = Heading(
            title, as_written, place == used[0], place in rows.categories, place in rows.ignored
        )
        own_options = options._replace(decimal=mark, missing=missing)
        columns.append(read_column(heading, grid[:, place], lines, own_options))
    target = used.index(rows.target) if rows.target is not None and rows.target in used else None
    while (
        len(columns) > 2
        and target is None
        and columns[-1].kind is ColumnKind.EMPTY
        and _UNNAMED.fullmatch(written[used.pop()])
    ):
        columns.pop()
    notes = [*_header_notes(rows), *_number_notes(columns, marks, has_commas)]
    return Table(
        name,
        tuple(columns),
        has_header=bool(rows.header),
        guessed_header=rows.guessed_header,
        sparse=rows.sparse,
        target=target,
        decimal=next(mark for mark in (None, ",", ".") if mark in marks),
        options=options,
        notes=tuple(notes),
    )


def _header_notes(rows: Sheet) -> Iterator[str]:
    if not rows.guessed_header:
        return
    if not rows.header:
        yield tr("There is no header, so the first row is data.")
    elif all(map(is_number, rows.header[:-1])):
        cell = quoted(rows.header[0])
        yield tr("The row that begins {cell} is read as the column names.", cell=cell)


def _number_notes(
    columns: list[Column], marks: list[str | None], has_commas: bool
) -> Iterator[str]:
    """Give one example of each way of writing numbers, other than the plain one."""
    examples: dict[str | None, str] = {}
    for column, mark in zip(columns, marks, strict=False):
        if mark in examples or column.fault or not (has_commas or mark == ","):
            continue
        for cell, value in zip(column.cells.tolist(), column.values.tolist(), strict=True):
            if ("," in cell or (mark == "," and "." in cell)) and not np.isnan(value):
                examples[mark] = tr(
                    "A number such as {cell} is read as {value:.12g}.",
                    cell=quoted(cell),
                    value=value,
                )
                break
    yield from examples.values()


def _names(written: list[str]) -> list[str]:
    """Distinct, and none empty. Never translated, as scenes save them and test files match them."""
    names: dict[str, None] = {}
    for place, name in enumerate(written, 1):
        plain = "Y" if place == len(written) else f"X{place}"
        name = name or (f"column {place}" if any(written) else plain)
        while name in names:
            name += f" ({place})"
        names[name] = None
    return list(names)
