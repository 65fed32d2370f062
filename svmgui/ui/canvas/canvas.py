"""The canvas: draws the layers, and passes on the mouse, fingers and keys."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QTouchEvent,
    QWheelEvent,
)

from svmgui.arrays import Floats
from svmgui.field.decision_field import Viewport
from svmgui.language import tr
from svmgui.scene.panes import Pane, parts_side_by_side
from svmgui.ui.background.fit_controller import GRACE_MS
from svmgui.ui.canvas.description import describe_canvas
from svmgui.ui.canvas.input.keyboard import KeyboardInput
from svmgui.ui.canvas.input.pointer import Pointer
from svmgui.ui.canvas.input.touch import TouchInput
from svmgui.ui.canvas.layers import LAYERS, numbers
from svmgui.ui.canvas.paint_context import PaintContext
from svmgui.ui.canvas.pane_labels import draw_numbers, draw_title
from svmgui.ui.look import theme
from svmgui.ui.look.theme import px
from svmgui.ui.paint.markers import point_size
from svmgui.ui.plot.surface import Surface
from svmgui.ui.state.store import Store
from svmgui.ui.widgets.guard import guarded
from svmgui.ui.widgets.text import shortened
from svmgui.wording.panes import pane_titles

_AXIS_WIDTH, _AXIS_HEIGHT = 66, 38
# The open panel is about the chosen pane, and so draws only there.
_PANEL_LAYERS = {"overlay_shading", "overlay_curves", "marks", "probe"}
_PINCH = Qt.NativeGestureType.ZoomNativeGesture  # on a trackpad
_ZOOM_PER_NOTCH = 1.2
_DESCRIBE_MS = 300
_EXTENDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class Canvas(Surface):
    """This is the main picture, with the points and the fit, or one of several panes."""

    def __init__(self, store: Store, index: int = 0) -> None:
        name = tr("Pane {number}", number=index + 1) if index else tr("Canvas")
        super().__init__(name, axis_width=_AXIS_WIDTH)
        self._index = index
        self._title, self._title_box = "", QRectF()
        self._title_about: object = None
        self._exporting = False
        self._axes_shown = True, True
        document, interaction, fitting = store.document, store.interaction, store.work.fitting
        self._store, self._document, self._fitting = store, document, fitting
        self._pointer = pointer = Pointer(store, self)
        self.keys = KeyboardInput(store, self, pointer)
        self._touch = TouchInput(store, self, pointer)
        self._full_size = QSize()
        self._describer = QTimer(self, singleShot=True, interval=_DESCRIBE_MS)
        self._describer.timeout.connect(self.describe)
        fitting.picture_changed.connect(self._describer.start)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        document.view_changed.connect(self._frame)
        document.problem_changed.connect(self._frame)
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MS)
        fitting.picture_changed.connect(self._follow_fit)
        interaction.panel_overlay_changed.connect(self._grace.stop)
        for signal in (
            self._grace.timeout,
            document.view_changed,
            interaction.attention_changed,
            interaction.user_boundary_chosen,
            interaction.probe_changed,
            interaction.panel_overlay_changed,
        ):
            signal.connect(self.redraw)
        interaction.brush_changed.connect(self._track)
        interaction.brush_changed.connect(self.redraw)
        store.session_changing.connect(self._let_go)

    def set_full_size(self, size: QSize) -> None:
        """Frame the picture, and ask for its field, as if the plotted area had this size."""
        self._full_size = size
        self._frame()

    def show_axes(self, *, left: bool, bottom: bool) -> None:
        """Show or hide each axis. A hidden one takes no room."""
        if (left, bottom) == self._axes_shown:
            return
        self._axes_shown = left, bottom
        across, up = self._axes
        width, height = px(_AXIS_WIDTH) if left else 0, px(_AXIS_HEIGHT) if bottom else 0
        up.setVisible(left)
        up.setWidth(width)
        across.setVisible(bottom)
        across.setHeight(height)
        self.axes_size = QSize(width + px(8), height + px(6))

    def zoom(self, factor: float, anchor: Floats | None = None) -> None:
        anchor = self.extent.centre if anchor is None else anchor
        self._document.set_extent(self.extent.zoomed(factor, anchor))

    def draw(self, painter: QPainter) -> None:
        panes = self._document.panes
        if self._index >= len(panes):  # it is about to be hidden
            return
        pane, shown = panes[self._index], self._document.view.layers
        if numbers.are_needed(self._document):
            shown |= {"numbers"}
        context = self._context(pane)
        for layer in LAYERS:
            if layer.key == "hover" and len(panes) > 1:
                self._draw_labels(painter, context)  # over the points, and under the card
                if self._pointer.pixel is None:
                    continue
            if layer.title and not (layer.key in shown and layer.applies(pane.problem)):
                continue
            if layer.from_fit and self._is_replaced(pane):
                continue
            if layer.key == "support" and len(panes) > 1:
                continue  # or only the panes with few support vectors would have outlines
            if layer.key in _PANEL_LAYERS and not pane.chosen:
                continue
            painter.save()
            painter.setOpacity(theme.DIMMED if self._fitting.behind and layer.from_fit else 1)
            layer.draw(painter, context)
            painter.restore()
        self._pointer.draw(painter)
        if self.keys.in_use and self.hasFocus():
            self.keys.draw(painter)

    def paint_for_export(self, painter: QPainter) -> None:
        in_use, self.keys.in_use = self.keys.in_use, False
        self._pointer.move(None)  # so that no brush or laser spot is in the picture
        self._exporting = True
        super().paint_for_export(painter)
        self.keys.in_use, self._exporting = in_use, False

    def describe(self) -> str:
        """Put the picture into words for a screen reader, and return them."""
        self.setAccessibleDescription(describe_canvas(self._store))
        return self.accessibleDescription()

    def text_at(self, place: QPoint) -> str:
        """Return the axes' titles, except over the points, where a tooltip would be in the way."""
        on_axes = not self.area.contains(QPointF(*self.pixel_at(QPointF(place))))
        return " ".join(self._titles) if on_axes else ""

    @guarded
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            # A trackpad reports its fingers too, but it also sends mouse and wheel events.
            on_screen = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if on_screen:
                self.keys.in_use = False
                self._touch.handle(event)
            event.setAccepted(on_screen)
            return on_screen
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == _PINCH:
            self.zoom(1 + event.value(), self.place_of(event))
            return True
        return super().event(event)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.keys.handle(event):
            super().keyPressEvent(event)

    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keys.in_use = True
            self._document.announced.emit(
                tr("Arrows move the cursor and Enter clicks. N selects a point to move.")
            )
        self.redraw()

    @guarded
    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.keys.in_use:
            self._pointer.release(abandon=True)
        self.redraw()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == (button := event.button()):
            self.setFocus()
            self.keys.in_use = False
            if self._chooses_pane(self.pixel_at(event.position())):
                self._document.choose_pane(self._index)
                return
            self._pointer.press(
                self.pixel_at(event.position()),
                other_class=button == Qt.MouseButton.RightButton,
                extends=bool(event.modifiers() & _EXTENDING),
                pans=button == Qt.MouseButton.MiddleButton,
            )

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() or not self._pointer.gesture:  # which would be the keyboard's
            self._pointer.move(pixel := self.pixel_at(event.position()))
            if not self._pointer.gesture and self._chooses_pane(pixel):
                self.setCursor(Qt.CursorShape.PointingHandCursor)

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._pointer.release()

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._pointer.move(None)

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(_ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120), self.place_of(event))

    def _chooses_pane(self, pixel: Floats) -> bool:
        """Whether that is on the pane's title."""
        return len(self._document.panes) > 1 and self._title_box.contains(QPointF(*pixel))

    def _is_replaced(self, pane: Pane) -> bool:
        return pane.chosen and self._store.interaction.fit_is_replaced

    def _draw_labels(self, painter: QPainter, context: PaintContext) -> None:
        panes = self._document.panes
        # Titles are slow to word, and a drag changes nothing that they are made from.
        key = [(pane.problem.settings, pane.part) for pane in panes], context.problem.scaling
        about = key, context.problem.data.classes, context.problem.data.features
        if about != self._title_about:
            self._title_about, self._title = about, pane_titles(panes)[self._index]
        title, chosen = self._title, panes[self._index].chosen and not self._exporting
        painter.save()
        self._title_box = draw_title(painter, self.area, title, chosen=chosen)
        draw_numbers(painter, context)
        painter.restore()

    def _follow_fit(self) -> None:
        overlay = self._store.interaction.panel_overlay
        if not (overlay and overlay.keeps_up):
            self.redraw()
        elif not self._grace.isActive():
            self._grace.start()

    def _track(self) -> None:
        self._pointer.track()

    def _let_go(self) -> None:
        self._pointer.release(abandon=True)
        self._pointer.move(None)

    def _axis_title(self, name: str, remark: str, room: int) -> str:
        name = shortened(name, 32)
        fits = self.fontMetrics().horizontalAdvance(name + remark) < room
        return name + remark if fits else name

    def _frame(self) -> None:
        """Show the view's extent with true angles in the fitted units, and ask for its field."""
        store, document = self._store, self._document
        width, height = self._full_size.width(), self._full_size.height()
        if document.view.extent is None or min(width, height) < 2 or not self.isVisible():
            return
        view, problem, plane = document.view, document.problem, document.plane
        self.show_titles(
            *map(self._axis_title, plane.names, plane.remarks, (width, height), strict=False)
        )
        extent = document.view.extent  # in regression the two axes share no unit, and so no angles
        if not problem.task.has_target:
            extent = extent.filling(width, height, plane.scale)
        self.show_extent(extent)
        if self._index == 0:  # every pane has the same viewport
            looks = view.layers, view.part, store.interaction.concealed, view.axes, view.level
            panes = parts_side_by_side(problem, view), len(document.panes) > 1
            self._fitting.look_at(Viewport(self.extent, width, height, *looks, *panes))

    @guarded
    def showEvent(self, event: QEvent) -> None:
        self._frame()

    def _context(self, pane: Pane) -> PaintContext:
        store, document = self._store, self._document
        fitting = self._fitting.of_pane(self._index, len(document.panes))
        analysis, field = fitting.analysis, fitting.field
        pixels = fit_pixels = self.to_pixels(document.places)
        if analysis and not fitting.has_these_rows:
            fit_pixels = self.to_pixels(document.places_of(analysis.problem, analysis.problem.data))
        if field and not field.viewport.suits(document.view.axes, self.extent):
            field = None
        fit = None if self._is_replaced(pane) else fitting.fit
        size = point_size((len(pixels) + len(document.test_places)) * len(document.panes))
        dragging = self._pointer.gesture is not None
        return PaintContext(
            store=store,
            fitting=fitting,
            problem=pane.problem,
            pane=self._index,
            surface=self,
            pixels=pixels,
            point_size=size,
            field=field,
            fit=fit,
            fit_pixels=fit_pixels,
            dragging=dragging,
            test_hover=store.interaction.test_hover,
        )
