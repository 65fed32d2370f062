"""The explanatory panels on the right. Each takes the store, and knows no other panel."""

from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from svmgui.ui.store import Store


class Page(NamedTuple):
    tab: str
    title: str
    module: str  # loaded when it is first shown, so that the launch does not wait for it
    widget: str

    def make(self, store: Store) -> QWidget:
        panel: QWidget = getattr(import_module(f"{__name__}.{self.module}"), self.widget)(store)
        return panel


TABS = {
    "loss": ("Loss", "What each point pays"),
    "points": ("Points", "The points as a table, the probe, and a line of your own"),
    "kernel": ("Kernel", "Squares and products as extra features"),
}
PANELS = {
    "loss": Page("loss", "Loss", "loss.panel", "LossPanel"),
    "table": Page("points", "Table", "table.panel", "TablePanel"),
    "probe": Page("points", "Probe", "probe", "ProbePanel"),
    "guess": Page("points", "Your line", "guess", "GuessPanel"),
    "features": Page("kernel", "Features", "features", "FeaturesPanel"),
}
