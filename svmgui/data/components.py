"""The middle of a data set with many features, and the two directions in which it spreads most."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmgui.arrays import Floats


@dataclass(frozen=True, eq=False)
class Components:
    """The mean of a data set, and its first two principal components.

    It keeps the points as they were when scaling was learned, so that no edit turns the view.
    """

    points: Floats
    gain: Floats  # one for each feature, and so none for a regression's target
    original: Components | None = None  # of the same table, whose axes these point along

    @classmethod
    def saved(cls, gain: Floats, mean: Floats, rows: Floats, shares: Floats) -> Components:
        """Rebuild the components from a scene file, which holds the results and not the points."""
        components = cls(mean[None], gain)
        vars(components)["leading"] = rows, shares
        return components

    def without_points(self) -> Components:
        """Return the results alone, so that a large table can be freed once it has been edited."""
        return self.saved(self.gain, self.mean, *self.leading) if len(self.gain) > 1 else self

    def relearned(self, points: Floats, gain: Floats) -> Components:
        """Return them for other rows or another scaling, without mirroring the picture."""
        original = self.original or self
        return Components(points, gain, original if len(gain) == len(original.gain) else None)

    @cached_property
    def mean(self) -> Floats:
        return self.points.mean(axis=0) if len(self.points) else np.zeros(self.points.shape[1])

    @cached_property
    def leading(self) -> tuple[Floats, Floats]:
        """Two unit rows, of shape (2, p) in the fitted units, and their shares of the variance."""
        count = len(self.gain)
        centred = self.points[:, :count] - self.mean[:count]
        centred *= self.gain  # in place, since a table may be 80 MB
        if not (largest := max(centred.max(initial=0), -centred.min(initial=0))):
            return np.eye(2, count), np.zeros(2)
        centred /= largest  # or the squares could overflow, or vanish
        centred /= np.linalg.norm(centred)
        shares, axes = _largest_two(centred)
        rows = axes.T[::-1] * (self.gain != 0)
        # Either sign would do, so fix one.
        signs = np.sign(np.take_along_axis(rows, np.abs(rows).argmax(axis=1)[:, None], 1))
        if self.original:
            agreement = (rows * self.original.leading[0]).sum(axis=1, keepdims=True)
            signs = np.where(agreement < 0, -1, 1)
        return rows * signs, shares[::-1].clip(0, 1)


def _largest_two(centred: Floats) -> tuple[Floats, Floats]:
    """Return the covariance's two largest eigenvalues and their vectors, the largest last.

    The covariance is never formed, as it may have 25 million entries.
    """
    from scipy.sparse import identity  # slow to load
    from scipy.sparse.linalg import aslinearoperator, eigsh

    count = centred.shape[1]
    if count == 2:  # which eigsh refuses
        return np.linalg.eigh(centred.T @ centred)
    # Adding the identity keeps it from breaking down where the points lie on a line.
    covariance = aslinearoperator(centred.T) @ aslinearoperator(centred)
    shifted = covariance + aslinearoperator(identity(count))
    start = np.random.default_rng(0).normal(size=(count,))
    values, vectors = eigsh(shifted, 2, v0=start, tol=1e-10)
    return values - 1, vectors
