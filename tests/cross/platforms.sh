# shellcheck shell=bash
# `./dev cross`, which sources this: how to set up, build and run the game for each other platform on x86-64 Linux.

CROSS_PLATFORMS=(check wayland windows arm)
WINDOWS=x86_64-pc-windows-gnu
ARM=aarch64-unknown-linux-gnu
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

ARM_LIBRARIES=$TARGET/arm-libraries

# The libraries are unpacked under `target`, so that the system need not take on a second architecture.
need_arm() {
    need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    need_target $ARM
    [ ! -d "$ARM_LIBRARIES" ] || return 0
    installing "ALSA, udev and OpenSSL for ARM into $ARM_LIBRARIES"
    local state=$ARM_LIBRARIES.draft package
    mkdir -p "$state"/{lists,archives}/partial
    : >"$state/status"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o "Dir::State::lists=$state/lists" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state")
    "${apt[@]}" update
    "${apt[@]}" install -y --download-only --no-install-recommends libasound2-dev libudev-dev libssl-dev
    # The cross compiler has a C library of its own.
    rm "$state"/archives/libc6_*
    for package in "$state"/archives/*.deb; do dpkg -x "$package" "$state/root"; done
    mv "$state/root" "$ARM_LIBRARIES"
    rm -r "$state"
}

run_arm() {
    local libraries=$ARM_LIBRARIES/usr/lib/aarch64-linux-gnu
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
        CFLAGS_aarch64_unknown_linux_gnu=-I$ARM_LIBRARIES/usr/include/aarch64-linux-gnu \
        PKG_CONFIG_SYSROOT_DIR=$ARM_LIBRARIES PKG_CONFIG_LIBDIR=$libraries/pkgconfig \
        cargo build --locked --bin ashen-delve --target $ARM
    QEMU_LD_PREFIX=/usr/aarch64-linux-gnu QEMU_SET_ENV=LD_LIBRARY_PATH=$libraries \
        test_build arm "$TARGET/$ARM/debug/ashen-delve"
}
