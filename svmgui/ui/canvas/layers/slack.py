"""A segment from each point with slack to its own margin. In regression, the residuals."""

import numpy as np
from PySide6.QtGui import QPainter

from svmgui.scene.fits import RegressionFit
from svmgui.ui import theme
from svmgui.ui.canvas.picture import Picture
from svmgui.ui.plot.strokes import Stroke, draw_segments

SLACK = Stroke(theme.INK, 1.0)
FREE = Stroke(theme.FAINT, 1.0)
EXCESS = Stroke(theme.ALERT, 1.0)
MAX_SEGMENTS = 3000


def draw(painter: QPainter, picture: Picture) -> None:
    if picture.field and len(picture.field.slack_segments) <= MAX_SEGMENTS:
        draw_segments(painter, picture.to_pixels(picture.field.slack_segments), SLACK)


def draw_residuals(painter: QPainter, picture: Picture) -> None:
    fit, analysis = picture.fit, picture.store.fitting.analysis
    if not (analysis and isinstance(fit, RegressionFit)) or len(fit.scores) > MAX_SEGMENTS:
        return
    x, y = picture.store.places_of(analysis.problem, analysis.problem.data).T
    edge = y - np.sign(fit.residuals) * fit.slacks
    # From the curve to the edge of the tube, and on to the point.
    stops = picture.to_pixels(np.array([[x, fit.scores], [x, edge], [x, y]]).transpose(2, 0, 1))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # they are upright
    draw_segments(painter, stops[:, :2], FREE)
    draw_segments(painter, stops[fit.slacks > 0, 1:], EXCESS)
