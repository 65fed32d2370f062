"""A lesson's text: $formulas$, {read-outs} and **terms**. All the rest is only text."""

import html
import re
import threading
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from svmgui.language import tr

MAX_FORMULA = 200  # characters
FORMULA_SIZE = 100  # the font size that formulas are typeset at, to be scaled from

# As in Pandoc, "from $5 to $6" is not a formula.
_MARKS = re.compile(
    r"\$(?!\s)([^$\n]*[^$\s])\$(?!\d)|\{((?:start\.)?[a-z_]{2,})\}|\*\*([^*\n]+)\*\*"
)
_TYPESETTING = threading.Lock()  # ziamath's fonts share one file position


class Kind(Enum):
    FORMULA = auto()
    READOUT = auto()
    TERM = auto()
    PLAIN = auto()


class Piece(NamedTuple):
    kind: Kind
    text: str


class Formula(NamedTuple):
    svg: str
    width: float
    above: float  # the baseline
    below: float


def pieces(text: str) -> list[Piece]:
    kinds = Kind.PLAIN, Kind.FORMULA, Kind.READOUT, Kind.TERM
    return [Piece(kinds[place % 4], part) for place, part in enumerate(_MARKS.split(text)) if part]


def found_in(text: str, kind: Kind) -> list[str]:
    return [piece.text for piece in pieces(text) if piece.kind is kind]


@lru_cache(maxsize=2000)
def typeset(latex: str) -> Formula:
    """Takes tens of milliseconds. Raises `ValueError` with the cause."""
    import ziamath  # slow to load

    if len(latex) > MAX_FORMULA or re.search("[\u2e80-\uffff]", latex):
        cause = tr("a formula has over {most} characters, or Chinese in it", most=MAX_FORMULA)
        raise ValueError(cause)
    try:
        with _TYPESETTING:
            ziamath.config.svg2 = False  # which Qt cannot draw
            svg = ziamath.Latex(latex, size=FORMULA_SIZE, inline=True).svg()
        box = re.findall(r'viewBox="([^"]*)"', svg)[0]  # not translated
        _, top, width, height = map(float, box.split())
        sound = "\\" not in plain_formula(latex) and 0 < max(width, height) < 100 * FORMULA_SIZE
    except Exception:  # it has no one kind of error for LaTeX that it cannot read
        sound = False
    if not sound:
        raise ValueError(tr("the formula ${latex}$ cannot be typeset", latex=latex))
    return Formula(svg, width, -top, height + top)


@lru_cache(maxsize=2000)
def plain_formula(latex: str) -> str:
    """The letters that are drawn. An unknown command is drawn as it is spelled."""
    from latex2mathml.converter import convert_to_element

    return html.unescape(" ".join(convert_to_element(latex).itertext()))
