"""The main window: controls on the left, the canvas in the middle and a panel on the right."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QImage, QRegion
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QWidget

from svmgui.scene.scene import Scene
from svmgui.ui import theme
from svmgui.ui.actions import Key, make_action
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.canvas.legend import Legend
from svmgui.ui.canvas.notice import Notice
from svmgui.ui.canvas.selection_bar import SelectionBar
from svmgui.ui.commands import Commands
from svmgui.ui.controls.column import ControlColumn
from svmgui.ui.desktop.document import Document
from svmgui.ui.desktop.offer import Offer
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.guard import guarded
from svmgui.ui.menus import Menus
from svmgui.ui.model_commands import ModelCommands
from svmgui.ui.store import Store
from svmgui.ui.tabs import Tabs
from svmgui.ui.toolbar import Toolbar
from svmgui.ui.widgets.boxes import card, column, group, scrolling_card

_LARGEST_FILLED_SCREEN = QSize(1600, 1000)
_SIZE_ON_LARGE_SCREENS = QSize(1440, 860)
_SIDE_WIDTHS = 272, 340


class Window(QMainWindow):
    def __init__(self, scene: Scene, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.store = store = Store(scene, self)
        self.document = Document(store, profile, self)
        self.canvas = Canvas(store)
        self.commands = Commands(store, self.canvas, self)
        self.model_commands = ModelCommands(store, self)
        self.copy_picture = make_action(self, "Co&py picture", self._copy_picture, Key.Copy)
        self.reset_layout = make_action(self, "Reset window &layout", self._reset_layout)
        self.menus = Menus(
            self,
            self.commands,
            self.model_commands,
            self.document,
            profile,
            self.copy_picture,
            self.reset_layout,
        )
        self.controls = ControlColumn(store, self.menus.data, self.model_commands)
        self.offer = Offer(self.document)
        self.notice = Notice(store, self.canvas)
        self.selection_bar = SelectionBar(store, self.commands)
        self.tabs = Tabs(store)
        self.toolbar = Toolbar(store, self.commands, self.model_commands, self.menus.show)
        self.legend = Legend(store)

        self._figure = group(column(self.canvas, self.legend, spacing=0))
        middle = column(self.offer, self.notice, 4, self._figure, self.selection_bar, spacing=0)
        middle.setStretchFactor(self._figure, 1)
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=6)
        self.splitter.addWidget(scrolling_card(column(self.controls)))
        self.splitter.addWidget(card(middle))
        self.splitter.addWidget(scrolling_card(column(self.tabs)))
        self.splitter.setStretchFactor(1, 1)
        self._reset_widths()
        page = column(self.toolbar, self.splitter)
        page.setStretch(1, 1)
        page.setContentsMargins(8, 4, 8, 8)
        self.setCentralWidget(group(page))
        theme.dress(self)
        self.setAcceptDrops(True)
        self.canvas.setFocus()
        self.document.changed.connect(self._show_title)
        self._show_title()

    @property
    def idle(self) -> bool:
        """Whether everything on show is up to date."""
        return self.document.opener.idle and self.store.fitting.idle

    def show_on_screen(self) -> None:
        if self.restoreGeometry(self._profile.layout("window")):
            self.splitter.restoreState(self._profile.layout("columns"))
            self.show()
        else:
            self._reset_layout()

    def picture(self) -> QImage:
        """The canvas and its key, at twice the size for slides and print."""
        image = QImage(self._figure.size() * 2, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(2)
        image.fill(theme.PAPER)
        self._figure.render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        return image

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # until the work is known to be safe
        if not self.document.close():
            return
        event.accept()
        self._profile.set_layout("window", self.saveGeometry())
        self._profile.set_layout("columns", self.splitter.saveState())
        self.store.fitting.stop()

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
            event.accept()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        names = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if len(names) == 1:
            self.document.open(Path(names[0]))
        else:
            self.store.announced.emit("Drop one file at a time.")

    def _copy_picture(self) -> None:
        self.store.set_hover(None)
        QApplication.clipboard().setImage(self.picture())
        self.store.announced.emit("The picture is on the clipboard.")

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

    def _show_title(self) -> None:
        path = self.document.path
        name = (path.name if path else self.store.problem.file_name).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – svmgui" if name else "svmgui[*]")
        self.setWindowModified(path is not None and self.document.modified)
