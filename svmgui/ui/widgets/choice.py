"""A row of buttons of which one is down."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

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
            button.clicked.connect(lambda _=False, key=key: self.chosen.emit(key))
        self.setLayout(row(*self.buttons.values(), spacing=4))

    def show_key(self, key: str) -> None:
        self.buttons[key].setChecked(True)
