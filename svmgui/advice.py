"""What to do when the window cannot open. Needs no Qt, since Qt may be what is missing."""

import sys

REFUSED = 2  # the exit status

NO_DISPLAY = (
    "There is no display to open the window on. Run it from a desktop, connect with “ssh -X”, "
    "or use “svmgui fit FILE”, which needs none."
)

_LINUX_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)


def missing_library(error: Exception) -> str:
    remedy = (
        f"On Debian or Ubuntu, run: sudo apt install {_LINUX_PACKAGES}"
        if sys.platform == "linux" and not isinstance(error, ModuleNotFoundError)
        else "Install svmgui again."
    )
    return f"A library that the window needs cannot be loaded ({error}). {remedy}"
