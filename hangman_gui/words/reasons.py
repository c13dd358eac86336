"""Why a list is refused or doubted, or an entry left out. The front ends put these into words."""

from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.word_list import Entry


class Cause(Enum):
    """Why a whole list is refused, or one entry left out."""

    # A whole list
    NOT_FOUND = auto()
    FORBIDDEN = auto()
    UNOPENED = auto()
    FOLDER = auto()
    EMPTY = auto()
    NO_WORDS = auto()
    NO_PLAYABLE_WORDS = auto()
    NO_WORD_WITH_A_LETTER = auto()
    ONLY_A_HEADER = auto()
    NO_SUCH_COLUMN = auto()
    NO_SUCH_SHEET = auto()
    NO_SHEETS = auto()
    NO_SEPARATOR_TO_CHOOSE = auto()
    OUT_OF_MEMORY = auto()
    TOO_MANY_TABLES = auto()
    TOO_LARGE = auto()
    TOO_MANY_ENTRIES = auto()
    TOO_MANY_FIELDS = auto()
    TOO_DEEP = auto()
    NOT_TEXT = auto()
    NOT_AN_ENCODING = auto()
    WRONG_ENCODING = auto()
    BAD_JSON = auto()
    BAD_YAML = auto()
    LONG_NUMBER = auto()
    BAD_XML = auto()
    XML_ENTITIES = auto()
    WEB_PAGE = auto()
    PDF = auto()
    RICH_TEXT = auto()
    OLD_OFFICE = auto()
    OLD_EXCEL = auto()
    OLD_WORD = auto()
    NUMBERS = auto()
    PAGES = auto()
    OPEN_DOCUMENT = auto()
    ANKI_PACKAGE = auto()
    ZIP = auto()
    COMPRESSED = auto()
    BROKEN_WORKBOOK = auto()
    BROKEN_DOCUMENT = auto()
    PICTURE = auto()
    HOMEWORK = auto()
    BUILT_IN_HAS_NO_OPTIONS = auto()
    NO_DICTIONARY = auto()
    EMPTY_DICTIONARY = auto()

    # One entry
    NO_WORD = auto()
    NO_LETTER = auto()
    TOO_LONG = auto()
    LONG_CLUE = auto()
    LONG_TOPIC = auto()
    LONG_NOTE = auto()
    SPREADSHEET_ERROR = auto()
    ONLY_A_STEM = auto()
    FORBIDDEN_WORD = auto()
    UNDECODED = auto()
    DUPLICATE = auto()
    COMMENT = auto()
    TITLE = auto()
    UNUSED_COLUMN = auto()
    UNUSED_SHEET = auto()
    OUTSIDE_CODE_BLOCK = auto()
    OUTSIDE_TABLE = auto()
    CODE = auto()
    NOT_AN_ITEM = auto()
    NOT_WORDS = auto()


class Reason(NamedTuple):
    """A cause with its particulars: the line, column or limit as `number`, and a name or inner reason."""

    cause: Cause
    number: int = 0
    detail: "str | Reason" = ""


class Question(Enum):
    """What a doubt is about: a fault that the result shows, or the reading that would mend one."""

    OTHER_SEPARATOR = auto()
    ONE_PHRASE = auto()
    MUCH_LEFT_OUT = auto()
    LEFT_OUT = auto()
    ODD_ENTRY = auto()
    NUMBERED = auto()
    SENTENCES = auto()
    UNUSED_COLUMN = auto()
    CLUES_BELOW = auto()
    ALL_WORDS = auto()
    WORDS_AND_CLUES = auto()
    HEADER = auto()
    HEADINGS = auto()
    NO_HEADER = auto()
    OTHER_WORD_COLUMN = auto()
    JOINED_LINES = auto()
    EVERY_SHEET = auto()
    TEXT_TOO = auto()
    OTHER_ENCODING = auto()
    OTHER_LANGUAGE = auto()


class Doubt(NamedTuple):
    """A sign that a reading is wrong. Laid over the options in use, `other` gives one that may be right.

    `example` is a piece of the list that shows what is at stake. Where only a few lines are, `entries` has
    them: those that were left out, or those that look wrong. No option mends those.
    """

    question: Question
    other: ReadOptions
    example: str = ""
    entries: tuple[Entry, ...] = ()


class Oddity(Enum):
    """A way in which an entry can be unlike the others of its list."""

    LONG = auto()
    SIGNS = auto()
    OTHER_SCRIPT = auto()
    NO_CLUE = auto()
    CLUE = auto()
    DOUBTED = auto()


class ListError(Exception):
    """A list cannot be used. `source` is the name that the command line gave it."""

    def __init__(self, cause: Cause, number: int = 0, detail: str | Reason = "") -> None:
        super().__init__(cause, number, detail)
        self.reason = Reason(cause, number, detail)
        self.source: str | None = None
