"""Launch time and peak memory, each in a process of its own. Needs Linux."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]

BARE_WINDOW = """
import os, pyqtgraph as pg
class Plot(pg.PlotWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)
application = pg.mkQApp()
plot = Plot()
plot.plot([0, 1], [0, 1])
plot.resize(1366, 768)
plot.show()
application.exec()
"""

FIRST_PICTURE = """
import gc, os
gc.disable()  # main does this too, but the hook below loads the window before it runs
os.environ["OPENBLAS_NUM_THREADS"] = "1"
from svmgui.cli import main
from svmgui.ui.canvas.canvas import Canvas
draw = Canvas.draw
def draw_and_leave(self, painter):
    draw(self, painter)
    if self.window().store.fitting.field:
        os._exit(0)
Canvas.draw = draw_and_leave
main([])
"""

SESSION = """
import os, sys
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
from svmgui.data.generators import Recipe, generate
from svmgui.scene.scene import Problem, Scene
from svmgui.ui.app import prepare
from svmgui.ui.window import Window
prepare(application := QApplication([]))
window = Window(Scene(Problem(generate(Recipe("moons", int(sys.argv[1]))))))
window.show_on_screen()
store = window.store
for settings in ({"kernel": "poly"}, {"kernel": "rbf", "overlay_logistic": True},
                 {"radial_gamma": 20.0, "overlay_logistic": False}, {"cost": 1.1}):
    store.edit(store.problem.with_settings(**settings))
    while not window.idle:
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    application.processEvents()
print(next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line), flush=True)
os._exit(0)
"""


def measure_launch():
    """Seconds to our first fitted picture, and to a bare pyqtgraph window's first paint."""
    compileall.compile_dir(ROOT / "svmgui", quiet=1)  # as any earlier launch or install would
    runs = [(_run(FIRST_PICTURE)[0], _run(BARE_WINDOW)[0]) for _ in range(9)]
    return tuple(median(side) for side in zip(*runs, strict=True))


def measure_memory(size):
    """Peak megabytes of a window that goes through the kernels."""
    return int(_run(SESSION, str(size))[1]) * 1024 / 1e6


def _run(script, *arguments):
    begin = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", script, *arguments], cwd=ROOT)
    return time.perf_counter() - begin, output
