"""The formula sheet, in a window of its own."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from svmgui.language import tr
from svmgui.ui.background.task_runner import TaskRunner
from svmgui.ui.documents.rich_text import as_html
from svmgui.ui.documents.saving import save_as_pdf
from svmgui.ui.documents.view import DocumentView
from svmgui.ui.widgets.dialog_parts import close_button, lay_out_column
from svmgui.ui.widgets.text import resize_for_text
from svmgui.working.formula_sheet import formula_sheet


class FormulaSheetDialog(QDialog):
    """It opens at once, and fills when a worker has typeset the formulas."""

    def __init__(self, tasks: TaskRunner, parent: QWidget) -> None:
        super().__init__(parent)
        sheet = formula_sheet()
        self.setWindowTitle(sheet.title)
        resize_for_text(self, 680, 760)
        self.view = DocumentView(sheet.title)
        self.view.setPlaceholderText(tr("Typesetting…"))
        buttons = close_button(self)
        self.save = buttons.addButton(tr("Save as PDF…"), QDialogButtonBox.ButtonRole.ActionRole)
        self.save.clicked.connect(lambda: save_as_pdf(self, tasks, sheet, "formulas.pdf"))
        lay_out_column(self, self.view, buttons)
        self._tasks, self._sheet = tasks, sheet

    def present(self) -> None:
        """Bring it to the front, and fill it if that has not been done or was cancelled."""
        if self.view.document().isEmpty():
            blocks = self._sheet.blocks
            self._tasks.run(self._sheet.title, lambda _: as_html(blocks), self.view.show_html)
        self.show()
        self.activateWindow()
