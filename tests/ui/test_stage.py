import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFontInfo, QPainter, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QLineEdit, QWidget

from svmgui.lessons.reading import read_lesson
from svmgui.lessons.syllabus import LECTURE, shipped
from svmgui.ui.canvas.layers import ghosts
from svmgui.ui.classroom.editor.running_order import RunningOrderDialog
from svmgui.ui.classroom.prose import Prose
from svmgui.ui.classroom.step_picker import StepPicker
from svmgui.ui.desktop.appearance import Appearance
from svmgui.ui.panels.catalogue import PANELS
from svmgui.ui.plot.surface import Surface
from svmgui.ui.window.gestures import GesturesDialog
from tests.problems import having

PROJECTORS = [(1280, 720), (1024, 768)]


def present(user, lesson=None, number=1, size=(1280, 720)):
    if lesson:
        user.window.course.open_id(lesson, number - 1)
    user.window.present_at(QSize(*size))
    user.wait()
    return user.window.stage


def pictures_share(window):
    """The panes and the panel, without the legend."""
    covered = QRegion()
    for widget in filter(QWidget.isVisible, (*window.figure.panes.canvases, window.tabs)):
        covered += widget.rect().translated(widget.mapTo(window, QPoint()))
    return sum(part.width() * part.height() for part in covered) / window.width() / window.height()


def text_sizes(window):
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            yield QFontInfo(widget.font()).pixelSize()
        elif isinstance(widget, Prose):
            yield widget.pixel_size
        elif isinstance(widget, Surface):
            for axis in widget._axes:
                yield from (QFontInfo(each.font()).pixelSize() for each in (axis, axis.label))


@pytest.fixture
def painted_sizes(monkeypatch):
    """Collects the size of all the text that our widgets and the axes paint for themselves."""
    sizes, draw_text = set(), QPainter.drawText

    def record(painter, *arguments):
        sizes.add(round(painter.fontInfo().pixelSize() * painter.worldTransform().m22(), 1))
        return draw_text(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", record)
    return sizes


@pytest.mark.parametrize("size", PROJECTORS, ids=str)
def test_the_lecture_is_given_with_two_keys_and_read_from_the_back_row(size, user, painted_sizes):
    stage, window = present(user, LECTURE, size=size), user.window
    course, shares = window.course, {}
    painted_sizes.clear()
    for place in range(shipped()[LECTURE].step_count):
        for key in ("B", "PgDown"):
            assert (course.place, course.solved) == (place, key == "PgDown")
            shares[place + 1, course.solved] = pictures_share(window)
            assert min(text_sizes(window)) >= 18
            text = stage.headline.text
            assert text.heightForWidth(text.width()) <= text.height(), place
            assert stage.strip.numbers.sizeHint().width() <= max(stage.strip.numbers.width(), 20)
            assert "…" not in text.accessibleName()
            user.keys(key)
    assert {step: share for step, share in shares.items() if share < 0.7} == {}
    assert min(painted_sizes) >= 18
    assert (course.lesson.id, window.size().toTuple()) == (LECTURE, size)


def test_the_lecture_has_no_fault():
    assert len(read_lesson(shipped()[LECTURE].path).steps) == 33


@pytest.mark.parametrize("size", PROJECTORS, ids=str)
def test_free_play_has_the_pictures_first_with_every_panel(size, user, painted_sizes):
    user.store.document.edit(having(user.store.document.problem, kernel="rbf"))
    present(user, size=size)
    assert not user.window.menuBar().isVisible()
    assert not user.window.tabs.isVisible()
    assert user.controls.margin.cost.isVisible()
    painted_sizes.clear()
    for key in PANELS:
        user.store.interaction.show_panel(key)
        user.wait()
        assert pictures_share(user.window) >= 0.7, key
        assert min(*text_sizes(user.window), *painted_sizes) >= 18, key


def test_a_stray_click_adds_no_point_unless_that_is_asked_for(user):
    stage, count = present(user), len(user.store.document.data)
    user.click((2, -1.5))
    assert len(user.store.document.data) == count
    stage.add_points.trigger()
    user.click((2, -1.5))
    assert len(user.store.document.data) == count + 1


def test_the_lift_leads_and_one_key_gives_either_picture_alone(user):
    stage, window = present(user, "features", 2), user.window
    assert user.panel.space.width() > window.canvas.width()
    assert not user.panel.story.isVisible()
    user.keys("W")
    assert window.tabs.width() > 0.95 * window.width()
    user.keys("C")
    assert not window.tabs.isVisible()
    assert window.canvas.width() > 0.95 * window.width()
    user.keys("PgDown")
    assert stage.pictures.panel_share == PANELS["lift"].share


def test_the_longer_text_is_one_key_away_and_moves_nothing(user):
    stage = present(user, "outliers")
    before = user.canvas.geometry()
    assert not stage.text.isVisible()
    user.keys("T")
    assert stage.text.isVisible()
    assert stage.text.accessibleName().startswith("A margin that no point may enter")
    assert user.canvas.geometry() == before


def test_a_second_screen_has_the_text_the_next_step_and_a_clock(user, monkeypatch):
    monkeypatch.setattr(Appearance, "notes_screen", user.window.screen())
    notes = present(user, "outliers").notes
    assert notes.isWindow()
    assert notes.isVisible()
    assert notes.next.accessibleName().startswith("Drag the highlighted point until")
    assert notes.clock.text().startswith("0 min so far")
    user.window.course.turn(1)
    assert notes.text.accessibleName() == "It can get worse."


def test_the_answer_is_shown_beside_the_attempt_and_hiding_it_gives_that_back(user):
    stage, document = present(user, "maximal-margin", 3), user.store.document
    start, goal = document.data.points, user.window.course.step.answer.problem.data.points
    (row,) = (start != goal).any(axis=1).nonzero()[0]
    user.drag(start[row], start[row] + (-0.2, 0))
    attempt, line = document.problem, user.store.work.fitting.field.main.boundary
    user.keys("B")
    assert stage.headline.text.accessibleName().startswith("✓ The margin went from 0.523 to 0.222")
    ghost = user.store.interaction.ghost
    assert ghost.problem is attempt
    assert np.array_equal(ghost.boundaries[: len(line)], line, equal_nan=True)
    assert ghosts.ATTEMPT in [symbol for line in stage.legend.lines for symbol, _ in line]
    user.keys("B")
    assert (document.problem, user.store.interaction.ghost.boundaries) == (attempt, None)
    assert stage.headline.text.accessibleName().startswith("Move one point")


def test_an_attempt_is_drawn_only_in_the_pane_that_it_was_made_in(user):
    present(user, "kernels", 5)
    user.keys("B")
    canvases = user.window.figure.panes.canvases
    with_ghost = [canvas.grab().toImage() for canvas in canvases]
    user.store.interaction.show_ghost(
        user.store.interaction.ghost._replace(boundaries=np.empty((0, 2)))
    )
    user.wait()
    same = [
        canvas.grab().toImage() == was for canvas, was in zip(canvases, with_ghost, strict=True)
    ]
    assert same == [True, True, False]


def test_deleted_points_leave_ghosts(user):
    present(user, "maximal-margin", 4)
    user.keys("B")
    with_ghosts = user.canvas.grab().toImage()
    user.store.interaction.show_ghost(None)
    user.wait()
    assert user.canvas.grab().toImage() != with_ghosts


def test_hiding_an_answer_hides_a_fit_that_was_to_be_guessed(user):
    present(user, "soft-margin", 3)
    user.keys("B")
    assert user.fit
    user.keys("B")
    assert (user.fit, user.window.course.solved) == (None, False)


def test_exploring_keeps_the_picture_and_the_next_step_is_on_the_stage_again(user):
    present(user, "outliers")
    user.keys("B")
    problem = user.store.document.problem
    user.keys("X")
    assert (user.window.stage, user.store.document.problem) == (None, problem)
    assert user.controls.kernel.isVisible()
    assert user.store.interaction.click_adds
    user.keys("PgDown")
    assert user.window.stage.isVisible()


def test_the_picker_closes_when_another_lesson_opens(user):
    course = user.window.course
    course.open_id("lecture")
    user.wait()
    course.open_id("kernels")
    StepPicker(course, user.window).open()
    user.wait()
    assert course.lesson.id == "kernels"
    assert not any(each.isVisible() for each in user.window.findChildren(StepPicker))


def test_the_picker_jumps_to_a_step(user):
    present(user, LECTURE)
    user.keys("G")
    picker = user.window.findChild(StepPicker)
    assert (
        picker.steps.item(22).text()
        == "23. Raise γ in the last pane, to get every training point right."
    )
    picker.steps.setCurrentRow(22)
    QTest.keyClick(picker.steps, Qt.Key.Key_Return)
    assert user.window.course.place == 22


def test_a_running_order_is_ticked_ordered_and_saved_as_one_file(user, tmp_path, monkeypatch):
    path = tmp_path / "week.svmlesson"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    user.window.classroom.running_order.trigger()
    user.wait()
    editor = user.window.classroom.editor
    dialog = editor.findChild(RunningOrderDialog)
    for lesson, step in ((7, 4), (0, 2), (2, 0)):
        dialog.tree.topLevelItem(lesson).child(step).setCheckState(0, Qt.CheckState.Checked)
    dialog.add.click()
    editor.buttons["down"].click()
    editor.buttons["save"].click()
    user.wait()
    wanted = (("hyperplanes", 2), ("kernels", 4), ("outliers", 0))
    assert read_lesson(path).steps == tuple(
        read_lesson(shipped()[key].path).steps[place] for key, place in wanted
    )


def test_no_panel_moves_the_tabs_or_the_canvas(user):
    window, places = user.window, set()
    for key in PANELS:
        user.store.interaction.show_panel(key)
        user.wait()
        parts = user.canvas, *window.tabs.tabs.buttons.values()
        places.add(tuple((part.mapTo(window, QPoint()), part.size()) for part in parts))
    assert len(places) == 1


@pytest.mark.parametrize("size", [(1024, 768), (911, 512)], ids=str)
def test_no_button_is_cut_short_on_a_small_screen(size, launch):
    user = launch(size)
    for key in PANELS:
        user.window.show_panel(key)
        user.wait()
        assert (user.window.size().toTuple(), user.panel.isVisible()) == (size, True)
        buttons = filter(QWidget.isVisible, user.window.toolbar.findChildren(QAbstractButton))
        assert [each.text() for each in buttons if each.width() < each.sizeHint().width()] == []
        assert user.panel.width() <= user.window.tabs.width(), key


def test_the_first_screen_offers_the_course_and_folds_the_hard_words_away(user):
    summary = user.controls.readout
    hard = summary.facts.names["budget"], summary.facts.names["lambda"], summary.note
    assert not any(map(QWidget.isVisible, hard))
    user.click(summary.more)
    assert all(map(QWidget.isVisible, hard))
    assert user.window.menuBar().cornerWidget() is None
    user.click(user.window.sidebar.start)
    assert user.window.course.lesson.id == "hyperplanes"


def test_help_lists_the_gestures_and_the_keys(user):
    user.window.menus.gestures.trigger()
    text = user.window.findChild(GesturesDialog).text.toPlainText()
    assert "Drag a point" in text
    assert "F5\nPresent" in text
