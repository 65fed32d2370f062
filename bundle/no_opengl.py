"""Runs first in the bundle. pyqtgraph imports Qt's OpenGL modules, 10 MB that svmgui never uses."""

import sys
import types

for name in ("QtOpenGL", "QtOpenGLWidgets"):
    module = sys.modules[f"PySide6.{name}"] = types.ModuleType(f"PySide6.{name}")
    module.QOpenGLWidget = type("QOpenGLWidget", (), {})  # only ever subclassed
