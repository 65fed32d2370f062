"""Three or more classes, from two-class fits: a vote of all pairs, or each against the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svmgui.arrays import Floats, Indices, Mask, frozen
from svmgui.models.decision_function import DecisionFunction, DualFunction
from svmgui.models.inputs import as_points
from svmgui.models.model import Classifier, checked_within_reach
from svmgui.models.reach import NO_VERDICT, fades, fades_to_zero, labels_of, within_reach
from svmgui.models.svm import SVM
from svmgui.models.training import UNWEIGHTED, TrainingSet
from svmgui.solver.gram import chunks

SCHEMES = ("ovo", "ova")

TIE = 3e-8  # scores closer than this differ only by how exactly they were solved for

Sides = tuple[int | None, int]  # the classes with f < 0 and with f > 0; None is all the others
Raw = Sequence[NDArray[Any]] | NDArray[Any]


class Part(NamedTuple):
    """One two-class fit, to some rows of the data."""

    sides: Sides
    rows: Indices
    signs: Floats
    model: Classifier
    class_weights: tuple[float, float] = UNWEIGHTED

    @property
    def weights(self) -> Floats:
        return np.where(self.signs > 0, self.class_weights[1], self.class_weights[0])


def weights_of(
    sides: Sides, sizes: Sequence[int] | None, chosen: Sequence[float] | None = None
) -> tuple[float, float]:
    """Return the weight of each side: the one that balances, times the one that was chosen.

    No weight is chosen for "the rest".
    """
    (negative, positive), (first, second) = sides, _balancing_weights(sides, sizes)
    if chosen is None:
        return first, second
    return first * (1 if negative is None else chosen[negative]), second * chosen[positive]


def _balancing_weights(sides: Sides, sizes: Sequence[int] | None) -> tuple[float, float]:
    """Return the weights that balance classes of those sizes, as scikit-learn does.

    "The rest" counts as one class.
    """
    if sizes is None:
        return UNWEIGHTED
    (negative, positive), total = sides, sum(sizes)
    if negative is None:
        return total / (2 * (total - sizes[positive])), total / (2 * sizes[positive])
    count = len(sizes) - sizes.count(0)
    return total / (count * sizes[negative]), total / (count * sizes[positive])


def sides_of(scheme: str, count: int) -> list[Sides]:
    """List the two-class fits that the scheme needs for `count` classes."""
    if scheme == "ovo":
        return list(combinations(range(count), 2))
    return [(None, code) for code in range(count)]


@dataclass(frozen=True, eq=False)
class Multiclass:
    """A classifier for three or more classes."""

    classes: NDArray[Any]
    parts: tuple[Part, ...] = field(repr=False)
    scorers: tuple[DecisionFunction, ...] = field(repr=False)  # for each pair, or else each class
    by_vote: bool
    # By these, the next fit sees which of the parts still hold.
    trained_on: TrainingSet | None = field(default=None, repr=False)
    trained_with: object = field(default=None, repr=False)

    def decision_function(self, X: ArrayLike) -> Floats:
        """One column for each class, and the largest in a row wins.

        In a vote that is the votes, plus the summed scores squeezed into ±⅓ to break ties.
        """
        return self._class_scores(self._checked_scores(X))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return the class of each row of X, or None if it is out of the points' reach."""
        return labels_of(self.classes, self.scores_and_verdicts(X)[1])

    def scores_and_verdicts(self, X: ArrayLike) -> tuple[Floats, Indices]:
        """Return `decision_function`, and each row's index into `classes` or NO_VERDICT."""
        raw = self._checked_scores(X)
        return self._class_scores(raw), self.decide(raw)[0].astype(np.intp)

    def votes(self, X: ArrayLike) -> Indices:
        """Return how many of its pairs each class wins, with a column for each class."""
        if not self.by_vote:
            raise ValueError("Only a one-versus-one model has votes.")
        return self.count_votes(self._checked_scores(X)).T.astype(np.intp)

    @property
    def converged(self) -> bool:
        return all(part.model.converged for part in self.parts)

    @property
    def usable(self) -> bool:
        return all(part.model.usable for part in self.parts)

    @cached_property
    def support(self) -> Indices:
        """The rows of X that are a support vector in any part, ascending."""
        rows = [p.rows[p.model.support] for p in self.parts if isinstance(p.model, SVM)]
        return frozen(np.bincount(np.concatenate([np.empty(0, np.intp), *rows])).nonzero()[0])

    def raw_scores(self, points: Floats) -> Floats:
        """Return a row of f for each of `scorers`, with NaN where it is out of reach."""
        if (scores := self._scores_together(points)) is not None:
            return scores
        return np.array([within_reach(score, lambda f: f(points)) for score in self.scorers])

    def _checked_scores(self, X: ArrayLike) -> Floats:
        points = as_points(X, len(self.scorers[0].centre))
        if (scores := self._scores_together(points)) is not None:
            return scores
        return np.array([checked_within_reach(score, points) for score in self.scorers])

    def _scores_together(self, points: Floats) -> Floats | None:
        """Return every f from one K with the support vectors, which the parts have in common.

        Returns None if they have none, or if some f overflows or can be out of reach.
        """
        if self._shared_terms is None:
            return None
        (vectors, coef), kernel = self._shared_terms, self.scorers[0].kernel
        scores = np.empty((len(coef), len(points)))
        with np.errstate(over="ignore", invalid="ignore"):
            for rows in chunks(len(points), len(vectors)):
                scores[:, rows] = coef @ kernel(points[rows], vectors).T
        scores += [[score.offset] for score in self.scorers]
        return scores if np.isfinite(scores).all() else None

    @cached_property
    def _shared_terms(self) -> tuple[Floats, Floats] | None:
        """All the support vectors, and each part's coefficients for them."""
        if self.trained_on is None or not len(self.support):
            return None
        coef = np.zeros((len(self.parts), len(self.support)))
        for row, part, score in zip(coef, self.parts, self.scorers, strict=True):
            if not (isinstance(part.model, SVM) and isinstance(score, DualFunction)):
                return None
            if score.centre.any() or fades_to_zero(score):
                return None
            if score.coef.any():  # or else f is flat
                row[self.support.searchsorted(part.rows[part.model.support])] = part.model.dual_coef
        return self.trained_on.points[self.support], coef

    # The rest take `raw`, which holds the values of each of `scorers` at some places.

    def decide(self, raw: Raw) -> tuple[NDArray[np.int8], Mask]:
        """The winner at each place, or NO_VERDICT, and where a tie had to be broken.

        Summed scores break a tied vote. Otherwise the earlier class wins.
        """
        winners, tied = self._by_most_votes(raw) if self.by_vote else self._by_largest_score(raw)
        return winners, tied & (winners != NO_VERDICT)

    def count_votes(self, raw: Raw) -> NDArray[np.int8]:
        """Count each class's votes. A pair whose points are out of reach casts none."""
        # Each class starts by winning against all later ones, and each f > 0 moves one vote on.
        votes = np.empty((len(self.classes), *raw[0].shape), dtype=np.int8)
        for code, row in enumerate(votes):
            row.fill(len(votes) - 1 - code)
        for (first, second), scores in zip(combinations(votes, 2), raw, strict=True):
            moved = (scores > 0).view(np.int8)
            first -= moved
            second += moved
        for index, (code, _) in self._fading_pairs:
            votes[code] -= np.isnan(raw[index])
        return votes

    def summed_scores(self, raw: Floats) -> Floats:
        """For each class, add up the f of its pairs, each signed to count in its favour."""
        return np.asarray(
            _pair_signs(len(self.classes)) @ (np.nan_to_num(raw) if self._fading_pairs else raw)
        )

    def _class_scores(self, raw: Floats) -> Floats:
        if not self.by_vote:
            return np.nan_to_num(raw).T
        sums = self.summed_scores(raw)
        return np.asarray(self.count_votes(raw) + sums / (3 * (np.abs(sums) + 1))).T

    def _by_most_votes(self, raw: Raw) -> tuple[NDArray[np.int8], Mask]:
        winners, leading = leaders(self.count_votes(raw))
        tied = np.add.reduce(leading, dtype=np.uint8) > 1
        if len(places := tied.ravel().nonzero()[0]):
            sums = self.summed_scores(np.array([scores.take(places) for scores in raw]))
            sums[~leading.reshape(len(leading), -1).take(places, 1)] = -np.inf
            winners.put(places, leaders(sums)[0])
        # A class has not won if one of its own pairs could not vote.
        for index, (first, second) in self._fading_pairs:
            winners[np.isnan(raw[index]) & ((winners == first) | (winners == second))] = NO_VERDICT
        return winners, tied

    def _by_largest_score(self, raw: Raw) -> tuple[NDArray[np.int8], Mask]:
        scores = np.nan_to_num(raw) if any(map(fades_to_zero, self.scorers)) else raw
        winners, leading = leaders(scores)
        tied = np.add.reduce(leading, dtype=np.uint8) > 1
        if tied.any():
            # Classes of one size can have the same β₀, and far away that is all that is left.
            faded = tied.copy()
            for score, values, leads in zip(self.scorers, scores, leading, strict=True):
                faded &= ~leads | (fades(score) & (np.abs(values - score.offset) <= TIE))
            winners[faded] = NO_VERDICT
        return winners, tied

    @cached_property
    def _fading_pairs(self) -> list[tuple[int, tuple[int, int]]]:
        """Each pair that can be out of reach, with its index in `scorers`."""
        pairs = enumerate(combinations(range(len(self.classes)), 2))
        return [(index, pair) for index, pair in pairs if fades_to_zero(self.scorers[index])]


def leaders(values: Raw) -> tuple[NDArray[np.int8], Mask]:
    """Return the first row that is largest at each place, and a mask of all that are.

    On a large grid, argmax is much slower.
    """
    stacked = np.asarray(values)
    top = stacked.max(axis=0)
    leading = stacked >= (top - TIE if stacked.dtype.kind == "f" else top)
    shape = (-1,) + (1,) * (stacked.ndim - 1)
    countdown = np.arange(len(stacked), 0, -1, dtype=np.uint8).reshape(shape)
    first = len(stacked) - np.maximum((leading.view(np.uint8) * countdown).max(axis=0), 1)
    return first.view(np.int8), leading


@cache
def _pair_signs(count: int) -> Floats:
    identity = np.eye(count)
    return np.array([second - first for first, second in combinations(identity, 2)]).T
