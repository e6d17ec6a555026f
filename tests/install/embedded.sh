#!/usr/bin/env bash
# Builds the core inside another project. The one compilation differs from the release build in all that it can:
# Clang, unoptimized, without exceptions or RTTI, shared, and in a project that asks for fast math.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

ln -s "$root" game/taut
export CC=clang CXX=clang++ CXXFLAGS='-O0 -fno-exceptions -fno-rtti -ffast-math'
configure fetched -DHOW=fetch
configure embedded -DHOW=subdirectory -DBUILD_SHARED_LIBS=ON -DTAUT_INSTALL=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
  -DTAUT_UNITY_CORE=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
cmake --build embedded --target game path_hashes
embedded/game
embedded/path_hashes game/queries.txt
embedded/path_hashes game/worlds.txt

# None of Taut's flags reach the game, and no warnings are turned on anywhere.
grep '"command".*game\.dir' embedded/compile_commands.json | grep --invert-match -e -ffp-contract -e -fvisibility
[[ $(<embedded/compile_commands.json) != *' -W'* ]]

# The headers may follow <windows.h>, whose macros the standard library is proof against.
{
  grep --recursive --no-filename '^#include <' "$root/include/taut"
  printf '#define %s\n' 'min(a, b) 0' 'max(a, b) 0' near far 'small char' 'interface struct'
  find "$root/include/taut" -name '*.hpp' -printf '#include "%p"\n'
} | clang++ -std=c++20 -fsyntax-only -I "$root/include" -x c++ -

cmake --install embedded --prefix prefix >/dev/null
rm -r embedded game/taut
configure installed -DHOW=package -DCMAKE_PREFIX_PATH="$PWD/prefix"
cmake --build installed --target game
ldd installed/game | grep "$PWD/prefix/.*libtaut_core\.so"
installed/game
