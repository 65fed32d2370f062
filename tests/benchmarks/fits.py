"""Cold fits, and refits after one support vector moves, through the public `fit`."""

from statistics import median

import numpy as np

from svmgui.models import fit
from tests.benchmarks.cases import Result, timed

DRAG_STEP = 0.02  # standard units: about three pixels
DRAG_STEPS = 7


def measure_fits(case, random):
    """The cold result and the refit result, against the same interleaved peer runs."""
    peer, cold, refit = [], [], []
    while len(peer) < 5 and sum(peer) < 0.5:
        peer.append(timed(case.peer_fit)[0])
        seconds, model = timed(fit, case.data.points, case.data.labels, **case.settings)
        cold.append(seconds)
        refit.extend(_drag(case, model, random))
    return Result(case, median(cold), median(peer)), Result(case, median(refit), median(peer))


def _drag(case, model, random):
    points, settings = case.data.points.copy(), case.settings
    angle = random.uniform(0, 2 * np.pi)
    row = None
    for _ in range(DRAG_STEPS):
        assert model.converged, case
        if row not in model.support:
            row = random.choice(model.support)
        points[row] += DRAG_STEP * np.cos(angle), DRAG_STEP * np.sin(angle)
        seconds, model = timed(fit, points, case.data.labels, start=model, **settings)
        yield seconds
