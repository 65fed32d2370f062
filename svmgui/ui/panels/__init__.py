"""The explanatory panels on the right. Each takes the store, and knows no other panel."""

from importlib import import_module
from typing import NamedTuple

from svmgui.ui.panel import Panel
from svmgui.ui.store import Store


class Page(NamedTuple):
    tab: str
    title: str
    module: str  # loaded when it is first shown, so that the launch does not wait for it
    widget: str
    width: int = 0  # that it needs, if more than the usual

    def make(self, store: Store) -> Panel:
        panel: Panel = getattr(import_module(f"{__name__}.{self.module}"), self.widget)(store)
        return panel


TABS = {
    "loss": ("Loss", "What each point pays"),
    "points": ("Points", "The points as a table, the probe, and a line of your own"),
    "evaluate": ("Evaluate", "Test points, ROC curves, tuning, and models side by side"),
    "kernel": ("Kernel", "Squares and products as extra features"),
}
PANELS = {
    "loss": Page("loss", "Loss", "loss.panel", "LossPanel"),
    "table": Page("points", "Table", "table.panel", "TablePanel"),
    "probe": Page("points", "Probe", "probe", "ProbePanel"),
    "guess": Page("points", "Your line", "guess", "GuessPanel"),
    "roc": Page("evaluate", "ROC and errors", "roc.panel", "RocPanel"),
    "tuning": Page("evaluate", "Tuning", "tuning.panel", "TuningPanel"),
    "compare": Page("evaluate", "Compare", "compare", "ComparePanel", width=500),
    "features": Page("kernel", "Features", "features", "FeaturesPanel"),
}
