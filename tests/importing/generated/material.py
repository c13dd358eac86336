"""What generated lists are made of: real words, their clues, and the things that people write around them."""

from functools import cache
from typing import NamedTuple

from hangman_gui.words.shipped.catalogue import EVERYDAY, built_in
from hangman_gui.words.shipped.concepts import PICTURES, entries_of, languages_of
from hangman_gui.words.word_list import Entry

# Words that could be the names of columns, or that start a heading, among the commonest small ones.
TRAPS = """name date number word text type level list no answer question front back note group week
    lesson unit meaning example country title year image count language english french term category
    clue day part the of and a to in is you that it he was for on are as with his they at be this have
    from or one had by"""
PHRASES = """ice cream|give up|look after|post office|well-known|mother-in-law|o'clock|don't|x-ray
    |New York|Mr. Smith|living room|in front of|as soon as|thank you|T-shirt|good morning
    |rock 'n' roll|fish and chips|Monday"""
TITLES = (
    *(
        "Spelling words",
        "Week 7 Spellings",
        "Vocabulary for the test",
        "My word list",
        "Year 4 - Autumn term",
    ),
    *(
        "Vokabeln Klasse 6",
        "Liste de mots",
        "Слова на неделю",
        "Things to learn before Friday",
        "第三课 生词",
    ),
)
INSTRUCTIONS = (
    "Please practise these at home every day.",
    "Look, say, cover, write and check each of them!",
    "Bitte bis Montag gut lernen.",
    "https://example.org/lists/7",
    "Name: __________",
)
SIGNATURES = (["Good luck!", "Ms Example"], ["Test on 14 May"], ["Viel Erfolg!"])
HEADINGS = (
    ("Week 1", "Week 2", "Week 3", "Week 4"),
    ("Lektion 4", "Lektion 5", "Lektion 6", "Lektion 7"),
    ("Animals", "Food", "Sports", "Clothes"),
    ("At home", "In town", "On the farm", "Odds and ends"),
    ("Küche", "Garten", "Reisen", "Freizeit"),
)
HEADERS = (
    *(
        ("word", "clue"),
        ("Word", "Meaning"),
        ("TERM", "DEFINITION"),
        ("Front", "Back"),
        ("Wort", "Bedeutung"),
    ),
    *(
        ("Mot", "Traduction"),
        ("Слово", "Перевод"),
        ("New word", "What it means"),
        ("Stichwort", "Erläuterung"),
    ),
)
# The first ones are far commoner in lists, so they come up more often.
LANGUAGES = ("en",) * 25 + ("de", "fr", "es", "ru", "zh", "ja") * 3 + tuple(languages_of(PICTURES))


class Material(NamedTuple):
    entries: list[Entry]
    language: str
    clue_style: str


def material(random, size, clue_style):
    """Entries with no topics yet. `clue_style` is none, translation, definition or senses."""
    language = random.choice(LANGUAGES)
    if clue_style in ("definition", "senses") or (language == "en" and clue_style == "none"):
        language, pairs = "en", _english(random, size, clue_style)
    else:
        other = "en" if language != "en" else random.choice(LANGUAGES[25:])
        words, meanings = _pictured(language), _pictured(other if other != language else "de")
        pictures = sorted(words.keys() & meanings.keys())
        pairs = [(words[each], meanings[each]) for each in random.sample(pictures, min(size, len(pictures)))]
    case = random.choice((str, str, str, str, str, str, _capitalised, str.upper))
    if language in ("tr", "az", "el", "de"):  # Their capitals do not fold back simply.
        case = str
    unique = {word.lower(): Entry(case(word), "" if clue_style == "none" else clue) for word, clue in pairs}
    return Material(list(unique.values()), language, clue_style)


def _english(random, size, clue_style):
    entries = random.sample(_everyday(), size)
    if clue_style == "senses":
        senses = [f"1. {entry.clue[:-1].lower()} 2. {random.choice(entries).word}" for entry in entries]
        return [
            (entry.word, random.choice((entry.clue, both)))
            for entry, both in zip(entries, senses, strict=True)
        ]
    pairs = [(entry.word, entry.clue) for entry in entries]
    if random.random() < 0.5:
        pairs = [(word, clue[0].lower() + clue[1:-1]) for word, clue in pairs]
    for others, often in (
        (TRAPS.split(), (0, 0.1, 0.5)),
        ([each.strip() for each in PHRASES.split("|")], (0, 0, 0.2)),
    ):
        rate = random.choice(often)
        pairs = [(random.choice(others) if random.random() < rate else word, clue) for word, clue in pairs]
    return pairs


def _capitalised(word):
    return word[0].upper() + word[1:]


@cache
def _everyday():
    return list(built_in(EVERYDAY).entries)


@cache
def _pictured(language):
    return {entry.clue.split()[0]: entry.word for entry in entries_of(PICTURES, language, language)}
