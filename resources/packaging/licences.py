"""The licence texts of everything in an executable. Anything without one stops the build."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import NamedTuple

from resources.packaging.contents import ROOT, Item

NOTICES = ROOT / "resources/notices"
DEBIAN_DOCS = Path("/usr/share/doc")
COMMON_LICENCES = Path("/usr/share/common-licenses")

# The parts of Qt that Qt-third-party.txt covers. The wheels hold many more, such as FFmpeg.
_QT_COVERED = re.compile(
    r"""(lib)?Qt6?(Core|Gui|Widgets|Network|DBus|Svg|Concurrent|OpenGL|Multimedia(Widgets)?|TextToSpeech
        |PrintSupport|WaylandClient|XcbQpa)\b
    | (lib)?(pyside6|shiboken6?)\.
    | .*\.py$""",
    re.VERBOSE | re.IGNORECASE,
)
_MICROSOFT = re.compile(r"((vcruntime|msvcp|concrt)140\w*|ucrtbase|api-ms-win-[\w-]+)\.dll", re.IGNORECASE)
# What Python's installers keep outside the standard library's folder.
_PYTHON = re.compile(r"libpython3.*|python3\d*\.dll|Python|sqlite3\.dll|libffi-\d+\.dll")
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


class Owner(NamedTuple):
    name: str
    texts: tuple[Path, ...]


def licences(binaries: list[Item], pure: list[Item]) -> list[Item]:
    """The files for the build's "licences" folder, with a folder for each owner."""
    # A link's target is listed too, and a namespace package has no file.
    files = {
        Path(source)
        for _, source, kind in [*binaries, *pure]
        if kind != "SYMLINK" and source not in ("-", None)
    }
    files = {file for file in files if not file.resolve().is_relative_to(ROOT.resolve() / "hangman_gui")}
    # No list shows the bootloader and the run-time hooks, which these two supply.
    owners = {_wheel(distribution(name)) for name in ("pyinstaller", "pyinstaller-hooks-contrib")}
    for find in (_in_wheels, _in_python, _in_conda, _in_debian, _from_microsoft):
        found = dict(find(files))
        owners.update(found.values())
        files -= found.keys()

    faults = [f"{file}: belongs to no known package" for file in files]
    faults += [f"{owner.name}: has no licence text" for owner in owners if not owner.texts]
    faults += [
        f"{owner.name}: {text} is missing or empty"
        for owner in owners
        for text in owner.texts
        if not (text.is_file() and text.stat().st_size)
    ]
    if faults:
        raise SystemExit(
            "These would be shipped without a licence. Leave them out in resources/packaging/contents.py,"
            " or give their texts in resources/packaging/licences.py:\n  " + "\n  ".join(sorted(faults))
        )
    return sorted({item for owner in owners for item in _items(owner)})


def _items(owner: Owner) -> Iterator[Item]:
    names = [text.name for text in owner.texts]
    for number, text in enumerate(owner.texts, 1):
        # A package may have several files called LICENSE.
        name = text.name if names.count(text.name) == 1 else f"{number}-{text.name}"
        folder = "common-licenses" if text.parent == COMMON_LICENCES else owner.name
        yield str(Path("licences", folder, name)), str(text), "DATA"


def _key(path: Path) -> str:
    return os.path.normcase(os.path.normpath(path))


def _in_wheels(files: set[Path]) -> Iterator[tuple[Path, Owner]]:
    wanted = {_key(file.resolve()): file for file in files}
    for each in distributions():
        home = Path(str(each.locate_file(""))).resolve()
        own = [wanted[key] for name in each.files or () if (key := _key(home / name)) in wanted]
        if own and re.match("pyside6|shiboken6", each.name, re.IGNORECASE):
            yield from ((file, _qt(file)) for file in own)
        elif own:
            yield from dict.fromkeys(own, _wheel(each)).items()


def _wheel(wheel: Distribution) -> Owner:
    texts = (
        Path(str(file.locate()))
        for file in wheel.files or ()
        if (_LICENCE_FILE.match(file.name) or file.parts[1:2] == ("licenses",))
        and file.suffix not in (".py", ".pyc")
    )
    return Owner(f"{wheel.name}-{wheel.version}", tuple(texts))


def _qt(file: Path) -> Owner:
    """Qt's wheels hold no licence texts, so these come from resources/notices."""
    if icu := re.fullmatch(r"libicu\w+\.so\.(\d+)", file.name):
        text = NOTICES / "ICU.txt"
        if text.is_file() and f"ICU {icu[1]}." not in text.read_text("utf-8").partition("\n")[0]:
            return Owner(f"ICU {icu[1]} (ICU.txt is for another version)", ())
        return Owner("ICU", (text,))
    if _MICROSOFT.fullmatch(file.name):
        return _microsoft()
    # contents.py names the plugins one by one.
    if _QT_COVERED.match(file.name) or file.parent.parent.name == "plugins":
        return Owner("Qt", (NOTICES / "Qt.txt", NOTICES / "Qt-third-party.txt"))
    return Owner(f"{file.name} (not covered by Qt-third-party.txt)", ())


def _in_python(files: set[Path]) -> Iterator[tuple[Path, Owner]]:
    prefix, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()
    places = (library / "LICENSE.txt", prefix / "LICENSE.txt", prefix / "LICENSE_PYTHON.txt")
    licence = next(filter(Path.is_file, places), places[0])
    python = Owner("Python", (licence, NOTICES / "Python-third-party.txt"))
    for file in files:
        real = file.resolve()
        if {"site-packages", "dist-packages"}.isdisjoint(real.parts) and (
            real.is_relative_to(library)
            or (real.parent == prefix / "DLLs" and real.suffix == ".pyd")
            or (real.is_relative_to(prefix) and _PYTHON.fullmatch(real.name))
        ):
            yield file, python


def _in_conda(files: set[Path]) -> Iterator[tuple[Path, Owner]]:
    prefix = Path(sys.base_prefix).resolve()
    wanted = {_key(file.resolve()): file for file in files}
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        # The texts stay in conda's cache. Joining gives the path a drive if it was recorded without one.
        folder = prefix / package.get("extracted_package_dir", "") / "info/licenses"
        texts = (
            text
            for text in sorted(folder.rglob("*"))
            if text.is_file() and text.suffix.lower() not in (".docx", ".rtf")
        )
        owner = Owner(f"{package['name']}-{package['version']}", tuple(texts))
        yield from (
            (wanted[key], owner) for name in package["files"] if (key := _key(prefix / name)) in wanted
        )


def _in_debian(files: set[Path]) -> Iterator[tuple[Path, Owner]]:
    if not (files and shutil.which("dpkg-query")):
        return
    # /lib is a link to /usr/lib, and dpkg knows a file by only one of its two paths.
    wanted: dict[str, list[Path]] = {}
    for file in files:
        for path in (str(file.resolve()), str(file.resolve()).removeprefix("/usr")):
            wanted.setdefault(path, []).append(file)
    for package, path in re.findall(r"^([\w.+:-]+)(?:, \S+)*: (/.*)", _dpkg("-S", *wanted), re.MULTILINE):
        name = package.partition(":")[0]
        # The version says which source goes with the library, as the LGPL asks.
        version = _dpkg("-W", "-f=${Version}", package).rpartition(":")[2]
        notice = DEBIAN_DOCS / name / "copyright"
        owner = Owner(f"{name}-{version}", (notice, *_referred_to(notice)))
        yield from ((file, owner) for file in wanted.get(path, ()))


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True, check=False).stdout


def _referred_to(notice: Path) -> list[Path]:
    """Debian's copyright files point to the long licences, some as {GPL-2,LGPL-2.1}."""
    text = notice.read_text("utf-8", "replace") if notice.is_file() else ""
    lists = re.findall(r"/usr/share/common-licenses/\{?(\w[\w.,-]*)", text)
    names = {name.rstrip(".") for each in lists for name in each.split(",") if name}
    return [COMMON_LICENCES / name for name in sorted(names)]


def _from_microsoft(files: set[Path]) -> Iterator[tuple[Path, Owner]]:
    """PyInstaller takes the C runtime from wherever it first finds it."""
    return ((file, _microsoft()) for file in files if _MICROSOFT.fullmatch(file.name))


def _microsoft() -> Owner:
    return Owner("Microsoft", (NOTICES / "Microsoft-runtime.txt",))
