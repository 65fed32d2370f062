"""The key under the canvas, drawn with the canvas's own strokes and markers."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from svmgui.language import tr
from svmgui.ui.canvas.layers import ghosts
from svmgui.ui.canvas.legend_entries import LegendEntry, legend_groups
from svmgui.ui.look import theme
from svmgui.ui.look.theme import px
from svmgui.ui.paint.markers import draw_marker
from svmgui.ui.paint.strokes import Stroke, draw_lines
from svmgui.ui.state.store import Store
from svmgui.ui.widgets.guard import guarded
from svmgui.ui.widgets.text import set_font_size

_LINE_HEIGHT, _TIGHT_LINE_HEIGHT = 19, 16
_LEAST_LINES = 3  # the third is for what a panel draws, which then moves nothing
_GAP = 14


class Legend(QWidget):
    wrapped = Signal()  # into lines, of which there may now be more or fewer

    def __init__(self, store: Store, *, flowing: bool = False) -> None:
        """One that is `flowing` fills each line before it begins another, as the stage needs."""
        super().__init__()
        self._store, self._flowing = store, flowing
        self._folded = False
        self._line_height = px(_TIGHT_LINE_HEIGHT if flowing else _LINE_HEIGHT)
        self._groups: list[list[LegendEntry]] = []
        self.lines: list[list[LegendEntry]] = []
        set_font_size(self, 12)
        self.least_height = (1 if flowing else _LEAST_LINES) * self._line_height
        self.setFixedHeight(self.least_height)
        for signal in (
            store.work.fitting.picture_changed,
            store.document.view_changed,
            store.interaction.user_boundary_chosen,
            store.interaction.panel_overlay_changed,
        ):
            signal.connect(self._choose_entries)

    def fold_away(self) -> None:
        """Take up no room from now on."""
        self._folded, self.least_height = True, 0
        self._wrap()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            needed = [4 + sum(map(self._width_of, line)) - px(_GAP) for line in self.lines]
            shrink = min(1.0, self.width() / max([1, *needed]))
            painter.scale(shrink, shrink)
            for line, entries in enumerate(self.lines):
                x, y = 4.0, (line + 0.5) * self._line_height
                for entry in entries:
                    symbol, text = entry
                    if isinstance(symbol, Stroke):
                        draw_lines(painter, np.array([[x, y], [x + px(26), y]]), symbol)
                    elif symbol:
                        draw_marker(painter, symbol, QPointF(x + px(8), y))
                    painter.setPen(theme.MUTED.now)
                    painter.drawText(QPointF(x + _room(entry), y + px(4)), text)
                    x += self._width_of(entry)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def text_at(self, place: QPoint) -> str:
        """Return the text of the line at that place, without the names of classes."""
        line, classes = place.y() // self._line_height, self._store.document.data.classes
        entries = self.lines[line] if 0 <= line < len(self.lines) else []
        return " ".join(text for _, text in entries if text not in classes)

    def _choose_entries(self) -> None:
        groups, ghost = legend_groups(self._store), self._store.interaction.ghost
        if self._flowing:  # the marks need no heading there, and with no fit they are not drawn
            groups[1] = [(symbol, text) for symbol, text in groups[1] if symbol]
            if self._store.work.fitting.fit is None and not self._store.interaction.concealed:
                groups[:2] = [], []
        if ghost and ghost.boundaries is not None:
            groups.append([(ghosts.ATTEMPT, tr("before the answer"))])
        if groups != self._groups:
            self._groups = groups
            self._wrap()

    def _wrap(self) -> None:
        """The first two groups change during a drag, so they never wrap and resize the canvas."""
        groups = [] if self._folded else self._groups
        self.lines = [] if self._flowing else groups[:2]
        left = 0
        for entry in [entry for group in groups[len(self.lines) :] for entry in group]:
            if not left or self._width_of(entry) > left + px(_GAP):
                self.lines.append([])
                left = self.width() - 4
            self.lines[-1].append(entry)
            left -= self._width_of(entry)
        self.setFixedHeight(max(self.least_height, len(self.lines) * self._line_height))
        self.wrapped.emit()
        self.update()

    def _width_of(self, entry: LegendEntry) -> int:
        return _room(entry) + self.fontMetrics().horizontalAdvance(entry[1]) + px(_GAP)


def _room(entry: LegendEntry) -> int:
    return px(32 if isinstance(entry[0], Stroke) else 21 if entry[0] else 0)
