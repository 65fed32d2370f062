"""Numbers as people write them in tables and boxes."""

import re

_SPREADSHEET_ERRORS = ("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!")
MISSING = frozenset({"", "na", "n/a", "nan", "null", "?", ".", "-", *_SPREADSHEET_ERRORS})

_TO_ASCII = str.maketrans("−－＋．，", "--+.,")  # float() reads full-width digits itself
_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_GROUPED = {
    mark: re.compile(rf"[+-]?[1-9]\d{{0,2}}([{group} \xa0\u202f']\d{{3}})+([{mark}]\d*)?")
    for mark, group in ((".", ","), (",", "."))
}


def parse_number(text: str, decimal_mark: str) -> float | None:
    """The number, or None if `text` is not one under that decimal mark ("." or ",")."""
    text = text if text.isascii() else text.translate(_TO_ASCII)
    if decimal_mark == "." and _PLAIN.fullmatch(text):
        return float(text)
    if _GROUPED[decimal_mark].fullmatch(text):
        text = re.sub(rf"[^\d{decimal_mark}+-]", "", text)
    elif "." in text:
        return None
    text = text.replace(decimal_mark, ".")
    return float(text) if _PLAIN.fullmatch(text) else None


def is_number(text: str) -> bool:
    return parse_number(text, ".") is not None or parse_number(text, ",") is not None
