"""The main window: controls on the left, the canvas in the middle and a panel on the right."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter

from svmgui.language import tr
from svmgui.scene.scene import Scene
from svmgui.ui import style
from svmgui.ui.actions import make_action
from svmgui.ui.canvas.axes_bar import AxesBar
from svmgui.ui.canvas.figure import Figure
from svmgui.ui.canvas.notice import Notice
from svmgui.ui.canvas.selection_bar import SelectionBar
from svmgui.ui.commands import Commands
from svmgui.ui.controls.column import ControlColumn
from svmgui.ui.desktop.document import Document
from svmgui.ui.desktop.offer import Offer
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.export.commands import ExportCommands
from svmgui.ui.guard import guarded
from svmgui.ui.holdouts import HoldoutCommands
from svmgui.ui.menus import Menus
from svmgui.ui.model_commands import ModelCommands
from svmgui.ui.store import Store
from svmgui.ui.tabs import Tabs
from svmgui.ui.toolbar import Toolbar
from svmgui.ui.widgets.boxes import card, column, group, scrolling_card

_LARGEST_FILLED_SCREEN = QSize(1600, 1000)
_SIZE_ON_LARGE_SCREENS = QSize(1440, 860)
_SIDE_WIDTHS = 272, 340
_LEAST_MIDDLE = 440


class Window(QMainWindow):
    def __init__(self, scene: Scene, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.store = store = Store(scene, self)
        self.document = Document(store, profile, self)
        self.figure = Figure(store)
        self.canvas, self.legend = self.figure.canvas, self.figure.legend
        self.tabs = Tabs(store)
        self.commands = Commands(store, self.canvas, self)
        self.model_commands = ModelCommands(store, self)
        self.holdouts = HoldoutCommands.of(store)
        self.exports = ExportCommands(store, self.figure, self.tabs, self.document.suggest, self)
        self.reset_layout = make_action(self, tr("Reset window &layout"), self._reset_layout)
        self.menus = Menus(
            self,
            self.commands,
            self.model_commands,
            self.document,
            profile,
            self.holdouts,
            self.exports,
            self.reset_layout,
        )
        self.controls = ControlColumn(store, self.menus.data, self.model_commands)
        self.offer = Offer(self.document)
        self.notice = Notice(store, self.canvas)
        self.selection_bar = SelectionBar(store, self.commands)
        self.axes_bar = AxesBar(store, self)
        self.toolbar = Toolbar(store, self.commands, self.model_commands, self.menus.show)

        middle = column(
            self.offer, self.notice, 2, self.axes_bar, self.figure, self.selection_bar, spacing=0
        )
        middle.setStretchFactor(self.figure, 1)
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=6)
        self.splitter.addWidget(scrolling_card(column(self.controls)))
        self.splitter.addWidget(card(middle))
        self.splitter.addWidget(scrolling_card(column(self.tabs)))
        self.splitter.setStretchFactor(1, 1)
        self._usual_widths: list[int] | None = None  # while a wide panel has taken more
        self.tabs.width_wanted.connect(self._make_room)
        self._reset_widths()
        page = column(self.toolbar, self.splitter)
        page.setStretch(1, 1)
        page.setContentsMargins(8, 4, 8, 8)
        self.setCentralWidget(group(page))
        style.dress(self)
        self.setAcceptDrops(True)
        self.canvas.setFocus()
        self.document.changed.connect(self._show_title)
        self._show_title()

    @property
    def idle(self) -> bool:
        """Whether everything on show is up to date."""
        return self.store.idle

    def show_on_screen(self) -> None:
        if self.restoreGeometry(self._profile.layout("window")):
            self.splitter.restoreState(self._profile.layout("columns"))
            self.show()
        else:
            self._reset_layout()

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # until the work is known to be safe
        if not self.document.close():
            return
        event.accept()
        self._profile.set_layout("window", self.saveGeometry())
        self._make_room(0)
        self._profile.set_layout("columns", self.splitter.saveState())
        self.store.stop()

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        offer = event.mimeData()
        if any(url.isLocalFile() for url in offer.urls()) or "\n" in offer.text().strip():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
            event.accept()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.document.open_offered(event.mimeData())

    def _reset_layout(self) -> None:
        available = self.screen().availableGeometry()
        if available.width() < self.minimumSizeHint().width():
            self.showNormal()  # maximising would squeeze the columns over each other
        elif available.size().boundedTo(_LARGEST_FILLED_SCREEN) == available.size():
            if not self.isMaximized():
                self.setGeometry(available)  # for displays with no window manager to maximise it
            self.showMaximized()
        else:
            place = QRect(QPoint(), _SIZE_ON_LARGE_SCREENS.boundedTo(available.size()))
            place.moveCenter(available.center())
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.setGeometry(place)
            self.show()
        self._reset_widths()

    def _reset_widths(self) -> None:
        left, right = _SIDE_WIDTHS
        right = min(right, self.width() * 27 // 100) if self.isVisible() else right
        self.splitter.setSizes([left, max(1, self.splitter.width() - left - right - 12), right])
        self._usual_widths = None
        self._make_room(self.tabs.page.width)

    def _make_room(self, width: int) -> None:
        left, middle, right = usual = self._usual_widths or self.splitter.sizes()
        extra = max(0, min(width - right, middle - _LEAST_MIDDLE))
        if extra or self._usual_widths:
            self.splitter.setSizes([left, middle - extra, right + extra])
        self._usual_widths = usual if extra else None

    def _show_title(self) -> None:
        path = self.document.path
        name = (path.name if path else self.store.problem.file_name).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – svmgui" if name else "svmgui[*]")
        self.setWindowModified(path is not None and self.document.modified)
