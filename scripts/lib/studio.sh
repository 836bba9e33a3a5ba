# shellcheck shell=bash
# Runs the game where it can be photographed: on a display of its own, silent, and with a clean profile.
# Source it from the checkout's root. It runs `binary`, or else makes a release build.
#
# shellcheck disable=SC2034 # `window` is for the scripts that source this.

source scripts/lib/packages.sh

# Stored files that the profile starts with.
seed_files=()

# open_studio WIDTHxHEIGHT: also sets `work`, to a folder that is removed at the end.
open_studio() {
    install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
    if [[ -z ${binary:-} ]]; then
        require_cargo
        cargo build --release --locked
        binary=${CARGO_TARGET_DIR:-target}/release/flockout
    fi
    work=$(mktemp --directory)
    trap 'stop; kill ${server:-}; rm -rf "$work"' EXIT
    mkfifo "$work/display"
    Xvfb -displayfd 1 -noreset -screen 0 "$1x24" >"$work/display" 2>/dev/null &
    server=$!
    DISPLAY=:$(head -n 1 "$work/display")
    # With no configuration, ALSA has no device, and the game is silent.
    export DISPLAY ALSA_CONFIG_PATH=/dev/null XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data
}

# start ARGUMENT...: sets `game` to its process, and `window` to its window.
start() {
    stop
    rm -rf "$XDG_CONFIG_HOME" "$XDG_DATA_HOME"
    ((${#seed_files[@]} == 0)) || install -D --mode=644 -t "$XDG_DATA_HOME/flockout" "${seed_files[@]}"
    "$binary" "$@" 2>/dev/null &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name ^Flockout)
    xdotool windowfocus "$window"
}

stop() {
    [[ -z ${game:-} ]] || { kill "$game" && wait "$game"; } 2>/dev/null || true
    game=
}
