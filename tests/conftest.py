import os

os.environ.setdefault(
    "QT_QPA_PLATFORM",  # the path is relative, since Qt would split a Windows one at its colon
    "offscreen:configfile=" + os.path.relpath(__file__).replace("conftest.py", "screen.json"),
)
if os.name == "nt":  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "\\Fonts")
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest


@pytest.fixture
def write(tmp_path):
    """Saves text or bytes as a file, and gives its path."""

    def save(content, name="points.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
