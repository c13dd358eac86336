import subprocess
import sys
import venv

from hangman_gui.bundled import bundled
from tests.desktop.screen import latest, wait_for
from tests.packaging.conftest import only_on

pytestmark = only_on("linux")


def test_an_installed_wheel_gives_both_commands_in_any_folder(tmp_path, screen, home):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env/bin"
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", bundled("")], check=True)
    subprocess.run([programs / "pip", "install", "--quiet", *tmp_path.glob("*.whl")], check=True)
    assert "pomme" in subprocess.check_output([programs / "hangman-cli", "words", "fr"], encoding="utf-8")
    screen.launch([programs / "hangman-gui", "--word", "tact"])
    screen.xdotool("type", "tac")
    wait_for(lambda: latest(home, "result") == ("won",))
