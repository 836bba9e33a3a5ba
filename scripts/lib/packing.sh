# shellcheck shell=bash
# What the package-* and release scripts share. Sourcing it moves to the checkout, and sets:
#
#     binary   the program that "--binary FILE" names, or nothing
#     target   Cargo's target folder
#     version  the game's
#     work     an empty folder that is removed at the end
#
# shellcheck disable=SC2034 # The variables are for those scripts.

binary=
if (($# == 2)) && [[ $1 == --binary ]]; then
    binary=$(realpath --canonicalize-existing "$2")
elif (($#)); then
    echo "usage: scripts/$(basename "$0") [--binary FILE]" >&2
    exit 2
fi
root=$(realpath "$(dirname "$(realpath "$0")")/..")
target=$(realpath --canonicalize-missing "${CARGO_TARGET_DIR:-$root/target}")
cd "$root" || exit
source scripts/lib/packages.sh
require_cargo

umask 022
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT

# Sets `binary` to a release build for this system, unless one was named.
build_for_linux() {
    [[ -z $binary ]] || return 0
    install_packages "${BUILD_PACKAGES[@]}"
    cargo build --release --locked --target-dir "$target"
    binary=$target/release/flockout
}

# FOLDER: fills it as /usr/share, with the menu entry, the icon, the man page and the completions.
share_for_linux() {
    local folder=$1
    share() { install -D --mode=644 /dev/stdin "$folder/$1"; }
    share applications/flockout.desktop <packaging/flockout.desktop
    share metainfo/local.flockout.Flockout.metainfo.xml <packaging/metainfo.xml
    share icons/hicolor/scalable/apps/flockout.svg <assets/art/ui/icon.svg
    "$binary" manual | gzip -9n | share man/man6/flockout.6.gz
    "$binary" completions bash | share bash-completion/completions/flockout
    "$binary" completions zsh | share zsh/vendor-completions/_flockout
    "$binary" completions fish | share fish/vendor_completions.d/flockout.fish
}
