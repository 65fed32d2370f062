"""svmgui [FILE]"""

import gc
from pathlib import Path

from svmgui.cli.parser import Parser


def run(words: list[str]) -> int:
    parser = Parser(
        prog="svmgui",
        description="Click points onto a canvas and watch a support vector machine follow.",
        epilog="To fit a file without the window, see: svmgui fit --help",
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a CSV file to open")
    options = parser.parse_args(words)

    gc.disable()  # loading makes many objects and no garbage; the window collects later
    from svmgui.ui.app import run_window

    return run_window(options.file)
