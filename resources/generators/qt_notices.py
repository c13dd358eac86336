"""Writes resources/notices/Qt-third-party.txt from the qt_attribution.json files in Qt's source.

Unpack the sources of qtbase, qtsvg, qtmultimedia and pyside-setup in one folder, then:
python -m resources.generators.qt_notices FOLDER
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

NOTICE = Path(__file__).parents[1] / "notices/Qt-third-party.txt"

_INTRODUCTION = """\
Other people's code inside the parts of Qt, PySide6 and Shiboken6 that Hangman
ships. Some of it is built for only one system. Where there is a choice of
licence, the one that is named is taken. Each text appears once, at the end.

Portions of this software are copyright © The FreeType Project
(www.freetype.org). All rights reserved.

The entries come from the qt_attribution.json and licence files of the sources
below, which may be older than the Qt in this program. Wintab, Display Cutouts,
TLSF and DR Libs come from the same files in Qt's repositories.
"""
# Qt files the client's Wayland protocols under the compositor.
_MODULES = re.compile(
    r"qt(core|gui|widgets|network|dbus|opengl|printsupport|svg|multimedia|waylandcompositor|forpython)"
)
_UNSHIPPED = re.compile(r"android|dejayvu|libjpeg|ffmpeg|signalsmith")
# These name no holder, so Qt's one copy serves for every component.
_GENERIC = ("Apache-2.0", "CC0-1.0", "LGPL-2.1-or-later", "MPL-2.0")
# A short heading before these words names the holders. It stays with the entry, so the terms can be shared.
_HEADING = re.compile(r"(.{0,150}?\n)??(?=Permission is hereby granted|Redistribution and use)", re.DOTALL)

_TLSF = """\
Copyright (c) 2006-2016, Matthew Conte
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:
    * Redistributions of source code must retain the above copyright
      notice, this list of conditions and the following disclaimer.
    * Redistributions in binary form must reproduce the above copyright
      notice, this list of conditions and the following disclaimer in the
      documentation and/or other materials provided with the distribution.
    * Neither the name of the copyright holder nor the
      names of its contributors may be used to endorse or promote products
      derived from this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL MATTHEW CONTE BE LIABLE FOR ANY
DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES
(INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES;
LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND
ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT
(INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
"""


@dataclass
class Component:
    name: str
    homepage: str
    copyright: str
    licence: str
    texts: list[str]


def components(folder: Path) -> Iterator[Component]:
    (generic,) = folder.glob("qtbase*/LICENSES")
    for file in sorted(folder.rglob("qt_attribution.json")):
        if {"examples", "tests"}.isdisjoint(file.relative_to(folder).parts):
            # Qt's own reader allows line breaks inside strings.
            entries = json.loads(file.read_text("utf-8"), strict=False)
            for entry in entries if isinstance(entries, list) else [entries]:
                if _is_shipped(entry):
                    yield _component(entry, file.parent, generic)
    # Debian's copy of the source drops the first, and the rest are newer than the sources used.
    yield Component(
        "Wintab API",
        "",
        "Copyright 1991-1998 by LCS/Telegraphics.",
        "LicenseRef-Lcs-Telegraphics",
        [(generic / "LicenseRef-Lcs-Telegraphics.txt").read_text("utf-8")],
    )
    yield Component(
        "Wayland Display Cutouts Protocol",
        "https://wayland.freedesktop.org",
        "Copyright © 2026 Phosh.mobi e.V.",
        "MIT",
        [(generic.parent / "src/3rdparty/wayland/protocols/MIT_LICENSE.txt").read_text("utf-8")],
    )
    yield Component(
        "Two-Level Segregated Fit (TLSF)", "https://github.com/mattconte/tlsf", "", "BSD-3-Clause", [_TLSF]
    )
    yield Component("DR Libs", "https://github.com/mackron/dr_libs", "", "Unlicense (public domain)", [])


def notice(folder: Path) -> str:
    texts: dict[str, tuple[int, str]] = {}
    entries = []
    for each in sorted(components(folder), key=lambda each: each.name.lower()):
        lines = [each.name, each.homepage, *each.copyright.splitlines()]
        numbers = []
        for text in each.texts:
            start = found.end() if (found := _HEADING.match(text)) else 0
            lines += text[:start].splitlines()
            body = text[start:].strip("\n")
            numbers.append(texts.setdefault(" ".join(body.split()), (len(texts) + 1, body))[0])
        lines.append(", ".join([f"Licence: {each.licence}", *(f"text {number}" for number in numbers)]))
        entries.append("\n  ".join(dict.fromkeys(line.strip() for line in lines if line.strip())))
    sources = "\n".join(f"  {source.name}" for source in sorted(folder.iterdir()))
    numbered = (f"===== Text {number} =====\n\n{body}" for number, body in texts.values())
    return "\n\n".join([_INTRODUCTION + sources, *dict.fromkeys(entries), *numbered]) + "\n"


def _is_shipped(entry: dict[str, Any]) -> bool:
    return bool(
        _MODULES.fullmatch(entry["QDocModule"].lower())
        and "libs" in entry.get("QtParts", ["libs"])
        and not _UNSHIPPED.match(entry["Id"])
    )


def _component(entry: dict[str, Any], home: Path, generic: Path) -> Component:
    licence, choice, _ = entry.get("LicenseId", entry["License"]).partition(" OR ")
    files = [home / name for name in entry.get("LicenseFiles", [entry.get("LicenseFile")]) if name]
    if choice or licence in _GENERIC or not files:
        files = [generic / f"{licence}.txt"]
    texts = [file.read_text("utf-8") for file in files]
    if files[0].suffix == ".h":  # Shiboken keeps one licence in a header's comment.
        (comment,) = (each for each in re.findall(r"/\*(.*?)\*/", texts[0], re.DOTALL) if "LICENSE" in each)
        texts = [comment]
    holders = entry.get("Copyright") or (home / entry["CopyrightFile"]).read_text("utf-8")
    return Component(
        entry["Name"],
        entry.get("Homepage", ""),
        holders if isinstance(holders, str) else "\n".join(holders),
        licence,
        texts,
    )


if __name__ == "__main__":
    NOTICE.write_bytes(notice(Path(sys.argv[1])).encode())
