from hypothesis import assume, example, given
from hypothesis import strategies as st

from hangman_gui.engine import CLASSIC, STANDARD, Round
from hangman_gui.engine.alphabet import MOST_KEYS, Alphabet
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.game.dealer import Dealer
from hangman_gui.game.ways import ORIGIN_TYPES
from hangman_gui.game.ways.given import Given
from hangman_gui.model.played import Played
from hangman_gui.model.terms import Terms
from hangman_gui.storage.round_rows import played_of, row_of
from hangman_gui.words.tidying import playable
from hangman_gui.words.word_list import Entry, word_list
from tests.playing import played

TRICKY = "aeIıİißẞœæéñåøłđǆŉΐσςΣйёךכאَبةآपूछ्ड़പൂച്ൻ\u200d한ㅘがッー々漢ฯำৎয়ײﬁＡ '-3\u0301"
texts = st.text(TRICKY, min_size=1, max_size=8) | st.text(min_size=1, max_size=6)
moves = st.lists(st.sampled_from([*"abcdefghijklmnopqrstuvwxyzAE!!!1", "", "ab", "ba", "?=z"]), max_size=40)


@given(
    st.text("abcdeiz -", min_size=1).filter(lambda word: word.strip(" -")),
    st.sampled_from([STANDARD, CLASSIC]),
    moves,
)
@example("a", STANDARD, [*"bcdfghjkle"])  # A vowel costs more than is left.
def test_any_play_keeps_the_invariants(word, rules, texts):
    state = Round(word, rules, list_alphabet=Alphabet())
    for text in texts:
        before, state = state, state.help(lambda count: count - 1) if text == "!" else state.guess(text)
        state = before.solve(text) if len(text) > 1 else state
        assert 0 <= state.guesses_left <= before.guesses_left
        assert len(set(state.guessed)) == len(state.guessed)
        assert state.won or state.progress == "".join(c if c in state.guessed + " -" else "*" for c in word)
        assert state.over == (state.won or state.guesses_left == 0)
        assert (state.view.word is None) != state.over
        assert state.moves != before.moves or state.guesses_left == before.guesses_left
    kept = Played("id", "player", Given(), Terms(rules), Entry(word), state).after(state, None)
    restored = played_of(row_of(kept), ORIGIN_TYPES).round
    assert restored.view._replace(last=None) == state.view._replace(last=None)


@given(st.lists(texts, min_size=1, max_size=6), st.sampled_from(sorted(LANGUAGES)), st.booleans())
def test_every_accepted_entry_is_won_by_keys_that_do_not_depend_on_it(words, code, strict):
    entries, _ = playable(enumerate(map(Entry, words)), LANGUAGES[code])
    assume(entries)
    listed = word_list("", "", LANGUAGES[code], entries)
    for entry in entries:
        alphabet = Dealer(listed, Terms(strict=strict)).keys_for(entry.word)
        if len(listed.alphabet(strict).keys) <= MOST_KEYS:
            assert alphabet == listed.alphabet(strict)
        state = Round(entry.word, list_alphabet=alphabet)
        assert not state.over
        assert state.solve(entry.word).won
        state = played(state, [key for key in alphabet.keys if key in alphabet.keys_in(entry.word)])
        assert (state.won, state.guesses_left) == (True, 10)


def test_a_list_of_many_letters_hides_the_words_keys_among_decoys():
    entries = [Entry(chr(0x4E00 + 2 * n) + chr(0x4E01 + 2 * n)) for n in range(200)]
    keys = Dealer(word_list("", "", LANGUAGES["zh"], entries), Terms()).at(7).round.alphabet.keys
    assert set(entries[7].word) < set(keys)
    assert len(keys) == 40
