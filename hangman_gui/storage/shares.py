"""Whether a folder is on a network share, where SQLite's write-ahead log is not safe."""

import re
import sys
from pathlib import Path, PurePath, PurePosixPath

_REMOTE = re.compile(
    r"nfs\d?|cifs|smb\w*|afpfs|webdav|davfs|afs|coda|ncpfs|9p|ceph|lustre|gpfs|gfs2|ocfs2|vboxsf|virtiofs"
    r"|fuse\.(sshfs|rclone|glusterfs|ceph.*|gvfs.*|vmhgfs.*)"
)


def is_on_a_share(folder: Path) -> bool:
    """Whether a folder is remote. In doubt it is: the rollback journal is slower, but safe everywhere."""
    try:
        folder = folder.resolve()  # On Windows this also turns a mapped drive into its UNC path.
        if sys.platform == "win32":
            return is_unc(folder)
        if sys.platform == "linux":
            return is_remote(folder, linux_mounts(Path("/proc/self/mounts").read_text(errors="replace")))
        if folder.stat().st_dev == Path("/private/var").stat().st_dev:  # The Mac's own disk
            return False
        import subprocess

        listed = subprocess.run(
            ["/sbin/mount"], capture_output=True, text=True, errors="replace", check=False
        )
        return is_remote(folder, mac_mounts(listed.stdout))
    except OSError:
        return True


def is_unc(path: PurePath) -> bool:
    return path.drive.startswith("\\\\") and not path.drive.endswith(":")


def linux_mounts(table: str) -> dict[str, str]:
    """Each mount point's kind of file system. A space in a name is written as an octal escape."""
    return {
        re.sub(r"\\(\d{3})", lambda escape: chr(int(escape[1], 8)), point): kind
        for point, kind in re.findall(r"^\S+ (\S+) (\S+)", table, re.MULTILINE)
    }


def mac_mounts(table: str) -> dict[str, str]:
    return dict(re.findall(r" on (/.*) \((\w+)", table))


def is_remote(folder: PurePath, mounts: dict[str, str]) -> bool:
    path = PurePosixPath(folder)
    kind = next((mounts[str(each)] for each in (path, *path.parents) if str(each) in mounts), None)
    return kind is None or bool(_REMOTE.fullmatch(kind))
