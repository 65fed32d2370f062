"""A document as Qt's rich text, with its formulas drawn as outlines."""

import html
from typing import assert_never

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter, QPyTextObject, QTextDocument, QTextFormat
from PySide6.QtSvg import QSvgRenderer

from svmgui.cancel import Cancel, poll
from svmgui.lessons.markup import FORMULA_SIZE, Piece, PieceKind, pieces, typeset
from svmgui.notation import notated
from svmgui.working.document import Block, Formulas, Heading, PageBreak, Paragraph, Picture, Table

# These three are multiples of the text's size.
_FORMULA_SIZE = 1.12  # a little larger, as its letters are smaller
_AXIS = 0.13  # how far above the baseline Qt centres a picture
_LEAST_HALF = 0.62  # Qt would set a lower picture at the top of the line
_PADDING = 2  # without it, the top of a page shows at the foot of the one before
_INDENT = 28  # pixels that a line of formulas cannot use
_DRAWING = "svg:"  # starts the source of an <img> that is SVG, and not LaTeX
_DRAWING_SIZE, _WORDS_WIDTH = 180, 420  # pixels, which together fill a page's width
_STYLE_SHEET = """
h1 { margin-bottom: 4px; }
h3 { margin-top: 14px; margin-bottom: 2px; }
p { margin-top: 5px; margin-bottom: 5px; }
p.formula { margin-top: 2px; margin-bottom: 2px; margin-left: 24px; }
table { margin-top: 4px; margin-bottom: 4px; margin-left: 16px; border-collapse: collapse; }
td, th { padding: 1px 8px; vertical-align: middle; }
table.picture { margin-left: 0; }
.cell { white-space: nowrap; }
td.words { padding-left: 0; vertical-align: top; }
th { border-bottom: 1px solid gray; font-weight: normal; }
"""


def as_html(blocks: tuple[Block, ...], title: str = "", cancel: Cancel | None = None) -> str:
    """Write the blocks for `prepare_text`. It typesets each formula, so it belongs on a worker."""
    parts = [f"<h1>{_words(title)}</h1>"] if title else []
    for block in blocks:
        poll(cancel)
        parts.append(_block(block))
    return "".join(parts)


def prepare_text(text: QTextDocument, font: QFont, colour: str) -> QPyTextObject:
    """Make `text` ready for `as_html`. Keep the result for as long as the text is in use."""
    text.setDefaultStyleSheet(_STYLE_SHEET)
    text.setDefaultFont(font)
    formulas = _FormulaPainter(text, colour)
    text.documentLayout().registerHandler(QTextFormat.ObjectTypes.ImageObject, formulas)
    return formulas


def draw_formula(painter: QPainter, box: QRectF, latex: str, colour: str) -> None:
    svg = typeset(latex).svg.replace("black", colour)
    QSvgRenderer(svg.encode()).render(painter, box)


class _FormulaPainter(QPyTextObject):
    """Draws each <img>, whose source is LaTeX, with its baseline on the text's."""

    def __init__(self, text: QTextDocument, colour: str) -> None:
        super().__init__(text)
        self._colour, self._size = colour, text.defaultFont().pixelSize()

    def intrinsicSize(self, text: QTextDocument, position: int, style: QTextFormat) -> QSizeF:
        if style.toImageFormat().name().startswith(_DRAWING):
            return QSizeF(_DRAWING_SIZE, _DRAWING_SIZE)
        width, above, below = self._sides(text, style)
        axis = _AXIS * self._size
        half = max(above - axis, below + axis, _LEAST_HALF * self._size)
        return QSizeF(width, 2 * half + _PADDING)

    def drawObject(
        self,
        painter: QPainter,
        box: QRectF | QRect,
        text: QTextDocument,
        position: int,
        style: QTextFormat,
    ) -> None:
        if (source := style.toImageFormat().name()).startswith(_DRAWING):
            QSvgRenderer(source.removeprefix(_DRAWING).encode()).render(painter, QRectF(box))
            return
        width, above, below = self._sides(text, style)
        top = box.center().y() + _AXIS * self._size - above
        place = QRectF(box.left(), top, width, above + below)
        draw_formula(painter, place, source, self._colour)

    def _sides(self, text: QTextDocument, style: QTextFormat) -> tuple[float, float, float]:
        """A formula that is wider than the text shrinks to fit."""
        _, width, above, below = typeset(style.toImageFormat().name())
        room = max(text.textWidth() - 2 * text.documentMargin() - _INDENT, 10 * self._size)
        scale = min(_FORMULA_SIZE * self._size / FORMULA_SIZE, room / width)
        return width * scale, above * scale, below * scale


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"<h3>{_words(text)}</h3>"
        case Paragraph(text):
            return f"<p>{_words(text)}</p>"
        case Formulas(lines):
            full_size = (notated(line).replace(r"\frac", r"\dfrac") for line in lines)
            return "".join(f'<p class="formula">{_image(line)}</p>' for line in full_size)
        case Table(heading, rows, numeric):
            side = "right" if numeric else "left"
            head = f"<thead>{_row('h', heading, side)}</thead>" if heading else ""
            return f"<table>{head}{''.join(_row('d', row, side) for row in rows)}</table>"
        case Picture(svg, paragraphs):
            words = "".join(f"<p>{_words(text)}</p>" for text in paragraphs)
            picture = f'<img src="{html.escape(_DRAWING + svg)}">'
            cells = f'<td class="words" width="{_WORDS_WIDTH}">{words}</td><td>{picture}</td>'
            return f'<table class="picture"><tr>{cells}</tr></table>'
        case PageBreak():
            return '<p style="page-break-after: always">&nbsp;</p>'
    assert_never(block)


def _row(kind: str, cells: tuple[str, ...], side: str) -> str:
    """The kind is "h" for headings, or "d" for data."""
    inside = "".join(
        f'<t{kind} class="cell" align="{side}">{_words(cell)}</t{kind}>' for cell in cells
    )
    return f"<tr>{inside}</tr>"


def _words(markup: str) -> str:
    parts = []
    for kind, text, bold in _pieces_with_stops_in_formulas(markup):
        if kind is PieceKind.FORMULA:
            parts.append(_image(text))
        else:
            parts.append(f"<b>{html.escape(text)}</b>" if bold else html.escape(text))
    return "".join(parts)


def _pieces_with_stops_in_formulas(markup: str) -> list[Piece]:
    """Move a full stop or a comma into the formula before it, or it could begin the next line."""
    found = pieces(markup)
    for place in range(len(found) - 1):
        piece, after = found[place : place + 2]
        if piece.kind is PieceKind.FORMULA and after.text.startswith((".", ",")):
            found[place] = piece._replace(text=piece.text + after.text[0])
            found[place + 1] = after._replace(text=after.text[1:])
    return found


def _image(latex: str) -> str:
    typeset(latex)  # a bad formula is refused here, and not inside one of Qt's calls
    return f'<img src="{html.escape(latex)}" align="middle">'
