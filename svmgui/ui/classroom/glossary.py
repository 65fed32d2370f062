"""The glossary, with a box to search it."""

import html

from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from svmgui.language import tr
from svmgui.lessons.glossary import GlossaryEntry, search
from svmgui.lessons.lesson import spoken
from svmgui.ui.widgets.dialog_parts import close_button
from svmgui.ui.widgets.text import named, resize_for_text


class GlossaryDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Glossary"))
        resize_for_text(self, 560, 560)
        self.search = named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.textChanged.connect(self._show)
        self.entries = named(QTextBrowser(), tr("Glossary"))
        buttons = close_button(self)
        layout = QVBoxLayout(self)
        for widget in (self.search, self.entries, buttons):
            layout.addWidget(widget)
        self._show()

    def _show(self) -> None:
        found = search(self.search.text())
        self.entries.setHtml("".join(map(_paragraph, found)) or tr("Nothing matches."))


def _paragraph(entry: GlossaryEntry) -> str:
    texts = spoken(entry.term), "\u2002".join(entry.symbols), spoken(entry.meaning)
    term, symbols, meaning = map(html.escape, texts)
    return f"<p><b>{term}</b>\u2003{symbols}<br>{meaning}</p>"
