"""Excel's .xlsx workbooks."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from svmgui.data.tables.layout import find_table
from svmgui.data.tables.rows import (
    SPARE_ROWS,
    NoTable,
    Progress,
    Sheet,
    TableError,
    check_size,
    gather,
    over_the_limit,
)
from svmgui.language import tr

_MAX_UNPACKED = 700_000_000
_MAX_SHARED = 200_000_000  # of that, outside the sheets
_CHUNK = 1 << 18
_FILLED = re.compile(rb"""r=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*+(?<!/)>\s*+<(?!/)""")
# Cells need not say where they are, and then only their row does.
_UNPLACED = re.compile(rb"""row r=["']()(\d{1,12})[^<>]*+>\s*+<(?:\w+:)?c(?![^<>]* r=)""")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
# zipfile and the XML parser have no one kind of error for what they cannot read.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ElementTree.ParseError),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def is_workbook(content: bytes) -> bool:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise TableError(tr("it is an old or password-protected workbook; save it as .xlsx or CSV"))
    return content.startswith(b"PK\x03\x04")


def sheet_parts(content: bytes) -> dict[str, str]:
    """For each visible sheet's name, where its cells are in the archive."""
    with _archive(content) as archive:
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        places = {link.get("Id"): link.get("Target", "") for link in links}  # not translated
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        return {
            sheet.get("name", ""): "xl/" + places[link].lstrip("/").removeprefix("xl/")
            for sheet in sheets
            for key, link in sheet.items()
            if key.endswith("}id") and sheet.get("state", "visible") == "visible"
        }


def read_sheet(content: bytes, name: str, progress: Progress) -> Sheet:
    from python_calamine import CalamineWorkbook

    _check_extent(content, sheet_parts(content)[name], progress)
    with _calamine():
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    if sheet.end is None:
        raise NoTable(tr("the sheet is empty"))
    height = sheet.end[0] + 1

    def lines() -> Iterator[tuple[int, list[str]]]:
        for line, values in enumerate(sheet.iter_rows(), 1):
            progress(0.5 + line / height / 2)
            yield line, list(map(_spelled, values))

    with _calamine():
        rows = gather(lines())
    return find_table(rows)


@contextmanager
def _calamine() -> Iterator[None]:
    """It also overflows or panics, as on a huge duration. A panic's class cannot be imported."""
    from python_calamine import CalamineError

    try:
        yield
    except BaseException as error:
        panic = type(error).__name__ == "PanicException"  # not translated
        if not (panic or isinstance(error, CalamineError | OverflowError)):
            raise
        raise TableError(tr("the workbook is damaged ({error})", error=str(error)[:100])) from None


def _spelled(value: object) -> str:
    return str(value).removesuffix(".0") if type(value) is float else str(value).replace("\0", "")


def _check_extent(content: bytes, part: str, progress: Progress) -> None:
    """calamine fills the whole rectangle around the cells, so one far cell could exhaust memory."""
    height = width = row_count = done = 0
    with _archive(content) as archive, archive.open(part) as file:
        size, unfinished = archive.getinfo(part).file_size, b""
        while chunk := file.read(_CHUNK):
            *rows, unfinished = _ROW_END.split(unfinished + chunk)
            finished = b"".join(rows)
            # Every cell counts, since in a damaged row the last need not be the furthest.
            if cells := _FILLED.findall(finished) + _UNPLACED.findall(finished):
                columns, lines = map(set, zip(*cells, strict=True))
                width = max(width, *map(_column_number, columns))
                height, row_count = max(height, *map(int, lines)), row_count + len(lines)
            counted = max(row_count, height // 3) - SPARE_ROWS  # empty rows may set others apart
            check_size(counted, max(width, len(unfinished) // 2000), (height - SPARE_ROWS) * width)
            done += len(chunk)
            progress(done / size / 4)


def _column_number(letters: bytes) -> int:
    return sum(26**place * (letter - 64) for place, letter in enumerate(letters.upper()[::-1]))


@contextmanager
def _archive(content: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for part in archive.infolist():
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile  # no workbook is packed in any other way
                limit = _MAX_UNPACKED if "worksheets/" in part.filename else _MAX_SHARED
                if part.file_size > limit:
                    raise over_the_limit(
                        tr("{limit} MB in one part when unpacked", limit=limit // 10**6)
                    )
            yield archive
    except TableError:
        raise
    except KeyError:
        raise TableError(tr("it is not an Excel workbook; save it as .xlsx or CSV")) from None
    except _DAMAGE:
        raise TableError(tr("the workbook is damaged")) from None
