# For scripts that use the real window: gives them a display and a data folder of their own, and ways to wait.
# Source it with `tenure` set to the binary. Needs xvfb, xdotool, imagemagick, and the libraries in docs/window.md.

scratch=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; wait; rm -rf "$scratch"' EXIT

fail() {
    echo "$(basename "$0"): $1" >&2
    cat "$scratch/log" >&2
    exit 1
}

# Repeats a command until it succeeds, for up to a minute.
await() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "timed out waiting for $what"
        sleep 0.2
    done
}

is_titled() { xdotool search --onlyvisible --name "^$1 - Tenure\$"; }
is_drawn() { (($(import -window root -format %k info:) > 500)); }
has_quit() { ! kill -0 "$window_process"; }
picture() { import -window root -format %# info:; }
is_at_rest() { [[ $(picture) == "$(sleep 1 && picture)" ]]; }

# Takes the pattern of the title to wait for, and then Tenure's arguments.
start() {
    local title=$1
    shift
    "$tenure" "$@" >>"$scratch/log" 2>&1 &
    window_process=$!
    await "the window" is_titled "$title"
    window=$(is_titled "$title")
    await "a picture" is_drawn
    xdotool windowfocus --sync "$window"
}

# Each key gets a frame of its own, even from a slow renderer.
press() {
    local key
    for key; do
        xdotool key "$key" sleep 0.4
    done
}

# Ends the window as a logout does, with no question and no chance to store anything.
end() {
    kill "$window_process"
    wait "$window_process" || true
}

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$scratch/display" 2>"$scratch/log" &
await "the display" test -s "$scratch/display"
DISPLAY=":$(cat "$scratch/display")"
export DISPLAY XDG_DATA_HOME=$scratch/data LIBGL_ALWAYS_SOFTWARE=1
unset WAYLAND_DISPLAY
xdotool mousemove 640 2
