"""One setting, as a slider with a number box."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from svmgui.ui.guard import guarded
from svmgui.ui.widgets.boxes import STRETCH, column, row
from svmgui.ui.widgets.number_box import NumberBox, Range
from svmgui.ui.widgets.text import label

_STEPS_PER_DECADE = 40
_LINEAR_STEPS = 100
_HANDLE = 16  # pixels, as in the theme


class Slider(QSlider):
    """Names each drag with a new object, so that undo can take it as one step."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.gesture: object | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.gesture = object()
        # Bring the handle to a press beside it, where Qt would only step towards it.
        low, high, span = self.minimum(), self.maximum(), self.width() - _HANDLE
        pressed = round(event.position().x()) - _HANDLE // 2
        if (
            abs(pressed - QStyle.sliderPositionFromValue(low, high, self.value(), span))
            >= _HANDLE // 2
        ):
            self.setValue(QStyle.sliderValueFromPosition(low, high, pressed, span))
        super().mousePressEvent(event)

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.gesture = None

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the column must not change the model


class Dial(QWidget):
    changed = Signal(float, object)  # the value, and its gesture if it is being dragged

    def __init__(
        self,
        name: str,
        allowed: Range,
        tip: str,
        *,
        logarithmic: bool = False,
        ends: tuple[str, str] | None = None,
    ) -> None:
        """With captions for the two `ends`, the slider gets a line of its own."""
        super().__init__()
        self._allowed, self._logarithmic = allowed, logarithmic
        self.box = NumberBox(name, allowed, 76 if ends else 54)
        self.box.entered.connect(lambda value: self.changed.emit(value, None))
        self.slider = Slider()
        self.slider.setAccessibleName(name)
        self.slider.setRange(self._position(allowed.low), self._position(allowed.high))
        self.slider.setPageStep(max(1, (self.slider.maximum() - self.slider.minimum()) // 9))
        self.slider.valueChanged.connect(self._slid)
        self.setToolTip(tip)
        title = label(name)
        if ends:
            captions = row(label(ends[0], "note"), STRETCH, label(ends[1], "note"))
            self.setLayout(column(row(title, STRETCH, self.box), self.slider, captions, spacing=0))
        else:
            title.setMinimumWidth(54)
            self.setLayout(row(title, self.slider, self.box))

    def show_value(self, value: float) -> None:
        self.box.show_value(value)
        if not self.slider.isSliderDown():
            self.slider.blockSignals(True)
            self.slider.setValue(self._position(value))
            self.slider.blockSignals(False)

    def _position(self, value: float) -> int:
        if self._logarithmic:
            return round(_STEPS_PER_DECADE * math.log10(value))
        return round(value if self._allowed.whole else value * _LINEAR_STEPS / self._allowed.high)

    def _slid(self, position: int) -> None:
        low, high, whole = self._allowed
        if self._logarithmic:
            value = float(f"{10 ** (position / _STEPS_PER_DECADE):.3g}")
        else:
            value = position if whole else position * high / _LINEAR_STEPS
        self.changed.emit(
            min(max(round(value) if whole else value, low), high), self.slider.gesture
        )
