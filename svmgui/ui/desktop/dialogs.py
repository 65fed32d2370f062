"""The questions and reports that need a dialog."""

import html
import platform
from pathlib import Path

from PySide6.QtCore import QFileInfo, Qt, qVersion
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from svmgui import __version__
from svmgui.resources import LICENCES
from svmgui.scene.file import SUFFIX, is_scene

Button = QMessageBox.StandardButton


def choose_file_to_open(window: QWidget, folder: Path) -> Path | None:
    kinds = f"Scenes and tables (*{SUFFIX} *.csv *.tsv *.txt);;All files (*)"
    name, _ = QFileDialog.getOpenFileName(window, "Open", str(folder), kinds)
    return Path(name) if name else None


def choose_file_to_save(window: QWidget, suggestion: Path) -> Path | None:
    name, _ = QFileDialog.getSaveFileName(
        window, "Save scene", str(suggestion), f"Scenes (*{SUFFIX})"
    )
    if not name or is_scene(Path(name)):
        return Path(name) if name else None
    # The dialog has only asked about the name as typed.
    path = Path(name + SUFFIX)
    taken = QFileInfo.exists(str(path))
    return None if taken and not ask_to_replace(window, f"{path.name} already exists.") else path


def ask_to_replace(window: QWidget, reason: str) -> bool:
    return _ask(window, f"{reason} Replace it?", Button.Yes | Button.No, Button.No) == Button.Yes


def ask_to_save(window: QWidget, path: Path | None) -> bool | None:
    """None for Cancel."""
    question = f"Save your changes to {path.name}?" if path else "Save your work?"
    answer = _ask(window, question, Button.Save | Button.Discard | Button.Cancel, Button.Save)
    return {Button.Save: True, Button.Discard: False}.get(answer)


def report_failed_save(window: QWidget, path: Path, cause: str) -> None:
    text = f"Cannot save {path.name}: {cause}.\n\nNothing is lost. Try File > Save as."
    _ask(window, text, Button.Ok, Button.Ok)


def show_about(window: QWidget, log: Path) -> QMessageBox:
    box = QMessageBox(window)
    box.setWindowTitle("About svmgui")
    box.setIconPixmap(window.windowIcon().pixmap(64))
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    licences = f"Their licences are in {html.escape(str(LICENCES))}." if LICENCES.exists() else ""
    box.setText(
        f"<h3>svmgui {__version__}</h3>"
        "<p>Support vector machines, after chapter 9 of <i>An Introduction to Statistical "
        "Learning</i> by James, Witten, Hastie and Tibshirani. It never uses the network.</p>"
        f"<p>Built on Python {platform.python_version()}, Qt {qVersion()} and PySide6 (LGPL 3), "
        f"pyqtgraph, NumPy and SciPy. {licences}</p>"
        f"<p>Errors are logged in {html.escape(str(log))}.</p>"
    )
    box.finished.connect(box.deleteLater)
    box.open()
    return box


def _ask(window: QWidget, text: str, buttons: Button, default: Button) -> Button:
    box = QMessageBox(QMessageBox.Icon.Warning, "svmgui", text, buttons, window)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(default)
    answer = Button(box.exec())
    box.deleteLater()
    return answer
