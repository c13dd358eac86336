"""The package for Debian and Ubuntu."""

import gzip
import os
import platform
import shutil
import subprocess
import tempfile
from email.utils import formatdate
from pathlib import Path

from hangman_gui import __version__
from resources.packaging import desktop

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

# A package must name an address, and the project has none. Whoever publishes one can set DEBEMAIL.
_CONTACT = f"The Hangman developers <{os.environ.get('DEBEMAIL', 'hangman-gui@example.org')}>"
# What a desktop supplies, and PyInstaller therefore leaves out.
_DEPENDS = (
    "libgl1, libegl1, libxcb1, libwayland-client0, libwayland-cursor0, xkb-data, libx11-data, "
    "fontconfig-config, libstdc++6, libgcc-s1"
)
_RECOMMENDS = (
    "fonts-noto-core, fonts-noto-color-emoji, pipewire-pulse | pulseaudio, speech-dispatcher, "
    "speech-dispatcher-espeak-ng, libcups2"
)
# In the games section, the commands would have to be in /usr/games, which not every PATH has.
_CONTROL = """\
Package: hangman-gui
Version: {version}
Architecture: {architecture}
Maintainer: {contact}
Installed-Size: {size}
Depends: libc6 (>= {libc}), {depends}
Recommends: {recommends}
Suggests: fonts-noto-cjk
Section: education
Priority: optional
Description: hangman with any word list, in any alphabet
 Guess the word, with the built-in lists or with your own. For a class there are
 teams, homework and reports. Sound needs PipeWire or PulseAudio, and spoken
 words need Speech Dispatcher with a voice.
"""
_LIBRARIES = """
The program comes with Python, Qt and other libraries. Their licences are in
/usr/lib/hangman-gui/_internal/licences, and those of its words, pictures and
font are under Help, About Hangman.
"""


def build(program: Path, release: Path) -> None:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    with tempfile.TemporaryDirectory() as name:
        tree = Path(name)
        _install(program, tree)
        control = _CONTROL.format(
            version=__version__,
            architecture=architecture,
            contact=_CONTACT,
            size=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
            libc=platform.libc_ver()[1],
            depends=_DEPENDS,
            recommends=_RECOMMENDS,
        )
        (tree / "DEBIAN").mkdir()
        (tree / "DEBIAN/control").write_text(control, "utf-8")
        for path in (tree, *tree.rglob("*")):
            if not path.is_symlink():
                path.chmod(0o755 if path.is_dir() or path.parent == tree / "usr/lib/hangman-gui" else 0o644)
        package = release / f"hangman-gui_{__version__}_{architecture}.deb"
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package], check=True)


def _install(program: Path, tree: Path) -> None:
    shutil.copytree(program, tree / "usr/lib/hangman-gui", symlinks=True)
    changelog = (
        f"hangman-gui ({__version__}) unstable; urgency=medium\n\n  * Release {__version__}.\n\n"
        f" -- {_CONTACT}  {formatdate(localtime=True)}\n"
    )
    for name, content in {
        **desktop.shared_files(),
        "doc/hangman-gui/copyright": (ROOT / "LICENSE").read_bytes() + _LIBRARIES.encode(),
        "doc/hangman-gui/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        "lintian/overrides/hangman-gui": (HERE / "lintian-overrides").read_bytes(),
    }.items():
        target = tree / "usr/share" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    (tree / "usr/bin").mkdir()
    for name in ("hangman-gui", "hangman-cli"):
        (tree / "usr/bin" / name).symlink_to(f"../lib/hangman-gui/{name}")
