"""A list of named numbers that change at every frame."""

from collections.abc import Container
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from svmgui.ui.widgets.boxes import column, group, row
from svmgui.ui.widgets.text import label

NO_VALUE = "–"


class Fact(NamedTuple):
    name: str
    tip: str
    strong: bool = False


def value_label(role: str = "") -> QLabel:
    """Takes the room that it is given, so that a new value never moves anything."""
    value = label(NO_VALUE, role)
    value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    value.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return value


class Facts(QWidget):
    def __init__(self, facts: dict[str, Fact]) -> None:
        super().__init__()
        self.names = {key: label(fact.name) for key, fact in facts.items()}
        self.values = {key: value_label("strong" * fact.strong) for key, fact in facts.items()}
        self._rows: dict[str, QWidget] = {}
        for key, fact in facts.items():
            line = row(self.names[key])
            line.addWidget(self.values[key], 1)
            self._rows[key] = group(line)
            for widget in (self.names[key], self.values[key]):
                widget.setToolTip(fact.tip)
        self.setLayout(column(*self._rows.values(), spacing=2))

    def show_rows(self, keys: Container[str]) -> None:
        for key, line in self._rows.items():
            line.setVisible(key in keys)

    def show_values(self, values: dict[str, str]) -> None:
        for key, widget in self.values.items():
            widget.setText(values.get(key, NO_VALUE))
