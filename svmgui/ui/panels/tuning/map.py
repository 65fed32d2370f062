"""The cross-validated error over C and a second setting, as cells."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QColor

from svmgui.scene.analysis import gamma_of
from svmgui.scene.scene import Problem
from svmgui.scene.wording import number
from svmgui.studies.tuning import Grid, Tuning
from svmgui.ui import theme
from svmgui.ui.widgets.cell_grid import Cell, heading

_BEST, _WORST = np.array([250, 253, 240]), np.array([44, 74, 120])
_NO_FIT = "Some fold has no exact fit here"


def map_cells(grid: Grid, tuning: Tuning | None, problem: Problem) -> list[list[Cell]]:
    """The headings are the first row and column. Paler is better."""
    settings = problem.settings
    if settings.kernel == "rbf":
        settings = replace(settings, radial_gamma=gamma_of(problem))
    estimates, best = (tuning.estimates, tuning.best) if tuning else ({}, None)
    errors = np.unique([found.error for found in estimates.values() if found])
    cells = [
        [heading(f"C \\ {grid.symbol[0]}"), *(heading(number(value)) for value in grid.values)]
    ]
    for row, cost in enumerate(grid.costs):
        cells.append([heading(number(cost))])
        for column, value in enumerate(grid.values):
            cell = Cell("×", theme.MUTED, tip=_NO_FIT) if (row, column) in estimates else Cell()
            cell = cell._replace(fill=theme.BACKGROUND)
            if found := estimates.get((row, column)):
                # By rank, or a few hopeless cells would leave all the others alike.
                depth = (errors.searchsorted(found.error) / max(len(errors) - 1, 1)) ** 2
                fill = QColor(*np.rint(_BEST + depth * (_WORST - _BEST)).astype(int).tolist())
                error = found.text(regression=settings.regression)
                tip = f"C {number(cost)}, {grid.symbol} {number(value)}: {error}"
                text = number(found.error) if settings.regression else f"{100 * found.error:.1f}"
                ground = theme.Colour.always(fill.name())
                cell = Cell(text, theme.legible_on(fill), ground, (row, column) == best, tip=tip)
            in_use = grid.applied(settings, (row, column)) == settings
            frame = theme.SELECTED if in_use else theme.LOGISTIC if (row, column) == best else None
            cells[-1].append(cell._replace(frame=frame, clickable=True))
    return cells
