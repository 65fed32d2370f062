"""The canvas: draws the layers, and hands the mouse to a tool."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent

from svmgui.arrays import Floats
from svmgui.language import tr
from svmgui.scene.field import Viewport
from svmgui.ui import theme
from svmgui.ui.canvas.layers import LAYERS
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.canvas.tools import TOOLS
from svmgui.ui.canvas.tools.base import Gesture, Press, held_out_at
from svmgui.ui.canvas.tools.handles import DragHandle, handle_at
from svmgui.ui.canvas.tools.pan import Pan
from svmgui.ui.guard import guarded
from svmgui.ui.plot.markers import point_size
from svmgui.ui.plot.surface import Surface, nearest
from svmgui.ui.store import Store
from svmgui.ui.widgets.text import shortened

_ZOOM_PER_NOTCH = 1.2
_EXTENDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class Canvas(Surface):
    def __init__(self, store: Store) -> None:
        super().__init__(left_axis_width=66)
        self._store = store
        self._gesture: Gesture | None = None
        self._mouse: Floats | None = None
        self._test_hover: int | None = None
        self.setAccessibleName(tr("Canvas"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(320, 240)
        for signal in (self.resized, store.view_changed, store.problem_changed):
            signal.connect(self._frame)
        for signal in (
            store.fitting.picture_changed,
            store.attention_changed,
            store.view_changed,
            store.guess_chosen,
            store.probe_changed,
            store.exhibit_changed,
        ):
            signal.connect(self.redraw)
        store.brush_changed.connect(self._track_mouse)

    def zoom(self, factor: float, anchor: Floats | None = None) -> None:
        anchor = self.extent.centre if anchor is None else anchor
        self._store.set_extent(self.extent.zoomed(factor, anchor))

    def draw(self, painter: QPainter) -> None:
        picture, shown = self._picture(), self._store.view.layers
        behind = self._store.fitting.behind
        for layer in LAYERS:
            if layer.title and not (layer.key in shown and layer.applies(self._store.problem)):
                continue
            if layer.from_fit and self._store.fit_is_replaced:
                continue
            painter.save()
            painter.setOpacity(theme.DIMMED if behind and layer.from_fit else 1)
            layer.draw(painter, picture)
            painter.restore()
        if self._gesture:
            self._gesture.draw(painter)
        if self._mouse is not None and (radius := TOOLS[self._store.tool].radius):
            painter.setPen(theme.MUTED.now)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(*self._mouse), radius, radius)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        store, pixel = self._store, self.pixel_at(event.position())
        if event.buttons() != event.button() or not self.area.contains(QPointF(*pixel)):
            return
        self._end_gesture()
        self.setFocus()
        # The right button is a shortcut for the next class, and the middle one for panning.
        label = (store.label + (event.button() == Qt.MouseButton.RightButton)) % len(
            store.data.classes
        )
        press = Press(store, self, pixel, label, bool(event.modifiers() & _EXTENDING))
        if event.button() == Qt.MouseButton.MiddleButton:
            self._gesture = Pan(press)
        elif handle := self._handle_at(pixel):
            self._gesture = DragHandle(press, *handle)
        else:
            self._gesture = TOOLS[store.tool].begin(press)
        self.redraw()

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = self.pixel_at(event.position())
        if self._gesture:
            self._gesture.move(self._mouse)
        self._track_mouse()

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._end_gesture()
            self.redraw()

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        self._track_mouse()

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        anchor = self.from_pixels(self.pixel_at(event.position()))
        self.zoom(_ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120), anchor)

    def _end_gesture(self) -> None:
        gesture, self._gesture = self._gesture, None
        if gesture:
            gesture.release()

    def _track_mouse(self) -> None:
        store, mouse, tool = self._store, self._mouse, TOOLS[self._store.tool]
        if tool.radius:
            self.redraw()
        if self._gesture:
            return
        if mouse is not None and not self.area.contains(QPointF(*mouse)):
            mouse = None
        probing = mouse is not None and store.tool == "probe"
        store.point_probe_at(self.from_pixels(mouse) if probing and mouse is not None else None)
        handle = row = None
        if mouse is not None and tool.hovers and not (handle := self._handle_at(mouse)):
            row = nearest(self.to_pixels(store.places), mouse)
        on_test = mouse is not None and tool.hovers and not handle and row is None
        tested = held_out_at(store, self, mouse) if on_test and mouse is not None else None
        if tested != self._test_hover:
            self._test_hover = tested
            self.redraw()
        store.set_hover(row)
        self.setCursor(Qt.CursorShape.OpenHandCursor if handle or row is not None else tool.cursor)

    def _handle_at(self, pixel: Floats) -> tuple[int, int] | None:
        return handle_at(self._store, self, pixel) if TOOLS[self._store.tool].hovers else None

    def _frame(self) -> None:
        """Show the view's extent with true angles in the fitted units, and ask for its field."""
        store = self._store
        width, height = int(self.area.width()), int(self.area.height())
        if store.view.extent is None or min(width, height) < 2 or not self.isVisible():
            return
        view, problem, plane = store.view, store.problem, store.plane
        titles = zip(plane.names, plane.remarks, strict=True)
        self.show_titles(*(shortened(name, 32) + remark for name, remark in titles))
        extent = store.view.extent  # in regression the two axes share no unit, and so no angles
        self.show_extent(
            extent if problem.settings.regression else extent.filling(width, height, plane.scale)
        )
        looks = view.layers, view.part, store.concealed, view.axes, view.level
        store.fitting.look_at(Viewport(self.extent, width, height, *looks))

    @guarded
    def showEvent(self, event: QEvent) -> None:
        self._frame()

    def _picture(self) -> Picture:
        store = self._store
        analysis, field = store.fitting.analysis, store.fitting.field
        pixels = fit_pixels = self.to_pixels(store.places)
        if analysis and not store.fitting.has_these_rows:
            fit_pixels = self.to_pixels(store.places_of(analysis.problem, analysis.problem.data))
        if field and not field.viewport.suits(store.view.axes, self.extent):
            field = None
        fit = None if store.fit_is_replaced else store.fitting.fit
        size = point_size(len(pixels) + len(store.test_places))
        dragging = self._gesture is not None
        return Picture(
            store, self, pixels, size, field, fit, fit_pixels, dragging, self._test_hover
        )
