# shellcheck shell=bash
# The system packages that the project needs, and their installer. Other scripts source this:
#
#     source scripts/lib/packages.sh
#     install_packages "${BUILD_PACKAGES[@]}" sox --optional lbreakouthd
#
# shellcheck disable=SC2034 # The lists are for those scripts.

BUILD_PACKAGES=(
    g++ make cmake pkg-config
    libx11-dev libxrandr-dev libxcursor-dev libudev-dev libgl-dev libfreetype-dev libasound2-dev
)
TEST_PACKAGES=(
    xvfb xauth libgl1-mesa-dri xdotool x11-apps x11-xkb-utils x11-xserver-utils xclip imagemagick python3
)
# Real level sets for the LBreakout reader's tests. Not every release has them.
OPTIONAL_TEST_PACKAGES=(lbreakouthd-data)
WINDOW_BENCH_PACKAGES=(lbreakouthd libxdamage-dev)
DEB_PACKAGES=(dpkg-dev binutils python3)
TARBALL_PACKAGES=(binutils python3)
WINDOWS_PACKAGES=(
    gcc libc6-dev make cmake g++-mingw-w64-x86-64-posix
    librsvg2-bin icoutils libfreetype6 python3 zip
)
WINE_PACKAGES=(wine wine64 gcc-mingw-w64-x86-64-posix iproute2 jq bsdutils)
PICTURE_PACKAGES=(ffmpeg gifsicle)

# install_packages NAME... [--optional NAME...]
# Installs those that are missing. An optional one is skipped if the distribution lacks it.
install_packages() {
    local required=() optional=()
    while (($#)) && [[ $1 != --optional ]]; do
        is_installed "$1" || required+=("$1")
        shift
    done
    local name
    for name in "${@:2}"; do
        is_installed "$name" || optional+=("$name")
    done

    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: ${required[*]}" >&2
        echo "See docs/install.md. Carrying on, in case they are installed." >&2
        return
    fi

    # Optional packages that apt has never heard of are no reason to ask for a password.
    if ((${#required[@]} == 0)) && [[ -z $(available "${optional[@]}") ]]; then
        return
    fi
    echo "Installing missing packages:" "${required[@]}" "${optional[@]}" >&2
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install" \
            "${required[@]}" "${optional[@]}" >&2
        return $((${#required[@]} > 0))
    fi
    # One unreachable source fails the update, though the rest may hold all that is needed.
    apt_get update || true
    mapfile -t optional < <(available "${optional[@]}")
    apt_get install --yes --no-install-recommends "${required[@]}" "${optional[@]}"
}

require_cargo() {
    command -v cargo >/dev/null && return
    echo "This needs Rust, and there is no cargo on the PATH. Get it from https://rustup.rs" >&2
    return 1
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Prints those of the named packages that apt can install.
available() {
    local name
    for name; do
        if [[ $(LC_ALL=C apt-cache policy "$name") == *"Candidate: "[0-9]* ]]; then
            echo "$name"
        fi
    done
}

# Keeps off standard input and output, which belong to the program that the caller will run.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    ((EUID == 0)) || command=(sudo "${command[@]}")
    "${command[@]}" "$@" </dev/null >&2
}
