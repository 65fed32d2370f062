"""The list of gestures and keys in the Help menu."""

import html

from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from svmgui.language import Phrase, tr
from svmgui.ui.widgets.dialog_parts import close_button, lay_out_column
from svmgui.ui.widgets.text import named, resize_for_text

_ON_THE_CANVAS = (
    (Phrase("Click empty space"), Phrase("Add a point of the chosen class")),
    (Phrase("Right-click"), Phrase("Add a point of the next class")),
    (Phrase("Drag a point"), Phrase("Move it, with the rest of the selection")),
    (Phrase("Point at a point"), Phrase("See its numbers, and find it in the panel")),
    (Phrase("Shift-click or Shift-drag"), Phrase("Select several points")),
    (Phrase("Drag the background"), Phrase("Move the view")),
    (Phrase("Turn the wheel, or pinch"), Phrase("Zoom in or out")),
    (Phrase("Drop a file on the window"), Phrase("Open a table, a scene or a lesson")),
)


class GesturesDialog(QDialog):
    """Lists what the mouse does, and then each command that has a key."""

    def __init__(self, keys: dict[str, str], parent: QWidget) -> None:
        """`keys` gives the name of the command for each key."""
        super().__init__(parent)
        self.setWindowTitle(tr("Gestures and keys"))
        resize_for_text(self, 560, 560)
        gestures = {gesture(): effect() for gesture, effect in _ON_THE_CANVAS}
        self.text = named(QTextBrowser(), self.windowTitle())
        self.text.setHtml(_table(tr("On the canvas"), gestures) + _table(tr("Keys"), keys))
        buttons = close_button(self)
        self.finished.connect(self.deleteLater)
        lay_out_column(self, self.text, buttons)


def _table(title: str, rows: dict[str, str]) -> str:
    cells = "".join(
        f'<tr><td width="40%"><b>{html.escape(cause)}</b></td><td>{html.escape(effect)}</td></tr>'
        for cause, effect in rows.items()
    )
    return f'<h3>{html.escape(title)}</h3><table width="100%" cellpadding="2">{cells}</table>'
