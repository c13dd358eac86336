import subprocess

import pytest

from hangman_gui.words.shipped.catalogue import built_in
from tests.packaging.samples import LISTS, WORD


@pytest.fixture
def cli(programs):
    def run(*arguments, typed=""):
        return subprocess.run(
            [programs.cli, *arguments], input=typed, capture_output=True, encoding="utf-8", check=True
        ).stdout

    return run


def test_a_round_in_another_alphabet(cli):
    assert "Congratulations" in cli("play", "--word", "പൂച്ച", typed="പ\nച\n")


@pytest.mark.parametrize("name", ["everyday", "all", "en", "ml", "zh-first"])
def test_each_kind_of_built_in_list(cli, name):
    assert [line.split("\t")[0] for line in cli("words", name).splitlines()] == built_in(name).words()


@pytest.mark.parametrize("name", LISTS)
def test_every_format(cli, write, name):
    assert cli("words", write(LISTS[name], name)).split()[0] == WORD


def test_the_coach(cli):
    assert "Best next letter: " in cli("solve", "_a__")


def test_a_reader_that_stops_early_is_no_fault(programs):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([programs.cli, "words", "all"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
