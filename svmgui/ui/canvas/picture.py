"""What the layers are given to draw."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from svmgui.arrays import Floats
from svmgui.scene.analysis import Fit
from svmgui.scene.field import Field
from svmgui.ui.store import Store


@dataclass(frozen=True, eq=False)
class Picture:
    store: Store
    area: QRectF
    to_pixels: Callable[[Floats], Floats]
    pixels: Floats  # of the points as they are now
    point_size: int
    field: Field | None
    fit: Fit | None
    fit_pixels: Floats  # of the points that `fit` is about, which may be an edit behind


class Layer(NamedTuple):
    key: str
    draw: Callable[[QPainter, Picture], None]
    title: str = ""  # in the Show menu; a layer without one always shows
    from_fit: bool = True  # and so dimmed while the fit is behind
