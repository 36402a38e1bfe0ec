# shellcheck shell=bash
# Sourced. Sets RIVERCROSS to the command as the tests build it, which spares another build.

cargo test -q --locked --no-run --test cli
RIVERCROSS=$(realpath "${CARGO_TARGET_DIR:-target}/debug/rivercross")
export RIVERCROSS
