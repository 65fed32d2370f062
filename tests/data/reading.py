"""Reading a file with the defaults, as the command line does."""

from svmgui.data.tables.matching import match_rows
from svmgui.data.tables.rows import naming
from svmgui.data.tables.selection import default_selection, prepare
from svmgui.data.tables.table import Source, read_table


def read_training(path, target=None, **changes):
    table = read_table(Source.read(path))
    with naming(table.name):
        selection = default_selection(table, None if target is None else table.find(target))
        return prepare(table, selection._replace(**{"task": "classes", **changes}))


def read_test(path, training):
    table = read_table(Source.read(path))
    return match_rows(table, training.data, training.encoding, regression=training.regression)
