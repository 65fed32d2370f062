"""From a file, pasted text or a shipped data set, by way of the preview, to a Problem."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from svmgui.data.encoding import Encoding
from svmgui.data.images import has_images
from svmgui.data.shipped import SHIPPED
from svmgui.data.tables.options import ReadOptions
from svmgui.data.tables.rows import TableError
from svmgui.data.tables.selection import Prepared, Selection, default_selection, prepare
from svmgui.data.tables.table import Source, Table, read_table
from svmgui.language import sentences, tr
from svmgui.scene.digits import set_up_for_digits
from svmgui.scene.history import History
from svmgui.scene.holdout import carried_over
from svmgui.scene.problem import Problem
from svmgui.ui.background.task_runner import Progress
from svmgui.ui.state.document import ready
from svmgui.ui.state.pasted import PASTED, shown_name
from svmgui.ui.state.store import Store
from svmgui.wording.explain import constant_notes

Adopt = Callable[[Problem, Path | None, str], None]  # with its file, and a sentence about it


class _Reading(NamedTuple):
    """Enough to show the preview again. The table itself would be several times larger."""

    source: Source
    path: Path | None
    options: ReadOptions | None = None
    selection: Selection | None = None
    again: bool = False  # for other columns of the table that is already open
    pasted: bool = False
    shipped: bool = False
    history: History | None = None  # of the scene that it is `again` for


class Importer:
    """Reads a table in the background, and hands the resulting problem to `adopt`."""

    def __init__(self, store: Store, window: QWidget, adopt: Adopt) -> None:
        self._store, self._window, self._adopt = store, window, adopt
        self._document, self._tasks = store.document, store.work.tasks
        self._readings: list[tuple[Encoding, _Reading]] = []

    def open_file(self, path: Path, *, always_preview: bool) -> None:
        self._read(path.name, lambda: _Reading(Source.read(path), path), always_preview)

    def open_text(self, text: str) -> None:
        source = Source(PASTED(), text.encode("utf-8-sig", errors="replace"))
        self._read(source.name, lambda: _Reading(source, None, pasted=True), True)

    def open_shipped(self, key: str) -> None:
        shipped = SHIPPED[key]
        credit = tr("{statement}.", statement=shipped.credit)

        def work(progress: Progress) -> tuple[_Reading, Prepared]:
            table, selection = shipped.read()
            reading = _Reading(shipped.source(), None, None, selection, shipped=True)
            return reading, prepare(table, selection)

        title = tr("Reading {name}", name=shipped.title)
        self._tasks.run(title, work, lambda both: self._finish(*both, credit), slot="open")

    def choose_columns(self) -> bool:
        """Show the preview again. Return False if the points' table is no longer at hand."""
        problem = self._document.problem
        # An equal encoding would not do: it may be of another file with the same columns.
        reading = next((r for encoding, r in self._readings if encoding is problem.encoding), None)
        for shipped in SHIPPED.values():
            if reading is None and problem.encoding and problem.file_name == shipped.title:
                reading = _Reading(shipped.source(), None, None, shipped.read()[1])
        if reading:
            again = partial(reading._replace, again=True, history=self._document.history)
            self._read(shown_name(problem.file_name), again, True)
        return reading is not None

    def _read(self, name: str, fetch: Callable[[], _Reading], always_preview: bool) -> None:
        def work(progress: Progress) -> Callable[[], None]:
            reading = fetch()
            table = read_table(reading.source, reading.options, progress)
            selection = reading.selection or default_selection(table)
            if not always_preview and (plain := _if_plain(table, selection)):
                target = plain.encoding.target
                task = tr("{target} is a number, so this is regression.", target=target)
                news = sentences([task if plain.regression else "", *plain.notes])
                return partial(self._finish, reading, plain, news)
            return partial(self._preview, reading, table, selection)

        title = tr("Reading {name}", name=name)
        self._tasks.run(title, work, lambda go_on: go_on(), slot="open")

    def _preview(self, reading: _Reading, table: Table, selection: Selection) -> None:
        def chosen(prepared: Prepared, options: ReadOptions, selection: Selection) -> None:
            self._finish(reading._replace(options=options, selection=selection), prepared, "")

        from svmgui.ui.importing.preview import Preview  # not needed at the launch

        for earlier in self._window.findChildren(Preview):
            earlier.reject()
        preview = Preview(reading.source, table, selection, self._tasks, self._window)
        preview.chosen.connect(chosen)
        preview.open()

    def _finish(self, reading: _Reading, prepared: Prepared, news: str) -> None:
        data, before = prepared.data, self._document.problem
        if len(data.classes) == 1:  # the user can still draw the other class
            classes = data.classes[0], f"not {data.classes[0]}"
            prepared = replace(prepared, data=replace(data, classes=classes))
        title = tr("Opening {name}", name=prepared.name)
        if reading.pasted:
            prepared = replace(prepared, name=PASTED.text)

        def build(progress: Progress) -> Problem:
            problem = before.with_table(prepared)
            if reading.shipped and not reading.again and has_images(problem.data):
                problem = set_up_for_digits(problem)
            if reading.again:
                problem = carried_over(before, problem)
            components = problem.components and problem.components.without_points()
            return ready(replace(problem, components=components))

        def adopt(problem: Problem) -> None:
            if reading.history not in (None, self._document.history):  # a lesson has come or gone
                self._document.announced.emit(tr("Open the table again to choose its columns."))
                return
            # Only one file is kept in memory, with each choice of its columns that Undo may reach.
            self._readings = [pair for pair in self._readings if pair[1].source is reading.source]
            self._readings.append((prepared.encoding, reading))
            images = has_images(problem.data)  # whose corners are always blank, which is no news
            told = [news] if images else [news, *constant_notes(problem)]
            if not reading.again:
                self._adopt(problem, reading.path, sentences(told))
                if images and self._document.problem is problem:
                    self._store.interaction.show_panel("images")
                return
            self._document.edit(problem)
            if problem.pins:
                told.append(tr("The pinned models are refitted on these columns."))
            if len(problem.pins) < len(before.pins) or (before.test and not problem.test):
                told.append(tr("Pins or test points that no longer suit are gone; Undo has them."))
            self._document.announced.emit(sentences(told))

        self._tasks.run(title, build, adopt, slot="open")


def _if_plain(table: Table, selection: Selection) -> Prepared | None:
    """A table that is just the canvas's two axes, and perhaps a class, leaves nothing to choose."""
    columns = [table.columns[place] for place in selection.features]
    width = len(columns) + (selection.task == "regression")
    if width != 2 or len(table.sheets) > 1 or not all(column.numeric for column in columns):
        return None
    try:
        return prepare(table, selection)
    except TableError:
        return None
