"""All that a script needs to repeat a fit, in any language."""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from svmgui.analysis.fits import Fit, ManyClassFit
from svmgui.arrays import Floats, Indices
from svmgui.data.scaling import Scaling
from svmgui.exports.agreement import Agreement
from svmgui.language import in_english, sentences, tr
from svmgui.models import SVM, SVR, Logistic, OneClassSVM
from svmgui.models.decision_function import DecisionFunction, DualFunction, PrimalFunction
from svmgui.models.kernels import LINEAR, Enlarged, Kernel
from svmgui.models.kernels.polynomial import Linear, Polynomial
from svmgui.models.kinds import ModelName
from svmgui.models.multiclass import TIE, Part
from svmgui.models.neighbours import Vote
from svmgui.scene.problem import Problem
from svmgui.wording.names import describe_in_full

_IN_ASCII = str.maketrans(
    {
        "α": "alphas",
        "β": "beta",
        "γ": "gamma",
        "ν": "nu",
        "ε": "epsilon",
        "−": "-",
        "₁": "1",
        "₂": "2",
    }
    | {"×": "x", "⁻": "^-", "²": "^2", "³": "^3", "⁴": "^4"}
)
OPEN_INTERCEPT = (
    "# No alpha is strictly between 0 and C, so a range of intercepts fits equally well.\n"
    "# This takes the one that svmgui chose. Remove it if you change the fit."
)


class BinaryProblem(NamedTuple):
    """One two-class fit. Its classes are places in `ScriptSpec.classes`."""

    negative: int | None
    positive: int
    cost: float
    weights: tuple[float, float]


class Solved(NamedTuple):
    """One f(x) as svmgui found it: the intercept plus a weighted sum of terms."""

    intercept: float
    places: Indices  # the columns of X if `ScriptSpec.lists_features`, or else its rows
    coefficients: Floats


@dataclass(frozen=True, eq=False)
class ScriptSpec:
    """What a script must do, for a writer to put into Python or R."""

    problem: Problem
    fit: Fit
    kernel: Kernel
    columns: Indices  # the features that are in use
    agreement: Agreement
    refits: bool  # whether a library makes the fit again, or the script is given the solution
    doubtful_count: int
    open_support: bool

    @classmethod
    def of(cls, problem: Problem, fit: Fit) -> ScriptSpec:
        """Plan the scripts. This evaluates f at every point, so it can be slow."""
        kernel, units = fit.kernel, fit.units
        agreement = Agreement(problem, fit)
        refits, columns = agreement.obstacle is None, np.arange(len(units.gain))
        if problem.settings.only and units.onto is not None:
            columns = units.onto.argmax(axis=1)
        if refits and units.gain[columns].any() and not isinstance(kernel, Enlarged):
            columns = columns[units.gain[columns] != 0]
        doubts = agreement.doubtful_count, agreement.open_support
        return cls(problem, fit, kernel, columns, agreement, refits, *doubts)

    @property
    def caution(self) -> str:
        """What the script cannot repeat, in the user's language. It is empty if all is well."""
        said = []
        if obstacle := self.agreement.obstacle:
            said.append(obstacle())
            said.append(tr("So the script takes svmgui's solution, and does not fit again."))
        if self.doubtful_count:
            said.append(
                tr(
                    "At {count:,} of the points f(x) is tied, out of reach or lost in rounding, "
                    "so there the script may not predict what the window does.",
                    count=self.doubtful_count,
                )
            )
        if self.open_support:
            said.append(
                tr("Other α give the same f(x), so the count of support vectors may differ.")
            )
        return sentences(said)

    @property
    def caution_lines(self) -> list[str]:
        """The caution as a comment in either language's script."""
        with in_english():
            return ["# " + line for line in textwrap.wrap(self.caution.translate(_IN_ASCII), 86)]

    @property
    def model(self) -> ModelName:
        return self.fit.kind.name

    @property
    def has_target(self) -> bool:
        return self.problem.task.has_target

    @property
    def has_classes(self) -> bool:
        return self.problem.task.has_classes

    @property
    def answer_note(self) -> str:
        """What the table holds after each point's features."""
        if self.has_classes:
            return "its place in CLASSES (from 0)"
        return "its target" if self.has_target else "a label that is not used"

    @property
    def sets(self) -> tuple[str, ...]:
        """The names of the sets of points that the script reports on."""
        return ("Training", "Test") if self.problem.test else ("Training",)

    def term(self, *, dot: str, dist: str, coordinates: Sequence[str], prefix: str = "") -> str:
        """Return the kernel as code, given the code for its inputs and the prefix of a call.

        `coordinates` are x1, x2, z1 and z2.
        """
        inputs = dict(
            zip(("dot", "dist", "x1", "x2", "z1", "z2"), (dot, dist, *coordinates), strict=True)
        )
        code = re.sub(r"\b(?=[a-z]+\()", prefix, self.kernel.expression())
        return re.sub(rf"\b({'|'.join(inputs)})\b", lambda name: inputs[name[0]], code)

    def kernel_arguments(self, library: int, equals: str) -> str:
        """Return the kernel's arguments for scikit-learn (0) or e1071 (1)."""
        assert self.kernel.library_names
        arguments = {"kernel": f'"{self.kernel.library_names[library]}"', **self.kernel.values}
        return ", ".join(f"{name}{equals}{value}" for name, value in arguments.items())

    @property
    def title(self) -> str:
        """The model's description in plain ASCII. It holds none of the user's own text."""
        with in_english():
            return describe_in_full(self.problem).translate(_IN_ASCII)

    @property
    def features(self) -> list[str]:
        return [self.problem.data.features[column] for column in self.columns]

    @property
    def classes(self) -> list[str]:
        return [self.problem.data.classes[code] for code in self.fit.present]

    @property
    def frozen_scaling(self) -> tuple[Floats, Floats] | None:
        """Shift and gain, where the script could not simply work them out again."""
        scaling, units = self.problem.scaling, self.fit.units
        fresh = Scaling.learn(self.problem.data.points, standardise=scaling.standardised)
        same = np.allclose((fresh.shift, fresh.scale), (scaling.shift, scaling.scale), 1e-12, 0)
        divides_by_zero = scaling.standardised and np.array(fresh.constant)[self.columns].any()
        if same and self.components is None and not divides_by_zero:
            return None
        return units.shift[self.columns], units.gain[self.columns]

    @property
    def components(self) -> Floats | None:
        """A row for each principal component, if only those are fitted."""
        onto = self.fit.units.onto
        return None if onto is None or self.problem.settings.only else onto[:, self.columns]

    @property
    def lists_features(self) -> bool:
        """Whether f is linear in the columns of the script's X, once those are enlarged."""
        return self.kernel == LINEAR or self.powers is not None

    @cached_property
    def powers(self) -> list[tuple[int, ...]] | None:
        """The power of each column in each enlarged feature, if the script makes any."""
        kernel = self.kernel
        if isinstance(kernel, Enlarged):
            return list(kernel.powers)
        # Where the fit listed a polynomial's features, a sum of kernel values would lose digits.
        listed = any(isinstance(score, PrimalFunction) for score in self.agreement.scorers)
        if self.refits or not listed or not isinstance(kernel, Polynomial):
            return None
        return [powers for powers, _ in self._monomials(kernel)]

    def _monomials(self, kernel: Polynomial) -> list[tuple[tuple[int, ...], float]]:
        count = kernel.feature_count(self._width)
        return [kernel.monomial(index, self._width) for index in range(count)]

    @property
    def centred(self) -> bool:
        """Whether the script subtracts the mean of each feature before it fits."""
        return self.refits and self.fit.kind.has_kernel and self.agreement.centre is not None

    @property
    def by_vote(self) -> bool:
        return isinstance(self.fit, ManyClassFit) and self.fit.model.by_vote

    @property
    def tie(self) -> float:
        """Classes whose scores are this close are tied. A vote divides the summed scores by 3."""
        return TIE / 3 if self.by_vote else TIE

    @property
    def coefficients_note(self) -> str:
        if self.lists_features:
            return "the coefficient of each column of X"
        return "the coefficient of each row of X that has one"

    @property
    def intercepts(self) -> list[float]:
        """β₀ of each f, in the coordinates that the script works in."""
        return list(map(self._intercept, self.agreement.scorers))

    def solution(self) -> Iterator[Solved]:
        """Yield each f, for a script that does not fit again."""
        for index, score in enumerate(self.agreement.scorers):
            if self.lists_features:
                coefficients = score.feature_weights()
                if isinstance(self.kernel, Polynomial):
                    coefficients = coefficients * [each for _, each in self._monomials(self.kernel)]
                places = np.arange(len(coefficients))
            else:
                places, coefficients = self._support_vectors(index, score)
            used = coefficients != 0
            yield Solved(self._intercept(score), places[used], coefficients[used])

    def _support_vectors(self, index: int, score: DecisionFunction) -> tuple[Indices, Floats]:
        assert isinstance(score, DualFunction)
        model: object = self.fit.model
        if isinstance(model, SVR | OneClassSVM):
            rows = model.support
        else:
            part = self.fit.parts[index]
            model = part.model
            assert isinstance(model, SVM | Logistic)
            rows = part.rows[model.support]
        if isinstance(model, Logistic):
            return rows, score.coef
        # The score may list other points too, and has no coefficients at all if f is flat.
        return rows, model.dual_coef * score.coef.any()

    def _intercept(self, score: DecisionFunction) -> float:
        if not isinstance(self.kernel, Linear):
            return float(score.offset)
        beta, centre = score.feature_weights(), self.agreement.centre
        origin = centre if self.centred and centre is not None else np.zeros(len(beta))
        if self.kernel == LINEAR:
            origin = origin - score.centre
        return float(score.offset + beta @ origin)

    @property
    def _width(self) -> int:
        return len(self.columns if self.components is None else self.components)

    @property
    def parts(self) -> list[BinaryProblem]:
        return [
            BinaryProblem(*part.sides, _cost(part), part.class_weights) for part in self.fit.parts
        ]

    @property
    def cost_note(self) -> str:
        """A comment on where the script's C comes from, if the user did not set it."""
        settings = self.problem.settings
        if math.isinf(settings.effective_cost):
            return "A hard margin is any C that no alpha reaches."
        if settings.effective_budget is not None:
            return "This C gives the same fit as the budget."
        if settings.finds_cost:
            return f"This C gives the same fit as nu = {settings.nu}."
        return ""

    @property
    def priors(self) -> list[float]:
        """LDA's prior for each class."""
        sizes = self.problem.data.class_sizes
        priors = sizes[sizes > 0] / np.array(self.problem.balance or np.ones_like(sizes))[sizes > 0]
        priors = priors * [self.problem.settings.class_weight(code) for code in self.fit.present]
        return list((priors / priors.sum()).tolist())

    @property
    def weighted(self) -> bool:
        return bool(self.problem.balance or self.problem.class_weights)

    @property
    def vote_weights(self) -> list[float]:
        """What a neighbour of each class counts for."""
        score = self.agreement.scorers[0]
        assert isinstance(score, Vote)
        labels = self.problem.data.labels
        return [score.weights.item(int((labels == code).argmax())) for code in self.fit.present]

    def table(self) -> Iterator[str]:
        """Yield a line for each point: its features, its answer, and 1 if it is a test point."""
        data, test = self.problem.data, self.problem.test
        places = np.where(data.class_sizes > 0, (data.class_sizes > 0).cumsum() - 1, -1)
        for is_test, rows in enumerate([data, *([test.data] if test else [])]):
            answers = (
                self.problem.task.targets(rows.points) if self.has_target else places[rows.labels]
            )
            for point, answer in zip(rows.points, answers.tolist(), strict=True):
                yield ",".join(map(repr, [*point[self.columns].tolist(), answer, is_test])) + "\n"


def _cost(part: Part) -> float:
    model = part.model
    if not isinstance(model, SVM | Logistic):
        return math.nan
    if isinstance(model, SVM) and math.isinf(model.cost):
        largest = np.abs(model.dual_coef).max() / min(part.class_weights)
        return float(10.0 ** math.ceil(math.log10(largest) + 1))
    return model.cost
