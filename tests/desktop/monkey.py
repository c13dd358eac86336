"""A seeded monkey. It has only real keys, so it can play a built program as well as the source."""

import os
import random
import re
import string
import subprocess
import time

from hangman_gui.bundled import bundled
from tests.desktop.screen import latest, running, wait_for
from tests.desktop.speaker import Speaker
from tests.desktop.test_sound import heard_after

_ON_THE_BOARD = [
    *string.ascii_lowercase * 2,
    "Return",
    "Return",
    "exclam",
    "question",
    "space",
    "Tab",
    "Left",
    "1",
]
_IN_A_DIALOG = [*"aeiostn", "Tab", "Tab", "Tab", "shift+Tab", "Down", "Up", "Right", "End", "comma"]
_MOST_ESCAPES = 8


def menu_paths(window):
    """The keys that reach each action of an English window's menus, by the action's object name."""

    def letter(action):
        marked = re.search("&(\\w)", action.text())
        return marked and marked[1].lower()

    def walk(menu, keys):
        for place, action in enumerate(each for each in menu.actions() if not each.isSeparator()):
            if action.menu():
                yield from walk(action.menu(), [*keys, letter(action)])
            elif letter(action):
                yield action.objectName(), [*keys, letter(action)]
            else:
                yield action.objectName(), [*keys, *["Down"] * place, "Return"]

    menus = window.menuBar().actions()
    return {name: keys for each in menus for name, keys in walk(each.menu(), [f"alt+{letter(each)}"])}


def _titles_of_file_dialogs():
    source = "".join(file.read_text("utf-8") for file in bundled("hangman_gui/qt").rglob("*.py"))
    return {"Print", *re.findall(r'ask_\w+\(\s*[\w.]+,\s*tr\("([^"]+)"', source)}


class Monkey:
    def __init__(self, screen, game, seed):
        self._screen, self._game, self._chance = screen, game, random.Random(seed)
        self._main_window = screen.xdotool("getwindowfocus")
        self._file_dialogs = _titles_of_file_dialogs()
        assert self._file_dialogs

    def use(self, name, keys):
        """Chooses a menu's action, plays with whatever that opens, and comes back to the board."""
        self._press(*keys)
        if name.startswith("language_"):
            self._play_on_the_board(avoiding="Return")
            self._press(
                "Alt_L", "Right", "Right", "Down", "Right", "Return"
            )  # The system's, which is English.
        elif name == "full_screen_action":
            self._play_on_the_board()
        for _ in range(self._chance.randrange(4)):
            if self._is_in_a_dialog():
                self._play_in_a_dialog()
        self.come_back()
        if self._chance.random() < 0.6:
            self._play_on_the_board()
            self.come_back()

    def come_back(self):
        for _ in range(_MOST_ESCAPES):
            if not self._is_in_a_dialog():
                self._press("Escape", "Escape", "Escape")  # Out of any menu, Solve and full screen
                if not self._is_in_a_dialog():
                    return
            # Where Escape asks whether to discard changes, the answer is yes.
            if not (self._title() == "Hangman" and self._leads_elsewhere("alt+d")):
                self._leads_elsewhere("Escape")
        raise AssertionError(f"“{self._title()}” will not close")

    def _leads_elsewhere(self, key):
        """Presses the key, and waits a while for another window to get the focus."""
        before, deadline = self._screen.xdotool("getwindowfocus"), time.monotonic() + 2
        self._press(key)
        while self._screen.xdotool("getwindowfocus") == before:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.1)
        time.sleep(0.2)  # The focus may pass through another window on its way.
        return True

    def _play_on_the_board(self, avoiding=None):
        keys = self._chance.choices(_ON_THE_BOARD, k=self._chance.randrange(1, 14))
        for key in keys:
            if key != avoiding and not self._is_in_a_dialog():
                self._press(key, pause=0.1 if key in ("Return", "space") else 0)

    def _play_in_a_dialog(self):
        if self._title() in self._file_dialogs:  # Wandering in one could write outside the test's folder.
            self._press(*self._chance.choices("abc", k=2), "Return")
        else:
            keys = self._chance.choices(_IN_A_DIALOG, k=self._chance.randrange(8))
            self._press(*keys, self._chance.choice(["Return", "space"]))

    def _press(self, *keys, pause=0.25):
        self._screen.xdotool("key", "--delay", 40, *keys, "sleep", pause)
        assert self._game.poll() is None, f"the game ended after {keys}"

    def _is_in_a_dialog(self):
        return self._screen.xdotool("getwindowfocus") != self._main_window

    def _title(self):
        return self._screen.xdotool("getwindowfocus", "getwindowname")


def let_loose(screen, command, paths, home, folder, seed):
    """Uses every action, ten times over with HANGMAN_TEST_LONG. The game must then play, sound and quit."""
    chance, paths = random.Random(seed), dict(paths)
    quit_keys = paths.pop("quit_action")
    if not os.environ.get("HANGMAN_TEST_LONG"):
        languages = [name for name in paths if name.startswith("language_")]
        for name in chance.sample(languages, len(languages) - 2):
            del paths[name]
    turns = list(paths.items()) * (10 if os.environ.get("HANGMAN_TEST_LONG") else 1)
    chance.shuffle(turns)
    with Speaker(folder) as speaker, (folder / "said").open("wb") as said:
        # Its files go to the test's folder, and Look up opens no browser.
        places = {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder), "BROWSER": "true", "DE": "generic"}
        environment = {**screen.environment(), **places, "PULSE_SERVER": speaker.address}
        with running(command, env=environment, stdout=said, stderr=subprocess.STDOUT) as game:
            screen.wait_for_window()
            monkey = Monkey(screen, game, seed)
            for name, keys in turns:
                monkey.use(name, keys)
                assert not (home / "errors.log").exists(), (name, (home / "errors.log").read_text())
            _check_that_it_plays_and_sounds(screen, speaker, home)
            screen.xdotool("key", "--delay", 40, *quit_keys)
            assert game.wait(20) == 0
    assert (folder / "said").read_text() == ""


def _check_that_it_plays_and_sounds(screen, speaker, home):
    time.sleep(1.5)
    speaker.skip_to_the_present()
    # The monkey may have left the sound off. Turning it on gives a sample.
    assert "hit" in {heard_after(screen, speaker, "ctrl+m", seconds=2) for _ in range(2)}
    before = latest(home, "touched")
    screen.xdotool("key", "--delay", 200, "ctrl+g", "ctrl+d", "ctrl+n", "e")
    wait_for(lambda: latest(home, "touched") != before, seconds=10)
