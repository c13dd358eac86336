"""The reasons and doubts of `words`, as sentences for both front ends."""

from collections.abc import Callable

from hangman_gui.text.translation import tr, tr_name, trn
from hangman_gui.words import read_options
from hangman_gui.words.reasons import Cause, Doubt, ListError, Oddity, Question, Reason


def explain(reason: Reason, inner: Callable[[Reason], str] | None = None) -> str:
    """A sentence for a list that is refused, and a label for an entry that is left out."""
    detail = reason.detail if isinstance(reason.detail, str) else (inner or explain)(reason.detail)
    return _WORDING[reason.cause](reason.number, detail)


def in_passing(reason: Reason) -> str:
    """For the middle of a line in the terminal, which speaks English."""
    text = explain(reason, in_passing)
    return text[:1].lower() + text[1:].removesuffix(".")


def refusal_line(error: ListError) -> str:
    return ("" if error.source is None else f"cannot use {error.source}: ") + in_passing(error.reason)


def doubt_wording(doubt: Doubt, quoted: Callable[[str], str] = str) -> tuple[str, str]:
    """A sentence, and the label of the button that takes the other reading."""
    text, other = quoted(doubt.example), doubt.other
    match doubt.question:
        case Question.OTHER_SEPARATOR:
            separator = separator_name(other.separator or "")
            return (
                tr(
                    "“{text}” was read as a word, but the separator may be: {name}.",
                    text=text,
                    name=separator,
                ),
                tr("Use that separator"),
            )
        case Question.ONE_PHRASE:
            return tr("“{text}” was read as several words, but may be one.", text=text), tr("Keep it whole")
        case Question.LEFT_OUT:
            return tr("“{text}” was left out, but may be an entry.", text=text), tr("Play it too")
        case Question.ODD_ENTRY:
            return tr("“{text}” may not belong here, or may be misread.", text=text), tr("Leave it out")
        case Question.MUCH_LEFT_OUT:
            return (
                tr("Many lines were left out, such as “{text}”.", text=text),
                tr("Read one word a line"),
            )
        case Question.NUMBERED:
            return (
                tr("Nearly every word starts with a number, as “{text}” does.", text=text),
                tr("Drop the numbers"),
            )
        case Question.SENTENCES:
            return (
                tr("Most of the words are whole sentences, such as “{text}”.", text=text),
                tr("Play their first words"),
            )
        case Question.UNUSED_COLUMN:
            return (
                tr("The column with “{text}” was left out, but may hold the clues.", text=text),
                tr("Use those clues"),
            )
        case Question.CLUES_BELOW:
            return (
                tr("“{text}” was read as a word, but may be the clue of the line above.", text=text),
                tr("Pair the lines"),
            )
        case Question.ALL_WORDS:
            return tr("Each line was read as one entry, but may hold several words."), tr("Read all as words")
        case Question.WORDS_AND_CLUES:
            return tr("“{text}” was read as a word, but may be a clue.", text=text), tr("Read with clues")
        case Question.HEADER:
            return tr("“{text}” was read as an entry, but may be a header.", text=text), tr("Leave it out")
        case Question.HEADINGS:
            return (
                tr("“{text}” was read as a word, but each block may start with a heading.", text=text),
                tr("Read them as topics"),
            )
        case Question.NO_HEADER:
            return tr("“{text}” was read as a header, but may be an entry.", text=text), tr("Play it too")
        case Question.OTHER_WORD_COLUMN:
            return (
                tr("The words to guess may be in another column, the one with “{text}”.", text=text),
                tr("Play that column"),
            )
        case Question.JOINED_LINES:
            return (
                tr("The quotation mark in “{text}” was read as text, but may join several lines.", text=text),
                tr("Join the lines"),
            )
        case Question.EVERY_SHEET:
            return (
                tr("The sheet “{text}” was left out, as it does not look like a word list.", text=text),
                tr("Read every sheet"),
            )
        case Question.TEXT_TOO:
            return (
                tr("Only the tables were read, but text such as “{text}” may be words too.", text=text),
                tr("Read the text too"),
            )
        case Question.OTHER_LANGUAGE:
            rival = tr_name(other.language.name if other.language else "")
            sentence = tr(
                "Language: {language}. It may be this one, which has other keys or vowels: {other}.",
                language=tr_name(doubt.example),
                other=rival,
            )
            return sentence, tr("Use that language")
        case Question.OTHER_ENCODING:
            return (
                tr("If “{text}” looks wrong, the encoding may be {name}.", text=text, name=other.encoding),
                tr("Use that encoding"),
            )


def oddity_wording(oddity: Oddity) -> str:
    """Why a row of the preview is marked."""
    match oddity:
        case Oddity.LONG:
            return tr("This word is much longer than the others.")
        case Oddity.SIGNS:
            return tr("Unlike the others, this word has digits or signs in it.")
        case Oddity.OTHER_SCRIPT:
            return tr("This word is in another alphabet than the others.")
        case Oddity.NO_CLUE:
            return tr("Unlike the others, this word has no clue.")
        case Oddity.CLUE:
            return tr("Unlike the others, this word has a clue.")
        case Oddity.DOUBTED:
            return tr("This entry may not belong here, or may be misread.")


def separator_name(separator: str) -> str:
    names = {
        "\t": tr("Tab"),
        ",": tr("Comma"),
        ";": tr("Semicolon"),
        "|": tr("Bar"),
        " ": tr("Space"),
        read_options.SPACES: tr("Several spaces"),
        read_options.DASH: tr("Dash or colon"),
        read_options.NEWLINE: tr("Next line"),
        read_options.BRACKET: tr("Bracket"),
        read_options.SCRIPT: tr("Change of alphabet"),
        read_options.NUMBER: tr("Number"),
        read_options.NO_SEPARATOR: tr("No separator"),
    }
    return names.get(separator, separator)


# Each takes the reason's number and detail. A line's number is passed as text, so that it is not grouped.
_WORDING: dict[Cause, Callable[[int, str], str]] = {
    Cause.NOT_FOUND: lambda *_: tr("No such file or directory."),
    Cause.FORBIDDEN: lambda *_: tr("Permission denied."),
    Cause.UNOPENED: lambda _, why: tr("It cannot be opened ({why}).", why=why),
    Cause.FOLDER: lambda *_: tr("It is a folder; choose a file inside it."),
    Cause.EMPTY: lambda *_: tr("It is empty; put one word on each line."),
    Cause.NO_WORDS: lambda *_: tr("It has no words; put one word on each line."),
    Cause.NO_PLAYABLE_WORDS: lambda line, why: tr(
        "It has no playable words (line {line}: {why}); check the word column.", line=str(line), why=why
    ),
    Cause.NO_WORD_WITH_A_LETTER: lambda *_: tr("It has no word with a letter in it; add one."),
    Cause.ONLY_A_HEADER: lambda *_: tr("It has a header but no words; add the words under it."),
    Cause.NO_SUCH_COLUMN: lambda column, last: tr(
        "It has no column {column}; its last column is {last}.", column=str(column), last=last
    ),
    Cause.NO_SUCH_SHEET: lambda _, names: tr(
        "It has no sheet of that name with anything on it; choose from {names}.", names=names
    ),
    Cause.NO_SHEETS: lambda *_: tr("It has no sheets to choose from; leave that option out."),
    Cause.NO_SEPARATOR_TO_CHOOSE: lambda *_: tr(
        "Its format has no separator to choose; leave that option out."
    ),
    Cause.OUT_OF_MEMORY: lambda *_: tr(
        "There is not enough memory for it; close other programs, or split it into smaller lists."
    ),
    Cause.TOO_MANY_TABLES: lambda most, _: trn(
        "It has more than {count} sheet or table; split it into smaller lists.",
        "It has more than {count} sheets or tables; split it into smaller lists.",
        most,
    ),
    Cause.TOO_LARGE: lambda size, _: tr(
        "It holds more than {size} MB; split it into smaller lists.", size=size
    ),
    Cause.TOO_MANY_ENTRIES: lambda most, _: trn(
        "It has more than {count} entry; split it into smaller lists.",
        "It has more than {count} entries; split it into smaller lists.",
        most,
    ),
    Cause.TOO_MANY_FIELDS: lambda most, _: trn(
        "It has more than {count} cell; remove the columns that are not needed.",
        "It has more than {count} cells; remove the columns that are not needed.",
        most,
    ),
    Cause.TOO_DEEP: lambda most, _: trn(
        "It is nested more than {count} level deep; use a flat list of words.",
        "It is nested more than {count} levels deep; use a flat list of words.",
        most,
    ),
    Cause.NOT_TEXT: lambda *_: tr("It is not a text file; save the words as text, CSV or .xlsx."),
    Cause.NOT_AN_ENCODING: lambda _, name: tr(
        "'{name}' is not a text encoding; try utf-8 or cp1252.", name=name
    ),
    Cause.WRONG_ENCODING: lambda line, name: tr(
        "Line {line} is not {name} text; try another encoding.", line=str(line), name=name
    ),
    Cause.BAD_JSON: lambda line, why: tr(
        "Line {line} is not valid JSON ({why}); mend that line.", line=str(line), why=why
    ),
    Cause.BAD_YAML: lambda line, why: tr(
        "Line {line} is not valid YAML ({why}); mend that line.", line=str(line), why=why
    ),
    Cause.LONG_NUMBER: lambda *_: tr("It holds a number too long to read; remove that number."),
    Cause.BAD_XML: lambda _, why: tr("It is not valid XML ({why}); mend that line.", why=why),
    Cause.XML_ENTITIES: lambda *_: tr(
        "It defines XML entities, which are not read; save it again from Parley."
    ),
    Cause.WEB_PAGE: lambda *_: tr(
        "It is a web page or an XML file other than kvtml; "
        "copy the words and paste them, or save them as plain text."
    ),
    Cause.PDF: lambda *_: tr("It is a PDF; copy the words and paste them, or save them as plain text."),
    Cause.RICH_TEXT: lambda *_: tr(
        "It is a rich text document; copy the words and paste them, or save them as plain text."
    ),
    Cause.OLD_OFFICE: lambda *_: tr(
        "It is an old or password-protected Office file; save it as .xlsx or .docx, with no password."
    ),
    Cause.OLD_EXCEL: lambda *_: tr(
        "It is an old or binary Excel workbook; in Excel, use Save As and choose .xlsx."
    ),
    Cause.OLD_WORD: lambda *_: tr("It is an old Word document; in Word, use Save As and choose .docx."),
    Cause.NUMBERS: lambda *_: tr(
        "It is a Numbers spreadsheet; in Numbers, use Export To and choose Excel or CSV."
    ),
    Cause.PAGES: lambda *_: tr("It is a Pages document; in Pages, use Export To and choose Word."),
    Cause.OPEN_DOCUMENT: lambda *_: tr(
        "It is an OpenDocument file other than a spreadsheet; "
        "copy the words and paste them, or save it as .docx."
    ),
    Cause.ANKI_PACKAGE: lambda *_: tr("It is an Anki package; in Anki, export Notes in Plain Text."),
    Cause.ZIP: lambda *_: tr("It is a zip archive; unpack it and open the list inside."),
    Cause.COMPRESSED: lambda *_: tr("It is a compressed archive; unpack it and open the list inside."),
    Cause.BROKEN_WORKBOOK: lambda *_: tr(
        "It is a damaged workbook or archive; save it again as .xlsx or CSV."
    ),
    Cause.BROKEN_DOCUMENT: lambda *_: tr("It is a damaged document; save it again as .docx or plain text."),
    Cause.HOMEWORK: lambda *_: tr("It is a homework or result file; open it in the game's window."),
    Cause.PICTURE: lambda *_: tr("It is a picture; type or paste the words instead."),
    Cause.BUILT_IN_HAS_NO_OPTIONS: lambda *_: tr(
        "A built-in list has no encoding, columns or layout to choose; leave those options out."
    ),
    Cause.NO_DICTIONARY: lambda _, path: tr("This computer has no {path}; choose another list.", path=path),
    Cause.EMPTY_DICTIONARY: lambda _, path: tr("{path} has no words; choose another list.", path=path),
    Cause.NO_WORD: lambda *_: tr("No word"),
    Cause.NO_LETTER: lambda *_: tr("No letter to guess"),
    Cause.TOO_LONG: lambda most, _: trn(
        "Longer than {count} character", "Longer than {count} characters", most
    ),
    Cause.LONG_CLUE: lambda most, _: trn(
        "The end of a clue over {count} character", "The end of a clue over {count} characters", most
    ),
    Cause.LONG_TOPIC: lambda most, _: trn(
        "The end of a topic over {count} character", "The end of a topic over {count} characters", most
    ),
    Cause.LONG_NOTE: lambda most, _: trn(
        "The end of a note over {count} character", "The end of a note over {count} characters", most
    ),
    Cause.SPREADSHEET_ERROR: lambda *_: tr("A spreadsheet's error in place of the word"),
    Cause.ONLY_A_STEM: lambda *_: tr("Only a part of other words"),
    Cause.FORBIDDEN_WORD: lambda *_: tr("Marked as a wrong spelling"),
    Cause.UNDECODED: lambda *_: tr("Characters that could not be decoded"),
    Cause.DUPLICATE: lambda line, _: tr("Duplicate of line {line}", line=str(line)),
    Cause.COMMENT: lambda *_: tr("A comment"),
    Cause.TITLE: lambda *_: tr("A title or note above the list"),
    Cause.UNUSED_COLUMN: lambda column, _: tr("Column {column} is not used", column=column),
    Cause.UNUSED_SHEET: lambda _, why: tr("A sheet or table left out: {why}", why=why),
    Cause.OUTSIDE_CODE_BLOCK: lambda *_: tr("Outside the code block"),
    Cause.OUTSIDE_TABLE: lambda *_: tr("Outside the tables"),
    Cause.CODE: lambda *_: tr("In a code block"),
    Cause.NOT_AN_ITEM: lambda *_: tr("Not an item of the list"),
    Cause.NOT_WORDS: lambda *_: tr("Not a list of words"),
}
