#!/usr/bin/env bash
# Usage: wayland.sh PROGRAM. Runs it under Weston at scale 2. PROGRAM must find GLFW 3.4 or later.
set -euo pipefail
program=$(readlink -f "$1")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_RUNTIME_DIR=$scratch XDG_SESSION_TYPE=wayland LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_STATE_HOME WAYLAND_DISPLAY

# expect WHAT COMMAND...
expect() {
    local what=$1
    shift
    for _ in $(seq 600); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.1
    done
    echo "wayland.sh: expected $what" >&2
    exit 1
}

# Weston draws into an X server with no screen, so that xdotool can be its keyboard and mouse.
Xvfb -displayfd 3 -screen 0 3200x1800x24 -nolisten tcp -noreset 3>display 2>/dev/null &
expect "an X server" test -s display
DISPLAY=":$(cat display)"
export DISPLAY
printf '[shell]\nnum-workspaces=2\nstartup-animation=none\n' >weston.ini
weston --backend=x11-backend.so --use-pixman --config="$scratch/weston.ini" --width=1600 --height=900 --scale=2 --socket=wayland \
    --idle-time=0 >weston.log 2>&1 &
expect "Weston to start" test -S wayland
expect "Weston's window" xdotool search --onlyvisible --class weston windowfocus mousemove 1600 900

launch() {
    env -u DISPLAY WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=client "$program" level.toml 2>protocol.log &
    editor=$!
    expect "a window" grep -q 'set_title("level.toml' protocol.log
    expect "the keyboard" grep -q 'wl_keyboard.*\.enter(' protocol.log
    expect "an app id" grep -q 'set_app_id("snakelab")' protocol.log
    expect "1280×720 at scale 2" grep -q 'create_buffer(.*, 2560, 1440,' protocol.log
}

printf 'name = "First"\n[board]\nwidth = 9\nheight = 9\n' >level.toml
for _ in 1 2; do
    launch
    xdotool key ctrl+q
    wait "$editor"
done

# Hidden, it must follow a change to its file, and then keep for recovery the work that a deleted file leaves.
launch
xdotool key super+F2
expect "the window to be hidden" grep -q 'wl_keyboard.*\.leave(' protocol.log
for name in Second Third; do
    sed -i "s/name = .*/name = \"$name\"/" level.toml
    expect "a reload while hidden" grep -q "set_title(.*$name" protocol.log
done
rm level.toml
expect "a recovery copy while hidden" grep -rq Third .local/state/snakelab/recovery
echo "wayland.sh: passed"
