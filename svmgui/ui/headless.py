"""Draw a scene to a file with the window's own widgets, none of which is shown."""

from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from svmgui.scene.explain import explain
from svmgui.scene.scene import Scene
from svmgui.ui import theme
from svmgui.ui.app import prepare
from svmgui.ui.canvas.figure import Figure
from svmgui.ui.caption import about_fit
from svmgui.ui.desktop.platform import start_qt
from svmgui.ui.desktop.saving import write_file
from svmgui.ui.export.pictures import as_image, png_bytes, vector_bytes
from svmgui.ui.panel import Panel, StudyPanel
from svmgui.ui.panels import PANELS
from svmgui.ui.store import Store

_CANVAS_SIZE = 680, 620
_PANEL_SIZE = 400, 620


def render_scene(
    scene: Scene, path: Path, size: tuple[int, int] | None, *, panel: bool
) -> tuple[str, ...]:
    """Returns whatever the window would say about the picture. Refuses with `ValueError`."""
    if panel and scene.view.panel not in PANELS:
        raise ValueError(f"--panel must be one of {', '.join(PANELS)}.")
    if QApplication.instance() is None:
        prepare(start_qt())
    store = Store(scene)
    page = PANELS[scene.view.panel] if panel else None
    widget: QWidget = page.make(store) if page else Figure(store)
    holder = QWidget()
    try:
        widget.setParent(holder)
        theme.dress(holder)
        holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        width, height = _PANEL_SIZE if page else _CANVAS_SIZE
        widget.resize(*size or (max(width, page.width if page else 0), height))
        holder.resize(widget.size())
        holder.show()
        _settle(store)
        analysis = store.fitting.analysis
        assert analysis
        sentence = explain(analysis, store.fitting.fit)
        # A scene may be just points or own lines. For a table, the fit is the point.
        if analysis.fit is None and scene.problem.encoding:
            raise ValueError(sentence)
        if isinstance(widget, StudyPanel) and widget.study.failure:
            raise ValueError(widget.study.failure)
        subject = (
            (widget.figure, widget.caption())
            if isinstance(widget, Panel)
            else (widget, about_fit(store, with_errors=True))
        )
        suffix = path.suffix.lower()
        content = (
            png_bytes(as_image(*subject)) if suffix == ".png" else vector_bytes(*subject, suffix)
        )
        try:
            write_file(path, [content])
        except OSError as error:
            raise ValueError(f"Cannot save {path}: {error}.") from None
    finally:
        store.stop()
        holder.close()
    return (sentence,) * bool(sentence)


def _settle(store: Store) -> None:
    """A result can change the layout, which asks for another."""
    heartbeat, calm = QTimer(interval=2), 0
    heartbeat.start()
    while calm < 5:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        calm = calm + 1 if store.idle else 0
