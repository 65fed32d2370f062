"""The list of steps, and saving them as one file. The window stays usable, to set up each scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QPlainTextEdit, QPushButton, QWidget

from svmgui.homework.student_copy import for_students
from svmgui.language import LANGUAGES, tr
from svmgui.lessons import SUFFIX
from svmgui.lessons.faults import first_fault
from svmgui.lessons.goal_checker import GoalChecker
from svmgui.lessons.lesson import MAX_STEPS, PRACTICE_KINDS, Lesson, Step, spoken
from svmgui.lessons.reading import MAX_CELLS, cell_count, read_draft, too_large
from svmgui.lessons.syllabus import shipped
from svmgui.lessons.writing import lesson_pieces
from svmgui.ui.classroom.course import Course
from svmgui.ui.classroom.editor.draft import Draft, blank_lesson
from svmgui.ui.classroom.editor.form import StepForm
from svmgui.ui.classroom.editor.running_order import RunningOrderDialog
from svmgui.ui.desktop import dialogs
from svmgui.ui.desktop.atomic_write import explaining_failed_save, stamp, write_file
from svmgui.ui.desktop.copies import Copy, Work
from svmgui.ui.look.theme import px
from svmgui.ui.widgets.boxes import column, group, row, scrolling
from svmgui.ui.widgets.choice import Choice, push_button
from svmgui.ui.widgets.guard import guarded
from svmgui.ui.widgets.text import label, named, resize_for_text, shortened


class LessonEditor(QDialog):
    """Lets a teacher build a lesson from scenes on the canvas, try it and save it."""

    closed = Signal()

    def __init__(self, course: Course, parent: QWidget) -> None:
        super().__init__(parent)
        self._course, self._store = course, course.store
        self.stands_aside = False  # while the lesson is tried in the main window
        self._recovery, self._tasks = course.files.recovery, course.store.work.tasks
        self.draft = course.draft = draft = course.draft or Draft(self._recovery, course)
        self.setWindowFlags(Qt.WindowType.Window)  # so that it can go behind the canvas
        self.setWindowTitle(tr("Make a lesson"))
        resize_for_text(self, 960, 640)
        self.title = named(QLineEdit(maxLength=80), tr("Title"))
        self.title.textEdited.connect(
            lambda words: draft.change(title=draft.reworded(draft.lesson.title, words))
        )
        tip = tr("The language that you are writing")
        self.language = Choice({code: (name, tip) for code, name in LANGUAGES.items()})
        self.language.chosen.connect(self._write_in)
        self.steps = named(QListWidget(), tr("Steps"))
        self.steps.setFixedWidth(px(210))
        self.steps.currentRowChanged.connect(self._choose)
        self.status = label(wrap=True)
        self.buttons = buttons = {
            key: push_button(text, partial(self._do, run))
            for key, text, run in (
                ("add", tr("Add this scene as a step"), self._add),
                ("borrow", tr("Add steps from lessons…"), self.choose_steps),
                ("up", tr("Earlier"), partial(self._move, -1)),
                ("down", tr("Later"), partial(self._move, 1)),
                ("remove", tr("Remove"), self._remove),
                ("scene", tr("Use the canvas"), partial(self._take, "scene")),
                ("see_scene", tr("Put it on the canvas"), partial(self._put, "scene")),
                ("answer", tr("Use the canvas"), partial(self._take, "answer")),
                ("see_answer", tr("Put it on the canvas"), partial(self._put, "answer")),
                ("no_answer", tr("Remove"), self._drop_answer),
                ("undo", tr("Undo"), draft.undo),
                ("redo", tr("Redo"), draft.redo),
                ("new", tr("New"), lambda: self._begin(blank_lesson())),
                ("open", tr("Open…"), self._open),
                ("copy", tr("Copy the open lesson"), self._copy),
                ("try", tr("Try it"), partial(self._if_valid, self._try)),
                ("save", tr("Save…"), partial(self._if_valid, self._save)),
                ("students", tr("Save for students…"), partial(self._if_valid, self._hand_out)),
                ("close", tr("Close"), self.close),
            )
        }
        buttons["undo"].setShortcut(QKeySequence.StandardKey.Undo)
        buttons["redo"].setShortcut(QKeySequence.StandardKey.Redo)
        scene, answer = ([buttons[key], buttons[f"see_{key}"]] for key in ("scene", "answer"))
        self.form = StepForm(draft, scene, [*answer, buttons["no_answer"]])
        self.form.refused.connect(self.status.setText)
        self.form.reworded.connect(self._name_steps)
        sheet = scrolling(group(column(self.form, None)))
        order = row(*(buttons[key] for key in ("up", "down", "remove")), spacing=4)
        steps = column(buttons["add"], buttons["borrow"], self.steps, order, spacing=4)
        foot = [buttons[key] for key in ("new", "open", "copy", "try", "save", "students", "close")]
        layout = column(
            row(label(tr("Title")), self.title, self.language, buttons["undo"], buttons["redo"]),
            row(steps, sheet, spacing=10),
            self.status,
            row(*foot[:3], None, *foot[3:]),
        )
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)  # or Enter in a box would press one
        self._recovery.failed.connect(self._warn)
        draft.changed.connect(self._enable)
        draft.replaced.connect(self._fill)
        course.changed.connect(self._enable)
        self._fill()
        self.status.setText(tr("Set up a scene in the main window, and add it as a step."))
        if self._recovery.failure:
            self._warn(self._recovery.failure)

    def resume(self) -> None:
        """Take up the latest lesson that was left unsaved, if no other window has it."""
        copies = [copy for copy in self._recovery.left_by_other_runs() if copy.is_lesson]
        if copies:
            self._read(copies[0].read, partial(self.restore, copies[0]))

    def restore(self, copy: Copy, work: Work) -> None:
        """Take up a lesson from its recovery copy."""
        assert isinstance(work.content, Lesson)
        self.draft.begin(work.content, None, unsaved=True)
        self.draft.backup.take_over(copy.key)
        self.status.setText(tr("This is the lesson that you left unsaved."))

    def choose_steps(self) -> None:
        """Ask for steps of other lessons, and add them after these, as in a running order."""
        dialog = RunningOrderDialog(self._course, MAX_STEPS - len(self.draft.lesson.steps), self)
        dialog.chosen.connect(self._append)
        dialog.open()

    @guarded
    def reject(self) -> None:
        self.close()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self.stands_aside = False

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.stands_aside = False
        self._do(self.draft.backup.update)
        self.closed.emit()

    def _do(self, command: Callable[[], object]) -> None:
        """A click leaves the focus in a number that is typed and not yet entered."""
        if isinstance(box := self.focusWidget(), QLineEdit):
            box.editingFinished.emit()
        if isinstance(box, QLineEdit | QPlainTextEdit):
            self.steps.setFocus()  # or the box would take a Ctrl+Z that is meant for the command
        command()

    def _append(self, steps: list[Step]) -> None:
        draft = self.draft
        if not draft.lesson.title:
            draft.change(title=draft.reworded({}, tr("Running order")))
        draft.rearrange([*draft.lesson.steps, *steps], len(draft.lesson.steps))
        self.status.setText(tr("Earlier and Later change the order, and Save makes it one file."))

    def _warn(self, cause: str) -> None:
        self.status.setText(
            tr("No copy of this lesson can be kept ({cause}), so save it.", cause=cause)
        )

    def _fill(self) -> None:
        draft = self.draft
        self.title.setText(draft.lesson.title.get(draft.language, ""))
        self.title.setPlaceholderText(spoken(draft.lesson.title))
        self.language.show_key(draft.language)
        self.steps.blockSignals(True)
        self.steps.clear()
        self.steps.addItems([""] * len(draft.lesson.steps))
        self.steps.setCurrentRow(draft.place)
        self.steps.blockSignals(False)
        self._name_steps()
        self._choose(draft.place)

    def _name_steps(self) -> None:
        for place, step in enumerate(self.draft.lesson.steps):
            words = spoken(step.text) or spoken(step.task)
            name = shortened(PRACTICE_KINDS[step.practice]() if step.practice else words, 22)
            self.steps.item(place).setText(f"{place + 1}. {name}")

    def _choose(self, place: int) -> None:
        self.draft.place = place
        self.form.fill()
        self._enable()

    def _enable(self) -> None:
        place, count = self.draft.place, len(self.draft.lesson.steps)
        for key, applies in (
            ("add", count < MAX_STEPS),
            ("borrow", count < MAX_STEPS),
            ("up", place > 0),
            ("down", place + 1 < count),
            ("remove", count > 0),
            ("undo", bool(self.draft.past)),
            ("redo", bool(self.draft.future)),
            ("copy", self._course.lesson is not None),
        ):
            self.buttons[key].setEnabled(applies)

    def _write_in(self, code: str) -> None:
        self.draft.language = code
        self._fill()

    def _add(self) -> None:
        steps, place = list(self.draft.lesson.steps), self.draft.place + 1
        steps.insert(place, Step(self._store.document.scene, highlight=self._highlight()))
        if self._has_room_for(steps[place]):
            self.draft.rearrange(steps, place)
            self.status.setText(tr("Write its text, and choose a goal."))
            self.form.texts["text"].setFocus()

    def _move(self, way: int) -> None:
        steps, place = list(self.draft.lesson.steps), self.draft.place
        steps.insert(place + way, steps.pop(place))
        self.draft.rearrange(steps, place + way)

    def _remove(self) -> None:
        steps, place = list(self.draft.lesson.steps), self.draft.place
        del steps[place]
        self.draft.rearrange(steps, place)
        self.status.setText(tr("The step is removed. Undo brings it back."))

    def _take(self, which: str) -> None:
        if self._has_room_for(Step(self._store.document.scene)):
            highlight = {"highlight": self._highlight()} if which == "scene" else {}
            self.draft.change_step(**{which: self._store.document.scene}, **highlight)
            self.form.fill_goal()
            self.status.setText(
                tr("The step now starts from this scene.")
                if which == "scene"
                else tr("“Show me” now gives this scene.")
            )
            self._check_answer()

    def _check_answer(self) -> None:
        def report(met: bool) -> None:
            if not met:
                self._refuse(tr("the scene for “Show me” does not meet the goal"))

        step = self.draft.step
        if step and step.goal and (answer := step.answer):
            checker = GoalChecker(replace(step, text={}, task={}, hint={}, moral={}))
            self._tasks.run(
                tr("Checking the lesson"), lambda _: checker.rule_on(answer).met, report
            )

    def _drop_answer(self) -> None:
        self.draft.change_step(answer=None)
        self.form.fill_goal()

    def _put(self, which: str) -> None:
        self._course.files.start(getattr(step := self.draft.step, which))
        assert step
        self._course.highlight(step)

    def _highlight(self) -> tuple[int, ...]:
        rows = self._store.interaction.selection[:100]
        return tuple(self._store.document.data.numbers[rows].tolist())

    def _has_room_for(self, step: Step) -> bool:
        fits = sum(map(cell_count, (*self.draft.lesson.steps, step))) <= MAX_CELLS
        if not fits:
            self._refuse(too_large())
        return fits

    def _refuse(self, cause: str) -> None:
        self.status.setText(tr("The lesson needs mending: {cause}.", cause=cause))

    def _begin(self, lesson: Lesson, path: Path | None = None) -> None:
        self.draft.begin(lesson, path)
        self.status.clear()
        if self.draft.past:
            self.status.setText(tr("Undo brings back the lesson that was here."))

    def _open(self) -> None:
        if path := dialogs.choose_lesson_to_open(self, self._course.files.folder):
            self._read(partial(read_draft, path), lambda lesson: self._begin(_own(lesson), path))

    def _read[T](self, read: Callable[[], T], then: Callable[[T], None]) -> None:
        title = tr("Opening the lesson")
        self._tasks.run(title, lambda _: read(), then, refused=self.status.setText)

    def _copy(self) -> None:
        if lesson := self._course.lesson_as_written:
            self._begin(replace(lesson, id=blank_lesson().id, homework=False))

    def _if_valid(self, then: Callable[[Lesson], None]) -> None:
        lesson = self.draft.lesson
        self._tasks.run(
            tr("Checking the lesson"),
            partial(first_fault, lesson),
            lambda fault: self._refuse(fault) if fault else then(lesson),
            slot="lesson",
        )

    def _try(self, lesson: Lesson) -> None:
        self.status.setText(tr("It is open in the main window. Free play brings your scene back."))
        self.hide()  # a dialog would stay in front of its window
        self.stands_aside = True
        self._course.take(lesson, max(self.draft.place, 0))
        if page := self.parentWidget():
            page.activateWindow()

    def _hand_out(self, lesson: Lesson) -> None:
        own = self.draft.path
        if own is None or not self.draft.is_saved:
            self.status.setText(tr("Save your own copy first. It marks what is handed in."))
            return
        suggestion = own.with_stem(tr("{name} for students", name=own.stem))
        path = dialogs.choose_file_to_save(
            self, suggestion, tr("Save for students…"), {SUFFIX: tr("Lessons")}
        )
        if path is None:
            return
        if path.resolve() == own.resolve():
            self.status.setText(tr("That is your own copy, with the answers. Choose another name."))
            return

        def write(progress: object) -> str:
            with explaining_failed_save(path.name):
                if stamp(path) and not self._recovery.failure:
                    self._recovery.keep_file(path)
                write_file(path, lesson_pieces(for_students(lesson)))
            return tr("Saved {name}. It has no answers, so give that one out.", name=path.name)

        report = self.status.setText
        self._tasks.run(tr("Save the lesson"), write, report, refused=report, vital=True)

    def _save(self, lesson: Lesson) -> None:
        name = "".join(c for c in spoken(lesson.title) if c.isalnum() or c in " -")
        suggestion = self.draft.path or self._course.files.folder / f"{name}{SUFFIX}"
        path = dialogs.choose_file_to_save(
            self, suggestion, tr("Save the lesson"), {SUFFIX: tr("Lessons")}
        )
        if path is None:
            return
        # Saved under a new name it is another lesson, with progress of its own.
        if self.draft.path not in (None, path):
            lesson = replace(lesson, id=blank_lesson().id)
        keep_old = stamp(path) is not None
        if keep_old and self._recovery.failure:
            if not dialogs.ask_to_replace_for_good(self, path, self._recovery.failure):
                return
            keep_old = False
        began_as = self.draft.lesson.id

        def write(progress: object) -> None:
            with explaining_failed_save(path.name):
                if keep_old:
                    self._recovery.keep_file(path)
                write_file(path, lesson_pieces(lesson))

        def report(_: None) -> None:
            if self.draft.lesson.id == began_as:
                self.draft.mark_saved(lesson, path)
            self._course.profile.add_recent_file(path)
            self.status.setText(
                tr(
                    "Saved {name}. It holds the answers, so for homework use Save for students.",
                    name=path.name,
                )
            )

        self._tasks.run(
            tr("Save the lesson"), write, report, refused=self.status.setText, vital=True
        )


def _own(lesson: Lesson) -> Lesson:
    """A changed copy of one of ours, or of homework, must not pass for it."""
    is_anothers = lesson.id in shipped() or lesson.homework
    return replace(lesson, id=blank_lesson().id, homework=False) if is_anothers else lesson
