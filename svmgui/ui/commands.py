"""The commands on the scene, each as one action that menus, buttons and shortcuts share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from svmgui.ui import theme
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.canvas.layers import LAYERS
from svmgui.ui.canvas.tools import TOOLS
from svmgui.ui.point_dialog import PointDialog
from svmgui.ui.samples import SAMPLES, choose_sample, new_sample
from svmgui.ui.store import Store
from svmgui.ui.widgets.text import button_text

Key = QKeySequence.StandardKey

_ZOOM_STEP = 1.4


def make_action(parent: QObject, text: str, run: Callable[[], object], *keys: Key | str) -> QAction:
    action = QAction(text, parent)
    shortcuts: list[QKeySequence] = []
    for key in keys:
        bindings = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        shortcuts += [binding for binding in bindings if binding not in shortcuts]
    action.setShortcuts(shortcuts)
    if shortcuts:
        spelled = shortcuts[0].toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{text.replace('&', '')} ({spelled})")
    action.triggered.connect(lambda: run())
    return action


class Commands(QObject):
    def __init__(self, store: Store, canvas: Canvas, window: QWidget) -> None:
        super().__init__(window)
        self._store = store
        make = partial(make_action, self)
        self.undo = make("&Undo", store.undo, Key.Undo)
        self.redo = make("&Redo", store.redo, Key.Redo)
        self.add_typed = make(
            "Add points by &typing…", lambda: PointDialog(store, window).open(), "Ctrl+T"
        )
        self.select_all = make(
            "Select &all", lambda: store.select(range(len(store.data))), Key.SelectAll
        )
        self.deselect = make("Select &none", lambda: store.select([]), Key.Cancel)
        self.flip = make("&Flip class", self._flip, "F")
        self.delete = make("&Delete", self._delete, Key.Delete, "Backspace")
        self.clear = make("&Clear", self._clear, "Ctrl+L")
        self.resample = make("&New sample", lambda: new_sample(store), "Ctrl+R")
        self.zoom_in = make("Zoom &in", lambda: canvas.zoom(_ZOOM_STEP), Key.ZoomIn, "Ctrl+=")
        self.zoom_out = make("Zoom &out", lambda: canvas.zoom(1 / _ZOOM_STEP), Key.ZoomOut)
        self.fit_view = make("&Fit view", store.frame_points, "Ctrl+0")
        self.zoom_in.setIconText("+")
        self.zoom_out.setIconText("−")

        self.samples = {
            shape: make(title, partial(choose_sample, store, shape))
            for shape, (title, _) in SAMPLES.items()
        }
        self.classes = [
            make("Class", partial(self._choose_class, label), str(label + 1)) for label in (0, 1)
        ]
        self.tools = {
            key: make(tool.title, partial(store.set_tool, key), tool.shortcut)
            for key, tool in TOOLS.items()
        }
        self.layers = {
            layer.key: make(layer.title, partial(self._toggle_layer, layer.key))
            for layer in LAYERS
            if layer.title
        }
        for action in (*self.classes, *self.tools.values(), *self.layers.values()):
            action.setCheckable(True)
        for exclusive in (self.classes, list(self.tools.values())):
            group = QActionGroup(self)
            for action in exclusive:
                group.addAction(action)
        for signal in (
            store.problem_changed,
            store.view_changed,
            store.attention_changed,
            store.brush_changed,
        ):
            signal.connect(self._show)
        self._show()

    def _flip(self) -> None:
        data, rows = self._store.data, self._store.selection
        self._store.edit_data(data.relabelled(rows, 1 - data.labels[rows]))

    def _delete(self) -> None:
        self._store.edit_data(self._store.data.without(self._store.selection))

    def _clear(self) -> None:
        self._store.edit(self._store.problem.cleared())
        self._choose_class(0)

    def _choose_class(self, label: int) -> None:
        """Choosing a class means wanting to add some, so it also leaves the eraser."""
        if not TOOLS[self._store.tool].adds_points:
            self._store.set_tool("point")
        self._store.set_label(label)

    def _toggle_layer(self, key: str) -> None:
        view = self._store.view
        self._store.set_view(replace(view, layers=view.layers ^ {key}))

    def _show(self) -> None:
        store = self._store
        self.undo.setEnabled(store.history.can_undo)
        self.redo.setEnabled(store.history.can_redo)
        self.resample.setEnabled(store.problem.recipe is not None)
        for action in (self.flip, self.delete, self.deselect):
            action.setEnabled(len(store.selection) > 0)
        for action, glyph, name in zip(
            self.classes, theme.CLASS_GLYPHS, store.data.classes, strict=True
        ):
            text = f"{glyph} Class {button_text(name, 12)}"
            action.setText(text)
            action.setIconText(text)
        self.classes[store.label].setChecked(True)
        self.tools[store.tool].setChecked(True)
        for key, action in self.layers.items():
            action.setChecked(key in store.view.layers)
