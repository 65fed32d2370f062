"""What a column holds: numbers, a category, free text or only the rows' names."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmgui.arrays import Floats, Mask
from svmgui.data.dataset import MAX_MAGNITUDE
from svmgui.data.numbers import is_missing, parse_number, parse_numbers
from svmgui.data.tables.levels import find_gaps, meaning
from svmgui.data.tables.rows import TableError, quoted
from svmgui.language import Phrase

MAX_LEVELS = 20

_IDENTIFIER = re.compile(
    r"(?i:|rownames?|row[ ._]?(names?|id|number)|unnamed: 0|uid|identifier|(.*[\W_])?id|id[\W_].*)"
    r"|.*[a-z](Id|ID)|.*[编序学]号"
)
# These could also name a measurement, so they need more to show for it.
_PERHAPS_IDENTIFIER = re.compile(r"(?i)index|idx|row|obs|no\.?|nr\.?|#")
_TOO_MANY_FOR_CHANCE = 20  # rows
_TELLING_CELLS = 200
_AFFIX = re.compile(r"^[$€£¥]\s*|(?<!\s)\s*[%$€£¥]$")  # each run of spaces is tried once

_NOT_A_NUMBER = Phrase("on line {line}, {cell} in column {column} is not a number")
_TOO_LARGE = Phrase("on line {line}, {cell} in column {column} is beyond ±{limit:g}")
_UNCLEAR_COMMA = Phrase(
    "on line {line}, the comma in {cell} could mark decimals or thousands; "
    "write decimals with a point, and no thousands separators"
)


class Kind(Enum):
    NUMBER = "number"
    CATEGORY = "category"
    TEXT = "text"
    IDENTIFIER = "identifier"
    EMPTY = "empty"


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    cells: NDArray[Any]
    values: Floats  # NaN for a gap or a word
    fault: str  # why it cannot be read as numbers, or "" if it can

    @property
    def numeric(self) -> bool:
        return self.kind is Kind.NUMBER or (self.kind is Kind.IDENTIFIER and not self.fault)

    def numbers(self) -> Floats:
        if self.fault:
            raise TableError(self.fault)
        return self.values

    def filled(self) -> Mask:
        """As a class or a category."""
        cells = self.cells.tolist()
        gaps = find_gaps(cells)
        return np.array([cell not in gaps for cell in cells])


class Heading(NamedTuple):
    name: str  # distinct, and never empty
    written: str | None  # None if the file has no header
    first: bool
    category: bool  # by the file's own declaration


def decimal_mark(cells: list[str]) -> str | None:
    """Whichever mark most cells can only be read with. 1,234 alone could be either."""
    votes: Counter[str] = Counter()
    marked = (_AFFIX.sub("", cell) for cell in cells if "," in cell or "." in cell)
    for cell, _ in zip(marked, range(_TELLING_CELLS), strict=False):
        with_point, with_comma = (parse_number(cell, mark) is not None for mark in ".,")
        if with_point != with_comma:
            votes["." if with_point else ","] += 1
    return max(votes, key=votes.__getitem__, default=None)


def read_column(
    heading: Heading, cells: NDArray[Any], lines: list[int], mark: str | None
) -> Column:
    """`mark` is the decimal mark, or None if nothing in the table shows which it is."""
    texts: list[str] = cells.tolist()
    values = parse_numbers(texts, mark or ".")
    if np.isnan(values).all() and any(map(_AFFIX.search, texts[:_TELLING_CELLS])):  # 12% or $12
        values = parse_numbers([_AFFIX.sub("", text) for text in texts], mark or ".")
    words = [row for row in np.isnan(values).nonzero()[0].tolist() if not is_missing(texts[row])]
    kind = _kind(heading, texts, values, Counter(texts[row] for row in words))

    def fault(row: int, cause: Phrase) -> str:
        cell, column = quoted(texts[row]), quoted(heading.name)
        return cause(line=lines[row], cell=cell, column=column, limit=MAX_MAGNITUDE)

    problem = ""
    if words:
        problem = fault(words[0], _NOT_A_NUMBER)
    elif (huge := np.abs(values) > MAX_MAGNITUDE).any():
        problem = fault(int(huge.argmax()), _TOO_LARGE)
    elif mark is None and "," in "".join(texts):
        problem = fault(next(row for row, text in enumerate(texts) if "," in text), _UNCLEAR_COMMA)
    return Column(heading.name, kind, cells, values, problem)


def _kind(heading: Heading, texts: list[str], values: Floats, words: Counter[str]) -> Kind:
    numbers = values[~np.isnan(values)]
    if not words and not len(numbers):
        return Kind.EMPTY
    if heading.category:
        return Kind.CATEGORY
    if len(numbers) >= words.total() and not _is_mixed_category(numbers, words):
        return Kind.IDENTIFIER if not words and _names_rows(heading, numbers) else Kind.NUMBER
    distinct = {text for text in set(texts) if not is_missing(text)}
    named = heading.written is not None and _IDENTIFIER.fullmatch(heading.written)
    if named and len(distinct) == len(texts):
        return Kind.IDENTIFIER
    few = len(distinct) <= 10 * MAX_LEVELS and len(set(map(meaning, distinct))) <= MAX_LEVELS
    return Kind.CATEGORY if few else Kind.TEXT


def _is_mixed_category(numbers: Floats, words: Counter[str]) -> bool:
    """Such as 0, 1, 2 and "3+". Each word must recur, so that no slip of the hand can pass."""
    if min(words.values(), default=0) < 3:
        return False
    levels = len(np.unique(numbers)) + len(words)
    return levels <= min(MAX_LEVELS, len(numbers) / 3) and not (numbers % 1).any()


def _names_rows(heading: Heading, numbers: Floats) -> bool:
    written = heading.written
    plainly = written is not None and bool(_IDENTIFIER.fullmatch(written))
    perhaps = heading.first if written is None else bool(_PERHAPS_IDENTIFIER.fullmatch(written))
    if not (plainly or perhaps) or (np.floor(numbers) != numbers).any():
        return False
    if len(np.unique(numbers)) < len(numbers):
        return False
    counts_the_rows = numbers.min() in (0, 1) and np.ptp(numbers) == len(numbers) - 1
    many = len(numbers) > _TOO_MANY_FOR_CHANCE
    # With no header, no name at all is no sign of anything.
    return plainly or bool(counts_the_rows and many if written is None else counts_the_rows or many)
