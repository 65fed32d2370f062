"""Painting goes before fitting.

Painting hands the GIL over hundreds of times, and each time a LAPACK call in the worker could keep
it for milliseconds. So the GUI thread holds this lock while it paints, and the worker waits for it
between steps.
"""

import threading

PAINTING = threading.RLock()


def give_way() -> None:
    with PAINTING:
        pass
