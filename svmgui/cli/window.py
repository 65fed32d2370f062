"""svmgui [FILE]"""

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

    from svmgui.ui.app import run_window

    return run_window(options.file)
