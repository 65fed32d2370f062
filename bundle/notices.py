"""One text file with the licence of everything that is in the bundle."""

import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from bundle.contents import is_system_library
from svmgui.resources import CHINESE_FONT

_TEXTS = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)

_QT = """\
Qt and PySide6 are used under the GNU Lesser General Public License, version 3, which follows with
the General Public License that it builds on. They are unmodified shared libraries in the PySide6
folder, and you may replace them. Their source is at https://download.qt.io/official_releases/
and the code of others within Qt is credited at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def third_party_notices(modules: list[str], binaries: list[str]) -> str:
    """From the names of the bundled modules, and the source paths of the bundled binaries."""
    sections = [*_python(), *_packages(modules), *_system_libraries(binaries), _fonts()]
    return "".join(
        f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n\n" for title, text in sections
    )


def _python() -> Iterator[tuple[str, str]]:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    licence = next(path for folder in folders if (path := Path(folder, "LICENSE.txt")).exists())
    yield f"Python {platform.python_version()}", _read(licence)


def _packages(modules: list[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted((names | {"pyinstaller"}) - {"svmgui", "shiboken6"}, key=str.casefold):
        package = metadata.distribution(name)
        if name.startswith("PySide6"):
            texts = [_QT, _read(_TEXTS / "LGPL-3.0.txt"), _read(_TEXTS / "GPL-3.0.txt")]
        else:
            files = [file for file in package.files or () if ".dist-info" in file.parts[0]]
            texts = [_read(file.locate()) for file in files if _LICENCE_FILE.search(str(file))]
            texts = texts or [package.metadata["License"]]
        if not all(texts):
            raise SystemExit(f"{name} would be bundled, and it comes with no licence text.")
        yield f"{name} {package.version}", "\n\n".join(texts)


def _fonts() -> tuple[str, str]:
    stix = "STIX Two Math is © 2001-2020 The STIX Fonts Project Authors, under the same licence."
    return "Fonts", f"{stix}\n{_read(CHINESE_FONT.with_name('OFL.txt'))}"


def _system_libraries(binaries: list[str]) -> Iterator[tuple[str, str]]:
    """Needs Debian or Ubuntu, whose packages each carry a copyright file."""
    patterns = [f"*/{Path(source).name}" for source in binaries if is_system_library(source)]
    if patterns:
        lines = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
        for package in sorted({line.partition(":")[0] for line in lines.splitlines()}):
            yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
