"""Whether a reading is probably wrong, judged by its result alone. Each doubt offers a way to mend it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from hangman_gui.engine.languages import ENGLISH, LANGUAGES, spread
from hangman_gui.engine.letters import has_letter, is_letter, lower, plain_forms, script
from hangman_gui.importing.formats.document import Row
from hangman_gui.importing.headers import Role, is_sure_name, mentions_a_name, recognised, role_of
from hangman_gui.importing.interpreting import stacked
from hangman_gui.importing.interpreting.grids import are_alike
from hangman_gui.importing.interpreting.headings import in_blocks
from hangman_gui.importing.interpreting.parts import Part
from hangman_gui.importing.interpreting.separators import (
    AFTER_THE_FIRST_WORD,
    SPREADSHEET,
    marks_in,
    separator_for,
)
from hangman_gui.importing.interpreting.tops import column
from hangman_gui.importing.interpreting.traits import (
    SUSPICIOUS,
    difference,
    is_capitalised,
    is_english,
    is_sentence,
    is_short,
    length,
    most,
    nearly_all,
    share,
)
from hangman_gui.importing.language_guess import language_of
from hangman_gui.importing.titles import is_form_field, is_title, is_topic, is_unit
from hangman_gui.words.decoding import CODE_PAGES
from hangman_gui.words.read_options import (
    BRACKET,
    DASH,
    EVERY_COLUMN,
    NEWLINE,
    NO_SEPARATOR,
    NUMBER,
    ONE_A_LINE,
    SPACES,
    ReadOptions,
)
from hangman_gui.words.reasons import Cause, Doubt, Question
from hangman_gui.words.tidying import Skip

_SAMPLE = 200
# The share of the words that may have a mark in them before it looks like a separator that was missed.
_HARMLESS = {
    **dict.fromkeys(("-", "‐", "‑", "_", "()", BRACKET, "·", "&"), 0.8),
    **dict.fromkeys((", ", "; ", "/", ". ", "..", "…", "+", NUMBER, "，", "、", "،"), 0.4),
    **dict.fromkeys((DASH, "\t"), 0),
}
_GUESSED_AWAY = (
    Cause.TITLE,
    Cause.NOT_AN_ITEM,
    Cause.COMMENT,
    Cause.NO_WORD,
    Cause.CODE,
    Cause.OUTSIDE_CODE_BLOCK,
)
_PUNCTUATION = "’‘“”„«»–—…¿¡°€£·•\xa0，。、（）！？：；・ー々\u3000،؟"


def doubts_about(part: Part, options: ReadOptions) -> Iterator[Doubt]:
    """What the player has chosen is not doubted."""
    if options.word_column or options.clue_column is not None or options.separator:
        return
    words = [word[:300].strip() for word in spread(part.entries.words, _SAMPLE)]
    clues = [clue[:300].strip() for clue in spread(part.entries.clues, _SAMPLE)]
    if words:
        doubt = _about_columns(part, words, clues) or _about_words(part, words, clues)
        yield from [doubt] if doubt else []
    if options.header is None and part.header is False and in_blocks(part.sample[:180]):
        yield Doubt(Question.HEADINGS, ReadOptions(header=True), part.sample[0].filled()[0])


def doubt_about_titles(part: Part, skipped: Sequence[Skip], options: ReadOptions) -> Doubt | None:
    """A doubt if a line around a list of bare words was left out, though it could be one of them."""
    if part.separator != NO_SEPARATOR or options.separator or options.header:
        return None
    words = spread(part.entries.words, _SAMPLE)
    # Where the words have numbers or bullets, a line that has none is no entry.
    unmarked = part.source(part.entries.lines[0]).strip() == part.entries.words[0].strip()
    for skip in skipped[:_SAMPLE]:
        like_the_words = skip.reason.cause is Cause.TITLE and _could_be_among(words, skip.text)
        at_an_edge = skip.reason.cause in (Cause.TITLE, Cause.NOT_AN_ITEM)
        if like_the_words or (unmarked and at_an_edge and _could_be_a_phrase(skip.text)):
            return Doubt(Question.NO_HEADER, ONE_A_LINE, skip.text)
    return None


def _could_be_a_phrase(text: str) -> bool:
    """As `Mr. Smith` and `Good morning!` could. Nothing tells them from a signature and a greeting."""
    says_what_it_is = is_title(text) or is_topic(text) or is_form_field(text) or is_sure_name(text)
    longest = 2 if re.search(r"\d", text) else 7  # `Apollo 13` is a name, and `for Tuesday 9th` a date.
    return 1 < length(text) <= longest and not says_what_it_is and not re.search(r"[:_/(]| [-–] ", text)


def _could_be_among(words: Sequence[str], text: str) -> bool:
    if not text.replace(" ", "").isalpha() or is_topic(text) or is_sure_name(text):
        return False
    if is_title(text):  # As `Spelling bee` is over `Sports day`
        return most(lambda word: length(word) == length(text) and is_capitalised(word), words)
    return len(text) > 1 and length(text) < 3 and most(lambda word: _case(word) == _case(text), words)


def _case(text: str) -> tuple[bool, bool]:
    return is_capitalised(text), text.isupper()


def doubt_about_losses(played: int, skipped: Sequence[Skip], options: ReadOptions) -> Doubt | None:
    """A doubt if much was left out that could have been words."""
    lost = [skip for skip in skipped if skip.reason.cause in _GUESSED_AWAY]
    wordy = [
        skip for skip in lost[:1000] if len(skip.text) > 1 and is_short(skip.text) and has_letter(skip.text)
    ]
    many = len(wordy) > 5 and 5 * len(wordy) > min(played, 1000)
    much = many or len(wordy) > max(2, played) or len(lost) > max(8, played)
    if much and not options.separator:
        return Doubt(Question.MUCH_LEFT_OUT, ONE_A_LINE, (wordy or lost)[0].text)
    return None


def doubt_about_letters(text: str, encoding: str) -> Doubt | None:
    """A doubt if a guessed code page gave letters that no one language has, and another would not."""
    if encoding not in CODE_PAGES:
        return None
    words = re.split(r"[\x00-@]+", text[:100_000])
    text = " ".join([word[:100] for word in words if not word.isascii()][:_SAMPLE])
    fit = _fit(text)
    # A few accents prove little, and far more lists are in the first code page than in any other.
    few = len(re.findall("[^\0-\x7f]", text)) < 6
    for other in CODE_PAGES if fit < 0.9 else CODE_PAGES[:1] if few else ():
        reread = text.encode(encoding, "replace").decode(other, "replace")
        if reread != text and _fit(reread) >= max(0.95, fit):
            example = next(
                (ours for ours, theirs in zip(text.split(), reread.split(), strict=False) if ours != theirs),
                text,
            )
            return Doubt(Question.OTHER_ENCODING, ReadOptions(encoding=other), example)
    return None


def _about_columns(part: Part, words: list[str], clues: list[str]) -> Doubt | None:
    columns, rows = part.columns, part.sample
    if columns.word == EVERY_COLUMN:
        if part.separator == " " and len(words) < 4:  # As in `ice cream`
            return Doubt(Question.OTHER_SEPARATOR, ReadOptions(separator=NO_SEPARATOR), words[0])
        return _about_a_grid(part, words)
    given = list(filter(None, clues))
    if given and role_of(columns.names[columns.word - 1]) is not Role.WORD:
        explained = most(lambda word: length(word) > 3, words) and nearly_all(
            lambda clue: length(clue) < 3, given
        )
        repeated = len(words) > 5 and 2 * len(set(words)) <= len(words) and len(set(given)) > 0.8 * len(words)
        if explained or repeated:
            swapped = ReadOptions(word_column=columns.clue, clue_column=columns.word)
            return Doubt(Question.OTHER_WORD_COLUMN, swapped, given[0])
    filled = [number for number in columns.unused() if 3 * len(column(rows, number - 1)) > len(rows)]
    if part.header is not None and _may_hold_more_words(part, filled, words, given):
        return Doubt(Question.ALL_WORDS, ReadOptions(word_column=EVERY_COLUMN), words[0])
    unnamed = [number for number in filled if role_of(columns.names[number - 1]) is None]
    if not given and (texts := [number for number in unnamed if most(is_sentence, column(rows, number - 1))]):
        return Doubt(Question.UNUSED_COLUMN, ReadOptions(clue_column=texts[0]), column(rows, texts[0] - 1)[0])
    return None


def _may_hold_more_words(part: Part, unused: list[int], words: list[str], clues: list[str]) -> bool:
    """Whether a column that was left out, or else that of the clues, is just like that of the words."""
    columns = part.columns
    names = [name for name in columns.names if name]

    def is_like_the_words(number: int) -> bool:
        return are_alike(part.sample, columns.word - 1, number - 1)

    clues_too = bool(clues) and is_like_the_words(columns.clue)
    known = any(map(mentions_a_name, names)) or recognised(names) > 1
    if any(map(is_like_the_words, unused)):
        return not known or (clues_too and _are_of_one_language(words, clues))
    if unused and not names and _are_all_english_words(part.sample):
        return True  # Words that sound alike, or the forms of a verb, are related without being clues.
    in_cells = part.separator in (None, SPACES, *SPREADSHEET) and len(set(part.entries.lines[:9])) > 2
    return clues_too and in_cells and not known and (len(names) > 2 or _are_of_one_language(words, clues))


def _are_all_english_words(rows: Sequence[Row]) -> bool:
    fields = [field for row in rows for field in row.filled()]
    return nearly_all(lambda field: length(field) == 1 and is_english(field.partition("'")[0]), fields)


def _are_of_one_language(words: list[str], clues: list[str]) -> bool:
    if abs(share(is_english, words) - share(is_english, clues)) > 0.5:
        return False
    if nearly_all(is_english, words) or nearly_all(is_english, clues):
        return nearly_all(is_english, words + clues)
    # A few words with no accents tell nothing of their language, and come out as English.
    return len({language_of(words).language, language_of(clues).language} - {ENGLISH}) < 2


def _about_a_grid(part: Part, words: list[str]) -> Doubt | None:
    """A few full columns in a language that cannot be told may be a word and its translations."""
    rows, names = part.sample, part.columns.names
    widths = {len(row.filled()) for row in rows}
    topics = [name for name in (*names, *(row.fields[0] for row in rows)) if is_topic(name) or is_unit(name)]
    if len(rows) < 2 or len(widths) > 1 or not 1 < min(widths) < 6 or len(topics) > 1:
        return None
    if (
        (nearly_all(is_english, words) and (min(widths) > 3 or any(names)))
        or part.separator in (" ", NUMBER)
        or rows[0].category != rows[-1].category
    ):
        return None
    return Doubt(Question.WORDS_AND_CLUES, ReadOptions(word_column=1), rows[0].filled()[1])


def _about_words(part: Part, words: list[str], clues: list[str]) -> Doubt | None:
    if part.separator is None:  # The format says where each field ends.
        return None
    if len(words) > 2 and not part.header and nearly_all(lambda word: word[:1].isdigit(), words):
        return Doubt(Question.NUMBERED, ReadOptions(separator=NUMBER), words[0])
    marks = [marks_in(word) for word in words]
    for mark, count in Counter(mark for each in marks for mark in each).most_common():
        harmless = _HARMLESS.get(mark, 0.15) + (0.4 if most(bool, clues) else 0)
        separator = separator_for(mark)
        compounds = mark == "-" and most(lambda word: is_english(word.replace("-", " ")), words)
        if count > harmless * len(words) and separator != part.separator and not compounds and len(words) > 1:
            example = next(word for word, each in zip(words, marks, strict=True) if mark in each)
            return Doubt(Question.OTHER_SEPARATOR, ReadOptions(separator=separator), example)
    if part.separator == NO_SEPARATOR or not most(bool, clues):
        return _about_whole_lines(part, words)
    return None


def _about_whole_lines(part: Part, words: list[str]) -> Doubt | None:
    """Lines that were each read as one word may hold two things, or be halves of one."""
    lines: list[str] = []
    for line, word in zip(part.entries.lines[:180], part.entries.words, strict=False):
        after_a_gap = line > 1 and not part.source(line - 1).strip()
        lines += ["", word[:300]] if after_a_gap else [word[:300]]
    if part.columns.word != EVERY_COLUMN and stacked.grouping(lines)[0] >= SUSPICIOUS and len(words) > 1:
        return Doubt(Question.CLUES_BELOW, ReadOptions(separator=NEWLINE), part.entries.words[1])
    rows = [word.split() for word in words]
    if len(rows) < 2 or not most(lambda row: len(row) > 1, rows):
        return None
    tokens = [token for row in rows for token in row]
    if (
        sum(len(row) for row in rows if len(row) > 2) > 0.6 * len(tokens)
        and len(set(tokens)) >= 0.95 * len(tokens)
        and not most(lambda word: word[-1] in ".!?", words)
    ):
        return Doubt(Question.ALL_WORDS, ReadOptions(separator=" ", word_column=EVERY_COLUMN), words[0])
    at_the_space = ReadOptions(separator=" ", word_column=1)
    if most(is_sentence, words):
        return Doubt(Question.SENTENCES, at_the_space, words[0])
    pairs = [pair for word in words if len(pair := AFTER_THE_FIRST_WORD.split(word.lower(), 1)) > 1]
    firsts, lasts = ([pair[side].split()[-1] for pair in pairs] for side in (0, 1))
    if len(pairs) < max(3, 0.9 * len(rows)) or len(set(firsts)) < 0.8 * len(firsts):
        return None
    topics = len(lasts) > 5 and 3 * len(set(lasts)) <= len(lasts)
    explained = most(lambda row: len(row) > 4, rows) and most(lambda first: len(first) > 4, firsts)
    foreign = share(is_english, tokens) < 0.7 and not most(str.istitle, words)
    if topics or explained or foreign or difference(firsts, lasts) > 0:
        return Doubt(Question.OTHER_SEPARATOR, at_the_space, words[0])
    return None


def _fit(text: str) -> float:
    """The share of the characters beyond ASCII that one language would write, in words of one script."""
    total = sum(not char.isascii() for char in text)
    sound = "".join(word for word in text.split() if _is_well_formed(word))
    letters = Counter(char for char in lower(sound) if not char.isascii())
    neutral = sum(
        count
        for char, count in letters.items()
        if char in _PUNCTUATION or (not is_letter(char) and char.isalnum())
    )
    syllabic = sum(
        count
        for char, count in letters.items()
        if char < "\uff00" and script(char) in ("CJK", "HIRAGANA", "HANGUL")
    )
    alphabetic = max(
        sum(
            count
            for char, count in letters.items()
            if plain_forms(char) in language.strict_keys or unicodedata.category(char) == "Mn"
        )
        for language in LANGUAGES.values()
    )
    return (neutral + max(syllabic, alphabetic)) / max(1, total)


def _is_well_formed(word: str) -> bool:
    letters = [char for char in word if char.isalpha()]
    scripts = set(map(script, letters))
    if "LATIN" in scripts and (len(scripts) > 1 or (len(letters) > 3 and min(letters) > "z")):
        return False
    rest = "".join(letters[1:]).replace("ß", "")
    return rest == rest.lower() or word == word.upper()
