"""The left card, which scrolls only where the screen is too short for it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QScrollArea

from svmgui.ui.controls.data import DataControls
from svmgui.ui.controls.model import ModelControls
from svmgui.ui.controls.readout import Readout
from svmgui.ui.store import Store
from svmgui.ui.widgets.boxes import STRETCH, card, column


class ControlColumn(QScrollArea):
    def __init__(self, store: Store, samples: QMenu) -> None:
        super().__init__()
        self.data = DataControls(store, samples)
        self.model = ModelControls(store)
        self.readout = Readout(store)
        self.setWidget(card(column(self.data, self.model, self.readout, STRETCH, spacing=10)))
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedWidth(272)
