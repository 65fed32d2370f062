"""A card beside the hovered point, with its f(x), α and slack."""

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from svmgui.data.dataset import Dataset
from svmgui.scene.analysis import Fit, Kind
from svmgui.scene.wording import number
from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.surface import faded
from svmgui.ui.widgets.text import shortened

_STANDING = {
    Kind.CLEAR: "Clear of the margin",
    Kind.TOUCHING: "On the margin, but not needed",
    Kind.ON_MARGIN: "Support vector, on the margin",
    Kind.INSIDE: "Support vector, inside the margin",
    Kind.MISCLASSIFIED: "Support vector, misclassified",
}
_GAP = 22


def describe(data: Dataset, fit: Fit | None, row: int) -> str:
    label = data.labels[row]
    title = f"Point {data.numbers[row]}, class {shortened(data.classes[label])}"
    title += f" at ({', '.join(number(value) for value in data.points[row])})"
    if fit is None:
        return title
    score, alpha, slack = fit.model.training_scores[row], fit.alphas[row], fit.slacks[row]
    sign = "+1" if label else "−1"
    values = (
        f"y = {sign}    f(x) = {number(score)}    α = {number(alpha)}    slack ε = {number(slack)}"
    )
    return "\n".join((title, _STANDING[Kind(fit.kinds[row])], values))


def draw(painter: QPainter, picture: Picture) -> None:
    store, area = picture.store, picture.area
    if store.hover is None or not area.contains(QPointF(*picture.pixels[store.hover])):
        return
    known = store.fitting.has_these_rows and not store.fitting.behind
    text = describe(store.data, picture.fit if known else None, store.hover)
    padding = QMarginsF(8, 5, 8, 5)
    box = painter.boundingRect(QRectF(), Qt.AlignmentFlag.AlignLeft, text).marginsAdded(padding)
    x, y = picture.pixels[store.hover]
    below = y + _GAP + box.height() < area.height()
    box.moveTo(
        round(max(2, min(x + _GAP / 2, area.width() - box.width() - 2))),
        round(y + _GAP if below else y - _GAP - box.height()),
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(theme.INK, 0.82))
    painter.drawRoundedRect(box, 6, 6)
    painter.setPen(QColor(theme.PAPER))
    painter.drawText(box.marginsRemoved(padding), Qt.AlignmentFlag.AlignLeft, text)
