"""The questions and reports that need a dialog."""

import html
import platform
from pathlib import Path

from PySide6.QtCore import QFileInfo, Qt, qVersion
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from svmgui import __version__
from svmgui.data.shipped import SHIPPED
from svmgui.resources import LICENCES
from svmgui.scene.file import SUFFIX

Button = QMessageBox.StandardButton


_TABLES = "*.csv *.tsv *.tab *.txt *.data *.dat *.xlsx *.arff *.libsvm *.svm"


def choose_file_to_open(
    window: QWidget | None, folder: Path | None, *, tables_only: bool = False
) -> Path | None:
    """With no `folder`, it starts where the last one ended."""
    usual = f"Tables ({_TABLES})" if tables_only else f"Scenes and tables (*{SUFFIX} {_TABLES})"
    name, _ = QFileDialog.getOpenFileName(
        window, "Open", str(folder or ""), f"{usual};;All files (*)"
    )
    return Path(name) if name else None


def choose_file_to_save(
    window: QWidget,
    suggestion: Path,
    title: str = "Save scene",
    kinds: dict[str, str] | None = None,
) -> Path | None:
    """`kinds` names each suffix that will do. The path always ends in one of them."""
    filters = {
        f"{kind} (*{suffix})": suffix for suffix, kind in (kinds or {SUFFIX: "Scenes"}).items()
    }
    name, kind = QFileDialog.getSaveFileName(window, title, str(suggestion), ";;".join(filters))
    if not name or Path(name).suffix.lower() in map(str.lower, filters.values()):
        return Path(name) if name else None
    # The dialog has only asked about the name as typed.
    path = Path(name + filters.get(kind, next(iter(filters.values()))))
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
        f"<p>Data: {'; '.join(shipped.credit for shipped in SHIPPED.values())}.</p>"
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
