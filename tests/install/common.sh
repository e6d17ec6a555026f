# shellcheck shell=bash
# Moves to a folder outside the checkout, which holds a user's project with the manual's first examples in it.
set -euxo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cp -r "$root/tests/install/game" "$root/maps" .
cp "$root"/tests/determinism/{cases.hpp,world_cases.hpp,path_hashes.cpp,queries.txt,worlds.txt} game
"$root/tests/docs/examples.py" extract "$root/README.md" cpp >game/game.cpp
"$root/tests/docs/examples.py" extract "$root/docs/c.md" c >game/game.c

configure() { cmake -S game -G Ninja --log-level=WARNING -B "$@"; }
