"""Signs the Windows programs and the Mac app, if the environment names a certificate.

NSIS runs this file by its path, for the uninstaller that it packs, so it imports nothing of the project.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent


def sign_for_windows(program: Path) -> None:
    if not (certificate := os.environ.get("WINDOWS_CERTIFICATE_FILE")):
        return
    tool = shutil.which("osslsigncode") or shutil.which("osslsigncode", path="C:/msys64/ucrt64/bin")
    if tool is None:
        raise SystemExit("Signing needs osslsigncode: install it, or put it on PATH.")
    command: list[str | Path] = [tool, "sign", "-pkcs12", certificate, "-h", "sha256", "-n", "Hangman"]
    if server := os.environ.get("WINDOWS_TIMESTAMP_URL"):
        command += ["-ts", server]
    with tempfile.TemporaryDirectory() as folder:
        signed, secret = Path(folder, "signed.exe"), Path(folder, "password")
        if password := os.environ.get("WINDOWS_CERTIFICATE_PASSWORD"):
            secret.write_text(password, "utf-8")  # Other users can read a command line.
            command += ["-readpass", secret]
        _run([*command, "-in", program, "-out", signed], program)
        shutil.copyfile(signed, program)


def sign_for_macos(app: Path) -> None:
    """PyInstaller lays the bundle out so that --deep reaches every library."""
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        # Apple notarises only a hardened app, and in one ctypes needs leave to write code.
        hardened = ["--options=runtime", "--entitlements", str(HERE / "entitlements.plist")]
        _run(["codesign", "--sign", identity, "--force", "--deep", "--timestamp", *hardened, app], app)
        _run(["codesign", "--verify", "--deep", "--strict", app], app)


def _run(command: list[str | Path], target: Path) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise SystemExit(f"{target.name} could not be signed:\n{done.stdout}{done.stderr}")


if __name__ == "__main__":
    sign_for_windows(Path(sys.argv[1]))
