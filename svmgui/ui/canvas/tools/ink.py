"""Drawing over the picture: the pen, the arrow, the label, their eraser and the laser spot."""

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, Qt
from PySide6.QtGui import QPainter

from svmgui.arrays import Floats
from svmgui.language import Phrase
from svmgui.scene.ink import MAX_PLACES, InkMark
from svmgui.ui.canvas.tools.base import Gesture, Press, Tool
from svmgui.ui.canvas.tools.erase import distances_to_segments
from svmgui.ui.canvas.tools.label_editor import LabelEditor
from svmgui.ui.look import theme
from svmgui.ui.paint.ink import draw_ink, label_box, segments_of
from svmgui.ui.paint.markers import Marker, draw_marker
from svmgui.ui.state.ink import add_ink, erase_ink, new_mark, shown_ink

_PEN_STEP = 3  # pixels between the places of a stroke
_SHORTEST_ARROW = 8  # pixels; any less was a click


class PenTool(Tool):
    key = "ink_pen"
    title = Phrase("Pen")
    shortcut = "Shift+P"
    hint = Phrase("Drag to draw. Ink changes no fit, and Undo takes it back.")
    hovers = False

    def begin(self, press: Press) -> Gesture:
        return _Stroke(press)


class ArrowTool(Tool):
    key = "ink_arrow"
    title = Phrase("Arrow")
    shortcut = "Shift+A"
    hint = Phrase("Drag from the arrow's tail to its tip.")
    hovers = False

    def begin(self, press: Press) -> Gesture:
        return _Arrow(press)


class LabelTool(Tool):
    key = "ink_label"
    title = Phrase("Label")
    shortcut = "Shift+T"
    hint = Phrase("Click, type a label and press Enter. Click a label to change it.")
    cursor = Qt.CursorShape.IBeamCursor
    hovers = False

    def begin(self, press: Press) -> Gesture:
        return _Label(press)


class InkEraserTool(Tool):
    key = "ink_eraser"
    title = Phrase("Ink eraser")
    shortcut = "Shift+E"
    hint = Phrase("Click or drag over ink to erase it. The points stay.")
    radius = 12
    hovers = False

    def begin(self, press: Press) -> Gesture:
        return _EraseInk(press)


class LaserTool(Tool):
    key = "ink_laser"
    title = Phrase("Laser spot")
    shortcut = "Shift+L"
    hint = Phrase("Point with the mouse. The spot leaves no mark.")
    cursor = Qt.CursorShape.BlankCursor
    radius = 15
    hovers = False

    def begin(self, press: Press) -> Gesture:
        return Gesture(press)

    def draw_brush(self, painter: QPainter, pixel: Floats) -> None:
        glow = Marker("circle", 2 * self.radius, theme.LASER.faded(0.3))
        for marker in (glow, Marker("circle", self.radius, theme.LASER, theme.PAPER)):
            draw_marker(painter, marker, QPointF(*pixel))


class _Stroke(Gesture):
    kind = "stroke"

    def __init__(self, press: Press) -> None:
        super().__init__(press)
        self._places = [press.place_at(press.pixel)]

    def move(self, pixel: Floats) -> None:
        last = self.press.surface.to_pixels(self._places[-1])
        if np.hypot(*(self.press.inside(pixel) - last)) >= _PEN_STEP:
            if len(self._places) == MAX_PLACES:  # a long stroke gets coarser, and goes on
                self._places = self._places[::2]
            self._places.append(self.press.place_at(pixel))
            self.press.surface.redraw()

    def release(self) -> None:
        add_ink(self.document, self._mark())

    def draw(self, painter: QPainter) -> None:
        draw_ink(painter, [self._mark()], self.press.surface.to_pixels)

    def _mark(self) -> InkMark:
        return new_mark(self.document, self.kind, np.array(self._places))


class _Arrow(_Stroke):
    kind = "arrow"

    def move(self, pixel: Floats) -> None:
        self._places = self._places[:1]
        if self.travelled(pixel) >= _SHORTEST_ARROW:
            self._places.append(self.press.place_at(pixel))
        self.press.surface.redraw()

    def release(self) -> None:
        if len(self._places) == 2:
            super().release()


class _Label(Gesture):
    def release(self) -> None:
        press, surface = self.press, self.press.surface
        mark = new_mark(self.document, "label", press.place_at(press.pixel)[None])
        for old in shown_ink(self.document):
            box = label_box(old, surface.to_pixels, surface.font())
            if old.kind == "label" and box.contains(QPointF(*press.pixel)):
                mark = old
        LabelEditor(press.store, surface, mark)

    def abandon(self) -> None:
        pass


class _EraseInk(Gesture):
    def __init__(self, press: Press) -> None:
        super().__init__(press)
        self._last = press.pixel
        self.move(press.pixel)

    def move(self, pixel: Floats) -> None:
        """Erase along the whole way from the last event, which a quick hand leaves far behind."""
        pixel = self.press.inside(pixel)
        count = 2 + int(np.hypot(*(pixel - self._last)) / InkEraserTool.radius)
        way, self._last = np.linspace(self._last, pixel, count), pixel
        if hit := [mark for mark in shown_ink(self.document) if self._touches(mark, way)]:
            erase_ink(self.document, hit, self)

    def _touches(self, mark: InkMark, pixels: Floats) -> bool:
        surface, radius = self.press.surface, InkEraserTool.radius
        if mark.kind == "label":
            box = label_box(mark, surface.to_pixels, surface.font()) + (QMarginsF() + radius)
            return any(box.contains(QPointF(*pixel)) for pixel in pixels)
        segments = segments_of(mark, surface.to_pixels)
        return bool((distances_to_segments(pixels, segments) <= radius).any())
