"""The layouts and buttons that the dialogs share."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QPushButton, QWidget

from svmgui.ui.widgets.boxes import Item, column
from svmgui.ui.widgets.text import label, named

Button = QDialogButtonBox.StandardButton


def dialog_buttons(
    dialog: QDialog, text: str, accept: Callable[[], None], leave: Button = Button.Cancel
) -> tuple[QDialogButtonBox, QPushButton]:
    """Return a box of two buttons, and the one that accepts. The dialog is deleted as it ends."""
    buttons = _button_box(dialog, leave)
    button = buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.accepted.connect(accept)
    dialog.finished.connect(dialog.deleteLater)
    return buttons, button


def close_button(dialog: QDialog) -> QDialogButtonBox:
    """Return a box with one button, which closes the dialog."""
    return _button_box(dialog, Button.Close)


def _button_box(dialog: QDialog, leave: Button) -> QDialogButtonBox:
    buttons = QDialogButtonBox()
    # Before there is a button, or Qt would spend a long while finding its icon.
    buttons.setStyleSheet("QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }")
    buttons.addButton(leave)
    buttons.rejected.connect(dialog.reject)
    return buttons


def lay_out_column(dialog: QDialog, *items: Item) -> None:
    """Fill the dialog with the items, one under another."""
    layout = column(*items, spacing=8)
    layout.setContentsMargins(12, 12, 12, 12)
    dialog.setLayout(layout)


def lay_out_form(dialog: QDialog, fields: Iterable[tuple[str, QWidget]], *foot: QWidget) -> None:
    """Fill the dialog with named fields, and put the other widgets under them."""
    form = QFormLayout(dialog)
    for name, field in fields:
        form.addRow(label(name), named(field, name))
    for widget in foot:
        form.addRow(widget)
