"""The Evaluate tab, and taking results out."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from svmgui.analysis.pipeline import kernel_of
from svmgui.scene.examples import EXAMPLES
from svmgui.scene.holdout import with_split
from svmgui.studies.folds import cross_validate
from svmgui.ui.export.code_dialog import CodeDialog
from svmgui.ui.look import theme
from svmgui.ui.panels.catalogue import PANELS
from svmgui.ui.plot.surface import Surface
from tests.problems import having, sample


def texts(grid):
    return [[cell.text for cell in cells] for cells in grid.cells]


def click_cell(user, grid, row, column):
    user.wait()
    user.click(grid.mapTo(user.window, grid.box(row, column).center().toPoint()))


@pytest.fixture
def tested(user):
    user.store.document.edit(with_split(sample("overlapping", 60)))
    user.store.interaction.show_panel("roc")
    user.wait()
    return user


@pytest.fixture
def save_as(monkeypatch, tmp_path):
    def answer(name, kind=""):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / name), kind))
        return tmp_path / name

    return answer


def test_a_split_is_chosen_drawn_again_and_undone(user):
    before = user.store.document.problem
    user.store.interaction.show_panel("roc")
    user.panel.holdout.commands.kinds["split"].trigger()
    user.wait()
    first = user.store.document.problem.test.data
    assert (len(user.store.document.data), len(first)) == (28, 12)
    assert user.controls.readout.facts.values["test"].isVisible()
    user.click(user.panel.holdout.again)
    assert user.store.document.problem.test.data != first
    user.store.document.undo()
    user.store.document.undo()
    assert user.store.document.problem == before


def test_test_points_are_hollow_and_a_click_on_one_adds_nothing(tested):
    document = tested.store.document
    clearance = np.linalg.norm(document.test_places[:, None] - document.places, axis=2).min(axis=1)
    place, before = document.test_places[clearance.argmax()], document.problem
    assert tested.colour_at(place) == theme.PAPER.light
    tested.click(place)
    assert document.problem is before
    tested.click((2, -2))
    assert document.data.numbers[-1] == 61


def test_a_test_file_is_matched_by_name(user, write):
    user.open(write("a,b,y\n0,0,p\n1,1,q\n"))
    user.window.holdouts.open_file(write("y,b,a\nq,5,6\np,NA,0\n", "test.csv"))
    assert "left out: 1" in user.status_line
    assert user.store.document.problem.test.data.points.tolist() == [[6, 5]]


def test_dragging_the_threshold_moves_the_boundary_and_the_counts(tested):
    strip, store = tested.panel.strip, tested.store
    tested.drag(*(tested.spot((x, 0.5), strip) for x in (0, 2)))
    threshold, fit, test = (
        store.document.view.roc.threshold,
        tested.fit,
        store.work.fitting.analysis.tested,
    )
    assert 1.9 < threshold < 2.1
    beta = fit.model.beta
    assert tested.shows(beta * (threshold - fit.model.intercept) / (beta @ beta), theme.INK)
    called, positive = test.scores > threshold, test.data.labels == 1
    assert texts(tested.panel.matrices[1])[2][1:] == [
        str((~called & positive).sum()),
        str((called & positive).sum()),
    ]
    assert texts(tested.panel.rates)[2][2] == f"{100 * called[positive].mean():.3g}%"
    store.interaction.show_panel("loss")
    tested.wait()
    assert store.work.fitting.field.level == 0


def test_dragging_along_the_curve_sets_the_threshold(tested):
    tested.click(tested.spot((1, 1), tested.panel.plot))
    assert texts(tested.panel.rates)[2][2:4] == ["100%", "0%"]


@pytest.mark.parametrize(
    ("shape", "measure", "rows"), [("three_classes", "Error", 4), ("wave", "RMSE", 0)]
)
def test_more_classes_get_a_matrix_and_regression_its_rmse(shape, measure, rows, tested):
    tested.store.document.edit(with_split(sample(shape)))
    tested.wait()
    assert texts(tested.panel.rates)[0] == ["", measure]
    assert len(tested.panel.matrices[1].cells) * tested.panel.matrices[1].isVisible() == rows


def test_a_click_on_the_map_uses_that_cell_and_does_not_restart_it(tested):
    tested.store.document.edit(having(tested.store.document.problem, kernel="rbf"))
    tested.store.interaction.show_panel("tuning")
    tested.wait()
    tuning = tested.panel.study.result
    click_cell(tested, tested.panel.map, 5, 3)
    problem = tested.store.document.problem
    assert (problem.settings.cost, kernel_of(problem).gamma) == (10, tuning.grid.values[2])
    assert texts(tested.panel.map)[5][3] == f"{100 * cross_validate(problem, 5).error:.1f}"
    assert tested.panel.study.result is tuning


def test_a_study_can_be_cancelled_and_stops_when_hidden(tested):
    tested.store.interaction.show_panel("tuning")
    study = tested.panel.study
    tested.panel.progress.button.click()
    assert (study.running, study.cancelled) == (False, True)
    tested.panel.progress.button.click()
    assert study.running
    tested.store.interaction.show_panel("loss")
    assert not study.running
    tested.store.interaction.show_panel("tuning")
    tested.wait()
    assert study.result.progress == 1


def test_a_test_file_is_dropped_when_the_target_changes(user, write):
    user.open(path := write("a,b,y\n0,0,p\n1,1,q\n"))
    user.window.holdouts.open_file(path)
    user.wait()
    user.window.model_commands.models["svr"].trigger()
    assert ("dropped" in user.status_line, user.store.document.problem.test) == (True, None)


def test_too_many_folds_are_explained(tested):
    tested.store.interaction.show_panel("tuning")
    tested.wait()
    tested.type_into(tested.panel.folds, "30")
    assert "“A” has only 21 points" in tested.panel.title.text()


def test_the_heart_study_is_one_click_and_its_rows_can_be_used_or_removed(user):
    user.window.menus.examples["heart"].trigger()
    user.wait()
    table, before = user.panel.table, texts(user.panel.table)
    assert [row[0] for row in before[1:]] == [
        "LDA",
        "linear, C 1",
        *(f"radial γ {g}, C 1" for g in (0.001, 0.01, 0.1)),
    ]
    assert all(len(plot.curves) == 5 for plot in user.panel.plots)
    user.click(user.panel.holdout.again)
    assert [row[3] for row in texts(table)] != [row[3] for row in before]
    click_cell(user, table, 5, 0)
    assert kernel_of(user.store.document.problem).gamma == 0.1
    click_cell(user, table, 1, 7)
    assert len(user.store.document.problem.pins) == 4


@pytest.mark.parametrize("key", PANELS)
def test_every_panel_is_exported_with_the_suffix_of_the_chosen_kind(key, tested, save_as):
    path = save_as("my figure", "SVG drawing (*.svg)")
    tested.store.interaction.show_panel(key)
    tested.wait()
    tested.export_dialog(panel=True).save_button.click()
    assert tested.status_line.startswith("Saved my figure.svg")
    assert "42 points to train and 18 to test" in path.with_suffix(".svg").read_text("utf-8")


def test_a_fit_that_is_behind_is_not_exported(user, gate, save_as):
    path = save_as("out.png")
    user.store.document.edit(having(user.store.document.problem, cost=9.0))
    user.window.exports.canvas.trigger()
    assert "still being worked out" in user.window.status_line.sentence
    gate.set()
    user.wait()
    assert not path.exists()


def test_points_and_scripts_are_saved_and_a_failure_is_named(tested, save_as):
    path = save_as("points.csv")
    tested.window.exports.points.trigger()
    tested.wait()
    assert len(path.read_text("utf-8-sig").splitlines()) == 61
    tested.window.exports.code.trigger()
    tested.wait()
    dialog = tested.window.findChild(CodeDialog)
    dialog.languages.buttons["r"].click()
    dialog.copy.click()
    tested.wait()
    assert QApplication.clipboard().text().strip() == dialog.text.toPlainText()
    save_as("absent/fit.R")
    dialog.save.click()
    assert tested.status_line.startswith("Cannot save fit.R")


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_plot_of_an_example_is_whole(user, example):
    user.window.menus.examples[example].trigger()
    user.wait()
    for plot in filter(Surface.isVisible, user.window.findChildren(Surface)):
        corner = plot.position_of(np.array([plot.extent.right, plot.extent.bottom]))
        assert corner.x() <= plot.width()
        assert corner.y() <= plot.height()
