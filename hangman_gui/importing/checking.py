"""Whether a reading is probably wrong, judged by its result alone. Each doubt offers a way to mend it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from hangman_gui.engine.languages import ENGLISH, LANGUAGES, spread
from hangman_gui.engine.letters import has_letter, is_letter, lower, plain_forms, script
from hangman_gui.importing.formats.document import Row
from hangman_gui.importing.headers import Role, mentions_a_name, recognised, role_of
from hangman_gui.importing.interpreting import stacked
from hangman_gui.importing.interpreting.grids import are_alike
from hangman_gui.importing.interpreting.headings import in_blocks
from hangman_gui.importing.interpreting.parts import Part
from hangman_gui.importing.interpreting.separators import (
    AFTER_THE_FIRST_WORD,
    SPREADSHEET,
    marks_in,
    pattern_of,
    separator_for,
)
from hangman_gui.importing.interpreting.tops import column
from hangman_gui.importing.interpreting.traits import (
    difference,
    is_english,
    is_sentence,
    length,
    most,
    nearly_all,
    share,
)
from hangman_gui.importing.language_guess import language_of
from hangman_gui.importing.oddities import misfits, strays
from hangman_gui.importing.titles import is_topic, is_unit
from hangman_gui.words.decoding import CODE_PAGES
from hangman_gui.words.read_options import (
    BRACKET,
    DASH,
    EVERY_COLUMN,
    NEWLINE,
    NO_SEPARATOR,
    NUMBER,
    SPACES,
    ReadOptions,
)
from hangman_gui.words.reasons import Doubt, Question
from hangman_gui.words.tidying import Sieve

_SAMPLE = 200
_MOST_LOOKED_OVER = 1000
_ALTERNATING = 5.9  # Just under the `difference` of three pairs of lines that all differ in one way
# The share of the words that may have a mark in them before it looks like a separator that was missed.
_HARMLESS = {
    **dict.fromkeys(("-", "‐", "‑", "_", "()", BRACKET, "·", "&"), 0.8),
    **dict.fromkeys((", ", "; ", "/", ". ", "..", "…", "+", NUMBER, "，", "、", "،"), 0.4),
    **dict.fromkeys((DASH, "\t"), 0),
}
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


def doubt_about_entries(
    sieve: Sieve, parts: Sequence[Part], title: str, others: Sequence[Doubt]
) -> Doubt | None:
    """A doubt about the entries that are unlike the rest, unless one of the `others` would mend them."""
    entries = sieve.entries
    odd = misfits(entries, {title, *(entry.category for entry in spread(entries, _SAMPLE))})
    if any(part.header is not None for part in parts):  # JSON and the like have no titles or signatures.
        odd |= strays(entries, sieve.lines)
    ends = [*entries[:_MOST_LOOKED_OVER], *entries[_MOST_LOOKED_OVER:][-_MOST_LOOKED_OVER:]]
    aside = _words_of_other_tables(parts)
    named = {doubt.example.partition(", ")[0] for doubt in others}
    found = [entry for entry in ends if (entry in odd or entry.word in aside) and entry.word not in named]
    cut_wrongly = any(doubt.other.separator or doubt.other.word_column for doubt in others)
    if not found or (cut_wrongly and len(odd) > 0.7 * len(ends)):
        return None
    return Doubt(Question.ODD_ENTRY, ReadOptions(), found[0].word, tuple(found[:_SAMPLE]))


def _words_of_other_tables(parts: Sequence[Part]) -> set[str]:
    """Beside tables whose headers say that they hold words, one with another header may hold grammar."""
    headed = [part for part in parts if part.header and not part.sheet]
    others = [part for part in headed if not any(map(mentions_a_name, part.columns.names))]
    return {word for part in others for word in part.entries.words} if len(others) < len(headed) else set()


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
            return Doubt(Question.ONE_PHRASE, ReadOptions(separator=NO_SEPARATOR), " ".join(words))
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
    wordless = [row for row in rows if not column([row], columns.word - 1)]
    for number in columns.unused() if len(wordless) > max(1, len(rows) / 8) else ():
        if 2 * len(others := list(filter(has_letter, column(wordless, number - 1)))) > len(wordless):
            return Doubt(Question.OTHER_WORD_COLUMN, ReadOptions(word_column=number), others[0])
    filled = [number for number in columns.unused() if 3 * len(column(rows, number - 1)) > len(rows)]
    # A header that names the topics but not the words may itself be a row of words.
    topics = [columns.category] if columns.category and not role_of(columns.names[columns.word - 1]) else []
    if part.header is not None and _may_hold_more_words(part, filled + topics, words, given):
        return Doubt(Question.ALL_WORDS, ReadOptions(word_column=EVERY_COLUMN), words[0])
    unnamed = [number for number in filled if role_of(columns.names[number - 1]) is None]
    if not given and (texts := [number for number in unnamed if most(is_sentence, column(rows, number - 1))]):
        return Doubt(Question.UNUSED_COLUMN, ReadOptions(clue_column=texts[0]), column(rows, texts[0] - 1)[0])
    return None


def _may_hold_more_words(part: Part, unused: list[int], words: list[str], clues: list[str]) -> bool:
    """Whether a column that was left out, or else that of the clues, is just like that of the words."""
    columns = part.columns
    names = [name for name in columns.names if name]
    if columns.clue and role_of(columns.names[columns.clue - 1]) is Role.LANGUAGE:
        return False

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
    single = [field for field in fields if length(field) == 1]
    english = nearly_all(lambda word: is_english(word.partition("'")[0]), single)
    return english and len(single) > 0.7 * len(fields)


def _are_of_one_language(words: list[str], clues: list[str]) -> bool:
    if abs(share(is_english, words) - share(is_english, clues)) > 0.5:
        return False
    if nearly_all(is_english, words) or nearly_all(is_english, clues):
        return nearly_all(is_english, [each for each in words + clues if each.isalpha()] or words + clues)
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
    if part.separator == NEWLINE:  # A line that was taken for a clue may be an entry with its own.
        sources = [part.source(line + 1).strip()[:300] for line in part.entries.lines[:_SAMPLE][:-1]]
        for mark in (DASH, SPACES, ","):
            divided = [text for text in sources if _starts_with_a_word(pattern_of(mark).split(text, 1))]
            if len(divided) > max(1, 0.3 * len(sources)):
                return Doubt(Question.OTHER_SEPARATOR, ReadOptions(separator=mark), words[0])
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


def _starts_with_a_word(fields: list[str]) -> bool:
    return len(fields) > 1 and length(fields[0]) == 1 and length(fields[1]) > 3


def _about_whole_lines(part: Part, words: list[str]) -> Doubt | None:
    """Lines that were each read as one word may hold two things, or be halves of one."""
    lines: list[str] = []
    for line, word in zip(part.entries.lines[:180], part.entries.words, strict=False):
        after_a_gap = line > 1 and not part.source(line - 1).strip()
        lines += ["", word[:300]] if after_a_gap else [word[:300]]
    if part.columns.word != EVERY_COLUMN and stacked.grouping(lines)[0] >= _ALTERNATING and len(words) > 1:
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
