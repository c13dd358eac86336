import base64
import json
import zlib
from contextlib import closing

import pytest

from hangman_gui.engine import CLASSIC, STANDARD
from hangman_gui.engine.languages import LANGUAGES
from hangman_gui.engine.rules import GENTLE
from hangman_gui.game.events import Remark
from hangman_gui.game.game import Game
from hangman_gui.game.homework_files import BadFile, FileFault, homework_bytes, is_ours, read, result_bytes
from hangman_gui.game.request import Request
from hangman_gui.game.ways import daily
from hangman_gui.model.homework import Assignment, Homework, Look
from hangman_gui.model.report import Period, Tally
from hangman_gui.model.terms import Terms
from hangman_gui.text.homework import note_for_a_parent
from hangman_gui.words.word_list import Entry
from tests.playing import choose, secret, win

ENTRIES = Entry("élève", "pupil", "School", "m."), Entry("forêt", "forest")
WEEK = Homework(
    Assignment("mine:week", "Week 1", Terms(GENTLE, help=False), Look("flower", True)),
    LANGUAGES["fr"],
    ENTRIES,
)


@pytest.fixture
def done_by(tmp_path):
    """The results of a pupil, on a computer of their own, who misses forêt."""

    def hand_in(name, homework=WEEK):
        with closing(Game(tmp_path / name, Request())) as game:
            game.start_homework(homework, name)
            for _ in homework.entries:
                game.give_up() if secret(game) == "forêt" else win(game)
                game.new_word()
            assert [each.name for each in game.classroom.players()] == [name]
            return game.queries.hand_in(game.snapshot.status.list)

    return hand_in


def packed(kind, content, version=2):
    top = f"Hangman {kind} 1\n" if version == 1 else f"Hangman {kind} 2\n{'-' * 40}\n"
    return top.encode() + base64.b64encode(zlib.compress(json.dumps(content).encode()))


def unpacked(data):
    return json.loads(zlib.decompress(base64.b64decode(data.split(b"-" * 40)[1])))


def untimed(content):
    if isinstance(content, Homework):
        return content
    return content._replace(answers=[each._replace(finished_at=None) for each in content.answers])


def fault_of(path):
    with pytest.raises(BadFile) as caught:
        read(path)
    return caught.value.fault


def test_both_files_read_back_whole_and_show_no_answer(write, done_by):
    hand_in = done_by("Ann")
    for data, content in ((homework_bytes(WEEK), WEEK), (result_bytes(hand_in), hand_in)):
        renamed = write(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"), "mailed.txt")
        assert (is_ours(renamed), untimed(read(renamed))) == (True, untimed(content))
        assert "forêt".encode() not in data


def test_homework_keeps_its_terms_and_leaves_the_pupils_alone(start):
    game = start(player="Ann")
    choose(game, rules=CLASSIC, evil=True)
    game.start_homework(WEEK, "Ann")
    game.allow_help(True)
    assert game.snapshot.events == (Remark.SET_BY_HOMEWORK,)
    choose(game, rules=STANDARD)
    win(game)
    game.new_word()
    assert game.snapshot.terms == start().snapshot.terms == WEEK.assignment.terms
    game.choose_list("everyday")
    assert (game.snapshot.terms.rules, game.snapshot.terms.evil) == (STANDARD, True)


def test_the_same_file_goes_on_where_it_was_and_no_file_replaces_a_list(start):
    game = start(player="Ann")
    mine = game.library.save(None, "Week 1", LANGUAGES["en"], [Entry("otter")])
    forged = WEEK._replace(assignment=WEEK.assignment._replace(list=mine))
    game.start_homework(forged, "Ann")
    game.guess("z")
    game.start_homework(forged, "Ann")
    assert game.snapshot.view.guessed[-1] == "z"
    assert ([info.title for info in game.library.mine()], game.library.open(mine).words()) == (
        ["Week 1", "Week 1 (2)"],
        ["otter"],
    )


def test_results_join_the_teachers_report_once_and_make_no_player(start, done_by):
    game = start(player="ann")
    classroom = game.classroom
    list_id = game.library.save(None, "Week 1", LANGUAGES["fr"], [ENTRIES[1]])
    game.choose_list(list_id)
    win(game)
    homework = WEEK._replace(assignment=WEEK.assignment._replace(list=list_id))
    ann, bo = done_by("Ann", homework), done_by("Bo", homework)
    assert [classroom.take_in(each) for each in (ann, bo, ann, done_by("Bo", homework))] == [
        [2],
        [2],
        [0],
        [2],
    ]
    report = classroom.report(list_id, Period())
    assert report.tallies["forêt"] == {"ann": Tally(2, 1, 0), "Bo": Tally(2, 0, 0)}
    assert (len(classroom.players()), len(game.queries.records())) == (2, 1)
    classroom.rename(game.snapshot.player, "Anna")
    assert classroom.report(list_id, Period()).players == ["Anna", "Bo"]


def test_any_cut_or_changed_character_is_noticed(write):
    data = homework_bytes(WEEK).rstrip(b"-=\n")
    for at in range(len(data) - 1):
        assert fault_of(write(data[:at])) is FileFault.CHANGED
        if at > len("Hangman homework 2") and data[at] != ord("\n"):
            changed = homework_bytes(WEEK)[:at] + (b"A" if data[at] != ord("A") else b"B")
            path = write(changed + homework_bytes(WEEK)[at + 1 :])
            # A few bits of a zlib stream are padding, and change nothing.
            assert _reads_as(path) in (WEEK, FileFault.CHANGED)


def _reads_as(path):
    try:
        return read(path)
    except BadFile as bad:
        return bad.fault


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"Hangman homework 3\nanything", FileFault.NEWER),
        (b"otter\nheron", FileFault.NOT_OURS),
        (b"Hangman result 1\n" + base64.b64encode(zlib.compress(bytes(50_000_000))), FileFault.TOO_LARGE),
        (b"Hangman result 1\n" + b"A" * 5_000_000, FileFault.TOO_LARGE),
        (b"Hangman result 1\n" + base64.b64encode(zlib.compress(b"[" * 100_000)), FileFault.CHANGED),
    ],
    ids=range(5),
)
def test_a_refusal_has_its_cause(write, data, fault):
    assert fault_of(write(data)) is fault


@pytest.mark.parametrize("nonsense", [None, -1, 10**30, 1.5, "", "\ud800", "x" * 3000, [], [[]], {}])
def test_nonsense_in_any_member_is_refused_or_harmless(write, start, done_by, nonsense):
    game = start()
    for kind, data in (("homework", homework_bytes(WEEK)), ("result", result_bytes(done_by("Ann")))):
        content = unpacked(data)
        inner = (
            [content["rules"], content["look"], content["entries"][0]]
            if kind == "homework"
            else [content["answers"][0]]
        )
        for holder in (content, *inner):
            for name, good in list(holder.items()):
                holder[name] = nonsense
                found = _reads_as(write(packed(kind, content)))
                holder[name] = good
                if isinstance(found, Homework):
                    game.start_homework(found, "Ann")
                    win(game)
                elif found is not FileFault.CHANGED:
                    game.classroom.take_in(found)
                    assert game.classroom.report(found.list, Period()).players in (["Ann"], [])
    assert start().snapshot.player.name


def test_homework_played_on_the_teachers_computer_is_in_the_lists_report_once(start):
    game = start(player="Ann")
    list_id = game.library.save(None, "Week 1", LANGUAGES["fr"], ENTRIES)
    game.choose_list(list_id)
    homework = game.queries.homework(Terms())
    game.start_homework(homework, "Bo")
    for _ in ENTRIES:
        game.new_word()
    game.classroom.take_in(game.queries.hand_in(game.snapshot.status.list))
    assert game.classroom.lists_with_results() == {list_id: "Week 1"}
    assert game.classroom.report(list_id, Period()).tallies == {
        each.word: {"Bo": Tally(1)} for each in ENTRIES
    }

    game.start(daily.deal)
    game.start_homework(homework, "Bo")
    assert (game.snapshot.view.over, game.snapshot.status.lap.ends) == (True, True)


# Version 1.0 stored these as they are. Today's lists have limits, and fewer invisible characters.
FROM_1_0 = {
    "long clue": ([Entry("otter", "x" * 1001)], [Entry("otter", "x" * 999 + "…")]),
    "long topic": ([Entry("otter", "", "x" * 201)], [Entry("otter", "", "x" * 199 + "…")]),
    "the same word twice": ([Entry("otter"), Entry("ot\u200dter")], [Entry("otter")]),
    "a word of blanks": ([Entry("\u3164"), Entry("otter")], [Entry("otter")]),
}


@pytest.mark.parametrize(("stored", "sent"), FROM_1_0.values(), ids=FROM_1_0)
def test_a_list_from_1_0_makes_homework_that_opens(write, stored, sent):
    data = homework_bytes(WEEK._replace(entries=tuple(stored)))
    assert list(read(write(data)).entries) == sent
    assert unpacked(data)["entries"] == [each._asdict() for each in sent]


@pytest.mark.parametrize(("stored", "sent"), FROM_1_0.values(), ids=FROM_1_0)
def test_such_homework_opens_although_1_1_wrote_it(write, stored, sent):
    content = unpacked(homework_bytes(WEEK)) | {"entries": [each._asdict() for each in stored]}
    assert list(read(write(packed("homework", content, 1))).entries) == sent


@pytest.mark.parametrize("title", ["\u3164", "x" * 300])
def test_any_title_makes_homework_that_opens(write, title):
    data = homework_bytes(WEEK._replace(assignment=WEEK.assignment._replace(title=title)))
    assert read(write(data)).entries == ENTRIES


def test_no_homework_is_written_that_could_not_be_opened():
    assert homework_bytes(WEEK._replace(entries=(Entry("\u3164"),))) is None


def test_results_too_large_for_a_file_keep_the_latest_answers(write, done_by):
    hand_in = done_by("Ann")
    answers = tuple(hand_in.answers[0]._replace(round=f"{n:032}", word="𐐨" * 200) for n in range(5000))
    kept = read(write(result_bytes(hand_in._replace(answers=answers)))).answers
    assert (len(kept) > 2000, kept[-1].round) == (True, answers[-1].round)


def test_homework_has_the_teachers_look_and_leaves_the_pupils_own(start):
    game = start(player="Ann")
    game.start_homework(WEEK, "Ann")
    game.prefer(game.snapshot.preferences._replace(scene="snowman"))
    assert game.snapshot.events == (Remark.SET_BY_HOMEWORK,)
    shown = start().snapshot
    assert (shown.scene, shown.view.lower_case, shown.preferences.lower_case) == ("flower", True, False)
    game.choose_list("everyday")
    assert (game.snapshot.scene, game.snapshot.view.lower_case) == ("snowman", False)


def test_spell_it_travels_and_is_other_homework_than_guessing(start, write):
    test = WEEK._replace(
        assignment=WEEK.assignment._replace(terms=WEEK.assignment.terms._replace(spell=True))
    )
    game = start(player="Ann")
    game.start_homework(WEEK, "Ann")
    guessing = game.snapshot.list_id
    game.start_homework(read(write(homework_bytes(test))), "Ann")
    shown = start().snapshot
    assert (shown.terms.spell, shown.choices.terms.spell, shown.list_id == guessing) == (True, False, False)


@pytest.mark.parametrize("title", ["Week 1", "x " * 40 + "-" * 40 + " " + "y" * 70])
def test_a_parent_can_read_what_the_file_is(write, title):
    data = homework_bytes(WEEK, note_for_a_parent(title, WEEK))
    assert "with 2 words" in " ".join(data.decode().split())
    assert read(write(data)) == WEEK


@pytest.mark.parametrize("signature", ["Sent from my phone", "-- \nMme Léa", "A", "AB", "ABC", "ABCD\n", "="])
def test_a_mail_signature_after_the_data_does_no_harm(write, signature):
    paddings = set()
    for length in range(12):
        homework = WEEK._replace(entries=(Entry("otter", "qzxjvkwyQZXJ"[:length]),))
        old = packed("homework", unpacked(homework_bytes(homework)), 1)
        for data in (homework_bytes(homework), old):
            assert read(write(data + b"\r\n" + signature.encode())).entries == homework.entries
        paddings.add(old.count(b"="))
    assert paddings == {0, 1, 2}
