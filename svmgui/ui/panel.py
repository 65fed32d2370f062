"""What the panels have in common: they follow the store, and do no work while hidden."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from svmgui.ui.caption import about_data, about_fit
from svmgui.ui.guard import guarded
from svmgui.ui.store import Store


class Panel(QWidget):
    def __init__(self, store: Store, *signals: SignalInstance) -> None:
        """It is refreshed at each of `signals`."""
        super().__init__()
        self._store = store
        self.figure: QWidget = self  # the part that is exported
        for signal in signals:
            signal.connect(self._refresh_if_visible)

    def refresh(self) -> None:
        raise NotImplementedError

    def caption(self) -> str:
        return about_fit(self._store, with_errors=False)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()


class StudyPanel(Panel):
    """Its `refresh` says which study it wants."""

    def __init__(self, store: Store, *signals: SignalInstance) -> None:
        study = store.new_study()
        super().__init__(store, study.changed, *signals)
        self.study = study

    def caption(self) -> str:
        """It shows many fits, and not the one on the canvas."""
        return about_data(self._store)

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        self.study.stop()
