#!/bin/sh
# Prints two lines: the flags to compile with Catch2, and those to link with it.
# It takes an installed Catch2 (version 2 or 3, or the one under $CATCH2_PREFIX). Where there is
# none, it unpacks the system's package into build/, which needs no root.
set -eu

fetched=$PWD/build/catch2

has_header() { # header, compiler flags
    printf '#if !__has_include(<catch2/%s>)\n#error\n#endif\n' "$1" |
        ${CXX:-c++} $2 -x c++ -E - >/dev/null 2>&1
}

report() { # compiler flags, linker flags
    if has_header catch_all.hpp "$1"; then
        printf '%s\n%s -lCatch2\n' "$1" "$2"
    elif has_header catch.hpp "$1"; then
        printf '%s\n\n' "$1"
    else
        return 1
    fi
}

report_under() { # prefix
    [ -d "$1/include/catch2" ] &&
        report "-idirafter $1/include -isystem $1/include" \
            "$(find "$1" -maxdepth 3 -name 'libCatch2.*' -exec dirname {} \; | sed 's/.*/-L& -Wl,-rpath,&/' | head -n 1)"
}

download() {
    # Package lists of our own serve where the system's were never fetched.
    own_lists="-o Dir::State::Lists=$fetched/lists -o Dir::Cache=$fetched/cache -o Debug::NoLocking=1"
    apt-get download "$1" 2>/dev/null ||
        { apt-get $own_lists -qq update && apt-get $own_lists download "$1"; }
}

fetch() (
    command -v apt-get >/dev/null || exit 1
    echo "  fetch    Catch2, into build/catch2"
    mkdir -p "$fetched/lists/partial" "$fetched/cache/archives/partial" && cd "$fetched" || exit 1
    for package in catch2 libcatch2-dev; do
        download $package && dpkg -x "$package"_*.deb . && [ -d usr/include/catch2 ] && exit 0
    done
    exit 1
)

install_command() {
    for candidate in "apt-get:sudo apt-get install catch2" "dnf:sudo dnf install catch-devel" \
        "pacman:sudo pacman -S catch2" "apk:sudo apk add catch2" "brew:brew install catch2"; do
        command -v "${candidate%%:*}" >/dev/null && echo "${candidate#*:}" && return
    done
    echo "make test CATCH2_PREFIX=/where/catch2/is"
}

if [ -n "${CATCH2_PREFIX:-}" ]; then
    report_under "$CATCH2_PREFIX" && exit
    echo "There is no Catch2 under $CATCH2_PREFIX." >&2
    exit 1
fi
report "" "" || report_under "$fetched/usr" || { fetch >&2 && report_under "$fetched/usr"; } || {
    echo "The tests need Catch2. Get it with: $(install_command)" >&2
    exit 1
}
