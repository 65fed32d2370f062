"""Everything that the canvas draws, from the back to the front."""

from svmgui.ui.canvas.layers import contours, hover, numbers, points, shading, slack, support
from svmgui.ui.canvas.picture import Layer

LAYERS = (
    Layer("field", shading.draw, "&Shaded field"),
    Layer("slack", slack.draw, "S&lack segments"),
    Layer("margins", contours.draw_margins, "&Margins"),
    Layer("boundary", contours.draw_boundaries),
    Layer("points", points.draw, from_fit=False),
    Layer("support", support.draw, "Support &vectors"),
    Layer("numbers", numbers.draw, "Point &numbers", from_fit=False),
    Layer("hover", hover.draw, from_fit=False),
)
