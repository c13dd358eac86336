"""The Windows downloads, packed around a tiny program and signed with a throwaway certificate."""

import shutil
import subprocess
from pathlib import Path

import pytest

from resources.packaging import package
from tests.machine import need
from tests.packaging.conftest import only_on

pytestmark = only_on("linux")
PASSWORD = 'a "long" $ecret'


@pytest.fixture
def dist(tmp_path, monkeypatch):
    need("makensis", "openssl", "osslsigncode")
    Path("tiny.nsi").write_text("OutFile tiny.exe\nSection\nSectionEnd\n")
    subprocess.run(["makensis", "-V1", "tiny.nsi"], check=True)
    for folder in ("dist/hangman-gui", "dist/release"):
        Path(folder).mkdir(parents=True)
    for folder in ("dist", "dist/hangman-gui"):
        for name in ("Hangman.exe", "hangman-cli.exe"):
            shutil.copy("tiny.exe", Path(folder, name))
    monkeypatch.setattr(package, "DIST", tmp_path / "dist")
    monkeypatch.setattr(package, "RELEASE", tmp_path / "dist/release")

    new = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=Throwaway"
    pack = "pkcs12 -export -inkey key.pem -in certificate.pem -out certificate.p12"
    subprocess.run(["openssl", *new.split(), "-addext", "extendedKeyUsage=codeSigning"], check=True)
    subprocess.run(["openssl", *pack.split(), "-passout", f"pass:{PASSWORD}"], check=True)
    monkeypatch.setenv("WINDOWS_CERTIFICATE_FILE", str(tmp_path / "certificate.p12"))
    monkeypatch.setenv("WINDOWS_CERTIFICATE_PASSWORD", PASSWORD)
    monkeypatch.delenv("WINDOWS_TIMESTAMP_URL", raising=False)
    return tmp_path / "dist"


def signed(dist):
    verify = ["osslsigncode", "verify", "-CAfile", "certificate.pem", "-in"]
    return [subprocess.call([*verify, program]) == 0 for program in dist.glob("*/*.exe")]


def test_with_a_certificate_every_program_is_signed(dist):
    package.windows()
    assert signed(dist) == [True] * 5


def test_without_one_the_same_files_are_made_unsigned(dist, monkeypatch):
    monkeypatch.setenv("WINDOWS_CERTIFICATE_FILE", "")
    package.windows()
    assert signed(dist) == [False] * 5


def test_a_wrong_password_stops_the_build(dist, monkeypatch):
    monkeypatch.setenv("WINDOWS_CERTIFICATE_PASSWORD", "wrong")
    with pytest.raises(SystemExit, match=r"Hangman\.exe could not be signed"):
        package.windows()
    assert list((dist / "release").iterdir()) == []
