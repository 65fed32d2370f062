"""The distinct values of a class or a category, however each of them is spelled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from svmgui.arrays import Indices
from svmgui.data.numbers import is_missing
from svmgui.models.labels import encode_labels, label_number

NO_LABEL = -1


def find_gaps(cells: Sequence[str]) -> set[str]:
    """ "-" and "null" are values where the column would otherwise lack two."""
    gaps = set(filter(is_missing, set(cells)))
    if len(set(map(meaning, set(cells) - gaps))) < 2:
        return {cell for cell in gaps if cell.casefold() not in {"-", "null"}}
    return gaps


def find_levels(cells: Sequence[str]) -> tuple[str, ...]:
    """Sorted, each in its commonest spelling. `cells` has no gaps."""
    spellings = [cell for cell, _ in Counter(cells).most_common()]
    if len(spellings) > 2:  # so "Yes" and "yes" are one class, unless they are the only two
        spellings = list({meaning(cell): cell for cell in reversed(spellings)}.values())
    return tuple(encode_labels(np.array(spellings, dtype=object))[0].tolist())


def level_codes(cells: Sequence[str], levels: Sequence[str]) -> Indices:
    """Each cell's place among `levels`, or `NO_LABEL`."""
    loosely = {meaning(name): code for code, name in enumerate(levels)}
    code_of = {cell: loosely.get(meaning(cell), NO_LABEL) for cell in set(cells)}
    code_of.update({name: code for code, name in enumerate(levels)})
    return np.array([code_of[cell] for cell in cells], dtype=np.intp)


def meaning(cell: str) -> Decimal | str:
    number = label_number(cell)
    plain = " ".join(_folded(cell).split())
    return plain.removesuffix(".") if number is None else number


def name_key(name: str) -> str:
    """The same for "Max HR", "max_hr" and R's "Max.HR"."""
    return re.sub(r"[\s._]+", "", _folded(name))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()  # not translated
