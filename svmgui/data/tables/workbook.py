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
_LAST_FILLED = re.compile(rb'.* r="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)><(?!/)', re.DOTALL)
_ROW_END = re.compile(rb"</(?:\w+:)?row>")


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
    from python_calamine import CalamineError, CalamineWorkbook

    _check_extent(content, sheet_parts(content)[name], progress)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    except CalamineError as error:
        raise TableError(tr("the workbook is damaged ({error})", error=error)) from None
    if sheet.end is None:
        raise NoTable(tr("the sheet is empty"))
    height = sheet.end[0] + 1

    def lines() -> Iterator[tuple[int, list[str]]]:
        for line, values in enumerate(sheet.iter_rows(), 1):
            progress(0.5 + line / height / 2)
            yield line, list(map(_spelled, values))

    return find_table(gather(lines()))


def _spelled(value: object) -> str:
    return str(value).removesuffix(".0") if type(value) is float else str(value).replace("\0", "")


def _check_extent(content: bytes, part: str, progress: Progress) -> None:
    """calamine fills the whole rectangle around the cells, so one far cell could exhaust memory."""
    height = width = row_count = done = 0
    with _archive(content) as archive, archive.open(part) as file:
        size, unfinished = archive.getinfo(part).file_size, b""
        while chunk := file.read(_CHUNK):
            *rows, unfinished = _ROW_END.split(unfinished + chunk)
            for cell in filter(None, map(_LAST_FILLED.match, rows)):
                column = sum(
                    26**place * (letter - 64) for place, letter in enumerate(cell[1][::-1])
                )
                height, width, row_count = (
                    max(height, int(cell[2])),
                    max(width, column),
                    row_count + 1,
                )
            counted = (
                max(row_count, height // 3) - SPARE_ROWS
            )  # rows may be set apart by empty ones
            check_size(counted, max(width, len(unfinished) // 2000), (height - SPARE_ROWS) * width)
            done += len(chunk)
            progress(done / size / 4)


@contextmanager
def _archive(content: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for part in archive.infolist():
                limit = _MAX_UNPACKED if "worksheets/" in part.filename else _MAX_SHARED
                if part.file_size > limit:
                    raise over_the_limit(
                        tr("{limit} MB in one part when unpacked", limit=limit // 10**6)
                    )
            yield archive
    except KeyError:
        raise TableError(tr("it is not an Excel workbook; save it as .xlsx or CSV")) from None
    except (zipfile.BadZipFile, ElementTree.ParseError, zlib.error, EOFError, RuntimeError):
        raise TableError(tr("the workbook is damaged")) from None
