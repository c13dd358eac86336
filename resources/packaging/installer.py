"""The Windows installer, by NSIS."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hangman_gui import __version__
from resources.packaging import signing, texts

HERE = Path(__file__).parent

# As NSIS names them. It has no Malayalam, and falls back on the first.
_LANGUAGES = {
    "en": "English",
    "ar": "Arabic",
    "de": "German",
    "el": "Greek",
    "es": "Spanish",
    "fr": "French",
    "hi": "Hindi",
    "it": "Italian",
    "ja": "Japanese",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "PortugueseBR",
    "ru": "Russian",
    "tr": "Turkish",
    "uk": "Ukrainian",
    "zh": "SimpChinese",
}
_TEXTS = (
    *(texts.summary, texts.homework, texts.results),
    *(texts.whom_for, texts.only_me, texts.everyone, texts.oldest_windows, texts.close_the_game),
)


def build(program: Path, release: Path) -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if makensis is None:
        raise SystemExit("The installer needs NSIS 3: install it, or put makensis on PATH.")
    installer = release / f"Hangman-{__version__}-setup.exe"
    with tempfile.TemporaryDirectory() as folder:
        languages = Path(folder, "languages.nsh")
        languages.write_text(_languages(), "utf-8-sig")
        defined = {
            "VERSION": __version__,
            "PROGRAM": program,
            "LANGUAGES": languages,
            "KILOBYTES": sum(path.stat().st_size for path in program.rglob("*")) // 1024,
            "OUTPUT": installer,
            "PYTHON": sys.executable,
        }
        options = [f"-D{name}={value}" for name, value in defined.items()]
        subprocess.run([makensis, "-V2", "-WX", *options, HERE / "installer.nsi"], check=True)
    signing.sign_for_windows(installer)


def _languages() -> str:
    lines = [f'!insertmacro MUI_LANGUAGE "{name}"' for name in _LANGUAGES.values()]
    for text in _TEXTS:
        translated = texts.translated(text)
        for code, name in _LANGUAGES.items():
            quoted = translated[code].replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {text.__name__} ${{LANG_{name.upper()}}} "{quoted}"')
    return "\n".join(lines) + "\n"
