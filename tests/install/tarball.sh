#!/usr/bin/env bash
# tarball.sh BUILD_FOLDER: unpacks the tarball, and builds against it with find_package.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$1/CPackConfig.cmake" -G TGZ -B packages
mkdir 'my prefix'
tar --extract --file packages/taut-*.tar.gz --directory 'my prefix' --strip-components 1
rm -r packages
'my prefix/bin/taut' path maps/harbor.txt --from 2,2 --to 68,20

configure core -DHOW=package -DCMAKE_PREFIX_PATH="$PWD/my prefix" -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,PNG,ZLIB}=ON \
  -DOPTIONAL=io --no-warn-unused-cli
cmake --build core --target game c_game plugin
core/game
core/c_game

configure io -DHOW=package -DCMAKE_PREFIX_PATH="$PWD/my prefix" -DCOMPONENTS=io
cmake --build io --target converter
io/converter
test -s harbor.png
