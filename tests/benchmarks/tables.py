"""Reading a CSV file with its defaults, beside numpy reading only the numbers."""

import tempfile
from pathlib import Path

import numpy as np

from svmgui.data.tables.selection import default_selection, prepare
from svmgui.data.tables.table import Source, read_table
from tests.benchmarks.cases import timed

SHAPES = ((300, 13), (20_000, 13), (100, 2_000), (19_990, 499))


def write_table(path, random, count, width):
    points = random.normal(size=(count, width))
    labels = points[:, :3].sum(axis=1) + random.normal(size=count) > 0
    header = ",".join([*(f"x{place}" for place in range(width)), "y"])
    formats = ["%.6f"] * width + ["%d"]
    np.savetxt(path, np.column_stack((points, labels)), formats, ",", header=header, comments="")


def measure_reading(random):
    """For each number of rows and of features, our time and the peer's."""
    times = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for shape in (SHAPES[0], *SHAPES):  # the first loads the libraries
            write_table(path, random, *shape)
            times[shape] = (
                timed(_read, path)[0],
                timed(np.loadtxt, path, delimiter=",", skiprows=1)[0],
            )
    return times


def _read(path):
    table = read_table(Source.read(path))
    return prepare(table, default_selection(table))
