"""What became of a fit when all but its support vectors were removed."""

import numpy as np

from svmgui.scene.fits import Fit
from svmgui.scene.wording import number


def describe_thinning(before: Fit, after: Fit) -> str:
    """Measured from the two fits, as the rule that nothing changes has an exception."""
    count = len(before.kinds) - len(after.kinds)
    removed = f"Removed {count} point{'s' * (count != 1)} with α = 0"
    pairs = list(zip(before.machines, after.machines, strict=False))
    moved = [
        (old, new)
        for old, new in pairs
        if not np.isclose(old.intercept, new.intercept, 1e-6, 100 * old.tolerance)
    ]
    if not moved:
        return f"{removed}, and the fit is exactly as it was. Undo brings them back."
    old, new = moved[0]
    where = f" in {len(moved)} of the fits" if len(pairs) > 1 else ""
    shift = number(new.intercept - old.intercept)
    return (
        f"{removed}. β is as it was, but β₀ moved by {shift}{where}: "
        "with no α strictly between 0 and C, β₀ is not unique."
    )
