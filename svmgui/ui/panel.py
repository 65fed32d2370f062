"""What the panels have in common: they follow the store, and do no work while hidden."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from svmgui.ui.guard import guarded
from svmgui.ui.store import Store


class Panel(QWidget):
    def __init__(self, store: Store, *signals: SignalInstance) -> None:
        """It is refreshed at each of `signals`."""
        super().__init__()
        self._store = store
        for signal in signals:
            signal.connect(self._refresh_if_visible)

    def refresh(self) -> None:
        raise NotImplementedError

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()
