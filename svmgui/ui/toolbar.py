"""The row of buttons along the top."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from svmgui.language import tr
from svmgui.ui.actions import action_button
from svmgui.ui.classes import ClassPicker
from svmgui.ui.commands import Commands
from svmgui.ui.model_commands import ModelCommands
from svmgui.ui.store import Store
from svmgui.ui.widgets.boxes import STRETCH, row

_GROUP_GAP = 14


class Toolbar(QWidget):
    def __init__(self, store: Store, do: Commands, model: ModelCommands, layers: QMenu) -> None:
        super().__init__()
        self.classes = ClassPicker(store, do.classes)
        show = QPushButton(tr("Show ▾"))
        show.setMenu(layers)
        show.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        show.setMinimumHeight(28)
        self.setLayout(
            row(
                self.classes,
                _GROUP_GAP,
                *map(action_button, do.tools.values()),
                STRETCH,
                *map(action_button, (do.own_line, model.pin)),
                _GROUP_GAP,
                show,
                action_button(do.fit_view),
                _GROUP_GAP,
                *map(action_button, (do.undo, do.redo, do.clear)),
                spacing=4,
            )
        )
