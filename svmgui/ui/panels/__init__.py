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
    "evaluate": ("Evaluate", "Test points, ROC curves, tuning, models side by side, and variance"),
    "kernel": ("Kernel", "Extra features, the lift into 3-D, and the kernel matrix"),
    "solver": ("Solver", "How the fit is found, step by step"),
}
PANELS = {
    "loss": Page("loss", "Loss", "loss.panel", "LossPanel"),
    "table": Page("points", "Table", "table.panel", "TablePanel"),
    "probe": Page("points", "Probe", "probe", "ProbePanel"),
    "guess": Page("points", "Your line", "guess", "GuessPanel"),
    "roc": Page("evaluate", "Errors", "roc.panel", "RocPanel"),
    "tuning": Page("evaluate", "Tuning", "tuning.panel", "TuningPanel"),
    "compare": Page("evaluate", "Compare", "compare", "ComparePanel", width=500),
    "variance": Page("evaluate", "Variance", "variance", "VariancePanel"),
    "features": Page("kernel", "Features", "features", "FeaturesPanel"),
    "lift": Page("kernel", "Lift", "lift", "LiftPanel", width=440),
    "surface": Page("kernel", "Surface", "relief", "ReliefPanel", width=440),
    "matrix": Page("kernel", "Matrix", "matrix.panel", "MatrixPanel"),
    "solver": Page("solver", "Solver", "solver.panel", "SolverPanel"),
}
