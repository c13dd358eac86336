"""Bytes to text."""

import codecs

from hangman_gui.words.reasons import Cause, ListError

CODE_PAGES = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "gb18030", "cp949", "big5hkscs", "koi8-r", "cp866", "iso8859-2", "mac-roman", "cp850"),
)
"""The encodings other than Unicode's that a list may be in, the commonest first."""

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# chardet knows running text, where a space ends each word.
_AS_ONE_LINE = bytes.maketrans(b"\r\n", b"  ")


class EncodingError(ListError):
    """A list is not in the encoding that was named for it."""


def decode(data: bytes, declared: str | None = None) -> tuple[str, str]:
    """The text and the name of its encoding. `declared` is the one that the file names, if any.

    A stray bad byte becomes U+FFFD, and costs only its entry.
    """
    encoding = declared or _detected(data)
    return data.decode(encoding, "replace").removeprefix("\ufeff"), encoding


def decode_as(data: bytes, encoding: str) -> str:
    """The text in the encoding that the player named. Raises ListError if it is not in that one."""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise EncodingError(Cause.WRONG_ENCODING, line, encoding) from None
    except (LookupError, ValueError):
        raise ListError(Cause.NOT_AN_ENCODING, detail=encoding) from None


def code_page_named(name: str) -> str | None:
    """Python's name for an encoding that a file declares in ASCII, if it is one that extends ASCII."""
    try:
        found = codecs.lookup(name).name
        return found if b"a\\u+~\n".decode(found, "replace") == "a\\u+~\n" and "escape" not in found else None
    except (LookupError, ValueError):
        return None


def _detected(data: bytes) -> str:
    import chardet  # Slow to load, and only files need it.

    found = chardet.detect(
        data.translate(_AS_ONE_LINE),
        include_encodings=("ascii", *_UNICODE, *CODE_PAGES),
        max_bytes=max(1, len(data)),
        compat_names=False,
    )
    # It names no encoding for a list that starts with BMW, which it takes for a bitmap.
    return found["encoding"] or "utf-8"
