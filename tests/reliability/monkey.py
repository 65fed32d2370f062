"""Random clicks, drags and keys on the real window: python -m tests.reliability.monkey"""

import argparse
import gc
import os
import random
import sys
import tempfile
import threading
import traceback
from collections import deque
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from svmgui.analysis.outcome import Outcome
from svmgui.analysis.pipeline import analyse
from svmgui.field.decision_field import FieldCache, on_show
from svmgui.language import tr
from svmgui.scene.scene import opening_scene
from svmgui.ui.app import prepare
from svmgui.ui.automation.driver import Driver
from svmgui.ui.desktop.profile import Profile
from svmgui.ui.widgets.player import Player
from svmgui.ui.window.main_window import Window
from tests.reliability.made_work import MadeWork

KEYS = (
    "Ctrl+Z Ctrl+Z Ctrl+Shift+Z PgDown PgDown PgUp B H N N Left Right Up Down Space Return Esc "
    "Delete F 1 2 3 A A S E V P L Tab Home Ctrl+A Ctrl+K Ctrl+P Ctrl+]"
).split()
TYPED = "0", "1", "2", "-1.5", "0.03", "7", "40", "1e9", "x", "", "X1^2 + X2", "$a_1$ {margin}"
TYPED += "exp(-gamma * dist)", "cos(dist)", "x1 - z2", "1 / dist", "dot +"  # as kernels
TABLE = "a,b,c,kind\n" + "".join(
    f"{i % 7},{i * i % 11},{'xyz'[i % 3]},{'PQ'[i % 2]}\n" for i in range(30)
)
MOST_POINTS = 400  # past this it would spend its time waiting
ROUND = 500  # actions, after which it undoes them all
ENDINGS = 0.01  # the share of actions that are a quit or a kill
BACKUP_MS = 600  # a kill may cost the last half second, and no more


class Monkey:
    def __init__(self, folder, seed):
        self.random, self.folder = random.Random(seed), folder
        self.faults, self.trail, self.checks = [], deque(maxlen=12), 0
        (folder / "table.csv").write_text(TABLE)
        self.made, self.endings = MadeWork(folder), 0
        self._launch()

    def _launch(self):
        self.window = Window(opening_scene(), Profile(self.folder / "profile"))
        self.window.resize(1280, 700)
        self.window.show()
        self.user, self.store = Driver(self.window), self.window.store
        self.start = self.store.document.problem
        self.made.watch(self.store)

    def run(self, count, report=lambda done: None):
        with ExitStack() as stack:
            for target, name, replacement in (
                (sys, "excepthook", self._log),
                (threading, "excepthook", lambda details: self._log(*details[:3])),
                (QFileDialog, "getOpenFileName", self._file_to_open),
                (
                    QFileDialog,
                    "getSaveFileName",
                    lambda *_: (str(self.folder / self.random.choice("ab")), ""),
                ),
                (
                    QMessageBox,
                    "exec",
                    lambda box: box.standardButton(self.random.choice(box.buttons())),
                ),
            ):
                stack.enter_context(patch.object(target, name, replacement))
            for done in range(1, count + 1):
                try:
                    lesson = self.window.course.draft and self.window.course.draft.lesson
                    self._act()
                    self.made.note_lesson(self.window.course.draft, lesson)
                    if self.random.random() < 0.08:
                        self._compare_with_a_cold_fit()
                    if done % ROUND == 0 or done == count:
                        self._undo_everything()
                        report(done)
                    if self.random.random() < ENDINGS or done == count:
                        self._end_and_start_again()
                except Exception:
                    self._log(*sys.exc_info())
        return self.faults

    def close(self):
        self.window.stop()
        self.window.files.recovery.close()
        self.window.deleteLater()

    def _end_and_start_again(self):
        self._settle()
        self.trail.append(ending := self.random.choice(("quit", "kill")))
        if ending == "kill":
            for player in self.window.findChildren(Player):
                player.pause()  # or it would go on editing in the last half second
            QTest.qWait(BACKUP_MS)
            self._settle()
        self.made.note_the_end(self.window)
        if ending == "quit" and not self.window.close():
            return
        self.close()  # which writes nothing more
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._launch()
        self.endings += 1
        self.made.check([copy.path for copy in self.window.files.recovery.copies()])

    def _log(self, *error):
        self.faults.append("".join(traceback.format_exception(*error)) + f"after {[*self.trail]}")

    def _file_to_open(self, *_):
        files = sorted(
            path
            for path in self.folder.iterdir()
            if path.suffix in (".csv", ".svmgui", ".svmlesson")
        )
        return str(self.random.choice(files)), ""

    def _act(self):
        """Mostly without waiting, so that it races the worker."""
        if popup := QApplication.activePopupWidget():
            popup.close()
        dialogs = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        if len(self.store.document.problem.all_rows) > MOST_POINTS:
            self.store.document.undo()
        elif dialogs and (dialogs[-1].isModal() or self.random.random() < 0.7):
            dialogs[-1].close() if self.random.random() < 0.06 else self._touch_a_widget(
                dialogs[-1]
            )
        else:
            moves = self._work_the_canvas, self._touch_a_widget, self._use_a_menu, self._press_a_key
            rarer = self._change_the_panes, self._ask_a_further_question
            self.random.choices((*moves, *rarer), (3, 4, 2, 3, 0.3, 0.5))[0](self.window)
        QTest.qWait(self.random.choice((0, 0, 0, 1, 4)))

    def _spot(self, widget):
        return QPoint(
            self.random.randrange(widget.width() or 1), self.random.randrange(widget.height() or 1)
        )

    def _drag(self, widget, start, button=Qt.MouseButton.LeftButton):
        QTest.mousePress(widget, button, pos=start)
        end = self._spot(widget) if self.random.random() < 0.6 else start
        for step in range(1, 4):
            QTest.mouseMove(widget, start + (end - start) * (step / 3))
        QTest.mouseRelease(widget, button, pos=end)

    def _work_the_canvas(self, window):
        canvas = self.random.choice(window.figure.panes.canvases)
        places = self.store.document.places
        on_a_point = len(places) and self.random.random() < 0.6
        place = self.random.choice(places) if on_a_point else None
        in_view = on_a_point and canvas.extent.contains(place[None]).all()
        self.trail.append(f"canvas, {self.store.interaction.tool}")
        button = self.random.choices([*Qt.MouseButton][1:4], (8, 1, 1))[0]
        start = canvas.position_of(place) if in_view else self._spot(canvas)
        if self.random.random() < 0.1:  # where a pane has its title
            corner = np.array([canvas.extent.left, canvas.extent.top])
            start = canvas.position_of(corner) + QPoint(12, 12)
        self._drag(canvas, start, button)

    def _change_the_panes(self, window):
        menus = window.model_commands.panes.single.associatedObjects()
        self._choose_from(next(each for each in menus if isinstance(each, QMenu)))

    def _ask_a_further_question(self, window):
        """These sit in menus, and would otherwise seldom be on together."""
        controls, commands = window.controls, window.model_commands
        action = self.random.choice(
            [
                controls.margin.drives["nu"],
                controls.model.weights.fold,
                *(controls.kernel.all_kernels[key] for key in ("formula", "sigmoid")),
                *(commands.models[key] for key in ("svm", "perceptron", "knn", "one-class")),
            ]
        )
        self.trail.append(action.text())
        action.trigger()

    def _touch_a_widget(self, top):
        widget = self.random.choice(
            [
                each
                for each in top.findChildren(QWidget)
                if each.window() is top
                and each.isVisible()
                and each.isEnabled()
                and _is_control(each)
            ]
        )
        self.trail.append(
            f"{type(widget).__name__} {widget.accessibleName() or getattr(widget, 'text', '')}"[:60]
        )
        if (
            menu := isinstance(widget, QAbstractButton)
            and hasattr(widget, "menu")
            and widget.menu()
        ):
            self._choose_from(menu)
        elif isinstance(widget, QAbstractButton):
            self.trail[-1] = widget.text()
            widget.click()
        elif isinstance(widget, QComboBox):
            QTest.keyClick(
                widget, self.random.choice((Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_End))
            )
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            widget.selectAll()
            QTest.keyClicks(widget, self.random.choice(TYPED))
            QTest.keyClick(widget, Qt.Key.Key_Return)
        else:
            self._drag(
                widget.viewport() if hasattr(widget, "viewport") else widget, self._spot(widget)
            )

    def _use_a_menu(self, window):
        self._choose_from(self.random.choice(window.menuBar().findChildren(QMenu)))

    def _choose_from(self, menu):
        menu.aboutToShow.emit()
        quits = QKeySequence("Ctrl+Q")
        actions = [
            action
            for action in menu.actions()
            if action.isEnabled()
            and action.isVisible()
            and action.text()
            and quits not in action.shortcuts()
            and action.text() != tr("Delete the older half…")  # which is meant to lose work
        ]
        if actions:
            action = self.random.choice(actions)
            self.trail.append(action.text())
            action.trigger()

    def _press_a_key(self, window):
        self.trail.append(key := self.random.choice(KEYS))
        focused = window.focusWidget()
        if isinstance(focused, QAbstractButton) and getattr(focused, "menu", bool)():
            window.canvas.setFocus()  # an open menu would wait for a real user
        window.activateWindow()
        QTest.keySequence(window.windowHandle(), QKeySequence(key))

    def _settle(self):
        while modal := QApplication.activeModalWidget() or QApplication.activePopupWidget():
            modal.close()
        for canvas in self.window.figure.panes.canvases:
            canvas._pointer.release()  # a spray that Space holds down never ends by itself
        self.user.wait(lambda: self.window.idle or QApplication.activeModalWidget())
        if not self.window.idle or QApplication.activeModalWidget():
            self._settle()

    def _compare_with_a_cold_fit(self):
        self._settle()
        fitting, problem = self.store.work.fitting, self.store.document.problem
        if fitting.cancelled:
            return
        self.checks += 1
        warm, cold, viewport = fitting.analysis, analyse(problem), fitting.field.viewport
        assert warm.problem.is_but_for_ink(problem)  # ink starts no fit
        panes, canvases = self.store.document.panes, self.window.figure.panes.canvases
        fitted = [replace(each.problem, ink=problem.ink) for each in fitting.analyses]
        assert fitted == [replace(pane.problem, ink=problem.ink) for pane in panes]
        assert [canvas.extent for canvas in canvases] == [viewport.extent] * len(panes)
        assert viewport.concealed == self.store.interaction.concealed
        if cold.fit is None or not cold.fit.converged or warm.fit is None:
            # Past the limit of float64, a warm start may get there when a cold one does not.
            assert warm.fit is None or cold.fit, cold.failure
            assert warm.fit or not (cold.fit and cold.fit.converged), warm.failure
            return
        scores = [Outcome.of(each.fit, problem.data).scores for each in (warm, cold)]
        if problem.class_count <= 2:  # a vote can hang on a score of 0
            np.testing.assert_allclose(*scores, atol=2e-3 * max(1, np.abs(scores[1]).max()))
        shown = None if viewport.concealed else on_show(warm.fit, viewport.part)
        fresh = FieldCache().field(warm, shown, viewport)
        np.testing.assert_array_equal(fitting.field.main.boundary, fresh.main.boundary)

    def _undo_everything(self):
        self._settle()
        self.window.files.leave_lesson()
        while self.store.document.history.can_undo:
            self.store.document.undo()
        assert self.store.document.problem == self.start
        self._compare_with_a_cold_fit()


def _is_control(widget):
    painted = "mousePressEvent" in vars(type(widget)) and type(widget).__module__.startswith(
        "svmgui"
    )
    return painted or (widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy())


def _megabytes():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") // 10**6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), options.seed)

        def report(done):
            print(
                f"{done:,} actions, {monkey.checks:,} cold fits, "
                f"{monkey.endings} quits and kills, "
                f"{len(monkey.faults)} faults, {_megabytes()} MB",
                flush=True,
            )

        faults = monkey.run(options.count, report)
        monkey.close()
    print(*{fault.rpartition("after")[0]: fault for fault in faults}.values(), sep="\n\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
