"""The zip around an Office or OpenDocument file, unpacked a little at a time and within the limits."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from xml.etree.ElementTree import Element

from hangman_gui.importing.formats.xml_pieces import pieces
from hangman_gui.words.limits import MOST_BYTES_WITH_BLANKS, Progress, check_size
from hangman_gui.words.reasons import Cause, ListError

_CHUNK = 256 * 1024
# RuntimeError is for a password, or an unknown way of packing.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


class Archive:
    """An open zip file. Raises ListError wherever it proves to be damaged or too large."""

    def __init__(self, data: bytes, progress: Progress) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise ListError(Cause.BROKEN_WORKBOOK) from None
        self._members = {member.filename: member for member in self._zip.infolist()}
        self.names = self._members.keys()
        self._progress = progress
        self._total = 1 + sum(each.file_size for name, each in self._members.items() if name.endswith(".xml"))
        self._unpacked = self._kept = 0

    def chunks(self, name: str, thinned: Callable[[bytes], bytes] | None = None) -> Iterator[bytes]:
        """A member, piece by piece. What `thinned` drops from a piece does not count as the list's size."""
        member = self._members.get(name)
        # Other ways of packing are not unpacked in steps, and no Office file uses them.
        if member is None or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ListError(Cause.BROKEN_WORKBOOK)
        if not thinned or self._unpacked + member.file_size > MOST_BYTES_WITH_BLANKS:
            check_size((self._unpacked if thinned else self._kept) + member.file_size)
        try:
            with self._zip.open(member) as file:
                while chunk := file.read(_CHUNK):
                    self._unpacked += len(chunk)
                    chunk = thinned(chunk) if thinned else chunk
                    self._kept += len(chunk)
                    check_size(self._kept)
                    self._progress(min(1, self._unpacked / self._total))
                    yield chunk
        except (*_DAMAGE, OverflowError):
            raise ListError(Cause.BROKEN_WORKBOOK) from None

    def pieces(self, name: str, whole: Collection[str], opening: Collection[str] = ()) -> Iterator[Element]:
        try:
            yield from pieces(self.chunks(name), whole, opening)
        except ListError as error:
            if error.reason.cause in (Cause.BAD_XML, Cause.XML_ENTITIES):
                raise ListError(Cause.BROKEN_WORKBOOK) from None
            raise

    def related(self, name: str) -> dict[str, tuple[str, str]]:
        """The parts that an Office part refers to: by id, the kind and the name of each."""
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        return {
            each.get("Id", ""): (
                each.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, each.get("Target", ""))).lstrip("/"),
            )
            for each in (self.pieces(listing, ("Relationship",)) if listing in self.names else ())
        }
