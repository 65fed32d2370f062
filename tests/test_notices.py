"""The licences that go into the bundle."""

import json

import pytest

from bundle.notices import crate_notices, pythons_libraries


def crates(*expressions):
    listed = [
        {"name": f"crate{place}", "version": "1", "author": "Ada", "licenses": [{"expression": e}]}
        for place, e in enumerate(expressions)
    ]
    return json.dumps({"components": listed})


def test_each_crate_is_credited_with_a_text_for_every_licence_that_binds_it():
    text = crate_notices(crates("Unlicense OR MIT", "(MIT OR Apache-2.0) AND Unicode-3.0"))
    assert "crate0 1, © Ada: Unlicense OR MIT" in text
    assert text.count("Permission is hereby granted, free of charge") == 2  # MIT and Unicode
    assert "UNICODE LICENSE V3" in text


def test_a_licence_whose_text_is_missing_stops_the_build():
    with pytest.raises(SystemExit, match=r"crate0 needs MPL-2\.0"):
        crate_notices(crates("MIT AND MPL-2.0"))


def test_the_libraries_that_python_brings_are_credited_on_every_system():
    text = "".join(licence for _, licence in pythons_libraries())
    assert all(name in text for name in ("Stefan Krah", "Julian R Seward", "Jean-loup Gailly"))
