"""Colours and the style sheet. The class colours are from the Okabe–Ito palette."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

INK = "#0f172a"
MUTED = "#556378"
FAINT = "#94a3b8"
LINE = "#d8dde5"
PAPER = "#ffffff"
BACKGROUND = "#f3f5f8"
ALERT = "#b2182b"
SELECTED = "#7c3aed"
LOGISTIC = "#008a63"
DIMMED = 0.3  # the opacity of a fit that is behind the points

CLASS_COLOURS = ("#0072b2", "#dd8a00")
CLASS_GLYPHS = ("●", "▲")
# The field's tint for each class: at the boundary, and far from it.
CLASS_TINTS = (("#f1f7fb", "#c3deef"), ("#fef8ee", "#f8e0b4"))

_STYLE = f"""
QFrame#card {{ background: {PAPER}; border: none; border-radius: 8px; }}
QLabel#heading {{ color: {MUTED}; font-size: 11px; font-weight: bold; }}
QLabel#note {{ color: {MUTED}; font-size: 11px; }}
QLabel#hint {{ color: {MUTED}; }}
QLabel#strong {{ font-weight: bold; }}
QLabel#formula {{ font-family: serif; font-size: 14px; }}
QLabel#equation {{ font-family: serif; }}
QFrame#quiet {{ border: 1px solid {PAPER}; }}
QFrame#notice {{ background: #fffbeb; border: 1px solid #d9b44a; border-radius: 8px; }}
QPushButton, QToolButton {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; padding: 4px 9px;
}}
QToolButton {{ padding: 3px 6px; }}
QPushButton:hover, QToolButton:hover {{ border-color: {FAINT}; }}
QPushButton:focus, QToolButton:focus, QLineEdit:focus {{ border-color: {SELECTED}; }}
QPushButton:pressed, QToolButton:pressed {{ background: {LINE}; }}
QPushButton:checked, QToolButton:checked {{ background: {INK}; color: {PAPER}; }}
QPushButton:disabled, QToolButton:disabled {{ color: {FAINT}; }}
QPushButton::menu-indicator {{ image: none; width: 0; }}
QPushButton#fold, QPushButton#fold:checked {{
    border: none; background: none; color: {MUTED}; padding: 0; text-align: left; font-size: 11px;
}}
QPushButton#fold:focus {{ color: {SELECTED}; }}
QLineEdit {{ background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; padding: 2px 4px; }}
QSplitter::handle {{ background: {BACKGROUND}; }}
QSplitter::handle:hover {{ background: {LINE}; }}
QSlider {{ min-height: 18px; }}
QSlider::groove:horizontal {{ height: 4px; background: {LINE}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    width: 16px; margin: -6px 0; background: {INK}; border-radius: 8px;
}}
QSlider::handle:horizontal:focus {{ background: {SELECTED}; }}
"""


def apply(application: QApplication) -> None:
    application.setStyle("Fusion")
    palette = QPalette(QColor(PAPER), QColor(BACKGROUND))
    for role in (
        QPalette.ColorRole.WindowText,
        QPalette.ColorRole.Text,
        QPalette.ColorRole.ButtonText,
    ):
        palette.setColor(role, QColor(INK))
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(FAINT))
    palette.setColor(QPalette.ColorRole.Highlight, QColor(INK))
    palette.setColor(QPalette.ColorRole.HighlightedText, QColor(PAPER))
    application.setPalette(palette)
    font = application.font()
    font.setPixelSize(13)
    application.setFont(font)
    application.setStyleSheet(_STYLE)
