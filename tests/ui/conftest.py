import gc
import threading

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from svmgui.models import Cancelled
from svmgui.scene.scene import opening_scene
from svmgui.ui import worker
from svmgui.ui.app import prepare
from svmgui.ui.window import Window

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


class User:
    """Sends events to the native window, so that Qt routes them as it would a real mouse's."""

    def __init__(self, window, qtbot):
        self.window, self.store, self.canvas = window, window.store, window.canvas
        self.controls = window.controls
        self._qtbot = qtbot

    @property
    def fit(self):
        self.wait()
        return self.store.fitting.fit

    @property
    def notice(self):
        self.wait()
        return self.window.notice.sentence

    def wait(self, until=None):
        self._qtbot.waitUntil(until or (lambda: self.window.idle), timeout=60_000)
        QApplication.processEvents()

    def spot(self, place, surface=None):
        """A window position, from a position already, a widget's centre, or data coordinates."""
        if isinstance(place, QPoint):
            return place
        if hasattr(place, "rect"):
            assert place.isVisible()
            return place.mapTo(self.window, place.rect().center())
        surface = surface or self.canvas
        return surface.mapTo(self.window, surface.position_of(np.array(place, dtype=float)))

    def move(self, place):
        QTest.mouseMove(self.window.windowHandle(), self.spot(place))

    def press(self, place, button=LEFT, keys=PLAIN):
        self.move(place)
        QTest.mousePress(self.window.windowHandle(), button, keys, self.spot(place))

    def release(self, place, button=LEFT, keys=PLAIN):
        QTest.mouseRelease(self.window.windowHandle(), button, keys, self.spot(place))

    def click(self, place, **how):
        self.drag(place, place, **how)

    def drag(self, start, end, **how):
        self.wait()
        start, end = self.spot(start), self.spot(end)
        self.press(start, **how)
        for step in range(1, 6):
            self.move(start + (end - start) * (step / 5))
        self.release(end, **how)
        self.wait()

    def tick(self, box):
        self.click(box.mapTo(self.window, QPoint(6, box.height() // 2)))

    def button(self, text):
        buttons = self.window.findChildren(QToolButton)
        self.click(next(button for button in buttons if text in button.text()))

    def keys(self, sequence):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(sequence))
        self.wait()

    def type_into(self, box, text):
        self.click(box)
        box.selectAll()
        QTest.keyClicks(box, text)
        QTest.keyClick(box, Qt.Key.Key_Return)
        self.wait()

    def open(self, path):
        self.window.opener.open(path)
        self.wait()

    def shows(self, place, colour, within=3):
        """Whether the painted window has about that colour near there."""
        self.wait()
        image, centre = self.window.grab().toImage(), self.spot(place)
        around = range(-within, within + 1)
        seen = [image.pixelColor(centre + QPoint(x, y)).getRgb() for x in around for y in around]
        return bool((abs(np.array(seen) - QColor(colour).getRgb()).max(axis=1) < 40).any())


@pytest.fixture(scope="session")
def application(qapp):
    prepare(qapp)
    return qapp


@pytest.fixture
def user(application, qtbot):
    window = Window(opening_scene())
    window.resize(1280, 700)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    user = User(window, qtbot)
    user.wait()
    yield user
    window.store.fitting.stop()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()


@pytest.fixture
def gate(user, monkeypatch):
    """Holds every fit, polling `cancel` as the solver does, until the event is set."""
    opened, analyse = threading.Event(), worker.analyse
    opened.holding, opened.cancellations = threading.Event(), 0

    def held(problem, start, cancel):
        opened.holding.set()
        while not opened.wait(0.002):
            if cancel():
                opened.cancellations += 1
                raise Cancelled
        return analyse(problem, start, cancel)

    monkeypatch.setattr(worker, "analyse", held)
    return opened
