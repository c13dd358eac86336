"""What goes into an executable, for build.spec."""

import py_compile
import re
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from PyInstaller.depend.bindepend import get_imports

ROOT = Path(__file__).parents[2]

Item = tuple[str, str, str]
"""PyInstaller's record of a file: where it goes, where it comes from, and its kind."""

UNUSED_MODULES = [
    *("PySide6.QtDBus", "ssl", "_ssl", "_hashlib", "tkinter", "readline", "curses"),
    *("unittest", "pydoc", "setuptools", "multiprocessing", "asyncio", "numpy", "pandas", "PIL", "lxml"),
    "xmlrpc",
]
if sys.platform == "linux":  # Sound does without Qt there, and speech needs only the libraries under these.
    UNUSED_MODULES += [
        f"PySide6.Qt{name}" for name in ("Concurrent", "Multimedia", "MultimediaWidgets", "Network")
    ]

# Without an input context, a dead key silently gives the wrong letter.
_PLUGINS = re.compile(
    r"""platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)
    | platforminputcontexts/(lib)?(compose|ibus)
    | platformthemes/(lib)?qxdgdesktopportal
    | wayland-shell-integration/libxdg-shell
    | wayland-decoration-client/
    | (imageformats|iconengines)/(lib)?qsvg
    | texttospeech/(lib)?qtexttospeech_(speechd|speechdarwin|sapi|winrt)
    | printsupport/
    | styles/""",
    re.VERBOSE,
)
# Only plugins that are left out need these. On macOS they have to go by name.
_UNUSED_LIBRARIES = re.compile(r"Qt(Qml|Quick|VirtualKeyboard|Pdf)|(^|/)lib((av|sw)[a-z]+|ssl|crypto)\.")
# Every Linux desktop has these, and its graphics drivers may need newer ones than ours would be.
_SYSTEMS_OWN = ("libstdc++.so.6", "libgcc_s.so.1")
# It uses the machine's own libcups, which any that can print has. Ours would bring GnuTLS and much else.
_CUPS_PLUGIN = "libcupsprintersupport.so"


def shipped_files() -> list[tuple[str, str]]:
    """The same files that a wheel carries."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    included = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(ROOT / name), to if (ROOT / name).is_dir() else str(Path(to).parent))
        for name, to in included.items()
    ]


def pruned(binaries: list[Item], datas: list[Item]) -> tuple[list[Item], list[Item]]:
    """Without the Qt plugins and translations that go unused, and the libraries that only they need."""
    kept = [item for item in binaries if _is_wanted(item)]
    if sys.platform != "darwin":  # There, each framework has links and resources that must stay with it.
        kept = _linked(kept)
    gone = {Path(name).name for name, _, _ in binaries} - {Path(name).name for name, _, _ in kept}
    return kept, [item for item in datas if _is_wanted(item) and Path(item[0]).name not in gone]


def strip(libraries: Path) -> None:
    """Takes out debugging symbols and the build machine's search paths. Qt stays as its makers made it."""
    for file in libraries.rglob("*.so*"):
        is_qts = file.relative_to(libraries).parts[0] in ("PySide6", "shiboken6")
        if re.search(r"\.so(\.\d+)*$", file.name) and not (is_qts or file.is_symlink()):
            subprocess.run(["strip", file], check=True)
            subprocess.run(["patchelf", "--remove-rpath", file], check=True)


def compiled_shiboken(folder: Path) -> list[Item]:
    """Shiboken compiles the Python inside it at every start, unless it finds it in a `files.dir`."""
    if sys.platform == "darwin":  # A bundle's frameworks may hold no folder with a dot in its name.
        return []
    import_module("shiboken6")
    embedded = cast(Any, sys.modules["shibokensupport"]).__loader__.zfile
    items = []
    for name in embedded.namelist():
        if name.startswith("shibokensupport/") and name.endswith(".py"):
            source = embedded.extract(name, folder)
            if name.endswith("/pyi_generator.py"):  # A developers' tool, which loads argparse and logging.
                Path(source).write_text("", "utf-8")
            py_compile.compile(source, f"{source}c", name, doraise=True)
            items.append((str(Path("shiboken6/files.dir", f"{name}c")), f"{source}c", "DATA"))
    return items


def _is_wanted(item: Item) -> bool:
    name = Path(item[0]).as_posix()
    if _UNUSED_LIBRARIES.search(name) or name in _SYSTEMS_OWN:
        return False
    if "/plugins/" in name and name.startswith("PySide6/"):
        return bool(_PLUGINS.match(name.partition("/plugins/")[2]))
    if "/translations/" in name:
        code = re.search(r"/qtbase_([a-z]+)(_BR|_CN)?\.qm$", name)
        return bool(code and (ROOT / f"resources/locale/{code[1]}.mo").exists())
    return not name.endswith(("opengl32sw.dll", ".po", ".pot"))


def _linked(binaries: list[Item]) -> list[Item]:
    """Python, its extensions, the plugins, the library that plays sound, and whatever they link to."""
    sources = {Path(name).name.lower(): source for name, source, _ in binaries}
    waiting = [
        Path(name).name.lower()
        for name, _, kind in binaries
        if kind == "EXTENSION"
        or "plugins" in Path(name).parts
        or re.match("(lib)?python3|libpulse-simple", name)
    ]
    needed = set()
    while waiting:
        name = waiting.pop()
        if name in sources and name not in needed:
            needed.add(name)
            if name != _CUPS_PLUGIN:
                waiting += [Path(linked).name.lower() for linked, _ in get_imports(sources[name])]
    return [item for item in binaries if Path(item[0]).name.lower() in needed]
