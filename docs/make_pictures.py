"""Take the manual's pictures from the real window: xvfb-run python docs/make_pictures.py"""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmgui.data.dataset import Dataset
from svmgui.data.generators import Recipe
from svmgui.resources import RESOURCES
from svmgui.scene.examples import EXAMPLES
from svmgui.scene.extent import Extent
from svmgui.scene.formula import read_formula
from svmgui.scene.holdout import with_test_sample
from svmgui.scene.scene import Problem, Scene, View, opening_scene
from svmgui.ui.app import prepare
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.driver import Driver
from svmgui.ui.importing.preview import Preview
from svmgui.ui.window import Window


def example(name, **view):
    scene = EXAMPLES[name].make()
    return replace(scene, view=replace(scene.view, **view))


def scenes():
    opening = opening_scene().problem
    moons = opening.with_sample(Recipe("moons", 120)).with_settings(kernel="rbf", cost=10.0)
    rings, few = (opening.with_sample(Recipe("rings", size)) for size in (100, 30))
    typed = tuple(map(read_formula, ("1 + 3 X1 - X2", "(1 + X1)^2 + (2 - X2)^2 = 4")))
    far = example("far_point").problem
    far = far.with_data(far.data.moved(np.array([20]), [7, -5]))
    tied = Dataset.of([[0, 0], [4, 0], [6, 1], [4, 5], [2, 6], [-1, 2]], [0, 0, 1, 1, 2, 2])
    return {
        "window": Scene(moons),
        "ideas/hyperplane": Scene(
            Problem(Dataset.of([], []), guesses=typed),
            View(panel="guess", extent=Extent(-4, 3, -1.5, 4.5)),
        ),
        "ideas/separating": example("many_lines", concealed=False),
        "ideas/maximal-margin": example("maximal_margin"),
        "ideas/outliers": example("outlier"),
        "ideas/soft-margin": Scene(
            opening.with_settings(drive="budget", budget=8.0),
            View(View.layers | {"slack"}, panel="table"),
        ),
        "ideas/budgets": example("four_budgets"),
        "ideas/rivals": Scene(far),
        "ideas/features": example("enlarged"),
        "ideas/probe": Scene(opening, View(panel="probe", probe=(1.6, -0.3))),
        "ideas/kernels": example("rings_kernels", panel="probe", probe=(1.3, -1.2)),
        "ideas/classes": Scene(
            Problem(tied).with_settings(cost=1000.0),
            View(panel="probe", probe=(2.5, 3.5), extent=Extent(-1.5, 6.5, -0.5, 6.5)),
        ),
        "ideas/losses": example("two_losses"),
        "ideas/heart": example("heart"),
        "ideas/roc": example("heart", panel="roc", threshold=-0.6),
        "ideas/tuning": Scene(moons.with_settings(radial_gamma=1.0), View(panel="tuning")),
        "ideas/regression": example("tube"),
        "inside/lift": Scene(rings, View(panel="lift")),
        "inside/surface": Scene(rings.with_settings(kernel="rbf"), View(panel="surface")),
        "inside/matrix": Scene(few.with_settings(kernel="poly", degree=2), View(panel="matrix")),
        "inside/solver": Scene(moons.with_settings(cost=1.0), View(panel="solver", step=25)),
        "inside/path": Scene(with_test_sample(moons), View(panel="tuning", tune_kernel=False)),
        "inside/variance": Scene(moons.with_settings(radial_gamma=2.0), View(panel="variance")),
    }


prepare(QApplication([]))
with tempfile.TemporaryDirectory() as folder:
    for name, scene in scenes().items():
        window = Window(scene, Profile(Path(folder)))
        window.resize(1280, 700)
        window.show()
        QTest.qWaitForWindowExposed(window)
        QTest.qWait(200)
        Driver(window).wait()
        window.grab().save(str(Path(__file__).parent / f"{name}.png"))
        window.close()
    window = Window(opening_scene(), Profile(Path(folder)))
    window.document.open(RESOURCES / "data" / "penguins.csv")
    Driver(window).wait()
    window.findChild(Preview).grab().save(str(Path(__file__).parent / "preview.png"))
