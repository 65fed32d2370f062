"""The reader's symbols. Every text is written once, in ISL's, and rewritten here for others.

An ε is a slack where it has a subscript or follows Σ. A bare ε is regression's tube, and stays.
"""

import re
from functools import lru_cache

NOTATIONS = {"isl": "β₀, β, ε", "wb": "w, b, ξ"}

# From ISL's symbol to the usual one, as a pattern and its replacement, applied in this order.
_SYMBOLS = (
    ("β₀", "b"),
    ("β", "w"),
    ("ε(?=[ᵢⱼ₀-₉_])|(?<=Σ)ε", "ξ"),
    (r"(?<=[A-Za-z])(?=\\beta)", " "),  # or \lambda\beta would become \lambdaw
    (r"\\beta_(0|\{0\})", "b"),
    (r"\\beta(?![A-Za-z])", "w"),
    (r"\\(var)?epsilon(?=_)", r"\\xi"),
    # Other courses have no letter for the margin, so a label says which width it gives.
    (r"([Mm]argin|间隔) M\b(?! =)", r"\1 1/‖w‖"),
)

_notation = "isl"


def use_notation(code: str) -> None:
    global _notation
    _notation = code


def notation() -> str:
    return _notation


def notated(text: str) -> str:
    """Rewrite the app's own words, LaTeX or bare symbol. Never pass it a user's names."""
    return text if _notation == "isl" else _in_usual_symbols(text)


def margin_symbol() -> str:
    """Return what stands for the margin where there is no room for the word."""
    return "M" if _notation == "isl" else "1/‖w‖"


def gives_margin_across() -> bool:
    """Whether the margin's whole width, 2/‖w‖, is given beside its width to one side."""
    return _notation == "wb"


@lru_cache(maxsize=4000)
def _in_usual_symbols(text: str) -> str:
    for pattern, replacement in _SYMBOLS:
        text = re.sub(pattern, replacement, text)
    return text
