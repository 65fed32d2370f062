"""The app's whole state, as one frozen value."""

from dataclasses import dataclass, field, replace

import numpy as np

from svmgui.arrays import Indices
from svmgui.data.dataset import Dataset
from svmgui.data.generators import CURVES, REGRESSION_AXES, Recipe, generate
from svmgui.data.scaling import Scaling
from svmgui.models.multiclass import Sides
from svmgui.scene.extent import Extent
from svmgui.scene.guess import Guess
from svmgui.scene.settings import Settings

MAX_PINS = 5


@dataclass(frozen=True)
class Problem:
    """All that determines the fit, and what is set beside it. Only this part enters undo."""

    data: Dataset
    scaling: Scaling = field(default_factory=Scaling)
    settings: Settings = field(default_factory=Settings)
    recipe: Recipe | None = None  # if the points began as a generated sample
    file_name: str = ""  # if they began as a file
    balance: tuple[int, ...] | None = None  # each class's size when its weight was set
    guesses: tuple[Guess, ...] = ()
    pins: tuple["Problem", ...] = ()  # each one `bare`

    @property
    def bare(self) -> "Problem":
        """Only what determines the main fit."""
        off = {name: False for name in vars(self.settings) if name.startswith("overlay_")}
        settings = self.with_settings(**off).settings
        return Problem(self.data, self.scaling, settings, balance=self.balance)

    @property
    def class_count(self) -> int:
        """Of the classes that have points. Regression has none."""
        return 0 if self.settings.regression else int(np.count_nonzero(self.data.class_sizes))

    @property
    def own_lines(self) -> tuple[Guess, ...]:
        """The guesses on show. They are kept through a spell of regression, and not drawn."""
        return () if self.settings.regression else self.guesses

    def matches(self, pin: "Problem") -> bool:
        """Whether that pin is of this kind. Beside a regression, a boundary would mislead."""
        return pin.settings.regression == self.settings.regression

    @property
    def shown_labels(self) -> Indices:
        """Regression draws every point alike."""
        return np.zeros_like(self.data.labels) if self.settings.regression else self.data.labels

    def with_data(self, data: Dataset) -> "Problem":
        """Weights are kept, like the scaling, unless a whole class has come or gone."""
        problem = replace(self, data=data)
        if self.balance and not np.array_equal(np.sign(self.balance), np.sign(data.class_sizes)):
            return problem.balanced(True)
        return problem

    def with_settings(self, **changes: object) -> "Problem":
        return replace(self, settings=replace(self.settings, **changes))  # type: ignore[arg-type]

    def with_model(self, model: str) -> "Problem":
        """Between classes and regression, an unedited sample gives way to one that suits."""
        regression = model == "svr"
        if regression != self.settings.regression and self.is_unedited_sample:
            sample = self.with_sample(Recipe("line" if regression else "overlapping"))
            return sample.with_settings(model=model)
        return self.with_settings(model=model)

    def with_sample(self, recipe: Recipe) -> "Problem":
        sample = self._begun(generate(recipe), regression=recipe.shape in CURVES, recipe=recipe)
        if not self.file_name:  # a file's lines and pins are in other units
            sample = replace(sample, guesses=self.guesses, pins=self.pins)
        return sample.standardised(True) if self.recipe and self.scaling.standardised else sample

    def with_file(self, data: Dataset, name: str, *, regression: bool = False) -> "Problem":
        return self._begun(data, regression=regression, file_name=name).standardised(True)

    def standardised(self, on: bool) -> "Problem":
        if not on and not self.file_name:
            return replace(self, scaling=Scaling())
        return replace(self, scaling=Scaling.learn(self.data.points, standardise=on))

    def balanced(self, on: bool) -> "Problem":
        return replace(self, balance=tuple(self.data.class_sizes.tolist()) if on else None)

    def pinned(self) -> "Problem":
        return replace(self, pins=(*self.pins, self.bare))

    def cleared(self) -> "Problem":
        empty = Dataset.of([], [])
        if self.settings.regression:
            empty = replace(empty, features=REGRESSION_AXES)
        return Problem(empty, settings=self.settings)

    @property
    def is_unedited_sample(self) -> bool:
        return self.recipe is not None and self.data == generate(self.recipe)

    def _begun(
        self, data: Dataset, *, regression: bool, recipe: Recipe | None = None, file_name: str = ""
    ) -> "Problem":
        settings = self.settings
        if regression != settings.regression:
            settings = replace(settings, model="svr" if regression else "svm")
        problem = Problem(data, settings=settings, recipe=recipe, file_name=file_name)
        return problem.balanced(self.balance is not None)


@dataclass(frozen=True)
class View:
    """How the problem is looked at."""

    layers: frozenset[str] = frozenset({"field", "margins", "support", "residuals"})
    losses: frozenset[str] = frozenset({"hinge", "logistic", "zero_one"})
    extent: Extent | None = None  # the least that the canvas shows; None fits the points
    regression_losses: frozenset[str] = frozenset({"tube", "absolute", "squared"})
    panel: str = "loss"
    part: Sides | None = None  # of several classes, the one two-class fit on show
    probe: tuple[float, float] | None = None
    concealed: bool = False  # the fit is hidden for as long as there are guesses

    def unframed(self) -> "View":
        return replace(self, extent=None, part=None, probe=None)


@dataclass(frozen=True)
class Scene:
    problem: Problem
    view: View = field(default_factory=View)


def opening_scene() -> Scene:
    recipe = Recipe("overlapping")
    return Scene(Problem(generate(recipe), recipe=recipe))
