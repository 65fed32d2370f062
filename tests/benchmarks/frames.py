"""From a mouse event to the painted window, with the loss panel open."""

import gc
import tempfile
import time
import uuid
from pathlib import Path
from statistics import median

import numpy as np
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from svmgui.scene.problem import Problem
from svmgui.scene.scene import Scene
from svmgui.scene.settings import Settings
from svmgui.scene.view import View
from svmgui.ui.automation.driver import Driver
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.window.main_window import Window
from tests.benchmarks.cases import KERNELS, Result, make_cases, timed

PROFILES = tempfile.TemporaryDirectory()
FRAMES = 15
STEP = 3  # pixels
LEFT = Qt.MouseButton.LeftButton


def open_window(problem, view=None, with_study=False):
    gc.collect()  # earlier windows, so that their teardown is not timed
    window = Window(Scene(problem, view or View()), Profile(Path(PROFILES.name) / uuid.uuid4().hex))
    window.resize(1366, 768)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    driver = Driver(window)
    driver.wait()
    # A frame is done when it is painted. A study of many fits catches up later.
    window.settle = lambda: driver.wait(
        lambda: (
            window.store.work.fitting.idle
            and not (with_study and window.tabs.current.study.running)
        )
    )
    return window


def measure_frames(case, random):
    """The result for each gesture that applies to this case."""
    settings = _settings(case)
    window = open_window(Problem(case.data, settings=settings))
    controls = window.controls
    gestures = {
        "point": lambda: drag_point(window, random),
        "C": lambda: drag_slider(window, controls.margin.cost),
    }
    if settings.kernel == "rbf":
        gestures["γ"] = lambda: drag_slider(window, controls.kernel.sliders["rbf", "gamma"])
    ours, peer = {}, []
    for name, gesture in gestures.items():
        if sum(peer) < 10:
            peer.append(timed(peer_frame, case, window.canvas.extent)[0])
        ours[name] = median(gesture())
        window.store.document.undo()
        window.settle()
    window.close()
    window.deleteLater()
    return {name: Result(case, seconds, median(peer)) for name, seconds in ours.items()}


def measure_stage(random):
    """How many times longer a drag's frame is on a large stage than in the usual window."""
    ratios = []
    for case in make_cases(random, [1000], 1):
        window = open_window(Problem(case.data, settings=_settings(case)))
        usual = median(drag_point(window, random))
        window.present_at(QSize(1920, 1080))
        Driver(window).wait()
        ratios.append(median(drag_point(window, random)) / usual)
        window.appearance.toggle_presenting()
        Driver(window).wait()
        window.close()
        window.deleteLater()
    return float(np.exp(np.log(ratios).mean()))


def _settings(case):
    settings = Settings(kernel=case.settings["kernel"], cost=case.cost)
    return settings.with_parameters(**KERNELS[case.kernel])


def peer_frame(case, extent):
    grid = np.meshgrid(np.linspace(*extent[:2], 256), np.linspace(*extent[2:], 256))
    case.peer_fit().decision_function(np.stack(grid, axis=-1).reshape(-1, 2))


def drag_point(window, random):
    """Drags a support vector further the wrong way, so that it stays one."""
    document, fit = window.store.document, window.store.work.fitting.fit
    row = random.choice(fit.support if len(fit.support) else len(document.data))
    point, others = (
        document.places[row],
        document.places[document.data.labels != document.data.labels[row]],
    )
    if document.problem.task.has_target:
        others = point + np.array([[0.1, np.sign(fit.residuals[row])]])
    elif not document.problem.task.has_classes:
        others = document.places
    start = window.canvas.position_of(point)
    towards = window.canvas.position_of(others.mean(axis=0)) - start
    step = towards * (STEP / max(np.hypot(towards.x(), towards.y()), 1))
    return _drag(
        window, window.canvas, start, step if step.manhattanLength() > 2 else QPoint(STEP, 0)
    )


def drag_slider(window, slider_box, way=-1):
    slider = slider_box.slider
    share = (slider.value() - slider.minimum()) / (slider.maximum() - slider.minimum())
    start = QPoint(round(8 + share * (slider.width() - 16)), slider.height() // 2)
    return _drag(window, slider, start, QPoint(way, 0))


def _drag(window, widget, start, step):
    QTest.mousePress(widget, LEFT, pos=start)
    window.settle()
    seconds = []
    for frame in range(1, FRAMES + 1):
        before, begin = window.store.work.fitting.analysis, time.perf_counter()
        QTest.mouseMove(widget, start + step * frame, delay=0)
        window.settle()
        if window.store.work.fitting.analysis is not before:
            seconds.append(time.perf_counter() - begin)
    QTest.mouseRelease(widget, LEFT, pos=start + step * FRAMES)
    return seconds
