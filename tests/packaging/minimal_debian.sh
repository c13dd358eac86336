#!/usr/bin/env bash
# Installs the .deb in a minimal Debian tree with no Python, and wins a round there as an ordinary user.
# As root, after a build, on an X display with a window manager: minimal_debian.sh [MIRROR]
set -euo pipefail
tree=$(mktemp -d)
trap 'kill "${game:-}" 2>/dev/null; umount "$tree/proc" "$tree/tmp/.X11-unix"; rm -rf --one-file-system "$tree"' EXIT
chmod 755 "$tree"
debootstrap --variant=minbase bookworm "$tree" "$@" >/dev/null
cp "$(dirname "$0")"/../../dist/release/*.deb "$tree/tmp/game.deb"
mkdir -p "$tree/tmp/.X11-unix"
mount --bind /tmp/.X11-unix "$tree/tmp/.X11-unix"
mount -t proc proc "$tree/proc"
chroot "$tree" sh -ec 'apt-get update -qq; apt-get install -y -qq --no-install-recommends /tmp/game.deb
    useradd -m -u 1500 pupil; test ! -e /usr/bin/python3' >/dev/null

chroot --userspec=1500:1500 "$tree" env -i DISPLAY="$DISPLAY" HOME=/home/pupil /usr/bin/hangman-gui --word tact &
game=$!
timeout 60 xdotool search --sync --onlyvisible --name '^Hangman$' windowactivate --sync sleep 1
xdotool type tac
sleep 1
python3 - "$tree/home/pupil/.local/share/Hangman/hangman.sqlite3" <<'PYTHON'
import sqlite3, sys
rounds = sqlite3.connect(sys.argv[1]).execute("SELECT word, result, score FROM rounds").fetchall()
assert rounds == [("tact", "won", 34)], rounds
print("Won as an ordinary user, with no Python installed.")
PYTHON
