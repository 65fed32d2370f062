"""The `svmgui` command. Qt is loaded only to open the window."""

import io
import os
import sys
from collections.abc import Sequence

from svmgui.advice import REFUSED
from svmgui.cli.parser import Refusal


def main(arguments: Sequence[str] | None = None) -> int:
    # The products here are small, and a second BLAS thread only competes with the window.
    # numpy reads these as it loads, which is why the commands are imported below.
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows could not take β or γ
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if words[:1] == ["fit"]:
            from svmgui.cli import fit

            return fit.run(words[1:])
        from svmgui.cli import window

        return window.run(words)
    except Refusal as refusal:
        print("svmgui:", *str(refusal).split(), file=sys.stderr)
        return REFUSED
