"""Which keys stand in which row of the on-screen keyboard."""

from math import ceil

from hangman_gui.engine.hangul import is_hangul
from hangman_gui.engine.letters import is_right_to_left
from hangman_gui.model.preferences import KeyOrder

GAP = " "
"""An empty place in a row."""

_LAYOUTS = {
    KeyOrder.QWERTY: ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    KeyOrder.AZERTY: ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    KeyOrder.QWERTZ: ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}

# The columns of the table of kana, each with its vowels in the order a, i, u, e, o.
_KANA = (
    "あいうえお|かきくけこ|さしすせそ|たちつてと|なにぬねの|"
    "はひふへほ|まみむめも|や ゆ よ|らりるれろ|わ を ん"
)
_VOICED_KANA = "がぎぐげご|ざじずぜぞ|だぢづでど|ばびぶべぼ|ぱぴぷぺぽ|  ゔ  "
_KANA_ROWS = 5


def rows_of(keys: str, order: KeyOrder, width: int, height: int) -> list[str]:
    """The rows that make the largest keys in this room, unless the keys have a usual arrangement."""
    if _is_a_table_of_kana(keys):
        return _kana_table(keys)
    if order in _LAYOUTS and sum(key.isascii() for key in keys) > len(keys) / 3:
        return _as_typed(keys, _LAYOUTS[order])
    if len(keys) == 28 and all(map(is_hangul, keys)):
        return _in_rows(keys, 2)  # The consonants, and the vowels.

    def key_side(row_count: int) -> float:
        return min(width / max(1, ceil(len(keys) / row_count)), height / row_count)

    return _in_rows(keys, max(range(1, 9), key=key_side))


def start_on_the_right(keys: str) -> bool:
    """Whether the rows run from the right, as their script does, or as the table of kana does at school."""
    return is_right_to_left(keys[0]) or _is_a_table_of_kana(keys)


def _is_a_table_of_kana(keys: str) -> bool:
    return set(_KANA).difference(keys) == {GAP, "|"}


def _kana_table(keys: str) -> list[str]:
    """Voiced kana, with Strict accents, and then any other keys fill more columns."""
    usual = f"{_KANA}|{_VOICED_KANA}".split("|")
    columns = ["".join(key if key in keys else GAP for key in column) for column in usual]
    others = "".join(key for key in keys if key not in _KANA + _VOICED_KANA)
    columns += [others[start : start + _KANA_ROWS] for start in range(0, len(others), _KANA_ROWS)]
    filled = [column.ljust(_KANA_ROWS, GAP) for column in columns if column.strip()]
    return ["".join(row) for row in zip(*filled, strict=True)]


def _as_typed(keys: str, layout: tuple[str, ...]) -> list[str]:
    extras = "".join(key for key in keys if key not in "".join(layout))
    rows = ["".join(key for key in row if key in keys) for row in layout]
    if len(extras) <= 4:
        rows[-1] += extras
    else:
        rows += _in_rows(extras, min(3, ceil(len(extras) / 12)))
    return [row for row in rows if row]  # A list of no known language has only its own letters.


def _in_rows(keys: str, count: int) -> list[str]:
    length = max(1, ceil(len(keys) / count))
    return [keys[start : start + length] for start in range(0, len(keys), length)]
