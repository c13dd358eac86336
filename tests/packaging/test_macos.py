import subprocess

from tests.desktop.screen import latest, running, wait_for
from tests.packaging.conftest import GUI, only_on

pytestmark = only_on("darwin")


def test_a_round_is_won(home):
    with running([GUI, "--word", "tact"]) as game:
        script = f"""tell application "System Events"
            set frontmost of (first process whose unix id is {game.pid}) to true
            keystroke "tac"
        end tell"""

        def typed_and_won():
            subprocess.run(["osascript", "-e", script], check=False)
            return latest(home, "result") == ("won",)

        wait_for(typed_and_won)
    assert latest(home, "score") == (34,)
