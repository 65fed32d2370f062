"""One text file with the licence of everything that is in the bundle."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from svmgui.resources import CHINESE_FONT

_TEXTS = Path(__file__).parent / "licences"
_OWN_LICENCE = Path(__file__).parent.parent / "LICENSE"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)

_QT = """\
Qt and PySide6 are used under the GNU Lesser General Public License, version 3, which follows with
the General Public License that it builds on. They are unmodified shared libraries in the PySide6
folder, and you may replace them. Their source is at https://download.qt.io/official_releases/
and the code of others within Qt is credited at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""
# Its wheel names these two licences, and has the text of neither.
_LATEX2MATHML = """\
Copyright (c) Ronie Martinez

{mit}
Its table unimathsymbols.txt is © 2011 Günter Milde, and is included unchanged under this licence:

{lppl}"""


def third_party_notices(modules: list[str], binaries: list[str]) -> str:
    """From the names of the bundled modules, and the source paths of the bundled binaries."""
    own = "svmgui", _read(_OWN_LICENCE)
    sections = [
        own,
        _python(),
        *pythons_libraries(),
        *_packages(modules),
        *_system_libraries(binaries),
        _fonts(),
    ]
    return "".join(
        f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n\n" for title, text in sections
    )


def _python() -> tuple[str, str]:
    """python.org calls the file LICENSE.txt, and conda LICENSE_PYTHON.txt."""
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    for path in (path for folder in folders for path in sorted(Path(folder).glob("LICENSE*"))):
        if "PYTHON SOFTWARE FOUNDATION" in (text := _read(path)):
            return f"Python {platform.python_version()}", text
    raise SystemExit(f"Python's licence is in neither {' nor '.join(folders)}.")


def pythons_libraries() -> Iterator[tuple[str, str]]:
    """Some Pythons have these built in, some bring them as files, and some use the system's."""
    for path in sorted((_TEXTS / "python").glob("*.txt")):
        yield f"{path.stem}, which Python uses", _read(path)


def _packages(modules: list[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted((names | {"pyinstaller"}) - {"svmgui", "shiboken6"}, key=str.casefold):
        package = metadata.distribution(name)
        files = [file for file in package.files or () if ".dist-info" in file.parts[0]]
        if name.startswith("PySide6"):
            texts = [_QT, _text("LGPL-3.0"), _text("GPL-3.0")]
        elif name == "latex2mathml":
            texts = [_LATEX2MATHML.format(mit=_text("MIT"), lppl=_text("LPPL-1.3c"))]
        else:
            texts = [_read(file.locate()) for file in files if _LICENCE_FILE.search(str(file))]
        if not texts:
            raise SystemExit(f"{name} would be bundled, and it comes with no licence text.")
        yield f"{name} {package.version}", "\n\n".join(texts)
        for file in files:
            if file.name.endswith(".cyclonedx.json"):
                yield f"The Rust crates inside {name}", crate_notices(_read(file.locate()))


def crate_notices(bill_of_materials: str) -> str:
    """List each crate with its authors and its licence, and then give those licences' texts."""
    lines, used = [], set()
    for crate in json.loads(bill_of_materials)["components"]:
        terms = " AND ".join(each["expression"] for each in crate["licenses"])
        authors = crate.get("author", "its authors")
        lines.append(f"{crate['name']} {crate['version']}, © {authors}: {terms}")
        for choices in terms.split(" AND "):
            held = [name for name in re.findall(r"[\w.-]+", choices) if _path(name).exists()]
            if not held:
                raise SystemExit(f"The crate {crate['name']} needs {choices} in {_TEXTS}.")
            used.add(held[0])
    return "\n\n".join(["\n".join(lines), *(f"{name}:\n\n{_text(name)}" for name in sorted(used))])


def _path(licence: str) -> Path:
    return _TEXTS / f"{licence}.txt"


def _text(licence: str) -> str:
    return _read(_path(licence))


def _fonts() -> tuple[str, str]:
    stix = "STIX Two Math is © 2001-2020 The STIX Fonts Project Authors, under the same licence."
    return "Fonts", f"{stix}\n{_read(CHINESE_FONT.with_name('OFL.txt'))}"


def _system_libraries(binaries: list[str]) -> Iterator[tuple[str, str]]:
    """Needs Debian or Ubuntu, whose packages each carry a copyright file.

    A library that Python brings with it may be in no package, which `dpkg-query` calls a failure.
    """
    loose = [source for source in binaries if not re.search("-packages/|lib-dynload/[^.]", source)]
    if sys.platform == "linux":
        command = ["dpkg-query", "--search", *(f"*/{Path(source).name}" for source in loose)]
        lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        for package in sorted({line.partition(":")[0] for line in lines.splitlines()}):
            yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
