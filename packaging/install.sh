#!/bin/sh
# Puts Popcade in your menu and on your PATH, under ~/.local or the folder that you name. It plays without this too.
set -eu
from=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$HOME/.local}"
prefix=$(cd "${1:-$HOME/.local}" && pwd)

install -Dm755 "$from/popcade" "$prefix/bin/popcade"
install -Dm644 "$from/popcade.svg" "$prefix/share/icons/hicolor/scalable/apps/popcade.svg"
install -Dm644 "$from/completions/popcade.bash" "$prefix/share/bash-completion/completions/popcade"
install -Dm644 "$from/completions/_popcade" "$prefix/share/zsh/site-functions/_popcade"
install -Dm644 "$from/completions/popcade.fish" "$prefix/share/fish/vendor_completions.d/popcade.fish"

# A menu may not have the folder on its PATH, so the entry gets the whole path, quoted as desktop files require.
program=$(printf %s "$prefix/bin/popcade" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
mkdir -p "$prefix/share/applications"
{
  grep -v '^Exec=' "$from/popcade.desktop"
  printf 'Exec="%s"\n' "$program"
} >"$prefix/share/applications/popcade.desktop"
echo "Popcade is installed in $prefix."
