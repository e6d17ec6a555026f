#!/usr/bin/env bash
# deb.sh BUILD_FOLDER: unpacks the .deb, builds against it with pkg-config, and loads its completion.
command -v dpkg-deb || exit 77
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$1/CPackConfig.cmake" -G DEB -B packages
[[ $(dpkg-deb --field packages/taut_*.deb Depends) == *libstdc++* ]]
dpkg-deb --extract packages/taut_*.deb .
rm -r packages
usr/bin/taut path maps/harbor.txt --from 2,2 --to 68,20

PKG_CONFIG_PATH=$(find "$PWD/usr" -name pkgconfig)
export PKG_CONFIG_PATH LD_LIBRARY_PATH=$PKG_CONFIG_PATH/..
read -ra flags < <(pkg-config --cflags --libs taut)
"$CXX" -std=c++20 game/game.cpp "${flags[@]}"
./a.out
read -ra flags < <(pkg-config --cflags --libs taut-c)
"$CC" -std=c99 game/game.c "${flags[@]}"
./a.out

# The shared library offers what the header declares, and nothing else.
if [[ -e $LD_LIBRARY_PATH/libtaut_c.so ]]; then
  diff <(sed -n 's/^TAUT_API [^(]* \(taut_[a-z_]*\)(.*/\1/p' usr/include/taut.h | sort) \
    <(nm --dynamic --defined-only --just-symbols "$LD_LIBRARY_PATH/libtaut_c.so" | sort)
fi

bash -c 'source usr/share/bash-completion/completions/taut && complete -p taut'
grep --quiet '^#compdef taut' usr/share/zsh/vendor-completions/_taut
grep --quiet '^complete .*taut' usr/share/fish/vendor_completions.d/taut.fish
