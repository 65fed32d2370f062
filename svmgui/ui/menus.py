"""Where the commands sit in the menu bar."""

from collections.abc import Iterable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from svmgui.ui.commands import Commands


class Menus:
    def __init__(self, bar: QMenuBar, do: Commands) -> None:
        _fill(bar.addMenu("&File"), [do.open], [do.quit])
        _fill(
            bar.addMenu("&Edit"),
            [do.undo, do.redo],
            [do.add_typed, do.select_all, do.deselect],
            [do.flip, do.delete, do.clear],
        )
        _fill(bar.addMenu("&Tools"), do.classes, do.tools.values())
        self.data = _fill(
            bar.addMenu("&Data"),
            do.samples.values(),
            [do.resample],
            [do.clear, do.add_typed, do.open],
        )
        self.show = _fill(QMenu(bar), do.layers.values())
        _fill(bar.addMenu("&View"), do.layers.values(), [do.zoom_in, do.zoom_out, do.fit_view])


def _fill(menu: QMenu, *sections: Iterable[QAction]) -> QMenu:
    for section in sections:
        menu.addSeparator()
        menu.addActions(list(section))
    return menu
