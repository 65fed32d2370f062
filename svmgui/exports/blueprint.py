"""All that a script needs to repeat a fit, in any language."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from svmgui.arrays import Floats, Indices
from svmgui.data.scaling import Scaling
from svmgui.language import in_english, tr
from svmgui.models import LDA, SVM
from svmgui.models.kernels import Enlarged, Kernel
from svmgui.models.multiclass import Part
from svmgui.scene.analysis import kernel_of
from svmgui.scene.fits import Fit, RegressionFit
from svmgui.scene.scene import Problem
from svmgui.scene.wording import describe_in_full

TOLERANCE = "1e-6"  # LIBSVM's usual 0.001 would leave f differing in the third digit


class Duel(NamedTuple):
    """One two-class fit. Its classes are places in `Blueprint.classes`."""

    negative: int | None
    positive: int
    cost: float
    weights: tuple[float, float]


@dataclass(frozen=True, eq=False)
class Blueprint:
    problem: Problem
    fit: Fit
    kernel: Kernel
    columns: Indices  # the features that are in use

    @classmethod
    def of(cls, problem: Problem, fit: Fit) -> "Blueprint":
        if any(machine.cost == 0 for machine in fit.machines):
            raise ValueError(
                tr("So large a budget gives β = 0, which no cost C does; lower it first.")
            )
        kernel, gain = kernel_of(problem, problem.settings.model), fit.units.gain
        keep_all = isinstance(kernel, Enlarged) or not gain.any()
        return cls(problem, fit, kernel, np.flatnonzero((gain != 0) | keep_all))

    @property
    def model(self) -> str:
        return self.problem.settings.model

    @property
    def title(self) -> str:
        """In plain ASCII, which every editor reads. It holds none of the user's own text."""
        spelled = str.maketrans({"γ": "gamma", "ε": "epsilon", "−": "-", "₁": "1", "₂": "2"})
        powers = str.maketrans({"²": "^2", "³": "^3", "⁴": "^4"})
        with in_english():
            return describe_in_full(self.problem).translate(spelled).translate(powers)

    @property
    def features(self) -> list[str]:
        return [self.problem.data.features[column] for column in self.columns]

    @property
    def classes(self) -> list[str]:
        data = self.problem.data
        return [data.classes[code] for code in data.class_sizes.nonzero()[0]]

    @property
    def frozen_scaling(self) -> tuple[Floats, Floats] | None:
        """Shift and gain, where the script could not simply work them out again."""
        scaling, units = self.problem.scaling, self.fit.units
        fresh = Scaling.learn(self.problem.data.points, standardise=scaling.standardised)
        same = np.allclose((fresh.shift, fresh.scale), (scaling.shift, scaling.scale), 1e-12, 0)
        if (
            same
            and self.components is None
            and not (np.array(fresh.constant)[self.columns].any() and scaling.standardised)
        ):
            return None
        return units.shift[self.columns], units.gain[self.columns]

    @property
    def components(self) -> Floats | None:
        """A row for each principal component, if only those are fitted."""
        onto = self.fit.units.onto
        return (
            onto[:, self.columns] if onto is not None and not self.problem.settings.only else None
        )

    @property
    def duels(self) -> list[Duel]:
        parts = () if isinstance(self.fit, RegressionFit) else self.fit.parts
        return [Duel(*part.sides, _cost(part), part.class_weights) for part in parts]

    @property
    def cost_note(self) -> str:
        settings = self.problem.settings
        if math.isinf(settings.effective_cost):
            return "A hard margin is any C that no alpha reaches."  # not translated
        if settings.effective_budget is not None:
            return "This C gives the same fit as the budget."  # not translated
        return ""

    @property
    def priors(self) -> list[float]:
        sizes = self.problem.data.class_sizes
        priors = sizes[sizes > 0] / np.array(self.problem.balance or 1 + 0 * sizes)[sizes > 0]
        return list((priors / priors.sum()).tolist())

    def table(self) -> Iterator[str]:
        """A line for each point: its features, its class or target, and 1 if it is a test point."""
        data, test = self.problem.data, self.problem.test
        places = np.where(data.class_sizes > 0, (data.class_sizes > 0).cumsum() - 1, -1)
        for is_test, rows in enumerate([data, *([test.data] if test else [])]):
            answers = rows.points[:, -1] if self.model == "svr" else places[rows.labels]
            for point, answer in zip(rows.points, answers.tolist(), strict=True):
                yield ",".join(map(repr, [*point[self.columns].tolist(), answer, is_test])) + "\n"


def _cost(part: Part) -> float:
    model = part.model
    if isinstance(model, LDA):
        return math.nan
    if isinstance(model, SVM) and math.isinf(model.cost):
        largest = np.abs(model.dual_coef).max() / min(part.class_weights)
        return float(10.0 ** math.ceil(math.log10(largest) + 1))
    return model.cost
