"""Start the application."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from svmgui.scene.scene import opening_scene
from svmgui.ui import theme
from svmgui.ui.window import Window


def run_window(path: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    prepare(application)
    window = Window(opening_scene())
    window.show_on_screen()
    if path:
        window.opener.open(path)
    return application.exec()


def prepare(application: QApplication) -> None:
    """Process-wide settings, which tests and benchmarks need too."""
    application.setApplicationName("svmgui")
    theme.apply(application)
    # The worker runs Python too, and at the default 5 ms every callback would wait that long.
    sys.setswitchinterval(0.0005)
    # A collection that began in the worker would destroy Qt objects there, and crash.
    gc.disable()
    gc.freeze()  # so that collections skip everything loaded so far
    collector = QTimer(application, interval=1000)
    collector.timeout.connect(_collect_garbage)
    collector.start()


def _collect_garbage() -> None:
    gc.collect(2 if gc.get_count()[2] >= 30 else 1)
