"""svmgui fit FILE"""

import argparse
import io
import json
import sys
from pathlib import Path

from svmgui.cli.parser import Parser, Refusal
from svmgui.cli.report import as_json, as_text
from svmgui.data.files import read_test, read_training
from svmgui.data.scaling import Scaling
from svmgui.models.kernels import KERNEL_NAMES
from svmgui.scene.analysis import analyse
from svmgui.scene.scene import Problem, Settings
from svmgui.scene.wording import explain


def run(words: list[str]) -> int:
    options = _parser().parse_args(words)
    try:
        training = read_training(options.file)
        test = read_test(options.test, training.data) if options.test else None
        scaling = Scaling.learn(training.data.points, standardise=not options.no_standardize)
        analysis = analyse(Problem(training.data, scaling, _settings(options)))
    except ValueError as error:
        raise Refusal(str(error)) from None
    if analysis.fit is None:
        raise Refusal(explain(analysis))

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows could not take β or γ
    if options.json:
        print(json.dumps(as_json(analysis, training, test), allow_nan=False))
        inexact = [] if analysis.fit.model.converged else [explain(analysis)]
        for note in (*training.notes, *inexact):
            print("svmgui:", note, file=sys.stderr)
    else:
        print(as_text(analysis, training, test))
    return 0


def _settings(options: argparse.Namespace) -> Settings:
    return Settings(
        kernel=options.kernel,
        cost=options.cost,
        hard=options.hard,
        radial_gamma=options.gamma,
        poly_gamma=Settings.poly_gamma if options.gamma is None else options.gamma,
        degree=options.degree,
        coef0=options.coef0,
    )


def _parser() -> Parser:
    parser = Parser(prog="svmgui fit", description="Fit a support vector machine to a CSV file.")
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="numeric features, with the label last")
    add("--test", type=Path, metavar="FILE", help="also predict the rows of this file")
    add("--kernel", choices=KERNEL_NAMES, default=Settings.kernel, help="default: %(default)s")
    margin = parser.add_mutually_exclusive_group().add_argument
    margin(
        "-C",
        dest="cost",
        metavar="C",
        type=float,
        default=Settings.cost,
        help="the cost of slack (default: 1)",
    )
    margin("--hard", action="store_true", help="allow no slack")
    add("--gamma", type=float, metavar="G", help="default: 1/p for rbf, 1 for poly")
    add("--degree", type=int, metavar="D", default=Settings.degree, help="of poly (default: 3)")
    add("--coef0", type=float, metavar="R", default=Settings.coef0, help="of poly (default: 1)")
    add("--no-standardize", action="store_true", help="fit the features in their own units")
    add("--json", action="store_true", help="print JSON")
    return parser
