"""From FILE and its options to a Problem, which every command shares."""

import argparse
import csv
import math
import sys
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from svmgui.arrays import Mask
from svmgui.cli.model_options import check_model_options, with_model_options
from svmgui.cli.parser import Parser, Refusal
from svmgui.cli.progress import ProgressLine
from svmgui.data.dataset import Dataset
from svmgui.data.numbers import parse_number
from svmgui.data.tables.matching import Rows, match_rows
from svmgui.data.tables.rows import TableError, naming, quoted
from svmgui.data.tables.selection import Prepared, TooManyClasses, default_selection, prepare
from svmgui.data.tables.table import Source, Table, read_table
from svmgui.scene.file import is_scene, read_scene
from svmgui.scene.holdout import with_split, with_test_file, without_test
from svmgui.scene.scene import Problem, Scene

_FOR_TABLES = ("target", "features", "ignore", "split_at", "sheet")


class Loaded(NamedTuple):
    scene: Scene
    used: Mask  # for each data row of the file, whether it is a training point
    dropped: int  # rows, for a gap
    test: Rows | None
    notes: tuple[str, ...]

    @property
    def problem(self) -> Problem:
        return self.scene.problem


def add_data_options(parser: Parser, *, needed: bool = True) -> None:
    count = None if needed else "?"
    parser.add_argument("file", nargs=count, type=Path, metavar="FILE", help="a table or a scene")
    group = parser.add_argument_group("the data")
    add = group.add_argument
    add("--target", metavar="NAME", help="the column to predict (default: the last)")
    add("--features", metavar="A,B", help="use only these columns")
    add("--ignore", metavar="A,B", help="leave these columns out")
    add("--split-at", metavar="median|VALUE", help="make two classes of a numeric target")
    add("--sheet", metavar="NAME", help="of a workbook (default: the first with a table)")
    either = group.add_mutually_exclusive_group().add_argument
    either("--test", type=Path, metavar="FILE", help="also predict the rows of this table")
    either("--holdout", type=float, metavar="SHARE", help="set this share aside to test on")
    add("--seed", type=int, default=1, metavar="N", help="for splits and folds (default: 1)")


def load(
    options: argparse.Namespace, scene: Scene | None = None, *, any_task: bool = False
) -> Loaded:
    """The file, unless a `scene` is given.

    With `any_task`, a varied numeric target means regression even without --model svr.
    """
    if not 0 <= options.seed < 2**63:
        raise Refusal(f"--seed must be a whole number from 0, not {options.seed}.")
    if scene or is_scene(options.file):
        for name in (name for name in _FOR_TABLES if getattr(options, name) is not None):
            raise Refusal(f"--{name.replace('_', '-')} applies to a table, and not to a scene.")
        scene = scene or read_scene(options.file)
        problem, used, notes = scene.problem, None, tuple[str, ...]()
    else:
        prepared = _prepared(options, any_task)
        problem = Problem(Dataset.of([], [])).with_table(prepared)
        scene, used, notes = Scene(problem), prepared.used, prepared.notes
    problem = with_model_options(problem, options)
    notes += tuple(check_model_options(problem, options))
    test = None
    if options.holdout is not None:
        if not 0.01 <= options.holdout <= 0.99:
            raise Refusal(f"--holdout must be from 0.01 to 0.99, not {options.holdout:g}.")
        problem = with_split(problem, options.holdout, options.seed)
    elif options.test:
        problem, table = without_test(problem), _read(options.test, None)
        regression = problem.settings.regression
        test = match_rows(table, problem.data, problem.table_encoding, regression=regression)
        if len(complete := test.complete(problem.data)):
            problem = with_test_file(problem, complete, table.name)
    if test is None and problem.test:
        test = Rows.of(problem.test.data)
    scene = replace(scene, problem=problem)
    if used is None:
        return Loaded(scene, np.ones(len(problem.data), dtype=bool), 0, test, notes)
    training = np.isin(np.arange(len(used)) + 1, problem.data.numbers)
    return Loaded(scene, training, int(np.count_nonzero(~used)), test, notes)


def print_notes(notes: tuple[str, ...]) -> None:
    for note in notes:
        print("svmgui:", note, file=sys.stderr)


def split_names(text: str, known: tuple[str, ...] = ()) -> list[str]:
    """A name with a comma in it can be given alone, or in double quotes."""
    names = [text] if text in known else next(csv.reader([text], skipinitialspace=True), [])
    return [name.strip() for name in names if name.strip()]


def _read(path: Path, sheet: str | None) -> Table:
    source = Source.read(path)
    with ProgressLine(f"Reading {source.name}", only_on_terminal=True) as progress:
        return read_table(source, sheet, progress)


def _prepared(options: argparse.Namespace, any_task: bool) -> Prepared:
    table = _read(options.file, options.sheet)
    with naming(table.name):
        target = None if options.target is None else table.find(options.target)
        selection = default_selection(table, target)
        features, ignored = (
            None if text is None else [table.find(name) for name in split_names(text, table.names)]
            for text in (options.features, options.ignore)
        )
        if selection.target in (features or ()) or (
            target is None and selection.target in (ignored or ())
        ):
            name = quoted(table.names[selection.target])
            raise TableError(f"{name} is the target; choose another with --target")
        chosen = dict.fromkeys(selection.features if features is None else features)
        selection = selection._replace(
            features=tuple(i for i in chosen if i not in (ignored or ()))
        )
        if options.split_at is not None:
            if options.model == "svr":
                raise Refusal("--split-at makes classes, and --model svr predicts a number.")
            selection = selection._replace(task="split", cut=_cut(options.split_at))
        elif options.model or not any_task:
            selection = selection._replace(
                task="regression" if options.model == "svr" else "classes"
            )
        try:
            return prepare(table, selection)
        except TooManyClasses as error:
            numeric = table.columns[selection.target].numeric
            remedy = "use --split-at median or --model svr, or " * numeric
            raise TableError(f"{error}; {remedy}choose another with --target") from None


def _cut(text: str) -> float | None:
    if text.strip().lower() == "median":
        return None
    value = parse_number(text.strip(), ".")
    if value is None or not math.isfinite(value):
        raise Refusal(f"--split-at takes “median” or a number, not {quoted(text)}.")
    return value
