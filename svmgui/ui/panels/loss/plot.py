"""Each loss against y·f(x), with every point on the curves."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPixmap

from svmgui.arrays import Floats
from svmgui.scene.analysis import Analysis
from svmgui.scene.extent import Extent
from svmgui.ui import theme
from svmgui.ui.guard import guarded
from svmgui.ui.panels.loss.curves import CURVES
from svmgui.ui.plot.attention import draw_attention
from svmgui.ui.plot.markers import Marker, class_markers, draw_markers, point_size
from svmgui.ui.plot.strokes import draw_lines
from svmgui.ui.plot.surface import Surface, faded, nearest
from svmgui.ui.store import Store

_PADDING = 0.04
_KINKS = np.array([0, 1e-9, 1])


class LossPlot(Surface):
    def __init__(self, store: Store) -> None:
        super().__init__(left_axis_width=50)
        self._store = store
        self._reach = 2.0  # the axis runs from −reach to twice that
        self._painted: object = None
        self._pixmap = QPixmap()
        self.setAccessibleName("Loss against y·f(x)")
        self.setMinimumHeight(170)
        self.show_titles("y·f(x)", "loss")
        store.fitting.analysis_changed.connect(self._rescale)
        for signal in (store.fitting.picture_changed, store.attention_changed, store.view_changed):
            signal.connect(self.redraw)
        self._rescale()

    def points_on(self, key: str) -> Floats:
        """Where each point sits on that curve. Those off the right end wait at the edge."""
        margins = np.minimum(margins_for(self._store.fitting.analysis, key), 2 * self._reach)
        return np.column_stack((margins, CURVES[key].loss(margins)))

    def draw(self, painter: QPainter) -> None:
        store, area = self._store, self.area
        shown = [key for key in reversed(CURVES) if key in store.view.losses]
        painter.drawPixmap(0, 0, self._backdrop(shown, painter.device().devicePixelRatioF()))
        analysis = store.fitting.analysis
        if analysis is None or analysis.fit is None or not shown:
            return
        painter.setOpacity(theme.DIMMED if store.fitting.behind else 1)
        size = min(8, point_size(len(analysis.problem.data)))
        for key in shown:
            pixels = self.to_pixels(self.points_on(key))
            if store.fitting.has_these_rows:
                draw_attention(painter, area, pixels, size if key == shown[-1] else 3, store)
            # The front curve gets the class markers, and the others small dots.
            if key == shown[-1]:
                draw_markers(
                    painter,
                    area,
                    pixels,
                    class_markers(size, rimmed=False),
                    analysis.problem.data.labels,
                )
            else:
                draw_markers(
                    painter, area, pixels, (Marker("circle", 4.5, CURVES[key].stroke.colour),)
                )
        if beyond := np.count_nonzero(margins_for(analysis, shown[-1]) > 2 * self._reach):
            painter.setPen(QColor(theme.MUTED))
            foot = area.adjusted(0, 0, -2, -_PADDING * area.height() - 12)
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            painter.drawText(foot, corner, f"{beyond} further →")

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._store.set_hover(self._row_at(event))

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        row, store = self._row_at(event), self._store
        rows = [] if row is None else [row]
        store.select(np.setxor1d(store.selection, rows) if event.modifiers() else rows)

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._store.set_hover(None)

    def _backdrop(self, shown: list[str], ratio: float) -> QPixmap:
        """The zones and curves, painted again only when they change."""
        wanted = shown, self.extent, self.area, ratio
        if wanted != self._painted:
            self._painted, self._pixmap = wanted, QPixmap((self.area.size() * ratio).toSize())
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(theme.PAPER)
            with QPainter(self._pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw_zones(painter)
                margins = np.union1d(np.linspace(*self.extent[:2], 90), _KINKS)
                for curve in map(CURVES.__getitem__, shown):
                    heights = np.minimum(curve.loss(margins), 3 * self.extent.top)
                    draw_lines(
                        painter, self.to_pixels(np.column_stack((margins, heights))), curve.stroke
                    )
        return self._pixmap

    def _draw_zones(self, painter: QPainter) -> None:
        zero, one = self.to_pixels(np.array([[0.0, 0], [1, 0]]))[:, 0]
        height = self.area.height()
        painter.fillRect(QRectF(0, 0, zero, height), faded(theme.ALERT, 0.05))
        painter.fillRect(QRectF(zero, 0, one - zero, height), faded(theme.MUTED, 0.09))
        font = painter.font()
        font.setPixelSize(11)
        painter.setFont(font)
        painter.setPen(QColor(theme.MUTED))
        for text, left, right in (
            ("wrong", 12, zero),
            ("inside", zero, one),
            ("clear", one, self.area.width()),
        ):
            width = painter.fontMetrics().horizontalAdvance(text)
            if width < right - left:
                painter.drawText(QPointF((left + right - width) / 2, 12), text)

    def _row_at(self, event: QMouseEvent) -> int | None:
        pixel = self.pixel_at(event.position())
        for key in CURVES:
            if key in self._store.view.losses and self._store.fitting.has_these_rows:
                row = nearest(self.to_pixels(self.points_on(key)), pixel)
                if row is not None:
                    return row
        return None

    def _rescale(self) -> None:
        """Change scale by doubling, and shrink late, so that a drag seldom moves the axes."""
        analysis = self._store.fitting.analysis
        worst = -min(margins_for(analysis, key).min(initial=0) for key in ("hinge", "logistic"))
        if worst > self._reach or worst < 0.35 * self._reach:
            self._reach = float(2 ** np.ceil(np.log2(max(worst, 2))))
        width, height = 3 * self._reach, 1 + self._reach
        size = np.array([width, height]) * (1 + 2 * _PADDING)
        self.show_extent(Extent.centred((self._reach / 2, height / 2), size))


def margins_for(analysis: Analysis | None, key: str) -> Floats:
    """y·f(x) from the SVM, except on the logistic curve while that model is fitted too."""
    if analysis is None or analysis.fit is None:
        return np.empty(0)
    if key == "logistic" and analysis.logistic:
        return analysis.fit.signs * analysis.logistic.training_scores
    return analysis.fit.margins
