"""The explanatory panels on the right. Each takes the store, and knows no other panel."""

from svmgui.ui.panels.loss.panel import LossPanel

PANELS = (LossPanel,)
