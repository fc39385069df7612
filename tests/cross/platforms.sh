# shellcheck shell=bash
# `./dev cross`, which sources this: how to set up, build and run the game for each other platform on x86-64 Linux.

CROSS_PLATFORMS=(check wayland windows)
WINDOWS=x86_64-pc-windows-gnu
# Nothing here can link for these.
CHECKED_TARGETS=(x86_64-pc-windows-msvc aarch64-apple-darwin)

cross() {
    local platform
    [ $# -gt 0 ] || set -- "${CROSS_PLATFORMS[@]}"
    for platform; do
        [[ " ${CROSS_PLATFORMS[*]} " = *" $platform "* ]] || die "no platform is named $platform; choose from: ${CROSS_PLATFORMS[*]}"
    done
    need_rust
    need_node
    for platform; do "need_$platform"; done
    for platform; do stage "$platform" "run_$platform"; done
}

# Usage: test_build PLATFORM PROGRAM
test_build() { ASHEN_DELVE=$2 node --test --test-reporter=spec "tests/cross/$1.test.mjs"; }

need_check() {
    local target
    for target in "${CHECKED_TARGETS[@]}"; do need_target "$target"; done
}

run_check() {
    local target
    for target in "${CHECKED_TARGETS[@]}"; do cargo check --locked --target "$target"; done
}

need_wayland() { need_packages "${RUN_PACKAGES[@]}" weston xvfb xdotool; }

run_wayland() {
    cargo build --locked --bin ashen-delve
    test_build wayland "$TARGET/debug/ashen-delve"
}

need_windows() {
    need_packages "${RUN_PACKAGES[@]}" gcc-mingw-w64-x86-64-win32 wine wine64 xvfb xdotool
    need_target $WINDOWS
}

run_windows() {
    local built=$TARGET/$WINDOWS/debug
    cargo build --locked --bin ashen-delve --target $WINDOWS
    x86_64-w64-mingw32-gcc -shared tests/cross/bcryptprimitives.c -o "$built/bcryptprimitives.dll" -ladvapi32
    test_build windows "$built/ashen-delve.exe"
}
