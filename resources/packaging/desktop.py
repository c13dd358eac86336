"""What a Linux desktop reads: the menu entry, the icon, the file types and a software centre's page."""

import os
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

from hangman_gui.game.homework_files import HOMEWORK_SUFFIX, RESULT_SUFFIX
from resources.packaging import texts

HERE = Path(__file__).parent

HOMEWORK_TYPE, RESULT_TYPE = "application/x-hangman", "application/x-hangman-result"
_KVTML_TYPE = "application/x-kvtml"
_SCREENSHOTS = {
    "game.png": "A round in play",
    "teams.png": "Teams on the projector",
    "print.png": "A worksheet from your own words",
    "report.png": "The report on a class's homework",
}


def shared_files() -> dict[str, bytes]:
    """By their paths under /usr/share or ~/.local/share."""
    icon = HERE.parent / "icons/hangman.png"
    return {
        "applications/hangman-gui.desktop": entry().encode(),
        "mime/packages/hangman-gui.xml": file_types().encode(),
        "metainfo/app.hangman_gui.hangman.metainfo.xml": metainfo().encode(),
        "icons/hicolor/256x256/apps/hangman-gui.png": icon.read_bytes(),
    }


def entry() -> str:
    """It claims no common type, or the game could become the default program for text files."""
    comments = [
        f"Comment={text}" if code == "en" else f"Comment[{code}]={text}"
        for code, text in texts.translated(texts.summary).items()
    ]
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Hangman",
        *comments,
        "Exec=hangman-gui %f",
        "Icon=hangman-gui",
        "Terminal=false",
        "Categories=Game;KidsGame;",
        "Keywords=word;spelling;vocabulary;",
        f"MimeType={HOMEWORK_TYPE};{RESULT_TYPE};{_KVTML_TYPE};",
        "StartupWMClass=Hangman",
    ]
    return "\n".join(lines) + "\n"


def file_types() -> str:
    types = Element("mime-info", xmlns="http://www.freedesktop.org/standards/shared-mime-info")
    _add_type(types, HOMEWORK_TYPE, texts.homework, HOMEWORK_SUFFIX, "Hangman homework ")
    _add_type(types, RESULT_TYPE, texts.results, RESULT_SUFFIX, "Hangman result ")
    # Only KDE's own packages declare it.
    SubElement(SubElement(types, "mime-type", type=_KVTML_TYPE), "glob", pattern="*.kvtml")
    return _document(types)


def metainfo() -> str:
    """AppStream takes pictures only by a public address, which whoever publishes the game supplies."""
    component = parse(HERE / "hangman-gui.metainfo.xml").getroot()
    if homepage := os.environ.get("HANGMAN_HOMEPAGE"):
        SubElement(component, "url", type="homepage").text = homepage
    if images := os.environ.get("HANGMAN_IMAGES_URL"):
        screenshots = SubElement(component, "screenshots")
        for name, caption in _SCREENSHOTS.items():
            screenshot = SubElement(screenshots, "screenshot")
            SubElement(screenshot, "caption").text = caption
            SubElement(screenshot, "image").text = f"{images.rstrip('/')}/{name}"
        screenshots[0].set("type", "default")
    return _document(component)


def _document(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _add_type(types: Element, name: str, title: Callable[[], str], suffix: str, first_bytes: str) -> None:
    kind = SubElement(types, "mime-type", type=name)
    for code, text in texts.translated(title).items():
        SubElement(kind, "comment", {} if code == "en" else {"xml:lang": code}).text = f"{text} (Hangman)"
    SubElement(kind, "icon", name="hangman-gui")
    SubElement(kind, "glob", pattern=f"*{suffix}")
    SubElement(SubElement(kind, "magic"), "match", type="string", offset="0", value=first_bytes)
