"""The app's whole state, as one frozen value."""

import math
from dataclasses import dataclass, field, replace

from svmgui.data.dataset import Dataset
from svmgui.data.generators import Recipe, generate
from svmgui.data.scaling import Scaling
from svmgui.scene.extent import Extent


@dataclass(frozen=True)
class Settings:
    """Each kernel keeps its own settings, so that switching back finds them as they were."""

    kernel: str = "linear"
    cost: float = 1.0
    hard: bool = False
    radial_gamma: float | None = None  # None is 1/p
    degree: int = 3
    poly_gamma: float = 1.0
    coef0: float = 1.0
    overlay_logistic: bool = False

    @property
    def effective_cost(self) -> float:
        return math.inf if self.hard else self.cost


@dataclass(frozen=True)
class Problem:
    """All that determines the fit. Only this part enters undo."""

    data: Dataset
    scaling: Scaling = field(default_factory=Scaling)
    settings: Settings = field(default_factory=Settings)
    recipe: Recipe | None = None  # if the points began as a generated sample
    file_name: str = ""  # if they began as a file

    def with_data(self, data: Dataset) -> "Problem":
        return replace(self, data=data)

    def with_settings(self, **changes: object) -> "Problem":
        return replace(self, settings=replace(self.settings, **changes))  # type: ignore[arg-type]

    def with_sample(self, recipe: Recipe) -> "Problem":
        sample = Problem(generate(recipe), settings=self.settings, recipe=recipe)
        return sample.standardised(True) if self.recipe and self.scaling.standardised else sample

    def with_file(self, data: Dataset, name: str) -> "Problem":
        return Problem(data, settings=self.settings, file_name=name).standardised(True)

    def standardised(self, on: bool) -> "Problem":
        if not on and not self.file_name:
            return replace(self, scaling=Scaling())
        return replace(self, scaling=Scaling.learn(self.data.points, standardise=on))

    def cleared(self) -> "Problem":
        return Problem(Dataset.of([], []), settings=self.settings)


@dataclass(frozen=True)
class View:
    """How the problem is looked at."""

    layers: frozenset[str] = frozenset({"field", "margins", "support"})
    losses: frozenset[str] = frozenset({"hinge", "logistic", "zero_one"})
    extent: Extent | None = None  # the least that the canvas shows; None fits the points

    def unframed(self) -> "View":
        return replace(self, extent=None)


@dataclass(frozen=True)
class Scene:
    problem: Problem
    view: View = field(default_factory=View)


def opening_scene() -> Scene:
    recipe = Recipe("overlapping")
    return Scene(Problem(generate(recipe), recipe=recipe))
