"""The download for any Linux: the program's folder, with scripts that install it for one user."""

import io
import lzma
import platform
import tarfile
import time
from pathlib import Path

from hangman_gui import __version__
from resources.packaging import desktop

HERE = Path(__file__).parent
# Most of it is machine code, which packs better through the first filter.
_FILTERS = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 9}]


def build(program: Path, release: Path) -> None:
    path = release / f"hangman-{__version__}-linux-{platform.machine()}.tar.xz"
    with lzma.open(path, "wb", filters=_FILTERS) as packed, tarfile.open(fileobj=packed, mode="w") as archive:
        archive.add(program, "hangman-gui", filter=_ownerless)
        for name in ("install.sh", "uninstall.sh"):
            _add(archive, name, (HERE / name).read_bytes(), 0o755)
        for name, content in desktop.shared_files().items():
            _add(archive, f"share/{name}", content, 0o644)


def _add(archive: tarfile.TarFile, name: str, content: bytes, mode: int) -> None:
    member = tarfile.TarInfo(f"hangman-gui/{name}")
    member.size, member.mode, member.mtime = len(content), mode, int(time.time())
    archive.addfile(_ownerless(member), io.BytesIO(content))


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
