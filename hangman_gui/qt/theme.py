"""Colours and type."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QGuiApplication, QPalette

from hangman_gui.bundled import bundled
from hangman_gui.model.preferences import Palette


class Theme(NamedTuple):
    """A set of colours for the window.

    `on_fill` is the text on `accent` and `hit`. `lip` is the shaded lower edge of a raised shape.
    """

    window: str
    surface: str
    slot: str
    edge: str
    lip: str
    text: str
    muted: str
    accent: str
    hit: str
    miss: str
    on_fill: str
    gold: str = "#FFC94A"
    on_gold: str = "#33260A"


LIGHT = Theme(
    window="#FFF8EB",
    surface="#FFFFFF",
    slot="#F3E8D2",
    edge="#DFCFB2",
    lip="#DFCFB2",
    text="#2B2A3D",
    muted="#615B6C",
    accent="#2656D4",
    hit="#177547",
    miss="#B72A2A",
    on_fill="#FFFFFF",
)
DARK = Theme(
    window="#181B2C",
    surface="#343A5C",
    slot="#23273F",
    edge="#464D77",
    lip="#0E1020",
    text="#F5F3FF",
    muted="#B7BAD6",
    accent="#97B5FF",
    hit="#5FD6A0",
    miss="#FF948C",
    on_fill="#10142A",
)
CONTRAST = Theme(
    window="#000000",
    surface="#000000",
    slot="#000000",
    edge="#FFFFFF",
    lip="#FFFFFF",
    text="#FFFFFF",
    muted="#FFFFFF",
    accent="#FFFF00",
    hit="#3DFF8B",
    miss="#FF9C9C",
    on_fill="#000000",
)
TEXT_PIXELS = 14
_DISABLED = "#8F8D9C"
THEMES = {Palette.LIGHT: LIGHT, Palette.DARK: DARK, Palette.CONTRAST: CONTRAST}


def chosen_theme(palette: Palette) -> Theme:
    if palette is not Palette.SYSTEM:
        return THEMES[palette]
    hints = QGuiApplication.styleHints()
    # Qt tells of high contrast from 6.10 on.
    if hasattr(hints, "accessibility") and hints.accessibility().contrastPreference().value:
        return CONTRAST
    return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT


def qt_palette(theme: Theme) -> QPalette:
    """For menus and everything else that Qt draws."""
    palette = QPalette(QColor(theme.surface), QColor(theme.window))
    role = QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.text, texts),
        (theme.surface, (role.Base, role.ToolTipBase)),
        (theme.slot, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
        (theme.on_fill, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(_DISABLED))
    return palette


def style_sheet(theme: Theme) -> str:
    """Qt derives a menu's border from its background, which leaves black on black with none."""
    if theme is not CONTRAST:
        return ""
    return f"""
        QMenu {{ background: {theme.window}; color: {theme.text}; border: 2px solid {theme.edge}; }}
        QMenu::item:selected {{ background: {theme.accent}; color: {theme.on_fill}; }}
        QMenu::item:disabled {{ color: {_DISABLED}; }}"""


def magnification(window: QSize) -> float:
    """How much dialogs and menus grow with the window, so that they can be read from a projector too."""
    return max(1, min(window.width() / 1100, window.height() / 760))


def text_scale() -> float:
    """The player's text size, which the application's font holds: 1 for the usual."""
    pixels = QGuiApplication.font().pixelSize()
    return pixels / TEXT_PIXELS if pixels > 0 else 1


@lru_cache(maxsize=128)
def font(pixels: int, heavy: bool = False) -> QFont:
    made = QFont(_family())
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.ExtraBold if heavy else QFont.Weight.DemiBold)
    # Full hinting widens text by up to 5%, and what fits on one system would be cut off on another.
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


@lru_cache(maxsize=512)
def text_width(text: str, pixels: int, heavy: bool) -> int:
    return QFontMetrics(font(pixels, heavy)).horizontalAdvance(text)


@cache
def _family() -> str:
    for weight in ("SemiBold", "ExtraBold"):
        QFontDatabase.addApplicationFontFromData(bundled(f"resources/fonts/Nunito-{weight}.ttf").read_bytes())
    return "Nunito"
