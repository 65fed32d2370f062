"""A list of the open lesson's steps, to jump to any of them."""

from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from svmgui.language import tr
from svmgui.lessons.lesson import PRACTICE_KINDS, Step, spoken
from svmgui.lessons.markup import as_plain
from svmgui.ui.classroom.course import Course
from svmgui.ui.widgets.dialog_parts import dialog_buttons, lay_out_column
from svmgui.ui.widgets.text import named, resize_for_text, shortened


class StepPicker(QDialog):
    """Goes to the step that is chosen with a double click, or with the arrows and Enter."""

    def __init__(self, course: Course, parent: QWidget) -> None:
        super().__init__(parent)
        assert course.lesson
        self._course, self._lesson = course, course.lesson
        course.changed.connect(self._follow)
        self.setWindowTitle(tr("Go to a step"))
        resize_for_text(self, 680, 440)
        self.steps = named(QListWidget(), tr("Steps"))
        self.steps.addItems([step_name(*each) for each in enumerate(course.lesson.steps)])
        self.steps.setCurrentRow(course.place)
        self.steps.itemDoubleClicked.connect(self._go)
        buttons, _ = dialog_buttons(self, tr("Go"), self._go)
        lay_out_column(self, self.steps, buttons)

    def _follow(self) -> None:
        """Close, if a lesson that was still loading has taken the listed one's place."""
        if self._course.lesson is not self._lesson:
            self.reject()

    def _go(self) -> None:
        self.accept()
        self._course.go_to(self.steps.currentRow())


def step_name(place: int, step: Step) -> str:
    """Name a step by its number and its task, in one line of plain text."""
    if step.practice:
        return f"{place + 1}. {PRACTICE_KINDS[step.practice]()}"
    return f"{place + 1}. {shortened(as_plain(spoken(step.task) or spoken(step.text)), 90)}"
