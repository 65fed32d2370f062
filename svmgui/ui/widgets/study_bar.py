"""A study's progress, with Cancel. It keeps its height, so that nothing jumps when it ends."""

from PySide6.QtWidgets import QProgressBar, QWidget

from svmgui.ui.study import Study
from svmgui.ui.widgets.boxes import STRETCH, row
from svmgui.ui.widgets.choice import push_button


class StudyBar(QWidget):
    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study = study
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedSize(90, 10)
        self.button = push_button("", study.cancel_or_resume)
        self.setLayout(row(STRETCH, self.bar, self.button))
        self.setFixedHeight(28)

    def refresh(self) -> None:
        study = self._study
        self.bar.setVisible(study.running)
        self.bar.setValue(round(100 * study.result.progress) if study.result else 0)
        self.button.setVisible(study.running or study.cancelled)
        self.button.setText("Cancel" if study.running else "Run again")
