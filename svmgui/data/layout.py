"""Tell a table's header and data from the titles, comments and notes around them."""

from collections import Counter
from itertools import pairwise

import numpy as np

from svmgui.data.cells import Row, TableError
from svmgui.data.numbers import MISSING, is_number, parse_number

_LABEL_NAMES = frozenset({"class", "label", "target"})
TOO_NARROW = "it needs at least one feature column, and a label in the last column"


def split_header(rows: list[Row], *, regression: bool) -> tuple[list[str] | None, list[Row]]:
    """The column names if there are any, and the data rows, all of one width."""
    plain = [row for row in rows if not _is_comment(row)]
    width = _usual_width(plain)
    if width < 2:
        raise TableError(TOO_NARROW)
    label_counts = Counter(_filled(cells)[-1] for cells in {tuple(row.cells) for row in plain})
    start = _first_data_row([row.cells for row in plain], width, label_counts)
    first, body = plain[start], plain[start:]
    header = _header([row.cells for row in rows if row.line < first.line], width)
    if (
        regression
        and header
        and len(body) > 1
        and not any(map(is_number, first.cells))
        and any(cell.casefold() not in MISSING for cell in first.cells)
    ):
        body = body[1:]  # a row of units, in which only the target has one
    if (
        header is None
        and len(body) > 1
        and _is_numeric_header(first.cells, label_counts, regression)
    ):
        header = first.cells
    body = [row for row in body if row.cells != header]  # joined files repeat their header
    while len(_filled(body[-1].cells)) == 1 and not _holds_no_words([*body[-1].cells, ""]):
        body.pop()  # a note under the table
    for row in body:
        if any(row.cells[width:]) or len(row.cells) < width - 1:
            raise TableError(f"line {row.line} has {len(row.cells)} cells, and most have {width}")
    if header and len(header) == width - 1:
        # Either the rows end in a spare delimiter, or R has left its row names without a heading.
        spare = not any(cell for row in body for cell in row.cells[width - 1 :])
        header = [*header, ""] if spare else ["", *header]
    return header and header[:width], [Row(row.line, [*row.cells, ""][:width]) for row in body]


def _usual_width(rows: list[Row]) -> int:
    """The number of cells in a row of the table proper, which has more of them than any notes."""
    weight: Counter[int] = Counter()
    for row in rows:
        weight[len(row.cells)] += len(row.cells) - 1
    return weight.most_common(1)[0][0] if rows else 0


def _filled(cells: list[str] | tuple[str, ...]) -> list[str]:
    return [cell for cell in cells if cell]


def _is_comment(row: Row) -> bool:
    """Spreadsheet errors such as #DIV/0! also start with a hash, and are data."""
    first = row.cells[0]
    return first.startswith("#") and first.casefold() not in MISSING


def _first_data_row(rows: list[list[str]], width: int, label_counts: Counter[str]) -> int:
    """The first row of mostly numbers, or above it any rows that gaps or typing slips spoil."""
    start = next((index for index, cells in enumerate(rows) if _is_solid(cells, width)), None)
    if start is None:
        if any(len(cells) == width and _holds_no_words(cells) for cells in rows):
            raise TableError("every row has a missing value")
        raise TableError("it has no row of numbers with a label last")
    while start > 0 and len(cells := rows[start - 1]) == width:
        labelled = label_counts[_filled(cells)[-1]] > 1
        under_a_header = start > 1 and len(_filled(rows[start - 2])) >= max(2, width - 1)
        if not (
            _holds_no_words(cells) or (labelled and (under_a_header or any(map(is_number, cells))))
        ):
            break
        start -= 1
    return start


def _is_solid(cells: list[str], width: int) -> bool:
    features = cells[:1] if len(cells) == width == 2 else _filled(cells)[:-1]
    return len(cells) >= width - 1 and 2 * sum(map(is_number, features)) > len(features)


def _holds_no_words(cells: list[str]) -> bool:
    return all(is_number(cell) or cell.casefold() in MISSING for cell in cells[:-1])


def _header(above: list[list[str]], width: int) -> list[str] | None:
    """The fullest line, and of two such the upper, since the lower is likely to hold units."""
    if above and above[-1][0].startswith("#"):  # numpy writes its header as a comment
        first, *rest = above[-1]
        bare = first == "#" and len(rest) == width
        above = [*above[:-1], rest if bare else [first.lstrip("# "), *rest]]
    fitting = [
        cells
        for cells in above[-2:]
        if width - 1 <= len(cells) and 2 <= len(_filled(cells)) <= width
    ]
    return max(fitting, key=lambda cells: len(_filled(cells)), default=None)


def _is_numeric_header(cells: list[str], label_counts: Counter[str], regression: bool) -> bool:
    """Such as "2019,2020,class" or "0,1,2": as data, it would be the only class of one row."""
    *names, last = _filled(cells)
    if label_counts[last] > 1:
        return False
    others = Counter[str]()
    for label, count in label_counts.items():
        if label != last and label.casefold() not in MISSING:
            others[label.casefold()] += count
    alone = len(others) > 1 and min(others.values()) > 1
    if is_number(last):
        counting = [*names, last] == [str(place) for place in range(len(names) + 1)]
        return counting and (len(names) > 1 if regression else alone)
    values = [parse_number(name, ".") or 0 for name in names]
    # Column numbers, years or wavelengths.
    in_series = all(a < b for a, b in pairwise(values)) and (
        min(values, default=0) >= 100 or set(np.diff(values)) == {1}
    )
    among_numbers = len(others) > 1 and all(map(is_number, others))
    return last.casefold() in _LABEL_NAMES or among_numbers or (alone and in_series)
