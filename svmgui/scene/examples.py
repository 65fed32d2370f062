"""Ready scenes for the situations that the chapter draws, on generated points."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from svmgui.data.dataset import Dataset
from svmgui.data.generators import Recipe
from svmgui.scene.extent import Extent
from svmgui.scene.guess import Guess
from svmgui.scene.scene import Problem, Scene, View
from svmgui.scene.settings import ALL_TERMS


class Example(NamedTuple):
    title: str
    sentence: str  # what to look at, or to try
    make: Callable[[], Scene]
    highlighted: int | None = None  # the row that the sentence is about


def _sample(
    shape: str, size: int = 40, noise: float = 0.5, seed: int = Recipe.seed, **settings: Any
) -> Problem:
    empty = Problem(Dataset.of([], []))
    return empty.with_sample(Recipe(shape, size, noise, seed)).with_settings(**settings)


def _showing(problem: Problem, *layers: str, **view: Any) -> Scene:
    return Scene(problem, View(View.layers | set(layers), **view))


def _many_lines() -> Scene:
    problem = replace(_sample("separable", hard=True), guesses=(Guess(0.3, 2.0, 2.6),))
    return _showing(problem, "fan", panel="guess", concealed=True)


def _outlier() -> Scene:
    problem = _sample("one_outlier", hard=True)
    without = problem.with_data(problem.data.without(np.array([-1])))
    return Scene(replace(problem, pins=(without.bare,)))


def _four_budgets() -> Scene:
    problem = _sample("overlapping", drive="budget", budget=5.0)
    pins = tuple(problem.with_settings(budget=budget).bare for budget in (9.0, 15.0, 24.0))
    return Scene(replace(problem, pins=pins))


def _two_kernels() -> Scene:
    problem = _sample("rings", 120, kernel="poly", degree=2).pinned()
    return Scene(problem.with_settings(kernel="rbf", radial_gamma=1.0))


def _heart_study() -> Scene:
    from svmgui.scene.heart import heart_study  # the launch does not wait for the table readers

    return heart_study()


EXAMPLES = {
    "many_lines": Example(
        "Many separating lines",
        "Each grey line separates the classes. Drag yours to the widest margin, then Reveal.",
        _many_lines,
    ),
    "maximal_margin": Example(
        "The maximal margin",
        "The best line halves the shortest segment between the hulls. Only ringed points matter.",
        lambda: _showing(_sample("separable", hard=True), "hulls"),
    ),
    "outlier": Example(
        "An outlier swings the line",
        "The pinned fit lacks only the highlighted point. Drag it, then choose a soft margin.",
        _outlier,
        highlighted=39,
    ),
    "overlap": Example(
        "Overlapping classes",
        "The hulls meet, so no line separates the classes: there is no hard margin. Choose Soft.",
        lambda: _showing(_sample("overlapping", hard=True), "slack"),
    ),
    "four_budgets": Example(
        "Four budgets",
        "Three larger budgets are pinned. The more slack is allowed, the wider the margin.",
        _four_budgets,
    ),
    "far_point": Example(
        "A far point, and three models",
        "Drag the highlighted point to the bottom right corner, and see which boundaries move.",
        lambda: Scene(
            _sample("overlapping", overlay_logistic=True, overlay_lda=True),
            View(extent=Extent(-3, 8, -6, 3)),
        ),
        highlighted=20,
    ),
    "rings_line": Example(
        "Rings against a line",
        "No line parts a ring from its middle. Tick X₁² and X₂² on the right.",
        lambda: _showing(_sample("rings", 120), panel="features"),
    ),
    "rings_kernels": Example(
        "Rings against two kernels",
        "The radial kernel, with a polynomial of degree 2 pinned beside it.",
        _two_kernels,
    ),
    "heart": Example(
        "The Heart study",
        "297 patients: 207 to train and 90 to test. The book's split is not published, so this is "
        "another. Press Another split, and watch the ranking.",
        _heart_study,
    ),
    "two_losses": Example(
        "The two losses",
        "Hinge and logistic loss are alike, and so are their fits. Only the hinge reaches zero.",
        lambda: Scene(
            _sample("overlapping", 80, overlay_logistic=True),
            View(losses=frozenset({"hinge", "logistic"})),
        ),
    ),
    "three_classes": Example(
        "Three classes",
        "Each pair of classes has a vote. Probe the striped tie, then try one-versus-all.",
        lambda: Scene(_sample("three_classes", 30, 0.4, 1145, cost=10.0)),
    ),
    "tube": Example(
        "The regression tube",
        "Points inside the tube cost nothing. The outliers pull least squares much further.",
        lambda: Scene(_sample("line_with_outliers", epsilon=0.3, overlay_least_squares=True)),
    ),
    "enlarged": Example(
        "Logistic regression that bends",
        "A linear model, given squares and a product as extra features.",
        lambda: _showing(
            _sample("quadratic", 200, model="logistic", terms=ALL_TERMS[:5]), panel="features"
        ),
    ),
}
