"""Colours and the style sheet. The first eight class colours follow the Okabe–Ito palette."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from svmgui.scene.fits import SingleFit, TwoClassFit

INK = "#0f172a"
MUTED = "#556378"
FAINT = "#94a3b8"
LINE = "#d8dde5"
PAPER = "#ffffff"
BACKGROUND = "#f3f5f8"
ALERT = "#b2182b"
SELECTED = "#7c3aed"
HOVERED = "#ddd0fb"
CHOSEN = "#efe8fd"
RIGHT = "#d9efe3"
WRONG = "#f9dcdc"
LOGISTIC = "#008a63"
LDA = "#b8308a"
DIMMED = 0.3  # the opacity of a fit that is behind the points

CLASS_COLOURS = (
    *("#0072b2", "#dd8a00", "#009e73", "#c2619a", "#d55e00"),
    *("#3aa7e0", "#a39400", "#3d3d3d", "#5e3c99", "#8c510a"),
)
CLASS_GLYPHS = "●▲■◆▼✚✖★◂▸"
GUESS_COLOURS = ("#c2187a", "#0b7d83", "#7a5a00", "#4338ca", "#3f7d12", "#9a3412")
PIN_COLOURS = (
    "#6b21a8",
    "#15803d",
    "#be123c",
    "#0e7490",
    "#a16207",
    "#2563eb",
    "#c026d3",
    "#57534e",
)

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
QPushButton::menu-indicator, QToolButton::menu-indicator {{ image: none; width: 0; }}
QPushButton#fold, QPushButton#fold:checked {{
    border: none; background: none; color: {MUTED}; padding: 0; text-align: left; font-size: 11px;
}}
QPushButton#fold:focus {{ color: {SELECTED}; }}
QPushButton#menu {{ padding: 3px 4px; }}
QPushButton#tab {{ padding: 4px 3px; }}
QPushButton#title {{ padding: 2px 6px; }}
QPushButton#page {{
    border: none; border-bottom: 2px solid {LINE}; border-radius: 0; padding: 3px; color: {MUTED};
}}
QPushButton#page:checked {{ background: none; color: {INK}; border-color: {INK}; }}
QPushButton#page:focus {{ border-color: {SELECTED}; }}
QTableView {{ border: 1px solid {LINE}; background: {PAPER}; font-size: 11px; }}
QTableView#columns {{ font-size: 13px; }}
QHeaderView::section {{
    background: {BACKGROUND}; border: none; padding: 3px 0; font-size: 11px; font-weight: bold;
}}
QHeaderView::up-arrow, QHeaderView::down-arrow {{ image: none; width: 0; }}
QLineEdit#cell {{ border-radius: 0; padding: 0; font-size: 11px; }}
QLineEdit {{ background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; padding: 2px 4px; }}
QComboBox {{ combobox-popup: 0; padding: 3px 6px; }}
QSplitter::handle {{ background: {BACKGROUND}; }}
QSplitter::handle:hover {{ background: {LINE}; }}
QSlider {{ min-height: 18px; }}
QSlider::groove:horizontal {{ height: 4px; background: {LINE}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    width: 16px; margin: -6px 0; background: {INK}; border-radius: 8px;
}}
QSlider::handle:horizontal:focus {{ background: {SELECTED}; }}
"""


def colour_of(label: int | None) -> str:
    """None is "the rest", or no class at all."""
    return MUTED if label is None else CLASS_COLOURS[label]


def share_colours(fit: SingleFit) -> tuple[str, str]:
    """For whatever lowers f, and whatever raises it."""
    lower, higher = fit.sides if isinstance(fit, TwoClassFit) else (0, 1)
    return colour_of(lower), colour_of(higher)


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


def dress(window: QWidget) -> None:
    """Once it is built: under a style sheet, Qt restyles a widget each time that it is nested."""
    window.setStyleSheet(_STYLE)
