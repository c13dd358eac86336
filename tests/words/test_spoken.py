import pytest

from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.words.read_options import ReadOptions
from hangman_gui.words.spoken import spoken
from hangman_gui.words.word_list import Entry

JAPANESE = ReadOptions(language=LANGUAGES["ja"])


@pytest.mark.parametrize(
    ("code", "word", "note", "said"),
    [
        ("ja", "大人", "おとな", "おとな"),
        ("ja", "食べる", "たべる v.", "たべる"),
        ("ja", "～時", "～じ", "じ"),
        ("ja", "明日", "あした/あす", "あした, あす"),
        ("ja", "静か", "な", "静か"),
        ("ja", "はな", "花 [hana]", "はな"),
        ("zh", "大人", "[dà ren]", "大人"),
        ("en", "sofa/couch", "", "sofa, couch"),
        ("en", "to be sick / ill", "adj.", "to be sick, ill"),
        ("de", "Brot", "das …", "das Brot"),
        ("de", "Gabel", "die -n", "die Gabel"),
        ("de", "die Gabel", "die", "die Gabel"),
        ("fr", "eau", "l’… (f.)", "l’eau"),
        ("ru", "мать", "f.", "мать"),
    ],
)
def test_a_voice_gets_the_reading_and_the_article_and_no_sign(code, word, note, said):
    assert spoken(Entry(word, note=note), LANGUAGES[code]) == said


def test_a_word_from_a_file_is_said_by_the_reading_beside_it(start, write):
    game = start(source=str(write("expression,reading,meaning\n大人,おとな,adult\n")), options=JAPANESE)
    game.solve("大人")
    assert game.snapshot.to_say == "おとな"
