"""svmgui --self-test: use the real window, so that anything missing from a build shows."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmgui.homework.hand_in import HandIn, Response, hand_in_bytes
from svmgui.homework.student_copy import edition
from svmgui.lessons.writing import lesson_bytes
from svmgui.models.kinds import OVERLAYS
from svmgui.practice.drawing import drawing
from svmgui.resources import CHINESE_FAMILY, LICENCES, RESOURCES
from svmgui.scene.scene import opening_scene
from svmgui.studies.second_core import allow_second_core, on_both_cores
from svmgui.ui.app import prepare
from svmgui.ui.automation.driver import Driver
from svmgui.ui.automation.headless import temporary_window
from svmgui.ui.classroom.homework.desk import open_desk
from svmgui.ui.desktop.atomic_write import write_scene
from svmgui.ui.desktop.dialogs import show_about
from svmgui.ui.desktop.platform import start_qt
from svmgui.ui.export.code_dialog import CodeDialog
from svmgui.ui.export.gif import write_gif
from svmgui.ui.look import theme
from svmgui.ui.panels.base import LivePanel
from svmgui.ui.panels.catalogue import PANELS
from svmgui.ui.panels.images.panel import ImagesPanel
from svmgui.ui.window.symbol_tips import symbol_tip

# Exercise 9.7.3 of the textbook, whose maximal margin classifier is f = 1 − 2x₁ + 2x₂.
_EXERCISE = "x1;x2;类别\n3;4;Red\n2;2;Red\n4;4;Red\n1;4;Red\n2;1;Blue\n4;3;Blue\n4;1,0;Blue\n"
_STUDIED_EXAMPLES = "heart", "three_classes", "tube"


def run_self_test() -> int:
    """Run the checks until one fails, print the results, and return the exit status."""
    prepare(application := start_qt())
    problems: list[str] = []
    sys.excepthook = lambda *error: problems.append("".join(traceback.format_exception(*error)))
    threading.excepthook = lambda details: problems.append(repr(details.exc_value))

    def forbid_the_network(event: str, arguments: object) -> None:
        if event.startswith("socket."):
            problems.append(f"It used the network: {event}.")

    sys.addaudithook(forbid_the_network)
    with temporary_window(opening_scene()) as (window, folder):
        window.show_on_screen()
        QTest.qWaitForWindowExposed(window)
        QTest.qWait(300)  # for a window manager to finish sizing it
        user = Driver(window)
        for check in _CHECKS:
            try:
                check(user, folder)
            except Exception:
                problems.append(traceback.format_exc())
            print("FAILED" if problems else "ok", check.__name__.strip("_").replace("_", " "))
            if problems:
                break
    application.quit()
    print(*problems or ["The self-test passed."], sep="\n")
    return int(bool(problems))


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise AssertionError(f"Expected {what}.")


def _opening_example(user: Driver, folder: Path) -> None:
    _expect(user.fit, "a fit")
    _expect(not user.window.windowIcon().pixmap(32).isNull(), "the icon")
    _expect(LICENCES.exists() or not getattr(sys, "frozen", False), "the bundle's licences")
    show_about(user.window, folder).close()


def _adding_and_dragging_points(user: Driver, folder: Path) -> None:
    """With one point of each class, the boundary is their bisector."""
    user.window.commands.clear.trigger()
    user.click((-1, 0))
    user.window.commands.classes.each[1].trigger()
    user.click((0.5, 1))
    user.drag((0.5, 1), (1.5, -1))
    first, second = user.store.document.data.points
    _expect(np.allclose(second, (1.5, -1), atol=0.1), "the point to follow the mouse")
    fit = user.fit
    half = np.hypot(*(second - first)) / 2
    _expect(fit and fit.margin and np.isclose(fit.margin, half), "half the distance as M")
    _expect(user.shows((first + second) / 2, theme.INK), "the boundary painted midway")


def _reading_a_table(user: Driver, folder: Path) -> None:
    path = folder / "练习 3.csv"
    path.write_text(_EXERCISE, encoding="gbk")
    user.window.files.open(path)
    user.wait()
    document = user.store.document
    document.edit(document.problem.standardised(False).with_settings(hard=True))
    fit = user.fit
    _expect(document.problem.table_encoding.target == "类别", "the Chinese column name")
    line = fit and fit.line
    _expect(line and np.allclose(np.hstack(line), (1, -2, 2)), "f = 1 − 2x₁ + 2x₂")


def _every_sample_kernel_and_layer(user: Driver, folder: Path) -> None:
    commands, document = user.window.commands, user.store.document
    for action in commands.layers.values():
        if not action.isChecked():
            action.trigger()
    document.edit(document.problem.with_settings(hard=False, overlays=frozenset(OVERLAYS)))
    for shape, action in commands.samples.items():
        action.trigger()
        for kernel, button in user.window.controls.kernel.choice.buttons.items():
            button.click()
            _expect(user.fit and user.store.work.fitting.field, f"a {kernel} fit of {shape}")


def _every_example_in_every_panel(user: Driver, folder: Path) -> None:
    for name, action in user.window.menus.examples.items():
        action.trigger()
        for key in PANELS:
            if key in ("tuning", "compare", "variance") and name not in _STUDIED_EXAMPLES:
                continue  # each takes hundreds of fits
            user.store.interaction.show_panel(key)
            user.wait()
            panel = user.window.tabs.current
            image = panel.grab().toImage()
            colours = {
                image.pixel(x, y) for x in (40, image.width() // 3) for y in range(image.height())
            }
            need = isinstance(panel, LivePanel) and panel.need.isVisible() and panel.need.text()
            _expect(panel.isVisible() and (need or len(colours) > 5), f"{key} for {name}")


def _the_further_questions(user: Driver, folder: Path) -> None:
    window, controls = user.window, user.window.controls
    window.files.reset()
    window.commands.samples["moons"].trigger()
    user.wait()
    controls.margin.drives["nu"].trigger()
    _expect(user.fit and user.fit.nu_shares and controls.margin.nu.isVisibleTo(controls), "ν")
    controls.margin.drives["cost"].trigger()
    user.store.interaction.show_panel("probability")
    user.wait()
    overlay = user.store.interaction.panel_overlay
    _expect(overlay and overlay.bands, "a shading by probability")
    controls.kernel.all_kernels["formula"].trigger()
    user.wait(lambda: controls.kernel.typed.typeset.formula is not None)
    controls.kernel.typed.examples["cos(gamma * dist)"].trigger()
    user.store.interaction.show_panel("matrix")
    _expect(user.fit and user.fit.is_local_optimum, "a local optimum")
    for model in ("perceptron", "knn"):
        window.model_commands.models[model].trigger()
        _expect(user.fit and user.fit.kind.name == model, f"a fit of {model}")
    window.files.reset()
    window.commands.samples["cloud"].trigger()
    _expect(user.fit and 0 < user.fit.error <= user.store.document.problem.settings.nu, "outliers")


def _the_second_core(user: Driver, folder: Path) -> None:
    if (os.cpu_count() or 1) > 1:
        allow_second_core()
        jobs = range(12_000)  # two minutes' worth, since on a busy computer the helper goes last
        workers = on_both_cores(_process_after_a_pause, jobs, None, data_size=0)
        _expect(any(each != os.getpid() for each in workers), "a job done by the helper process")


def _process_after_a_pause(job: int, cancel: object) -> int:
    time.sleep(0.01)
    return os.getpid()


def _saving_and_opening_a_scene(user: Driver, folder: Path) -> None:
    files, scene, path = user.window.files, user.store.document.scene, folder / "课 1.svmgui"
    write_scene(path, scene)
    files.reset()
    files.open(path)
    user.wait()
    _expect(user.store.document.scene == scene, "the scene as it was saved")


def _the_shipped_data(user: Driver, folder: Path) -> None:
    for key, action in user.window.menus.shipped.items():
        action.trigger()
        _expect(user.fit and not user.store.document.problem.planar, f"a fit of {key}")


def _drawing_a_digit(user: Driver, folder: Path) -> None:
    user.window.menus.shipped["digits"].trigger()
    user.wait()
    panel = user.window.tabs.current
    assert isinstance(panel, ImagesPanel)
    _expect(panel.gallery.support.examples, "a gallery of support vectors")
    user.click(panel.choice.buttons["draw"])
    middle, reach = user.spot(panel.drawing.pad), QPoint(0, 50)
    user.drag(middle - reach, middle + reach)
    _expect(panel.drawing.verdict.text().endswith("1"), "a straight stroke to be read as 1")


def _reading_each_kind_of_workbook(user: Driver, folder: Path) -> None:
    for suffix in ("xlsx", "xls", "ods", "mat"):
        user.window.files.open(RESOURCES / "data" / f"exercise.{suffix}")
        user.wait()
        problem = user.store.document.problem
        opened = problem.file_name == f"exercise.{suffix}"
        _expect(opened and user.fit and len(problem.data) == 7, f"seven points from .{suffix}")


def _exporting(user: Driver, folder: Path) -> None:
    exports = user.window.exports
    for suffix, start in ((".png", b"\x89PNG"), (".svg", b"<?xml"), (".pdf", b"%PDF")):
        exports.save_picture(path := folder / f"canvas{suffix}", panel=False)
        user.wait()
        _expect(path.read_bytes().startswith(start), f"a {suffix} file")
    write_gif(path := folder / "canvas.gif", [user.canvas.grab().toImage()] * 2, 100)
    _expect(path.read_bytes().startswith(b"GIF89a"), "a .gif file")
    exports.code.trigger()
    user.wait()
    dialog = user.window.findChild(CodeDialog)
    _expect(dialog and "from sklearn" in dialog.text.toPlainText() and dialog.close(), "a script")


def _practice_and_homework(user: Driver, folder: Path) -> None:
    window, course = user.window, user.window.course
    window.classroom.homework.kinds["line"].trigger()
    user.wait()
    course.show_answer()
    user.wait()
    view = window.solution.view
    _expect(view and "KKT" in view.toPlainText(), "a worked solution")
    lesson = course.lesson_as_written
    assert lesson
    assert course.step
    right = Response(tuple(blank.value for blank in course.step.blanks))
    steps = (right, *(Response() for _ in lesson.steps[1:]))
    work = HandIn(lesson.id, edition(lesson), "Ada", "1", steps=steps)
    (own := folder / "homework.svmlesson").write_bytes(lesson_bytes(lesson))
    with ZipFile(archive := folder / "class.zip", "w", ZIP_DEFLATED) as files:
        files.writestr("ada.svmhandin", hand_in_bytes(work))
    open_desk(course, own, window.classroom.homework.show_marks)
    user.wait()
    desk, marks = course.desk, window.classroom.homework.window
    assert desk
    desk.add([archive])
    user.wait()
    _expect([desk.book.total(paper) for paper in desk.marking.papers] == [1], "one mark")
    _expect(marks and marks.close(), "the marking window")
    _expect("<svg" in drawing(course.step.scene.problem, with_fit=True), "a sheet's drawing")


def _a_lesson_in_chinese(user: Driver, folder: Path) -> None:
    window = user.window
    window.appearance.choose_language("zh_CN")
    window.course.open_id("hyperplanes")
    user.wait()
    window.course.show_answer()
    user.wait()
    _expect(window.course.solved, "the first goal to be met")
    _expect(window.menus.file.title().startswith("文件"), "the translation")
    _expect(QApplication.translate("QPlatformTheme", "Cancel") == "取消", "Qt's own translation")
    _expect(CHINESE_FAMILY in QFontDatabase.families(), "the Chinese font")
    _expect(symbol_tip("γ"), "the glossary")
    window.classroom.edit.trigger()
    _expect(window.classroom.editing, "the lesson editor")
    window.classroom.close_editor()


_CHECKS: tuple[Callable[[Driver, Path], None], ...] = (
    _opening_example,
    _adding_and_dragging_points,
    _reading_a_table,
    _every_sample_kernel_and_layer,
    _every_example_in_every_panel,
    _the_further_questions,
    _the_second_core,
    _saving_and_opening_a_scene,
    _the_shipped_data,
    _drawing_a_digit,
    _reading_each_kind_of_workbook,
    _exporting,
    _practice_and_homework,
    _a_lesson_in_chinese,
)
