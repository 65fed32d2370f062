"""svmgui fit FILE"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np

from svmgui.cli.parser import Parser, Refusal
from svmgui.cli.report import as_json, as_text
from svmgui.data.files import TrainingFile, read_test, read_training
from svmgui.models.kernels import KERNEL_NAMES
from svmgui.scene.analysis import analyse
from svmgui.scene.file import is_scene, read_scene
from svmgui.scene.scene import Problem
from svmgui.scene.wording import explain


def run(words: list[str]) -> int:
    options = _parser().parse_args(words)
    try:
        problem, source = _read(options.file)
        if options.no_standardize and problem.scaling.standardised:
            problem = problem.standardised(False)
        test = read_test(options.test, problem.data) if options.test else None
        analysis = analyse(_with_options(problem, options))
    except ValueError as error:
        raise Refusal(str(error)) from None
    if analysis.fit is None:
        raise Refusal(explain(analysis))

    if options.json:
        print(json.dumps(as_json(analysis, source, test), allow_nan=False))
        inexact = [] if analysis.fit.model.converged else [explain(analysis)]
        for note in (*source.notes, *inexact):
            print("svmgui:", note, file=sys.stderr)
    else:
        print(as_text(analysis, source, test))
    return 0


def _read(path: Path) -> tuple[Problem, TrainingFile]:
    if is_scene(path):
        problem = read_scene(path).problem
        return problem, TrainingFile(problem.data, np.ones(len(problem.data), dtype=bool), ())
    source = read_training(path)
    return Problem(source.data).with_file(source.data, path.name), source


def _with_options(problem: Problem, options: argparse.Namespace) -> Problem:
    """A scene keeps whichever of its settings no option overrides."""
    given = {
        "kernel": options.kernel,
        "cost": options.cost,
        "hard": True if options.hard else None if options.cost is None else False,
        "radial_gamma": options.gamma,
        "poly_gamma": options.gamma,
        "degree": options.degree,
        "coef0": options.coef0,
        "overlay_logistic": False,
    }
    return problem.with_settings(
        **{key: value for key, value in given.items() if value is not None}
    )


def _parser() -> Parser:
    parser = Parser(
        prog="svmgui fit",
        description="Fit a support vector machine to a CSV file or a scene.",
        epilog="A scene's own settings take the place of the defaults.",
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a scene, or numeric features with the label last")
    add("--test", type=Path, metavar="FILE", help="also predict the rows of this CSV file")
    add("--kernel", choices=KERNEL_NAMES, help="default: linear")
    margin = parser.add_mutually_exclusive_group().add_argument
    margin("-C", dest="cost", metavar="C", type=float, help="the cost of slack (default: 1)")
    margin("--hard", action="store_true", help="allow no slack")
    add("--gamma", type=float, metavar="G", help="default: 1/p for rbf, 1 for poly")
    add("--degree", type=int, metavar="D", help="of poly (default: 3)")
    add("--coef0", type=float, metavar="R", help="of poly (default: 1)")
    add("--no-standardize", action="store_true", help="fit the features in their own units")
    add("--json", action="store_true", help="print JSON")
    return parser
