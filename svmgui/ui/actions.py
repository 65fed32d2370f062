"""Actions, which menus, buttons and shortcuts share."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QToolButton

Key = QKeySequence.StandardKey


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


def action_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setMinimumSize(30, 28)
    return button
