#!/usr/bin/env bash
# Usage: run.sh [TARGET...]. Runs each for FUZZ_SECONDS, from its seeds and from what earlier runs found; see `./dev fuzz`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=${CARGO_TARGET_DIR:-target}/fuzz

# These are the flags of `cargo fuzz`, which work on stable Rust when no sanitizer is asked for.
cargo rustc --manifest-path fuzz/Cargo.toml --target-dir "$work" -- -C passes=sancov-module \
    -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table,trace-compares}

seeds() {
    case $1 in
        mod) echo assets/mods/sample/* assets/{descent,sorrow}/rules-*/{rooms,marks,statuses,realms,dungeon}.toml tests/formats/*/*.delvemod assets/sorrow/*/limbo.txt ;;
        replay) echo tests/formats/*/*.delve ;;
        save) echo tests/formats/*/*{.save,profile} ;;
        settings) echo tests/formats/*/settings.toml ;;
        model) echo assets/models/{orb,fir}.glb tests/models/*.glb ;;
    esac
}

shopt -s nullglob
[ $# -gt 0 ] || set -- mod rules replay save settings model
for target; do
    mkdir -p "$work/$target"
    for seed in $(seeds "$target"); do [ ! -f "$seed" ] || cp "$seed" "$work/$target/${seed//\//-}"; done
    # A mod's tables are never freed, so the work is done by a series of short processes.
    FUZZ_TARGET=$target "$work/debug/fuzz" "$work/$target" -fork=1 -timeout=10 -ignore_timeouts=0 -ignore_ooms=0 \
        -rss_limit_mb=4096 -len_control=0 -max_len="$([ "$target" = rules ] && echo 192 || echo 100000)" \
        -max_total_time="${FUZZ_SECONDS:-600}" -artifact_prefix="$work/$target-"
done
