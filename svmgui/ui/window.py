"""The main window: controls on the left, the canvas in the middle and a panel on the right."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from svmgui.scene.scene import Scene
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.canvas.legend import Legend
from svmgui.ui.canvas.notice import Notice
from svmgui.ui.canvas.selection_bar import SelectionBar
from svmgui.ui.commands import Commands
from svmgui.ui.controls.column import ControlColumn
from svmgui.ui.menus import Menus
from svmgui.ui.opener import Opener
from svmgui.ui.panels import PANELS
from svmgui.ui.store import Store
from svmgui.ui.toolbar import Toolbar
from svmgui.ui.widgets.boxes import card, column, group, row, scrolling_card

_LARGEST_FILLED_SCREEN = QSize(1600, 1000)
_SIZE_ON_LARGE_SCREENS = QSize(1440, 860)


class Window(QMainWindow):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.store = store = Store(scene, self)
        self.opener = Opener(store, self)
        self.canvas = Canvas(store)
        self.notice = Notice(store, self.canvas)
        self.commands = Commands(store, self.canvas, self.opener, self)
        self.menus = Menus(self.menuBar(), self.commands)
        self.controls = ControlColumn(store, self.menus.data)
        self.selection_bar = SelectionBar(store, self.commands)
        self.legend = Legend(store)
        self.panels = [make(store) for make in PANELS]

        side = scrolling_card(column(*self.panels), 340)
        middle = column(self.notice, 4, self.canvas, self.legend, self.selection_bar, spacing=0)
        cards = row(scrolling_card(column(self.controls), 272), card(middle), side)
        for place, share in enumerate((0, 3, 2)):
            cards.setStretch(place, share)
        page = column(Toolbar(self.commands, self.menus.show), cards)
        page.setStretch(1, 1)
        page.setContentsMargins(8, 4, 8, 8)
        self.setCentralWidget(group(page))
        self.canvas.setFocus()
        store.problem_changed.connect(self._show_title)
        self._show_title()

    @property
    def idle(self) -> bool:
        """Whether everything on show is up to date."""
        return self.opener.idle and self.store.fitting.idle

    def show_on_screen(self) -> None:
        available = self.screen().availableGeometry()
        if available.size().boundedTo(_LARGEST_FILLED_SCREEN) == available.size():
            self.setGeometry(available)  # for displays with no window manager to maximise it
            self.showMaximized()
        else:
            self.resize(_SIZE_ON_LARGE_SCREENS.boundedTo(available.size()))
            self.show()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.store.fitting.stop()
        event.accept()

    def _show_title(self) -> None:
        name = self.store.problem.file_name
        self.setWindowTitle(f"{name} – svmgui" if name else "svmgui")
