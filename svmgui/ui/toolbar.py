"""The row of buttons along the top."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton, QWidget

from svmgui.ui.commands import Commands
from svmgui.ui.widgets.boxes import STRETCH, row

_GROUP_GAP = 14


def action_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setMinimumSize(30, 28)
    return button


class Toolbar(QWidget):
    def __init__(self, do: Commands, layers: QMenu) -> None:
        super().__init__()
        show = QPushButton("Show ▾")
        show.setMenu(layers)
        show.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        show.setMinimumHeight(28)
        self.setLayout(
            row(
                *map(action_button, do.classes),
                _GROUP_GAP,
                *map(action_button, do.tools.values()),
                STRETCH,
                show,
                _GROUP_GAP,
                *map(action_button, (do.zoom_out, do.zoom_in, do.fit_view)),
                _GROUP_GAP,
                *map(action_button, (do.undo, do.redo, do.clear)),
                spacing=4,
            )
        )
