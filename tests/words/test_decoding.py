import pytest

from hangman_gui.importing.pipeline import read_file
from hangman_gui.words.decoding import decode, decode_as
from hangman_gui.words.read_options import ReadOptions
from tests.words.refusals import refused


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *(
            (name, "élève кот ねこ")
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("cp1252", "élève cœur garçon aujourd’hui"),
        ("cp1252", "Bär Fuß Löwe Hund"),
        ("cp1252", "niño árbol perro araña canción pájaro"),
        ("cp850", "Käse Tür Löwe"),
        ("cp1250", "żółw książka jabłko gęś"),
        ("cp1251", "кошка собака школа яблоко"),
        ("cp866", "кошка собака школа яблоко"),
        ("utf-8", "BMW Škoda"),
        ("cp1253", "θάλασσα σχολείο βιβλίο ήλιος σκύλος"),
        ("cp1254", "Ağrı İzmir Muş Çankırı"),
        ("cp1255", "שלום ספר כלב חתול בית"),
        ("cp1256", "كتاب مدرسة قلم بيت شمس"),
        ("cp932", "ねこ いぬ 学校 先生"),
        ("cp949", "학교 사과 친구 바다"),
    ],
)
def test_the_encoding_is_found(encoding, words):
    text = words.replace(" ", "\r\n")
    assert decode(text.encode(encoding))[0] == text


def test_a_stray_byte_costs_only_its_entry(write):
    reading = read_file(write("élève\nforêt\n".encode() + b"caf\xe9\n"), ReadOptions())
    assert [entry.word for entry in reading.entries] == ["élève", "forêt"]
    assert [skip.line for skip in reading.skipped] == [3]


@pytest.mark.parametrize(
    ("encoding", "cause"), [("utf-8", "line 2 is not utf-8"), ("hex", "not a text encoding")]
)
def test_a_named_encoding_is_checked(encoding, cause):
    with refused(cause):
        decode_as(b"a\n\xe9", encoding)


def test_an_accent_far_down_is_seen():
    text = "cat\n" * 100_000 + "Bär\nLöwe\nKäfer"
    assert decode(text.encode("cp1252"))[0] == text
