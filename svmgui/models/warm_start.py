"""Turn an earlier fit into a guess for the next one."""

from typing import NamedTuple

import numpy as np

from svmgui.arrays import Floats, Indices
from svmgui.models.kernels import Explicit
from svmgui.models.training import Training
from svmgui.solver.gram import Gram, KeptRows, KernelGram, WholeGram
from svmgui.solver.programme import Solution, StartingPoint

# Past these changes, a cold start is quicker.
_MAX_COST_RATIO = 4.0
_MAX_CHANGED_SHARE = 0.25
_FEW_AT_BOUND = 24  # so few can be released one by one, whatever the change of cost
_MAX_WHOLE = 400  # points
_MAX_PATCHED = 64  # past this many edits, the scores are recomputed


class Fitted(NamedTuple):
    """A solved Training, with what its successors can use."""

    training: Training
    solution: Solution
    centre: Floats
    weights: Floats | None  # β, if the kernel is linear or its features were listed
    kept_rows: KeptRows | None
    whole: WholeGram | None = None


def whole_gram(start: Fitted, new: Training, gram: Gram) -> WholeGram | None:
    """Return all of a small K once it is fitted a second time, as when C is dragged or tuned."""
    old, count = start.training, len(new.points)
    if count > _MAX_WHOLE or not isinstance(gram, KernelGram) or old.cost == new.cost:
        return None
    if old.kernel != new.kernel or not np.array_equal(old.points, new.points):
        return None
    rows = np.arange(count)
    return start.whole or WholeGram(gram.block(rows, rows))


def warm_start_point(start: Fitted, new: Training, gram: Gram) -> StartingPoint | None:
    """Return where to start solving `new`, or None if it is too unlike `start`.

    Any kernel rows that were kept are passed on to `gram`.
    """
    old = start.training
    same_kernel = old.kernel == new.kernel
    if old.points.shape[1] != new.points.shape[1] or not new.kernel.resembles(old.kernel):
        return None
    if old.class_weights != new.class_weights:
        return _reweighted(start, new, gram)
    rescaled = _rescaled(start, new.cost)
    if rescaled is None:
        return None
    old_coef, old_scores, drift = rescaled

    # `changed` lists the new rows that were not there before, and `gone` the old rows that left.
    same_length = len(old.points) == len(new.points)
    if same_length:
        entries = (old.points != new.points).ravel().nonzero()[0].tolist()
        flipped = (old.signs != new.signs).nonzero()[0].tolist()
        changed = gone = list({entry // new.points.shape[1] for entry in entries}.union(flipped))
        coef, scores = old_coef.copy(), old_scores
        if flipped:
            coef[flipped] = 0
    else:
        source = _match_rows(old, new)
        changed = (source < 0).nonzero()[0].tolist()
        gone = np.setdiff1d(old_coef.nonzero()[0], source).tolist()
        coef, scores = old_coef[source], old_scores[source]
        coef[changed] = 0
    edits = max(len(changed), len(gone))
    if edits > 1 + _MAX_CHANGED_SHARE * len(coef):
        return None

    # A kernel with features recomputes its scores from them, in no time.
    if not same_kernel or isinstance(new.kernel, Explicit) or edits > _MAX_PATCHED:
        return StartingPoint(coef)
    factor = None
    if same_length and start.kept_rows and isinstance(gram, KernelGram):
        gram.inherit(start.kept_rows, changed)
        factor = start.solution.factor and start.solution.factor.without(changed)
    if edits:
        places = np.concatenate((old.points.take(gone, 0), new.points.take(changed, 0)))
        rows = new.kernel(places, new.points)
        removed, added = rows[: len(gone)], rows[len(gone) :]
        scores = scores - old_coef.take(gone).dot(removed) + coef.take(changed).dot(added)
        scores.put(changed, added.dot(coef))
    return StartingPoint(coef, scores, drift, factor)


def _reweighted(start: Fitted, new: Training, gram: Gram) -> StartingPoint | None:
    """If only the weights have changed, and by little, keep on its bound whatever was there."""
    old, coef = start.training, start.solution.coef
    same = (old.kernel, old.cost) == (new.kernel, new.cost) and 0 < new.cost < np.inf
    if not (same and np.array_equal(old.points, new.points) and (old.signs == new.signs).all()):
        return None
    if not np.allclose(old.class_weights, new.class_weights, rtol=_MAX_CHANGED_SHARE, atol=0):
        return None
    if start.kept_rows and isinstance(gram, KernelGram):
        gram.inherit(start.kept_rows, [])
    return StartingPoint(coef / (old.signed_weights * old.cost) * (new.signed_weights * new.cost))


def _rescaled(start: Fitted, cost: float) -> tuple[Floats, Floats, float] | None:
    """Coefficients, scores and drift, scaled so that whatever was on a bound still is."""
    old, solution = start.training, start.solution
    if cost != old.cost:
        weights = old.signed_weights
        at_bound = solution.coef == weights * old.cost
        largest = old.cost if at_bound.any() else float((solution.coef / weights).max())
        if largest == old.cost or largest > cost:
            if largest == 0:
                return None
            ratio = cost / largest
            if not 1 / _MAX_COST_RATIO <= ratio <= _MAX_COST_RATIO:
                # While the margins lie outside all the points, f merely scales with the cost.
                scales = np.ptp(solution.scores) < 2 / max(ratio, 1)
                if not scales:
                    few = ratio > 1 and np.count_nonzero(at_bound) <= _FEW_AT_BOUND
                    return (solution.coef, solution.scores, solution.drift) if few else None
            # As shares of the bound, those that are on it come out exactly.
            shares = np.where(at_bound, 1, np.minimum(solution.coef / weights / largest, 1))
            return shares * (weights * cost), solution.scores * ratio, solution.drift * ratio
    return solution.coef, solution.scores, solution.drift


def _match_rows(old: Training, new: Training) -> Indices:
    """For each new row, the old row with the same point and label, or −1. None is used twice."""
    # Irrational weights give different rows different keys; a clash only costs the match.
    mix = np.sqrt(np.arange(2, old.points.shape[1] + 2)) + np.pi
    old_keys, new_keys = ((side.points * mix).sum(axis=1) + side.signs for side in (old, new))
    old_order, new_order = old_keys.argsort(kind="stable"), new_keys.argsort(kind="stable")
    wanted = new_keys[new_order]
    # The k-th copy of a repeated row pairs with its k-th old copy.
    repeat = np.arange(len(wanted)) - wanted.searchsorted(wanted)
    place = old_keys[old_order].searchsorted(wanted) + repeat
    source = np.empty_like(new_order)
    source[new_order] = old_order.take(place, mode="clip")
    same = (old.points[source] == new.points).all(axis=1) & (old.signs[source] == new.signs)
    same[new_order[place >= len(old_order)]] = False
    return np.asarray(np.where(same, source, -1))
