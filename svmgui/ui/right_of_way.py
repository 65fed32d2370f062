"""Painting goes before the other threads.

Painting hands the GIL over hundreds of times. Each time, a LAPACK call in the worker could keep it
for milliseconds, and a thread that is reading or backing up a file for a whole switch interval.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_PAINTING = threading.RLock()
_SHORTEST_TURN = 1e-5  # seconds


@contextmanager
def painting() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SHORTEST_TURN)
    try:
        with _PAINTING:
            yield
    finally:
        sys.setswitchinterval(usual + 5e-7)  # it is stored in whole microseconds, rounded down


def give_way() -> None:
    """For the worker to call between steps."""
    with _PAINTING:
        pass
