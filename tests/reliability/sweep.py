"""Solve many awkward problems, cold and warm, and check each answer without trusting the solver.

python -m tests.reliability.sweep [--count 20000] [--seed N] [--only INDEX] [--keep FOLDER]
"""

import argparse
import json
import math
import sys
import time
import warnings
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from scipy.optimize import linprog

from svmgui.data.generators import ALL_SHAPES, CLOUDS, CURVES, MAX_SIZE, MIN_SIZE, Recipe, generate
from svmgui.models import Cancelled, CannotFit, NotSeparable, OneClass, fit, fit_one_class, fit_svr
from svmgui.models.errors import Contradiction, NuOutOfRange, TooLarge
from svmgui.solver.programme import Status
from tests.oracle import coefficients

# From "Exact" in docs/solver.md. They are not imported, so that loosening them there shows here.
TOLERANCE, EPSILON, ROUNDING_LIMIT = 1e-8, 2.0**-52, 1e-4
PATIENCE = 120  # seconds for one fit
LOCAL_TOLERANCE = 1e-3
# Each as a function of γ and the squared distance. The second is convex only on Σa = 0.
FORMULAS = {
    "1 / (1 + gamma dist^2)": lambda gamma, squared: 1 / (1 + gamma * squared),
    "-log(1 + gamma dist)": lambda gamma, squared: -np.log1p(gamma * np.sqrt(squared)),
}


class Wrong(Exception):
    pass


def require(condition, fault):
    if not condition:
        raise Wrong(fault)


@dataclass(frozen=True)
class Task:
    family: str
    X: np.ndarray
    y: np.ndarray  # ±1, or a regression's targets
    settings: dict

    @property
    def regression(self):
        return "epsilon" in self.settings

    @property
    def one_class(self):
        return "nu" in self.settings and "balanced" not in self.settings

    def solve(self, start=None, cancel=None):
        if self.one_class:
            return fit_one_class(self.X, **self.settings, start=start, cancel=cancel)
        method, settings = fit_svr if self.regression else fit, self.settings.copy()
        if "class_weight" in settings:  # a list, since JSON's keys could not be numbers
            settings["class_weight"] = dict(zip((-1, 1), settings["class_weight"], strict=True))
        return method(self.X, self.y, **settings, start=start, cancel=cancel)

    def __str__(self):
        return f"{self.family} {self.X.shape} {self.settings}"


# The problems


def decades(random, low, high):
    """Even on a logarithmic scale, apart from a liking for its ends."""
    power = random.uniform(low, high) if random.random() < 0.85 else random.choice([low, high])
    return float(10.0**power)


def duplicates(random, count, width):
    places = random.normal(size=(1 + count // 4, width))
    return places[random.integers(len(places), size=count)]


def near_duplicates(random, count, width):
    blur = decades(random, -16, -4)
    return duplicates(random, count, width) + blur * random.normal(size=(count, width))


def collinear(random, count, width):
    along = random.normal(size=count) if random.random() < 0.5 else np.linspace(-2, 2, count)
    return np.outer(along, random.normal(size=width)) + random.normal(size=width)


def grid(random, count, width):
    side = math.ceil(count ** (1 / width))
    places = np.arange(count)[:, None] // side ** np.arange(width) % side
    return places - random.choice([0, (side - 1) / 2])


def circle(random, count, width):
    angles = 2 * np.pi * np.arange(count) / count
    return np.column_stack((np.cos(angles), np.sin(angles)))


def conflicts(random, count, width):
    """`awkward` gives the two halves opposite labels."""
    return np.tile(cloud(random, count // 2, width), (2, 1))


def cloud(random, count, width):
    return random.normal(size=(count, width))


def scaled(random, count, width):
    return cloud(random, count, width) * decades(random, -30, 30) ** random.choice([1, 0.2])


def uneven(random, count, width):
    return cloud(random, count, width) * [decades(random, -6, 6) for _ in range(width)]


def shifted(random, count, width):
    return cloud(random, count, width) + decades(random, 1, 12)


def outlier(random, count, width):
    points = cloud(random, count, width)
    points[0] *= decades(random, 1, 10)
    return points


LAYOUTS = [duplicates, near_duplicates, collinear, grid, circle, conflicts]
LAYOUTS += [cloud, scaled, uneven, shifted, outlier]


def awkward(random):
    layout = LAYOUTS[random.integers(len(LAYOUTS))]
    count = round(2 * decades(random, 0, 1.7 if random.random() < 0.95 else 2.3))
    X = layout(random, count, int(random.choice([1, 2, 2, 2, 3, 13]))).astype(float)
    signal = (X - X.mean(axis=0)) @ random.normal(size=X.shape[1])
    signal = signal / (signal.std() or 1)
    signal = [signal, signal**2 - 0.5, (-1.0) ** np.arange(len(X))][random.choice([0, 0, 1, 2])]
    signal = signal + random.choice([0, 0, 0.5, 5]) * random.normal(size=len(X))
    if layout is conflicts:
        clashing = random.integers(1, len(X) // 2 + 1)
        signal[len(X) // 2 :][:clashing] = -signal[:clashing]
    reach = random.choice([3, 3, 9, 30])
    settings = _settings(random, (-reach, reach), (-reach, reach), 6 if reach < 30 else 20)
    if random.random() < 0.25:
        unit = decades(random, -9, 9) if random.random() < 0.3 else 1
        y = (signal.round() if random.random() < 0.3 else signal) + random.choice([0, 0, 1e6])
        settings["epsilon"] = float(unit * random.choice([0, 1e-9, 0.1, 0.5, 100]))
        return Task(layout.__name__, X, (y * unit).clip(-1e30, 1e30), settings)  # the stated limit
    y = np.where(signal > 0, 1.0, -1.0)
    y[0] = -y[-1] if len(set(y)) == 1 else y[0]
    return Task(layout.__name__, X, y, _for_classes(random, settings))


def generated(random):
    """What the window can be asked for with its samples and sliders alone."""
    shape = str(random.choice(ALL_SHAPES))
    most = MAX_SIZE if random.random() < 0.02 else 300
    size = round(math.exp(random.uniform(math.log(MIN_SIZE), math.log(most))))
    noise = float(random.choice([0, 0.5, 1, random.random()]))
    data = generate(Recipe(shape, size, noise, int(random.integers(2**31))))
    X, labels = data.points.copy(), data.labels
    settings = _settings(random, (-3, 6), (-3, 3), 6)
    if shape in CURVES:
        X, y = X[:, :1], X[:, 1]
        settings["epsilon"] = float(random.choice([0, 0.1, decades(random, -3, 0.5)]))
    elif shape in CLOUDS:
        y = np.zeros(len(X))
        settings["nu"] = _nu(random)
        del settings["C"]
    else:
        # Several classes are fitted as pairs, or as one against the rest.
        pair = random.choice(np.unique(labels), 2, replace=False)
        rows = np.isin(labels, pair) | (random.random() < 0.5)
        X, y = X[rows], np.where(labels[rows] == pair[0], 1.0, -1.0)
        settings = _variation(random, _for_classes(random, settings))
    if random.random() < 0.3:
        X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    return Task("generated", X, y, settings)


def _settings(random, costs, gammas, top_degree):
    kernel = str(random.choice(["linear", "poly", "rbf", "laplace"], p=[0.3, 0.3, 0.3, 0.1]))
    settings = {"kernel": kernel, "C": decades(random, *costs)}
    if kernel in ("rbf", "laplace"):
        settings["gamma"] = decades(random, *gammas)
    if kernel == "poly":
        settings["gamma"] = decades(random, *gammas) if random.random() < 0.4 else 1.0
        settings["degree"] = int(random.integers(1, top_degree + 1))
        settings["coef0"] = float(random.choice([0, 1, 1, random.uniform(0, 10)]))
    return settings


def _nu(random):
    return float(random.choice([0.01, 0.5, 0.99, random.uniform(0.01, 0.99), random.random() / 2]))


def _variation(random, settings):
    """Now and then: a class's weight, ν in place of C, or a kernel that has to be tested."""
    if random.random() < 0.15:
        settings["class_weight"] = [decades(random, -2, 2), 1.0]
    chance = random.random()
    if chance < 0.15:
        del settings["C"]
        return settings | {"nu": _nu(random)}
    if chance < 0.3 and settings["C"] < 1e3:
        kernel = str(random.choice(["sigmoid", *FORMULAS]))
        coef0 = random.uniform(-5, 5) if kernel == "sigmoid" else 1.0
        return settings | {"kernel": kernel, "gamma": decades(random, -3, 3), "coef0": coef0}
    return settings


def _for_classes(random, settings):
    hard = {"C": math.inf} if random.random() < 0.15 else {}
    return settings | hard | {"balanced": bool(random.random() < 0.25)}


def edited(random, task):
    """After one gesture, which may well put a point on top of another."""
    X, y, settings = task.X.copy(), task.y.copy(), task.settings
    row, other = random.integers(len(X), size=2)
    step = random.choice([0, 1e-9, 0.02, 0.3]) * X.std(axis=0) * random.normal(size=X.shape[1])
    edit = random.choice(["move", "add", "remove", "relabel", "C", "gamma"])
    if edit == "add":
        return replace(task, X=np.vstack((X, X[other] + step)), y=np.append(y, y[row]))
    if edit == "remove":
        return replace(task, X=np.delete(X, row, 0), y=np.delete(y, row))
    if edit in settings:
        sliders = (1e-3, 1e6 if edit == "C" else 1e3)
        limits = sliders if task.family == "generated" else (1e-30, 1e30)
        value = settings[edit] * decades(random, -3, 3) ** random.choice([0.02, 0.1, 1])
        return replace(task, settings=settings | {edit: float(np.clip(value, *limits))})
    if edit == "relabel":
        y[row] = -y[row]
    else:
        X[row] = X[random.choice([row, row, other])] + step
    return replace(task, X=X, y=y)


def problem(seed, index):
    """A task, and the same after an edit."""
    random = np.random.default_rng([seed, index])
    before = generated(random) if index % 2 else awkward(random)
    return before, edited(random, before)


def problems(seed, indices):
    """Each problem's name, and its two tasks."""
    return ((index, problem(seed, index)) for index in indices)


def save_problem(tasks, path):
    """Keep the arrays themselves, since a seed and an index change with the generator."""
    records = [vars(task) | {"X": task.X.tolist(), "y": task.y.tolist()} for task in tasks]
    path.write_text("[\n" + ",\n".join(map(json.dumps, records)) + "\n]\n")


def load_problem(path):
    return [
        Task(record["family"], np.array(record["X"]), np.array(record["y"]), record["settings"])
        for record in json.loads(path.read_text())
    ]


# The checks, in more digits than the solver has


def wide(values):
    """On Windows and Apple silicon a long double is only a double, so a library stands in."""
    if np.finfo(np.longdouble).eps < 1e-18:
        return np.asarray(values, np.longdouble)
    from numpy_quaddtype import QuadPrecDType

    return np.asarray(values, float).astype(QuadPrecDType())


def dots(X, columns):
    """X @ X[columns].T, which that library gets wrong for a transposed array."""
    return sum(column[:, None] * column[columns] for column in X.T)


# That library raises flags for the root of 0. A true NaN still fails every check.
@np.errstate(all="ignore")
def kernel_columns(task, columns):
    X, settings = wide(task.X), task.settings
    if settings["kernel"] == "sigmoid":
        return np.tanh(settings["coef0"] + settings["gamma"] * dots(X, columns))
    if settings["kernel"] == "linear":
        X = X if task.one_class else X - X.mean(axis=0)
        return dots(X, columns)
    if settings["kernel"] == "poly":
        base = settings["coef0"] + settings["gamma"] * dots(X, columns)
        return math.prod([base] * settings["degree"])
    distances = sum((column[:, None] - column[columns]) ** 2 for column in X.T)
    if settings["kernel"] in FORMULAS:
        return FORMULAS[settings["kernel"]](settings["gamma"], distances)
    if settings["kernel"] == "laplace":
        distances = np.sqrt(distances)
    return np.exp(-np.minimum(settings["gamma"] * distances, 700))


def scores_and_rounding(task, model):
    """Ka, and δ."""
    scores, sizes = wide(np.zeros((2, len(task.X))))
    for first in range(0, len(model.support), 200):
        K = kernel_columns(task, model.support[first : first + 200] % len(task.X))
        coef = model.dual_coef[first : first + 200]
        scores, sizes = scores + (K * coef).sum(axis=1), sizes + abs(K * coef).sum(axis=1)
    return scores, float(EPSILON * sizes.max())


def unit_of(task):
    """A regression's tolerances are relative to the spread of its targets."""
    return float(np.ptp(task.y) / 4 or 1) if task.regression else 1.0


def check_optimal(task, model):
    """Returns f at the points, and how exact it must be."""
    y, cost = wide(task.y), task.settings.get("C") or model.cost
    coef, total = coefficients(model, len(y)), 0
    if task.regression:
        lower, upper, tube = -cost, cost, task.settings["epsilon"]
    elif task.one_class:
        lower, upper, tube, total = 0, 1, 0, task.settings["nu"] * len(y)
    else:
        sizes = np.where(y > 0, (y > 0).sum(), (y < 0).sum())
        bound = task.y * cost * (len(y) / (2 * sizes) if task.settings["balanced"] else 1)
        bound = bound * np.take(task.settings.get("class_weight", [1, 1]), y > 0)
        if "nu" in task.settings:
            nu = abs(coef).sum() / abs(bound).sum()
            require(abs(nu / task.settings["nu"] - 1) <= 1e-5, f"its ν is {nu}")
        lower, upper, tube = np.minimum(bound, 0), np.maximum(bound, 0), 0
    require(model.dual_coef.all() and np.isfinite(coef).all(), "a coefficient is 0 or not finite")
    wider, narrower = 1 + 4 * EPSILON, 1 - 4 * EPSILON  # a class's weight is rounded
    require(((lower * wider <= coef) & (coef <= upper * wider)).all(), "α is out of bounds")
    require(abs(coef.sum() - total) <= 1e-12 * abs(coef).sum(), "Σa is not its total")

    scores, rounding = scores_and_rounding(task, model)
    require(rounding <= 2 * ROUNDING_LIMIT * unit_of(task), "converged past the float64 limit")
    tolerance = max(TOLERANCE * unit_of(task), 10 * rounding) + 4 * EPSILON * float(abs(y).max())
    if model.status is Status.LOCAL_OPTIMUM:
        tolerance = LOCAL_TOLERANCE
    # The optimality conditions say that β₀ lies between these two.
    least = (y - scores - np.where(coef < 0, -tube, tube))[coef < upper * narrower].max()
    most = (y - scores + np.where(coef > 0, -tube, tube))[coef > lower * narrower].min()
    excess = float(least - most) / 2 / tolerance
    require(excess <= 1, f"not optimal, by {excess:.2g} tolerances")
    f = model.decision_function(task.X)
    raised = model.tolerance if task.one_class else 0  # to put the frontier's points inside
    for shown in (f - raised, model.training_scores - raised):
        error = float(abs(shown - scores - (least + most) / 2).max()) / tolerance
        # Where f varies by under four tolerances, the model makes it exactly constant.
        require(error <= (2 if np.ptp(f) else 4), f"f is not Ka + β₀, by {error:.2g} tolerances")
    return f, tolerance


def check_unconverged(task, model):
    # A regression's programme has each point twice, and its targets rescaled.
    rounding = scores_and_rounding(task, model.dual_model if task.regression else model)[1]
    past = not rounding <= ROUNDING_LIMIT / 2
    if model.status is Status.PRECISION_LIMIT:
        require(past, "blames float64, but is within its limit")
    if _column(task) == COLUMNS[0]:
        require(past, "gave up inside the sliders' ranges")


def check_refusal(task, refusal):
    if isinstance(refusal, Contradiction):
        first, second = refusal.rows
        same_place = (task.X[first] == task.X[second]).all()
        require(same_place and task.y[first] != task.y[second], "no such contradiction")
    elif isinstance(refusal, NotSeparable):
        require(not clearly_separable(task), "called inseparable, but a linear programme separates")
    elif isinstance(refusal, NuOutOfRange):
        inside = refusal.least * (1 + 1e-9) < task.settings["nu"] <= refusal.most
        require(not inside, "ν is within the range that it names")
    elif isinstance(refusal, OneClass):
        require(len(set(task.y)) == 1, "there are two classes")
    else:
        largest = kernel_columns(task, slice(None)).max()
        require(isinstance(refusal, TooLarge) and largest > 1e99, f"refused: {refusal}")


def clearly_separable(task):
    settings, X = task.settings, task.X
    if settings["kernel"] in ("rbf", "laplace"):
        return len(np.unique(np.column_stack((X, task.y)), axis=0)) == len(np.unique(X, axis=0))
    if settings.get("coef0", 1):
        X = np.column_stack((X - X.mean(axis=0), np.ones(len(X))))
    X, degree = X / np.maximum(abs(X).max(axis=0), 1e-300), settings.get("degree", 1)
    while math.comb(X.shape[1] + degree - 1, degree) > 300:
        X = X[:, 1:]  # whatever fewer columns separate, all of them do
    products = combinations_with_replacement(range(X.shape[1]), degree)
    signed = np.column_stack([*(X[:, p].prod(axis=1) * task.y for p in products), task.y])
    # Maximise the least y·f, over weights within ±1.
    goal = np.append(np.zeros(signed.shape[1]), -1)
    rows = np.column_stack((-signed, np.ones(len(X))))
    best = linprog(goal, rows, np.zeros(len(X)), bounds=(-1, 1)).x
    return best is not None and (signed @ best[:-1]).min() > 1e-5


def check_agreement(task, cold, warm):
    if warm.kind != "exact":
        require(cold.kind != "exact", f"cold is exact, but warm is {warm.kind}")
    elif cold.kind != "exact" and _column(task) == COLUMNS[0]:
        near_the_limit = warm.tolerance >= 5 * ROUNDING_LIMIT * unit_of(task) / 4
        require(near_the_limit, f"warm is exact, but cold is {cold.kind}")
    if cold.kind == warm.kind == "exact":
        tolerance, difference = cold.tolerance + warm.tolerance, abs(cold.f - warm.f).max()
        if difference > 10 * tolerance:
            # Near twins can trade their α unnoticed, but ‖Δβ‖² ≤ tolerance · Σ|Δa| still holds.
            change = abs(
                coefficients(cold.model, len(task.y)) - coefficients(warm.model, len(task.y))
            )
            largest = kernel_columns(task, slice(None)).max()
            allowed = 2 * math.sqrt(largest * tolerance * change.sum())
            require(difference <= allowed, f"warm and cold differ by {difference:.2g}")
        return float(difference)
    return 0.0


# The run


@dataclass
class Answer:
    kind: str
    seconds: float
    model: object = None
    f: object = None
    tolerance: float = 0.0


def answer(task, start=None):
    began = time.process_time()
    try:
        with warnings.catch_warnings(action="error", category=RuntimeWarning):
            model = task.solve(start, lambda: time.process_time() > began + PATIENCE)
    except Cancelled:
        raise Wrong(f"still running after {PATIENCE} s") from None
    except CannotFit as refusal:
        seconds = time.process_time() - began
        check_refusal(task, refusal)
        return Answer(f"refused: {type(refusal).__name__}", seconds)
    seconds = time.process_time() - began
    if model.converged:
        return Answer("exact", seconds, model, *check_optimal(task, model))
    if model.status is Status.LOCAL_OPTIMUM:
        K = kernel_columns(task, slice(None)).astype(float)
        centred = K - K.mean(axis=0) - K.mean(axis=1)[:, None] + K.mean()
        require(np.linalg.eigvalsh(centred)[0] < 0, "called a local optimum, but it is convex")
        return Answer("local optimum", seconds, model, *check_optimal(task, model))
    check_unconverged(task, model)
    return Answer(f"not converged: {model.status.name.lower().replace('_', ' ')}", seconds, model)


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)  # by kind of answer, and column of the table
    faults: list = field(default_factory=list)
    slowest: tuple = (0.0, "")
    furthest: tuple = (0.0, "")


def sweep(named_problems, tell=lambda name, fault: None):
    """Each problem is three fits: cold, then cold and warm after the edit."""
    report = Report()
    for index, (before, after) in named_problems:
        answers = {}
        for name, task in (("first", before), ("cold", after), ("warm", after)):
            start = answers["first"].model if name == "warm" else None
            try:
                answers[name] = answer(task, start)
                if name == "warm":
                    difference = check_agreement(task, answers["cold"], answers["warm"])
                    if _column(task) == COLUMNS[0]:
                        report.furthest = max(report.furthest, (difference, str(index)))
            except Exception as fault:
                answers[name] = Answer("wrong", 0.0)
                report.faults.append(f"problem {index}, {name}: {fault!r}: {task}")
                tell(index, report.faults[-1])
            report.counts[answers[name].kind, _column(task)] += 1
            report.slowest = max(report.slowest, (answers[name].seconds, f"{index}, {task}"))
    return report


COLUMNS = "samples, soft", "samples, hard", "awkward"


def _column(task):
    hard = task.settings.get("C") == math.inf
    return COLUMNS[hard if task.family == "generated" else 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, nargs="+", metavar="INDEX", help="just these problems")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save each failure there")
    options = parser.parse_args()

    def tell(index, fault):
        print(fault, flush=True)
        if options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
            path = options.keep / f"seed-{options.seed}-problem-{index}.json"
            save_problem(problem(options.seed, index), path)

    indices = options.only or range(options.count)
    report = sweep(problems(options.seed, indices), tell)
    print(f"{len(indices):,} problems, {report.counts.total():,} fits, seed {options.seed}")
    print(" " * 32, *(f"{title:>14}" for title in (*COLUMNS, "all")))
    for kind in sorted({"wrong", *(kind for kind, _ in report.counts)}):
        counts = [report.counts[kind, column] for column in COLUMNS]
        print(f"{kind:32}", *(f"{count:14,}" for count in (*counts, sum(counts))))
    print("Samples, soft: warm and cold f within {:.1e}, at problem {}".format(*report.furthest))
    print("Slowest: {:.2f} s of processor time, for problem {}".format(*report.slowest))
    return bool(report.faults)


if __name__ == "__main__":
    sys.exit(main())
