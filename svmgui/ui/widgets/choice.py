"""A row of buttons of which one is down."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QSlider, QWidget

from svmgui.ui.widgets.boxes import row


class Choice(QWidget):
    chosen = Signal(str)

    def __init__(self, options: dict[str, tuple[str, str]]) -> None:
        """`options` maps each key to its text and its tooltip."""
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        for key, (text, tip) in options.items():
            button = self.buttons[key] = QPushButton(text)
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolTip(tip)
            button.clicked.connect(lambda _=False, key=key: self._choose(key))
        self.setLayout(row(*self.buttons.values(), spacing=4))

    def _choose(self, key: str) -> None:
        # A box that this choice hides would otherwise pass its focus ring to a neighbour.
        focused = self.window().focusWidget()
        if isinstance(focused, QLineEdit | QSlider):
            focused.clearFocus()
        self.chosen.emit(key)

    def show_key(self, key: str) -> None:
        self.buttons[key].setChecked(True)
