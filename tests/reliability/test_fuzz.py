"""A short run of the fuzzer, and the files that once got past the readers."""

import re
from contextlib import closing

import numpy as np
import pytest
from pytest import approx

from svmgui.data.components import Components
from svmgui.models import fit
from tests.reliability import fuzz
from tests.reliability.fuzz import KINDS, Reader, workbooks, zipped

SHEET = "xl/worksheets/sheet2.xml"


@pytest.fixture(scope="module")
def reader():
    with closing(Reader()) as reader:
        yield reader


def test_a_short_run_finds_no_fault():
    counts, faults, _ = fuzz.fuzz(0, range(300))
    assert faults == []
    assert all(counts[kind, outcome] for kind in KINDS for outcome in ("read", "refused"))


def edited(*changes, part=SHEET):
    parts = workbooks()[0]
    content = parts[part]
    for pattern, new in changes:
        content, count = re.subn(pattern, new, content)
        assert count
    return zipped(parts | {part: content})


def with_header_field(signature, offset, value):
    content = bytearray(zipped(workbooks()[0]))
    for header in re.finditer(signature, bytes(content)):
        content[header.start() + offset] = value
    return bytes(content)


DAMAGED = {
    "a far cell inside a row": lambda: edited((b'r="A2"', b'r="ZZ100000"')),
    "a far row of unplaced cells": lambda: edited(
        (rb'<c r="\w+"', b"<c"), (b'<row r="6"', b'<row r="19000000"')
    ),
    "a duration that overflows": lambda: edited((b'(s="2" t="n"><v>)1<', rb"\g<1>2147483648<")),
    "a duration that panics": lambda: edited((b'(s="2" t="n"><v>)1<', rb"\1-1e300<")),
    "a long complaint": lambda: edited((b't="b"', b't="' + b"9" * 5000 + b'"')),
    "an unknown encoding": lambda: edited(
        (b"^", b'<?xml version="1.0" encoding="x"?>'), part="xl/workbook.xml"
    ),
    "another compression": lambda: with_header_field(b"PK\1\2", 10, 12),
    "an offset before the start": lambda: with_header_field(b"PK\5\6", 18, 1),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_workbook_is_refused(damage, reader, write):
    assert reader.read(write(DAMAGED[damage](), "book.xlsx")) == ("refused", "")


@pytest.mark.parametrize("run", ["1", " "])
def test_a_long_run_in_a_cell_does_not_hold_up_the_reader(run, reader, write):
    path = write(f"a,b,y\n1{run * 100_000}x,1,u\nq,2,v\nr,3,u\n")
    assert reader.read(path) == ("read", "")


@pytest.mark.parametrize("gain", [1e-200, 1e200])
def test_the_components_do_not_depend_on_the_scale(gain):
    points = np.random.default_rng(0).normal(size=(20, 3))
    plain, scaled = (Components(points, np.full(3, each)).leading for each in (1, gain))
    assert (scaled[0], scaled[1]) == (approx(plain[0]), approx(plain[1]))


def test_an_ample_budget_gives_a_constant_at_any_scale():
    model = fit([[-1e200], [0], [1e200]], [0, 0, 1], budget=9)
    assert model.training_scores.tolist() == [-1, -1, -1]
