"""Draw a scene to a file with the window's own widgets, none of which is shown."""

from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from svmgui.scene.explain import explain
from svmgui.scene.scene import Scene
from svmgui.ui import style
from svmgui.ui.app import prepare
from svmgui.ui.canvas.figure import Figure
from svmgui.ui.caption import about_canvas
from svmgui.ui.desktop.platform import start_qt
from svmgui.ui.desktop.saving import write_file
from svmgui.ui.export.pictures import as_image, png_bytes, vector_bytes
from svmgui.ui.panel import LivePanel, Panel, StudyPanel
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
    # Both are built, as a panel may draw on the canvas, and needs to know what it shows.
    holder, figure, page = QWidget(), Figure(store), PANELS.get(scene.view.panel, PANELS["loss"])
    side = page.make(store)
    widget: QWidget = side if panel else figure
    try:
        style.dress(holder)
        holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        for part, usual in (
            (figure, _CANVAS_SIZE),
            (side, (max(_PANEL_SIZE[0], page.width), _PANEL_SIZE[1])),
        ):
            part.setParent(holder)
            part.resize(*(size if part is widget and size else usual))
        side.setVisible(panel or isinstance(side, LivePanel))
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
            else (widget, about_canvas(store))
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
