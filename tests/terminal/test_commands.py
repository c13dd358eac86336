import errno
import io
import json
import os
import subprocess
import sys
from itertools import pairwise

import pytest

from hangman_gui import __main__ as gui
from hangman_gui.bundled import bundled
from hangman_gui.terminal import console
from hangman_gui.terminal.classic import gallows
from hangman_gui.terminal.commands import main
from hangman_gui.words.tidying import tidy
from tests.playing import secret, win


@pytest.fixture
def run(capsys, monkeypatch):
    def run_command(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return main([str(each) for each in arguments]), *capsys.readouterr()

    return run_command


def test_classic_plays_a_line_from_left_to_right(run):
    status, out, _ = run("play", "--rules", "classic", "--word", "tact", typed="z1a, a!e\ntcbdfghjklmn\n")
    assert status == 0
    assert "A, E, Z (8 guesses left)" in out
    assert "_ A _ _" in out
    assert out.endswith(f"{gallows(2).splitlines()[-1]}\nT A C T\nYou win!\nThe word was TACT\n")


def test_classic_loses_with_the_full_figure(run):
    _, out, _ = run("play", "--rules", "classic", "--word", "tact", typed="bdefghijkltac\n")
    assert out.endswith(f"{gallows(10)}\n_ _ _ _\nYou lose!\nThe word was TACT\n")


def test_each_miss_draws_one_part():
    for before, after in pairwise(map(gallows, range(11))):
        assert {one for one, other in zip(before, after, strict=True) if one != other} == {" "}


def test_a_seed_deals_the_word_that_the_window_would(run, start):
    _, out, _ = run("play", "--seed", 9, "--rules", "classic", typed="zqxjkvbywgpfmucdlhrsnioate\n")
    assert out.endswith(secret(start(seed=9)).upper() + "\n")


def test_a_clue_is_free_and_a_list_may_follow_an_option(run, write, home):
    _, out, _ = run("play", "--no-help", write("élève\tpupil"), typed="?\n!\ne\nl\nv\n")
    assert "Clue: pupil" in out
    assert "not a valid letter" in out
    assert out.endswith("score for this game is: 37\n")
    assert not home.exists()


def test_evil(run, write):
    _, out, _ = run("play", write("ally beta cool deal else flew good hope ibex"), "--evil", typed="e\no\n")
    assert "Good guess: *oo*" in out


def test_end_of_input_and_ctrl_c_leave_quietly(run, monkeypatch):
    assert run("play")[::2] == (0, "")
    monkeypatch.setattr("builtins.input", lambda _prompt: (_ for _ in ()).throw(KeyboardInterrupt))
    assert run("play")[::2] == (130, "")


def test_words(run, write):
    status, out, err = run("words", write("word,clue\nchat,cat\nchat,Cat"), "--json")
    assert (status, json.loads(out)) == (0, {"word": "chat", "clue": "cat", "category": "", "note": ""})
    assert "line 3: skipped 'chat': duplicate of line 2" in err


@pytest.mark.parametrize("pattern", ["*a*", "_A_", "_ A _"])
def test_solve(run, write, pattern):
    _, out, _ = run("solve", pattern, write("cat hat bat dog"), "--missed", "h")
    assert out == "2 words fit: cat, bat\nBest next letter: t\n"


def test_solve_says_when_nothing_fits(run):
    assert run("solve", "zq*x")[1].startswith("No word in the list fits")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["play", "missing\n.txt"], "missing"),
        (["play", "."], "folder"),
        (["play", "--word", "123"], "no letter"),
        (["play", "--rules", "odd"], "invalid choice"),
        (["play", "--seed", "x"], "--seed"),
        (["play", "--language", "xx"], "unknown language"),
        (["play", "--ev"], "--ev"),
        (["words", "fr", "--word-column", "0"], "count from 1"),
        (["words", "fr", "--word-column", "2"], "built-in"),
        (["solve", "cat"], "no hidden letter"),
        (["solve", "c**", "--missed", "c"], "both"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_window_refuses_a_bad_list_before_it_opens(write, capsys):
    assert gui.main([str(write(""))]) == 2
    assert "it is empty" in capsys.readouterr().err


def test_a_pipe_carries_any_alphabet_in_any_locale():
    command = [sys.executable, "-m", "hangman_gui.terminal", "play", "--word", "кот"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        command, input="к\nо\nт\n".encode(), capture_output=True, env=environment, cwd=bundled("")
    )
    assert "Good guess: кот" in done.stdout.decode()


def test_gentle_rules_give_the_first_letter(run):
    _, out, _ = run("play", "--rules", "gentle", "--word", "tact", typed="e\nt\na\nc\n")
    assert "given: t**t" in out
    assert "You currently have 11 guesses left" in out
    assert "already guessed that letter: t**t" in out
    assert out.endswith("is: 35\n")


@pytest.mark.parametrize("guesses", [3, 7, 26])
def test_the_classic_figure_is_complete_only_at_0_guesses(run, guesses):
    options = "--rules", "classic", "--guesses", guesses, "--vowel-cost", 2, "--word", "q"
    _, out, _ = run("play", *options, typed="\n".join("bcdfghjklmnprstvwxyzaeiou"))
    assert (out.count(gallows(10)), f"({guesses} guesses left)" in out, "You lose!" in out) == (1, True, True)


@pytest.mark.parametrize(
    ("option", "value"), [("--guesses", 2), ("--guesses", 27), ("--vowel-cost", 0), ("--guesses", "x")]
)
def test_custom_rules_have_limits(run, option, value):
    status, _, said = run("play", option, value)
    assert (status, said.count("\n"), option in said, "to 26" in said) == (2, 1, True, True)


def test_the_default_list_keeps_the_published_output(run):
    assert "clue" not in run("play", "--seed", 1, typed="e\n")[1]
    assert "Clue: " in run("play", "--seed", 1, typed="?\n")[1]


def test_report_gives_each_players_words_and_writes_nothing(run, start, write, home):
    assert (run("report", "--json"), home.exists()) == ((0, "", ""), False)
    for name, won in (("Ann", True), ("ann", False), ("Bo\x1b[31m", True)):
        game = start(player=tidy(name), source=str(write("otter", "Week 1.txt")))
        win(game) if won else game.give_up()
    status, out, _ = run("report", "--player", "ANN", "--json")
    row = {"player": "Ann", "list": "Week 1", "word": "otter", "played": 2, "found": 1, "helped": 0}
    assert (status, json.loads(out)) == (0, row | {"misses": 0, "wrote": []})
    assert run("report")[1].splitlines()[2] == "Bo[31m\tWeek 1\totter\t1\t1\t0"
    assert run("report", "--player", "Cy") == (2, "", "hangman-cli: there is no player named 'Cy'\n")


def test_lists_shows_names_that_can_be_played(run):
    rows = {row["name"]: row for row in map(json.loads, run("lists", "--json")[1].splitlines())}
    assert rows["fr-food"] == {"name": "fr-food", "language": "fr", "title": "Food", "size": 75}
    assert {"everyday", "all", "en", "en-animals", "ml-school", "ja-first", "sv"} <= set(rows)
    assert len(run("words", "ja-first")[1].splitlines()) == rows["ja-first"]["size"]


def test_clues_come_in_the_language_asked_for(run):
    assert "Wasser\t💧 el agua\tFood\tdas …" in run("words", "de-first", "--clue-language", "es")[1]
    status, _, said = run("words", "de-first", "--clue-language", "eo")
    assert (status, "no clues in 'eo'" in said) == (2, True)


def test_a_homework_file_is_not_read_as_a_list(run, write):
    status, _, said = run("words", write("Hangman homework 1\neJyr"))
    assert (status, "open it in the game's window" in said) == (2, True)


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (errno.EPIPE, (0, "")),
        (errno.EINVAL, (0, "")),
        (errno.ENOSPC, (1, "the output could not be written: Why\n")),
    ],
)
def test_output_that_fails_leaves_no_traceback(number, expected):
    code = f"""import sys
from hangman_gui.terminal import commands
def fail(parsed): raise OSError({number}, "Why")
commands.show_words = fail
sys.exit(commands.main(["words", "all"]))"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=bundled(""))
    assert (done.returncode, done.stderr.removeprefix("hangman-cli: ")) == expected


def test_a_console_of_its_own_plays_and_then_waits(run, write, monkeypatch):
    monkeypatch.setattr(console, "is_our_own", lambda: True)
    status, out, _ = run(write("at"), typed="a\nt\n\n")
    assert (status, "Congratulations" in out, out.endswith("Press Enter to close this window.")) == (
        0,
        True,
        True,
    )
    assert "Please guess a letter" in run()[1]
    assert "Press Enter" not in run("words", "fr")[1] + run("lists")[1]


def test_a_korean_letter_reveals_its_whole_syllable(run):
    assert "Good guess: 한*" in run("play", "--word", "한국", typed="ㅎ\n")[1]
