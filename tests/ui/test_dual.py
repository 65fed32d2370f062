"""The dual's pages and layers, the working, the formula sheet and the notation."""

from dataclasses import replace
from functools import partial
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QScrollArea
from pytest import approx

from svmgui.scene.extent import Extent
from svmgui.scene.hand_examples import five_points, three_points, xor_corners
from svmgui.scene.scene import Scene
from svmgui.scene.view import View
from svmgui.ui.canvas.layers import geometry
from svmgui.ui.documents import saving
from tests.problems import sample, shipped

LAYERS = View.layers | {"normal", "measure", "forces"}


def show(user, scene):
    user.store.document.load(scene)
    user.wait()
    return user.panel


def drawn(user, monkeypatch):
    """The arrows, as tails and tips in pixels, and the words that the three layers draw."""
    arrows, words = [], []
    monkeypatch.setattr(geometry, "draw_arrows", lambda _, *ends: arrows.append(ends[:2]))
    monkeypatch.setattr(geometry, "draw_tag", lambda _, __, text, *rest: words.append(text))
    user.window.grab()
    return arrows, words


@pytest.mark.parametrize(
    ("page", "size", "numbered"),
    [("by_hand", 6, True), ("working", 12, True), ("dual", 40, False), ("loss", 6, False)],
)
def test_a_page_that_names_a_few_points_numbers_them_on_the_canvas(user, page, size, numbered):
    show(user, Scene(sample("overlapping", size), View(panel=page)))
    plain = user.canvas.grab().toImage()
    user.store.document.show_layer("numbers")
    user.wait()
    assert (user.canvas.grab().toImage() == plain) == numbered


def test_the_table_gives_fractions_and_is_linked_both_ways(user):
    panel = show(user, five_points())
    grid = panel.table.grid
    assert [line[2].text for line in grid.cells[1:]] == ["1/2", "0", "2", "0", "5/2"]
    assert (panel.primal_value.text(), panel.dual_value.text()) == ("5/2", "5 − 5/2 = 5/2")
    user.click(grid.mapTo(user.window, grid.box(3, 1).center().toPoint()))
    assert (user.store.interaction.hover, *user.store.interaction.selection) == (2, 2)
    user.move((2, 1))
    assert [bool(line[0].fill) for line in grid.cells[1:]] == [False, False, True, True, False]


@pytest.mark.parametrize("page", ["dual", "by_hand", "working"])
def test_each_page_shows_any_model_or_says_why_not(user, page):
    three = three_points().problem
    models = ("logistic", "perceptron", "knn", "one-class", "svr")
    twins = three.with_data(three.data.moved(np.array([0]), [(1, 1)]))
    for problem in (
        *(three.with_settings(model=model) for model in models),
        *(three.with_settings(hard=False, cost=cost) for cost in (1e-6, 1e9)),
        three.with_kernel("rbf"),
        three.with_kernel("sigmoid").with_settings(hard=False),
        three.cleared(),
        twins,
        twins.with_settings(hard=False),
        sample("three_classes"),
        sample("unbalanced").balanced(True).with_settings(model="logistic"),
    ):
        panel = show(user, Scene(problem, View(LAYERS, panel=page)))
        user.window.grab()
        assert panel.figure.isVisible() != bool(panel.need.isVisible() and panel.need.text())


def test_forces_and_torques_balance_in_standard_units(user, monkeypatch):
    problem = sample("overlapping")
    stretched = problem.data.moved(np.arange(len(problem.data)), problem.data.points * (50, 1))
    problem = replace(problem.with_data(stretched), recipe=None).standardised(True)
    show(user, Scene(problem, View(LAYERS)))
    (normal, measure, *sides), words = drawn(user, monkeypatch)
    tails, tips = (np.vstack(ends) for ends in zip(*sides, strict=True))
    forces = tips - tails
    assert len(forces) == len(user.fit.support)
    assert forces.sum(axis=0) == approx(0, abs=1e-4)
    assert (tips[:, 0] @ forces[:, 1]) == approx(tips[:, 1] @ forces[:, 0], abs=1e-2)
    scores = user.fit.predict(user.canvas.from_pixels(np.vstack((normal[0], measure[0]))))[0]
    assert scores == approx([0, 0, -1], abs=1e-6)
    unit = user.canvas.to_pixels(np.diag(problem.scaling.scale)) - user.canvas.to_pixels(
        np.zeros(2)
    )
    assert np.hypot(*np.subtract(*measure[0])) == approx(user.fit.margin * unit[0, 0], rel=0.01)
    assert "A bar marks the cap C." in words[-1]


def test_the_layers_say_why_they_are_absent(user, monkeypatch):
    for problem, reason in ((xor_corners().problem, "feature space"), (shipped("heart"), "slice")):
        show(user, Scene(problem, View(LAYERS)))
        arrows, words = drawn(user, monkeypatch)
        assert not arrows
        assert reason in words[0]


def test_a_student_solves_three_points_by_typing_or_on_the_map(user):
    panel = show(user, three_points())
    user.type_into(panel.rows[0].box, "1/4")
    assert dict(user.store.document.view.dual.alphas) == {1: 0.25, 2: 0, 3: 0.25}
    assert "found the optimum" in user.status_line
    user.drag(user.spot((0.2, 0.2), panel.plot), user.spot((0.05, 0.1), panel.plot))
    assert panel.study.result.attempt.alphas == approx([0.05, 0.1, 0.15], abs=0.005)
    assert "break" in user.status_line
    user.click(user.spot((0.25, 0), panel.plot) + QPoint(2, -2))
    assert panel.bar.value() == 100
    user.type_into(panel.rows[0].box, "1/0")
    assert "must be a number" in user.status_line


def test_the_working_snaps_copies_and_saves(user, monkeypatch, tmp_path):
    panel = show(user, Scene(sample("overlapping"), View(panel="working")))
    assert "up to 12 points" in panel.need.text()
    user.click(panel.example)
    whole = user.store.document.data
    user.drag((4, 3), (4.2, 3.3))
    user.click(panel.snap)
    assert user.store.document.data == whole
    user.click(panel.copy)
    assert r"\alpha= (\frac{1}{4}, 0, \frac{1}{4})" in QApplication.clipboard().text()
    monkeypatch.setattr(saving, "choose_file_to_save", lambda *_: tmp_path / "out.pdf")
    user.click(panel.save)
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
    user.store.document.undo()
    assert user.store.document.data != whole
    user.store.interaction.show_panel("loss")
    user.store.document.undo()
    assert not panel.study.running


def test_the_working_keeps_the_readers_place(user):
    bar = show(user, xor_corners()).view.verticalScrollBar()
    user.wait(lambda: bar.maximum() > 600)
    bar.setValue(600)
    user.store.document.move_points(np.array([0]), np.array([[-2.0, -1.0]]))
    user.wait()
    user.wait(lambda: bar.maximum() > 600)
    assert bar.value() == 600


def test_twelve_points_fit_each_page(user):
    problem = sample("overlapping")
    problem = problem.with_data(problem.data.only(np.arange(0, 60, 5)))
    for page in ("dual", "by_hand"):
        assert show(user, Scene(problem, View(panel=page))).figure.isVisible()
        for area in user.window.findChildren(QScrollArea):
            assert not area.verticalScrollBar().isVisible()
            assert area.widget().width() <= area.width()


def test_the_notation_rebuilds_the_window_and_is_remembered(launch):
    user = launch()
    show(user, five_points())
    user.window.classroom.notations["wb"].trigger()
    user.wait()
    assert user.panel.solution.text() == "w = Σαyx = (−1, 2),  b = −2"
    assert user.controls.readout.facts.values["across"].text() == "0.894"
    user.window.classroom.formula_sheet.trigger()
    user.wait()
    assert "Margin, across" in user.window.classroom.formula_dialog.view.toPlainText()
    assert user.window.appearance._profile.choice("notation", ["wb"]) == "wb"


def test_no_label_covers_another(user, monkeypatch):
    problem = five_points().problem
    crowded = problem.with_data(problem.data.moved(np.arange(5), problem.data.points / 2))
    contexts = []
    monkeypatch.setattr(geometry, "_is_free", partial(noting, contexts, geometry._is_free))
    show(user, Scene(crowded, View(LAYERS, Extent(-3, 5, -3, 5))))
    user.window.grab()
    tags = contexts[-1].tags
    assert len(tags) == 6  # β, its length, the margin and three forces
    assert not any(one.intersects(other) for one, other in combinations(tags, 2))


def noting(contexts, is_free, box, context):
    contexts.append(context)
    return is_free(box, context)


def test_a_narrow_table_shows_the_cap_as_c(user):
    panel = show(user, Scene(sample("overlapping", 12, cost=0.1), View(panel="dual")))
    capped = [line for line in panel.table.grid.cells if line[-1].tip.startswith("α = C")]
    assert {line[2].text for line in capped} == {"C"}


@pytest.mark.parametrize("page", ["dual", "working"])
def test_a_page_says_that_it_is_being_typeset(user, page):
    user.store.document.load(Scene(three_points().problem, View(panel=page)))
    assert user.panel.need.isVisible()
    assert user.panel.need.text() == "Typesetting…"
    user.wait()
    assert not user.panel.need.isVisible()
