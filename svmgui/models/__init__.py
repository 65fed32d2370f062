"""Fitted models, without Qt. `fit` is the public way in."""

from svmgui.models.errors import NoPoints, NotSeparable, OneClass
from svmgui.models.svm import SVM, fit
from svmgui.solver.effort import Cancelled

__all__ = ["SVM", "Cancelled", "NoPoints", "NotSeparable", "OneClass", "fit"]
