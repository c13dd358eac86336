"""Packs what PyInstaller built into the files of a release, in dist/release/."""

import hashlib
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from hangman_gui import __version__
from resources.packaging import debian, installer, signing, tarball

ROOT = Path(__file__).parents[2]
DIST = ROOT / "dist"
RELEASE = DIST / "release"


def linux() -> None:
    tarball.build(DIST / "hangman-gui", RELEASE)
    if shutil.which("dpkg-deb"):
        debian.build(DIST / "hangman-gui", RELEASE)
    else:
        print("No .deb was made, since this machine has no dpkg-deb.")


def windows() -> None:
    for name in ("Hangman.exe", "hangman-cli.exe"):
        signing.sign_for_windows(DIST / "hangman-gui" / name)
        signing.sign_for_windows(DIST / name)
        shutil.copy(DIST / name, RELEASE)
    installer.build(DIST / "hangman-gui", RELEASE)


def macos() -> None:
    signing.sign_for_macos(DIST / "Hangman.app")
    # Unlike most archivers, ditto keeps the links that the signature covers.
    archive = RELEASE / f"Hangman-{__version__}-macos-{platform.machine()}.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Hangman.app", archive], check=True)


def main(pack: Callable[[], None]) -> None:
    shutil.rmtree(RELEASE, ignore_errors=True)
    RELEASE.mkdir()
    pack()
    for file in sorted(RELEASE.iterdir()):
        digest = hashlib.sha256(file.read_bytes()).hexdigest()
        Path(f"{file}.sha256").write_bytes(f"{digest}  {file.name}\n".encode())
        print(f"{file.relative_to(ROOT)}  {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main({"win32": windows, "darwin": macos}.get(sys.platform, linux))
