"""Take the manual's pictures from the real window. It needs a display, and Pillow."""

import tempfile
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmgui.data.dataset import Dataset
from svmgui.data.generators import Recipe
from svmgui.resources import RESOURCES
from svmgui.scene.digits import set_up_for_digits
from svmgui.scene.examples import EXAMPLES
from svmgui.scene.extent import Extent
from svmgui.scene.holdout import with_test_sample
from svmgui.scene.problem import Problem
from svmgui.scene.scene import Scene, opening_scene
from svmgui.scene.typed_boundary import read_formula
from svmgui.scene.view import RocOptions, SolverOptions, TuningOptions, View
from svmgui.ui.app import prepare
from svmgui.ui.automation.driver import Driver
from svmgui.ui.classroom.homework.desk import open_desk
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.importing.preview import Preview
from svmgui.ui.window.main_window import Window
from tests.homework.classes import write_class
from tests.problems import having, shipped

DOCS = Path(__file__).parent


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
        "ideas/hyperplane": Scene(
            Problem(Dataset.of([], []), user_boundaries=typed),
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
        "ideas/roc": example("heart", panel="roc", roc=RocOptions(-0.6)),
        "ideas/tuning": Scene(having(moons, gamma=1.0), View(panel="tuning")),
        "ideas/digits": Scene(set_up_for_digits(shipped("digits")), View(panel="images")),
        "ideas/regression": example("tube"),
        "inside/lift": Scene(rings, View(panel="lift")),
        "inside/surface": Scene(rings.with_settings(kernel="rbf"), View(panel="surface")),
        "inside/matrix": Scene(having(few, kernel="poly", degree=2), View(panel="matrix")),
        "inside/solver": Scene(
            moons.with_settings(cost=1.0), View(panel="solver", solver=SolverOptions(25))
        ),
        "inside/path": Scene(
            with_test_sample(moons), View(panel="tuning", tuning=TuningOptions(tune_kernel=False))
        ),
        "inside/variance": Scene(having(moons, gamma=2.0), View(panel="variance")),
    }


def opened(scene, folder):
    window = Window(scene, Profile(folder))
    window.resize(1280, 700)
    window.show()
    QTest.qWaitForWindowExposed(window)
    QTest.qWait(200)
    (user := Driver(window)).wait()
    return user


def save(widget, name):
    widget.grab().save(str(DOCS / f"{name}.png"))


def take_the_classroom(user):
    window = user.window
    for code, name in (("zh_CN", "lesson-zh"), ("en", "lesson")):
        window.appearance.choose_language(code)
        window.course.open_id("soft-margin", 1)
        user.wait()
        window.course.show_answer()
        user.wait()
        save(window, name)
    window.classroom.edit.trigger()
    editor = window.classroom.editor
    editor.buttons["copy"].click()
    editor.steps.setCurrentRow(1)
    QTest.qWait(1500)  # for the preview
    save(editor, "editor")
    window.close()


def take_the_stage_and_the_marks(user, folder):
    window = user.window
    window.course.open_id("dual", 3)
    user.wait()
    save(window, "ideas/dual")
    lesson, archive = write_class(folder, 40)
    open_desk(window.course, lesson, window.classroom.homework.show_marks)
    user.wait()
    window.course.desk.add([archive])
    user.wait()
    save(window.classroom.homework.window, "marking")
    window.classroom.homework.window.close()
    window.course.open_id("lecture", 22)
    user.wait()
    window.present_at(QSize(1280, 720))
    user.wait()
    window.course.show_answer()
    user.wait()
    save(window, "stage")
    window.close()


def record_the_demo(user):
    window, frames = user.window, []

    def frame(count=1):
        user.wait()
        image = Image.fromqpixmap(window.grab()).convert("RGB").resize((960, 525), Image.LANCZOS)
        frames.extend([image] * count)

    def drag(*stops, steps=10):
        user.press(stops[0])
        for start, end in pairwise(map(user.spot, stops)):
            for step in range(1, steps + 1):
                user.move(start + (end - start) * (step / steps))
                frame()
        user.release(stops[-1])

    def slide(slider_box, *shifts):
        slider = slider_box.slider
        share = (slider.value() - slider.minimum()) / (slider.maximum() - slider.minimum())
        start = slider.mapTo(window, QPoint(round(8 + share * (slider.width() - 16)), 9))
        drag(start, *(start + QPoint(shift, 0) for shift in shifts))

    frame(6)
    drag(user.store.document.places[20], (-1.6, 1.6), (-1.9, -0.2), steps=8)
    user.store.document.undo()
    slide(window.controls.margin.cost, -40, 20)
    window.commands.samples["rings"].trigger()
    user.store.document.edit(having(user.store.document.problem, kernel="rbf"))
    frame(6)
    slide(window.controls.kernel.sliders["rbf", "gamma"], 50)
    user.store.interaction.show_panel("lift")
    for rise in np.linspace(0, 1, 22):
        user.store.document.set_options(replace(user.store.document.view.lift, rise=rise))
        frame()
    frame(14)
    window.close()
    sample = Image.fromarray(np.vstack(frames[::12]))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(DOCS / "demo.gif", save_all=True, append_images=rest, duration=110, loop=0)


prepare(QApplication([]))
with tempfile.TemporaryDirectory() as folder:
    for name, scene in scenes().items():
        user = opened(scene, Path(folder))
        save(user.window, name)
        user.window.close()
    take_the_classroom(opened(opening_scene(), Path(folder)))
    take_the_stage_and_the_marks(opened(opening_scene(), Path(folder) / "teacher"), Path(folder))
    record_the_demo(opened(opening_scene(), Path(folder) / "demo"))
    window = Window(opening_scene(), Profile(Path(folder)))
    window.files.open(RESOURCES / "data" / "penguins.csv")
    Driver(window).wait()
    save(window.findChild(Preview), "preview")
