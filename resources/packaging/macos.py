"""The Info.plist of Hangman.app, for build.spec."""

from hangman_gui import __version__
from hangman_gui.game.homework_files import HOMEWORK_SUFFIX, RESULT_SUFFIX
from hangman_gui.importing.formats.known import suffixes
from hangman_gui.text.translation import available
from resources.packaging.desktop import HOMEWORK_TYPE, RESULT_TYPE

# A type for each suffix, since macOS may name a saved file with the first suffix of its type.
_OWN_TYPES = (
    ("app.hangman-gui.homework", "Hangman homework", HOMEWORK_SUFFIX, HOMEWORK_TYPE),
    ("app.hangman-gui.homework-result", "Hangman homework results", RESULT_SUFFIX, RESULT_TYPE),
)
_LIST_EXTENSIONS = [suffix.removeprefix(".") for suffix in suffixes()]
_APPLE_NAMES = {"pt": "pt-BR", "zh": "zh-Hans"}


def info_plist() -> dict[str, object]:
    """What to add to PyInstaller's own keys, or to put in their place."""
    return {
        # With two programs in the folder, PyInstaller may take these from the terminal's.
        "CFBundleExecutable": "hangman-gui",
        "LSBackgroundOnly": False,
        "NSHighResolutionCapable": True,
        "CFBundleVersion": __version__,
        "LSMinimumSystemVersion": "12.0",
        "LSApplicationCategoryType": "public.app-category.word-games",
        # macOS gives Qt, and its own dialogs and menu items, only a language that the bundle declares.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": _languages(),
        "UTExportedTypeDeclarations": [_declaration(*each) for each in _OWN_TYPES],
        "CFBundleDocumentTypes": [
            *(_document(name, "Owner", LSItemContentTypes=[kind]) for kind, name, *_ in _OWN_TYPES),
            # By extension, since macOS has no identifier for several of these.
            _document("Word list", "Alternate", CFBundleTypeExtensions=_LIST_EXTENSIONS),
        ],
    }


def _languages() -> list[str]:
    codes = (code for code in available() if code != "en")
    return ["en", *(_APPLE_NAMES.get(code, code) for code in codes)]


def _declaration(identifier: str, name: str, suffix: str, mime_type: str) -> dict[str, object]:
    return {
        "UTTypeIdentifier": identifier,
        "UTTypeDescription": name,
        # Not public.text, which would invite editors to open a file that any change spoils.
        "UTTypeConformsTo": ["public.data", "public.content"],
        "UTTypeTagSpecification": {
            "public.filename-extension": [suffix.removeprefix(".")],
            "public.mime-type": [mime_type],
        },
    }


def _document(name: str, rank: str, **types: list[str]) -> dict[str, object]:
    return {"CFBundleTypeName": name, "CFBundleTypeRole": "Viewer", "LSHandlerRank": rank, **types}
