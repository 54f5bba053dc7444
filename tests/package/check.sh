#!/usr/bin/env bash
# Usage: check.sh BUILD_FOLDER. Tries the .deb, `cmake --install` and find_package, away from the checkout.
set -euo pipefail
build=$1
here=$(dirname "$(readlink -f "$0")")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display 2>/dev/null &
for _ in $(seq 300); do [ -s display ] || sleep 0.1; done
export DISPLAY=":$(cat display)" HOME=$scratch LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_STATE_HOME

# The title names the level that the program found beside itself.
finds_its_levels() {
    "$1" &
    timeout 60 xdotool search --sync --all --pid $! --name 'garden.toml .Garden' >/dev/null
    kill $!
}

cpack --config "$build/CPackConfig.cmake" -B . >/dev/null
for needed in libglfw3 libgl1 libtomlplusplus fonts-inter; do dpkg-deb -f snakelab_*.deb Depends | grep -q "$needed"; done
dpkg-deb -x snakelab_*.deb unpacked
test -s unpacked/usr/share/applications/snakelab.desktop
test -s unpacked/usr/share/icons/hicolor/scalable/apps/snakelab.svg
finds_its_levels unpacked/usr/bin/snakelab

cmake --install "$build" --prefix installed >/dev/null
mv installed "moved prefix"
finds_its_levels "moved prefix/bin/snakelab"

cmake -S "$here/consumer" -B consumer -DCMAKE_PREFIX_PATH="$scratch/moved prefix" >/dev/null
cmake --build consumer >/dev/null
test "$(consumer/consumer)" = "won 10"
