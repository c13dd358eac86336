import shlex

import pytest

from hangman_gui.importing import source
from hangman_gui.terminal.commands import main


@pytest.mark.parametrize(
    ("text", "arguments", "first"),
    [
        ("ulme,efeu,eibe\nbirke,tanne,linde", "--word-column all", "ulme"),
        ("ulme-elm\nefeu-ivy\neiche-oak", '--separator="-"', "ulme\telm"),
        ("ulme elm\nefeu ivy\neibe yew", "--word-column 1 --separator space", "ulme\telm"),
        ("word\nelm\nivy", "--header yes", "elm"),
        ('word,clue\nelm,"tall\nnail,2"', "--join-lines yes", "elm\ttall nail,2"),
    ],
)
def test_a_check_line_names_the_options_that_give_the_other_reading(write, capsys, text, arguments, first):
    path = str(write(text))
    assert main(["words", path]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[0] != first
    assert err.splitlines()[-1].startswith("check: ")
    assert err.endswith(f" add {arguments}\n")
    assert main(["words", path, *shlex.split(arguments)]) == 0
    out, err = capsys.readouterr()
    assert (out.splitlines()[0], "check:" in err) == (first, False)


def test_a_doubt_that_no_option_mends_says_what_does(write, capsys):
    assert main(["words", str(write("elm\nivy\noak\nyew\nBring a pencil\nMr Alder"))]) == 0
    assert capsys.readouterr().err == (
        "check: “Bring a pencil” may not belong here, or may be misread. So may 1 more. "
        "To change that, edit the file, or drop it on the game's window.\n"
    )


def test_solve_tells_of_a_doubt_too(write, capsys):
    assert main(["solve", "e__", str(write("word\nelm\nivy"))]) == 0
    assert capsys.readouterr().err.startswith("check: ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["words", "fr", "--sheet", "One"], "built-in"),
        (["words", "fr", "--separator", ""], "from 1 to 20"),
        (["words", "fr", "--word-column", "all", "--clue-column", "2"], "no column"),
        (["play", "--separator", "tab"], "need a LIST"),
    ],
)
def test_a_bad_option_is_one_line(capsys, arguments, cause):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_running_out_of_memory_is_one_line(write, capsys, monkeypatch):
    monkeypatch.setattr(source, "word_list", lambda *_: bytearray(2**60))
    assert main(["words", str(write("elm"))]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "list.txt: there is not enough memory" in line
