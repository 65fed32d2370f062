"""Whether a hard margin exists, asked only after the solver has failed to find one.

Failure alone proves nothing: the margin may exist and be too thin for float64.
"""

import numpy as np

from svmgui.arrays import Floats
from svmgui.models.errors import Contradiction, NotSeparable
from svmgui.models.kernels import LINEAR, Kernel, Polynomial
from svmgui.models.space import make_space
from svmgui.solver.effort import Cancel
from svmgui.solver.gram import FeatureGram, Gram
from svmgui.solver.programme import Programme, Status
from svmgui.solver.solve import solve

_TOUCHING = 3e-8  # hulls this close, for their size, meet as far as float64 can tell


def margin_programme(gram: Gram, signs: Floats, cost: float) -> Programme:
    """Classification as the solver's programme, with aᵢ = yᵢαᵢ and 0 ≤ αᵢ ≤ C."""
    bound = signs * cost
    return Programme(gram, signs, np.minimum(bound, 0.0), np.maximum(bound, 0.0))


def refuse_contradiction(points: Floats, signs: Floats) -> None:
    order = np.lexsort(points.T)
    same_place = (points[order[1:]] == points[order[:-1]]).all(axis=1)
    clashes = (same_place & (signs[order[1:]] != signs[order[:-1]])).nonzero()[0]
    if len(clashes):
        raise Contradiction(*sorted(order[clashes[0] : clashes[0] + 2].tolist()))


def refuse_overlap(kernel: Kernel, points: Floats, signs: Floats, cancel: Cancel | None) -> None:
    """Raise `NotSeparable` if the classes' convex hulls meet in feature space."""
    if not isinstance(kernel, Polynomial):
        return  # the radial kernel separates any distinct points
    # Separability survives rescaling and, with a constant term, shifting. Precision gains by both.
    if kernel is LINEAR or kernel.coef0:
        points = points - points.mean(axis=0)
    extent = np.abs(points).max(axis=0)
    plain = Polynomial(kernel.degree, 1.0, float(bool(kernel.coef0)))
    gram = make_space(plain, points / np.where(extent > 0, extent, 1), cancel).gram
    if isinstance(gram, FeatureGram):
        _, spread, axes = np.linalg.svd(gram.features, full_matrices=False)
        gram = FeatureGram(axes[spread >= 1e-13 * spread[0]] * (spread[0] > 0))
    solution = solve(margin_programme(gram, signs, np.inf), cancel=cancel)
    # ‖β‖ / Σα is half the distance between a weighted mean of each class.
    size = np.abs(solution.coef) @ np.sqrt(gram.diagonal)
    touching = solution.coef @ solution.scores <= (_TOUCHING * size) ** 2
    if solution.status is not Status.OPTIMAL and touching:
        shape = "hyperplane" if kernel.degree == 1 else f"polynomial of degree {kernel.degree}"
        raise NotSeparable(f"No hard margin exists: no {shape} separates the two classes.")
