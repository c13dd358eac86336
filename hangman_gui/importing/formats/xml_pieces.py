"""XML as a stream of small trees, so that a large file is never in memory as one."""

from collections.abc import Collection, Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from hangman_gui.words.limits import MOST_ENTRIES, MOST_XML_NESTING, too_deep
from hangman_gui.words.reasons import Cause, ListError


def pieces(
    chunks: Iterable[bytes | str], whole: Collection[str], opening: Collection[str] = ()
) -> Iterator[Element]:
    """The outermost elements named in `whole`, and bare copies of those in `opening` as they start.

    Names lose their namespaces, which is all that sets Strict Office files apart from the usual ones.
    """
    target = _Target(whole, opening)
    parser = DefusedXMLParser(target=target)
    try:
        for chunk in chunks:
            parser.feed(chunk)
            yield from target.done
            target.done.clear()
        parser.close()
    except DefusedXmlException:
        raise ListError(Cause.XML_ENTITIES) from None
    except (ParseError, LookupError, ValueError) as error:  # The last two are for unknown encodings.
        raise ListError(Cause.BAD_XML, detail=str(error)[:100]) from None
    yield from target.done


def whole_number(text: str | None, otherwise: int) -> int:
    return int(text) if text and len(text) < 12 and text.isascii() and text.isdigit() else otherwise


class _Target:
    """Takes the parser's events, and gathers the wanted elements in `done`."""

    def __init__(self, whole: Collection[str], opening: Collection[str]) -> None:
        self.done: list[Element] = []
        self._whole, self._opening = whole, opening
        self._builder: TreeBuilder | None = None
        self._depth = self._began_at = self._size = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MOST_XML_NESTING:
            raise too_deep(MOST_XML_NESTING)
        tag = tag.rpartition("}")[2]
        if attributes:
            attributes = {name.rpartition("}")[2]: value for name, value in attributes.items()}
        if not self._builder and tag in self._whole:
            self._builder, self._began_at, self._size = TreeBuilder(), self._depth, 0
        if self._builder:
            self._size += 1
            if self._size > MOST_ENTRIES:
                raise ListError(Cause.TOO_MANY_ENTRIES, MOST_ENTRIES)
            self._builder.start(tag, attributes)
        elif tag in self._opening:
            self.done.append(Element(tag, attributes))

    def end(self, tag: str) -> None:
        if self._builder:
            element = self._builder.end(tag.rpartition("}")[2])
            if self._depth == self._began_at:
                self._builder.close()
                self.done.append(element)
                self._builder = None
        self._depth -= 1

    def data(self, text: str) -> None:
        if self._builder:
            self._builder.data(text)

    def close(self) -> None:
        """The parser calls this at the end."""
