#!/bin/sh
# Installs or upgrades Hangman for this user: the program, its commands, a menu entry, an icon and file types.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$data/hangman-gui
commands=$HOME/.local/bin

refuse() {
    echo "$1" >&2
    exit 1
}

[ $# = 0 ] || refuse "install.sh takes no options. It installs Hangman in $program."
[ -x "$here/hangman-gui" ] || refuse "Unpack the whole download, and run install.sh from its folder."
case $data in
    [!/]* | *[%[:cntrl:]]*) refuse "A menu cannot start a program in $data. Run $here/hangman-gui instead." ;;
esac
if [ -e "$program" ] && [ ! -e "$program/uninstall.sh" ]; then
    refuse "$program holds something else. Move it, then try again."
fi

# The old version stays until the new one is whole.
mkdir -p "$data" "$commands"
new=$(mktemp -d "$program.XXXXXX")
trap 'rm -rf "$new"' EXIT
cp -RP "$here/." "$new"
rm -rf "$program"
mv "$new" "$program"
cp -R "$program/share/." "$data"

# A menu's PATH may lack the commands. In the entry a path is escaped twice: as an argument, then as a value.
quoted=$(printf %s "$program/hangman-gui" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g')
{
    grep -v '^Exec=' "$program/share/applications/hangman-gui.desktop"
    printf 'Exec="%s" %%f\n' "$quoted"
} >"$data/applications/hangman-gui.desktop"

for name in hangman-gui hangman-cli; do
    if [ -e "$commands/$name" ] && [ "$(readlink "$commands/$name")" != "$program/$name" ]; then
        echo "$commands/$name is another program, and stays as it is."
    else
        ln -sf "$program/$name" "$commands/$name"
    fi
done

# A desktop that lacks one of these tools does not read its cache either.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
touch "$data/icons/hicolor"

printf 'Hangman is in your menu, and you can delete the download. To remove it, run:\n%s\n' "$program/uninstall.sh"
