"""The explanatory panels on the right. Each takes the store, and knows no other panel."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from svmgui.ui.panels.features import FeaturesPanel
from svmgui.ui.panels.guess import GuessPanel
from svmgui.ui.panels.loss.panel import LossPanel
from svmgui.ui.panels.probe import ProbePanel
from svmgui.ui.panels.table.panel import TablePanel
from svmgui.ui.store import Store


class Page(NamedTuple):
    tab: str
    title: str
    make: Callable[[Store], QWidget]


TABS = {
    "loss": ("Loss", "What each point pays"),
    "points": ("Points", "The points as a table, the probe, and a line of your own"),
    "kernel": ("Kernel", "Squares and products as extra features"),
}
PANELS = {
    "loss": Page("loss", "Loss", LossPanel),
    "table": Page("points", "Table", TablePanel),
    "probe": Page("points", "Probe", ProbePanel),
    "guess": Page("points", "Your line", GuessPanel),
    "features": Page("kernel", "Features", FeaturesPanel),
}
