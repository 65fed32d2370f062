"""A frame in each mode, beside the two-class frame and beside scikit-learn's fit and grid."""

from collections.abc import Callable
from dataclasses import replace
from statistics import median
from typing import NamedTuple

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LinearRegression, LogisticRegression, Perceptron
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures
from sklearn.svm import SVC, SVR, NuSVC, OneClassSVM

from svmgui.analysis.pipeline import analyse
from svmgui.data.dataset import Dataset
from svmgui.data.generators import Recipe
from svmgui.data.scaling import Scaling
from svmgui.scene.holdout import with_test_sample
from svmgui.scene.problem import Problem
from svmgui.scene.settings import ALL_TERMS, Settings
from svmgui.scene.user_boundary import UserBoundary
from svmgui.scene.view import SolverOptions, TuningOptions, View
from svmgui.studies.variations import VARIATIONS
from tests.benchmarks.cases import COSTS, KERNELS, timed
from tests.benchmarks.frames import drag_point, drag_slider, open_window
from tests.problems import having

SIZES = (30, 1000)


def svc(settings):
    return [SVC(**settings)]


def logistic(settings):
    """scikit-learn has no kernel form, so it gets the kernel's features, or 200 like them."""
    steps = {
        "linear": [],
        "poly": [PolynomialFeatures(3)],
        "rbf": [Nystroem(gamma=settings.get("gamma"), n_components=200)],
    }[settings["kernel"]]
    return [make_pipeline(*steps, LogisticRegression(alpha=1 / settings["C"]))]


def by_budget(problem):
    # Off the flat stretch that the cost may be on, as a budget from the slider would be.
    budget = 1.05 * analyse(problem).fit.model.budget + 0.05
    return problem.with_settings(drive="budget", budget=budget)


def with_nu(peer):
    return lambda settings: [
        peer(nu=Settings.nu, **{k: v for k, v in settings.items() if k != "C"})
    ]


def four_costs(problem):
    """The chosen pane keeps its cost, and the others are around it."""
    cost = problem.settings.cost
    return VARIATIONS["C"].side_by_side(problem, (cost, cost / 10, cost / 3, cost * 3))


def widened(problem):
    data = problem.data
    noise = np.random.default_rng(0).normal(size=(len(data), 11))
    data = replace(data, points=np.hstack((data.points, noise)), features=tuple("abcdefghijklm"))
    return Problem(data, Scaling.learn(data.points, standardise=True), problem.settings)


def setting(**changes):
    return lambda problem: having(problem, **changes)


class Mode(NamedTuple):
    shape: str = "moons"
    prepare: Callable = setting()
    peers: Callable = svc
    view: View = View()
    limit: int = 2  # times the two-class frame
    kernels: tuple = tuple(KERNELS)
    with_study: bool = False  # the frame waits for the panel's main picture


ONE_VERSUS_ALL = setting(multiclass="ova"), lambda settings: [OneVsRestClassifier(SVC(**settings))]
MODES = {
    "Budget": Mode(prepare=by_budget),
    "ν": Mode(prepare=setting(drive="nu"), peers=with_nu(NuSVC)),
    "One class": Mode("two_clouds", peers=with_nu(OneClassSVM), kernels=("radial γ 1",)),
    "Class weights": Mode(
        prepare=setting(class_weights=(1.0, 5.0)), peers=lambda s: [SVC(**s, class_weight={1: 5})]
    ),
    "Typed kernel": Mode(prepare=setting(kernel="formula"), kernels=("radial γ 1",)),
    "Sigmoid kernel": Mode(
        prepare=setting(kernel="sigmoid"),
        peers=lambda s: svc({**s, "kernel": "sigmoid", "gamma": 0.5, "coef0": 1}),
        kernels=("radial γ 1",),
    ),
    "Perceptron overlaid": Mode(
        prepare=setting(overlays=frozenset({"perceptron"})), peers=lambda s: [*svc(s), Perceptron()]
    ),
    "Nearest neighbours overlaid": Mode(
        prepare=setting(overlays=frozenset({"knn"})),
        peers=lambda s: [*svc(s), KNeighborsClassifier()],
    ),
    "Probability panel": Mode(view=View(panel="probability")),
    "Logistic and LDA overlaid": Mode(
        prepare=setting(overlays=frozenset({"logistic", "lda"})),
        peers=lambda s: [*svc(s), *logistic(s), LinearDiscriminantAnalysis()],
    ),
    "Logistic regression": Mode(prepare=setting(model="logistic"), peers=logistic),
    "3 classes, one-versus-one": Mode("three_classes"),
    "3 classes, one-versus-all": Mode("three_classes", *ONE_VERSUS_ALL),
    "10 classes, one-versus-one": Mode("ten_classes", limit=3),
    "10 classes, one-versus-all": Mode("ten_classes", *ONE_VERSUS_ALL, limit=3),
    "Regression, with least squares": Mode(
        "wave",
        setting(overlays=frozenset({"least_squares"})),
        lambda s: [SVR(**s), LinearRegression()],
    ),
    "Nine enlarged features": Mode(
        prepare=setting(terms=ALL_TERMS[:9]),
        peers=lambda s: [make_pipeline(PolynomialFeatures(3), SVC(**s))],
        kernels=("linear",),
    ),
    "Own line, hulls and fan": Mode(
        "separable",
        lambda problem: replace(problem, user_boundaries=(UserBoundary(0.1, 2, 1),)),
        view=View(View.layers | {"hulls", "fan"}, panel="guess"),
        kernels=("linear",),
    ),
    "Two pins": Mode(
        prepare=lambda p: replace(p.with_settings(cost=0.1).pinned().pinned(), settings=p.settings)
    ),
    "Four panes": Mode(prepare=four_costs, peers=lambda settings: svc(settings) * 4),
    "Probe panel": Mode(view=View(panel="probe")),
    "Table panel": Mode(view=View(panel="table")),
    "13 features": Mode(prepare=widened, kernels=("linear",)),
    "ROC panel, with test points": Mode(prepare=with_test_sample, view=View(panel="roc")),
    "Tuning panel": Mode(view=View(panel="tuning"), kernels=("linear", "radial γ 1")),
    "Compare panel": Mode(prepare=lambda p: p.pinned(), view=View(panel="compare")),
    "Path along C": Mode(view=View(panel="tuning", tuning=TuningOptions(tune_kernel=False))),
    "Lift": Mode("rings", view=View(panel="lift"), kernels=("linear",), with_study=True),
    "Score surface": Mode(view=View(panel="surface"), with_study=True),
    "Kernel matrix": Mode(view=View(panel="matrix"), with_study=True),
    "Solver steps": Mode(view=View(panel="solver", solver=SolverOptions(10))),
    "Variance": Mode(view=View(panel="variance")),
}


class Timing(NamedTuple):
    case: str
    ours: float
    two_class: float
    peer: float


def measure_modes(random, size, names=MODES):
    """For each mode, a timing for each kernel, cost and gesture."""
    timings = {name: [] for name in names}
    for kernel in KERNELS:
        for cost in COSTS:
            seed = int(random.integers(1 << 30))
            plain = [_frames(Mode(), size, seed, kernel, cost, random)[0]]
            measured = {}
            for name in names:
                if kernel in MODES[name].kernels:
                    measured[name] = _frames(MODES[name], size, seed, kernel, cost, random, True)
                    if len(measured) % 4 == 0:  # the machine's speed drifts
                        plain.append(_frames(Mode(), size, seed, kernel, cost, random)[0])
            for name, (frames, peer) in measured.items():
                for gesture, seconds in frames.items():
                    usual = median(run[gesture] for run in plain)
                    case = f"{kernel}, C {cost:g}, {gesture}"
                    timings[name].append(Timing(case, seconds, usual, peer))
    return timings


def _frames(mode, size, seed, kernel, cost, random, with_peer=False):
    peer_settings = {**KERNELS[kernel], "C": cost}
    settings = Settings(kernel=peer_settings["kernel"], cost=cost).with_parameters(**peer_settings)
    problem = Problem(Dataset.of([], []), settings=settings)
    problem = mode.prepare(problem.with_sample(Recipe(mode.shape, size, seed=seed)))
    window = open_window(problem, mode.view, mode.with_study)
    window.store.interaction.set_tool("point")
    margin = window.controls.margin
    slider_box = next(each for each in margin.allowances if each.isVisible())
    frames = {}
    for gesture, drag in (
        ("point", lambda: drag_point(window, random)),
        (
            "slider",
            lambda: drag_slider(window, slider_box, -1 if slider_box is margin.cost else 1),
        ),
    ):
        frames[gesture] = median(drag())
        window.store.document.undo()
        window.settle()
    extent = window.canvas.extent
    window.close()
    window.deleteLater()
    return frames, with_peer and timed(_peer_frame, mode.peers(peer_settings), problem, extent)[0]


def _peer_frame(peers, problem, extent):
    points, labels = problem.data.points, problem.data.labels
    across, up = np.linspace(*extent[:2], 256), np.linspace(*extent[2:], 256)
    grid = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)
    grid = np.pad(grid, ((0, 0), (0, points.shape[1] - 2)))
    if problem.task.has_target:
        points, labels, grid = points[:, :1], points[:, 1], across[:, None]
    for peer in peers:
        peer.fit(points, labels).predict(grid)
