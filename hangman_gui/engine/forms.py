"""The forms that an entry offers: `sofa/couch` is sofa or couch, and `(to) run` is also run.

They are read from punctuation, which shows from the start, so they tell nothing about the hidden letters.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, product

from hangman_gui.engine.alphabet import Alphabet
from hangman_gui.engine.view import Pattern

Form = tuple[int, ...]
"""The places of the cells that make up one form."""

_Choice = list[set[int]]
"""One point at which the forms differ: for each option, the places that it leaves out."""

# A slash beside fewer letters joins an ending or a unit, as in amigo/a and km/h.
_FEWEST_LETTERS = 3
_FEWEST_SYLLABLES = 2
_MOST_FORMS = 64

# These read a word's shape, which has an x for each letter.
_BRACKETS = r"[(\[（【][^)\]）】]*[)\]）】]"
_SLASHED_WORDS = r"x[x'’-]*(?: ?/ ?x[x'’-]*)+"


def forms_of(pattern: Pattern, alphabet: Alphabet) -> list[Form]:
    """Every form, the whole entry first."""
    shape = "".join("x" if cell is None or alphabet.keys_of(cell) else cell[0] for cell in pattern)
    shape = shape.replace("／", "/")
    outside_brackets = re.sub(_BRACKETS, lambda found: " " * len(found[0]), shape)
    brackets = [[set(), set(range(*found.span()))] for found in re.finditer(_BRACKETS, shape)]
    fewest = _FEWEST_SYLLABLES if alphabet.language.code in ("ko", "zh") else _FEWEST_LETTERS

    # A slash may part whole phrases (ice cream/gelato) or only the words beside it (to be sick/ill).
    phrases = [_alternatives(outside_brackets, 0, fewest)]
    words = [_alternatives(found[0], found.start(), fewest) for found in re.finditer(_SLASHED_WORDS, shape)]
    forms = (
        tuple(place for place in range(len(shape)) if place not in left_out)
        for slashes in (phrases, words)
        for left_out in _combined([*slashes, *brackets])
    )
    return [form for form in dict.fromkeys(forms) if any(shape[place] == "x" for place in form)]


def _alternatives(shape: str, start: int, fewest: int) -> _Choice:
    """Keeping all the parts between slashes, or any one of them."""
    parts = list(re.finditer("[^/]+", shape))
    if len(parts) < 2 or any(part[0].count("x") < fewest for part in parts):
        return [set()]
    whole = set(range(start, start + len(shape)))
    return [set(), *(whole.difference(range(start + part.start(), start + part.end())) for part in parts)]


def _combined(choices: Iterable[_Choice]) -> Iterator[set[int]]:
    return (set().union(*options) for options in islice(product(*choices), _MOST_FORMS))
