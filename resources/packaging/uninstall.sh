#!/bin/sh
# Removes what install.sh added for this user. The player's data is in another folder, and stays.
set -eu
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$data/hangman-gui

if [ $# != 0 ]; then
    echo "uninstall.sh takes no options. It removes Hangman from $program." >&2
    exit 1
elif [ ! -e "$program/uninstall.sh" ]; then
    echo "Hangman is not installed in $program." >&2
    exit 1
fi

for name in hangman-gui hangman-cli; do
    if [ "$(readlink "$HOME/.local/bin/$name")" = "$program/$name" ]; then
        rm "$HOME/.local/bin/$name"
    fi
done
(cd "$program/share" && find . -type f) | while read -r file; do
    rm -f "$data/$file"
done
rm -rf "$program"

update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
echo "Hangman is removed. Your lists and results are kept."
