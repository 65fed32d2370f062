"""svmgui fit FILE"""

import argparse
import json
import math
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from svmgui.cli.json_report import as_json
from svmgui.cli.parser import Parser, Refusal
from svmgui.cli.text_report import as_text
from svmgui.data.files import TrainingFile, read_test, read_training
from svmgui.models.inputs import LARGEST
from svmgui.models.kernels import KERNEL_NAMES, make_kernel
from svmgui.models.multiclass import SCHEMES
from svmgui.scene.analysis import analyse
from svmgui.scene.explain import explain
from svmgui.scene.file import is_scene, read_scene
from svmgui.scene.scene import Problem
from svmgui.scene.settings import MODELS
from svmgui.scene.wording import MODEL_NAMES


def run(words: list[str]) -> int:
    options = _parser().parse_args(words)
    try:
        problem, source = _read(options.file, regression=options.model == "svr")
        problem = _with_options(problem, options)
        source = replace(source, notes=(*source.notes, *_check_options(problem, options)))
        regression = problem.settings.regression
        test = options.test and read_test(options.test, problem.data, regression=regression)
        analysis = analyse(problem)
        if analysis.fit is None:
            raise Refusal(explain(analysis))
        if not options.json:
            print(as_text(analysis, source, test))
            return 0
        print(json.dumps(as_json(analysis, source, test), allow_nan=False))
    except ValueError as error:
        raise Refusal(str(error)) from None
    inexact = [] if analysis.fit.model.converged else [explain(analysis)]
    for note in (*source.notes, *inexact):
        print("svmgui:", note, file=sys.stderr)
    return 0


def _read(path: Path, *, regression: bool) -> tuple[Problem, TrainingFile]:
    if is_scene(path):
        problem = read_scene(path).problem
        return problem, TrainingFile(problem.data, np.ones(len(problem.data), dtype=bool), ())
    source = read_training(path, regression=regression)
    return Problem(source.data).with_file(source.data, path.name, regression=regression), source


def _with_options(problem: Problem, options: argparse.Namespace) -> Problem:
    """A scene keeps whichever of its settings no option overrides."""
    if options.no_standardize and problem.scaling.standardised:
        problem = problem.standardised(False)
    if options.balanced and not problem.balance:
        problem = problem.balanced(True)
    if options.hard:
        problem = problem.with_settings(hard=True)
    elif options.cost is not None:
        problem = problem.with_settings(hard=False, drive="cost", cost=options.cost)
    elif options.budget is not None:
        problem = problem.with_settings(hard=False, drive="budget", budget=options.budget)
    elif options.penalty is not None:
        if not 1 / LARGEST <= 2 * options.penalty <= LARGEST:
            raise Refusal(f"lambda must be from 5e-31 to 5e+29, not {options.penalty:g}.")
        problem = problem.with_settings(hard=False, drive="lambda", cost=1 / (2 * options.penalty))
    given = {
        "model": options.model,
        "kernel": options.kernel,
        "radial_gamma": options.gamma,
        "poly_gamma": options.gamma,
        "degree": options.degree,
        "coef0": options.coef0,
        "multiclass": options.multiclass,
        "epsilon": options.epsilon,
    }
    return problem.with_settings(
        **{key: value for key, value in given.items() if value is not None}
    )


def _check_options(problem: Problem, options: argparse.Namespace) -> list[str]:
    """Refuse an option that the model cannot honour, and note one that makes no difference."""
    settings, model = problem.settings, problem.settings.model
    make_kernel(settings.kernel, options.gamma, settings.degree, settings.coef0, 1)
    impossible = {
        "--hard": (options.hard or options.cost == math.inf) and model != "svm",
        "--budget": options.budget is not None and model != "svm",
        "--kernel": options.kernel not in (None, "linear") and model == "lda",
        "--balanced": options.balanced and model == "svr",
    }
    for option in (option for option, refused in impossible.items() if refused):
        raise Refusal(f"{option} does not apply to {MODEL_NAMES[model]}.")
    idle = {
        "-C": options.cost is not None and model == "lda",
        "--lambda": options.penalty is not None and model == "lda",
        "--multiclass": options.multiclass and model in ("lda", "svr"),
        "--epsilon": options.epsilon is not None and model != "svr",
    }
    return [f"{key} has no effect with --model {model}." for key, given in idle.items() if given]


def _parser() -> Parser:
    parser = Parser(
        prog="svmgui fit",
        description="Fit a support vector machine, or a rival, to a CSV file or a scene.",
        epilog="A scene's own settings take the place of the defaults.",
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a scene, or numeric features with the label last")
    add("--test", type=Path, metavar="FILE", help="also predict the rows of this CSV file")
    add("--model", choices=MODELS, help="default: svm; svr predicts a number")
    add("--kernel", choices=KERNEL_NAMES, help="default: linear")
    margin = parser.add_mutually_exclusive_group().add_argument
    margin("-C", dest="cost", metavar="C", type=float, help="the cost of slack (default: 1)")
    margin("--budget", type=float, metavar="B", help="the total slack allowed: the textbook's C")
    margin("--lambda", dest="penalty", type=float, metavar="L", help="the penalty, 1/(2C)")
    margin("--hard", action="store_true", help="allow no slack")
    add("--gamma", type=float, metavar="G", help="default: 1/p for rbf, 1 for poly")
    add("--degree", type=int, metavar="D", help="of poly (default: 3)")
    add("--coef0", type=float, metavar="R", help="of poly (default: 1)")
    add("--multiclass", choices=SCHEMES, help="one-versus-one (default) or one-versus-all")
    add("--epsilon", type=float, metavar="E", help="of svr, in the target's units (default: 0.1)")
    add("--balanced", action="store_true", help="weight each class inversely to its size")
    add("--no-standardize", action="store_true", help="fit the features in their own units")
    add("--json", action="store_true", help="print JSON")
    return parser
