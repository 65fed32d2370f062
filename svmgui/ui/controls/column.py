"""The controls, from the data down to the result."""

from PySide6.QtWidgets import QMenu, QWidget

from svmgui.ui.controls.data import DataControls
from svmgui.ui.controls.model import ModelControls
from svmgui.ui.controls.readout import Readout
from svmgui.ui.store import Store
from svmgui.ui.widgets.boxes import STRETCH, column


class ControlColumn(QWidget):
    def __init__(self, store: Store, samples: QMenu) -> None:
        super().__init__()
        self.data = DataControls(store, samples)
        self.model = ModelControls(store)
        self.readout = Readout(store)
        self.setLayout(column(self.data, self.model, self.readout, STRETCH, spacing=10))
