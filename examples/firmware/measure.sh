#!/usr/bin/env bash
# Prints what each way of solving costs on a Cortex-M0, and fails past a budget.
# Needs the thumbv6m-none-eabi target, qemu-system-arm, and binutils' size and nm.
set -euo pipefail
cd "$(dirname "$0")"

fail() {
    echo "measure.sh: $*" >&2
    exit 1
}

for tool in qemu-system-arm size nm; do
    command -v "$tool" >/dev/null || fail "$tool is not installed"
done
images=${CARGO_TARGET_DIR:-target}/thumbv6m-none-eabi/release
trace=$(mktemp)
trap 'rm -f "$trace"' EXIT

# QEMU 8.1 renamed the option that makes it log every instruction.
step=(-accel "tcg,one-insn-per-tb=on")
if [[ $(qemu-system-arm -help) == *-singlestep* ]]; then step=(-singlestep); fi

build() {
    cargo build -q --locked --release --features measure --bin "$1"
}

# Sets flash, ram and instructions. An image that links has no reachable panic.
measure() {
    local image=$images/$1 text data bss
    build "$1"
    read -r text data bss _ < <(size "$image" | tail -n 1)
    flash=$((text + data)) ram=$((data + bss))
    timeout 60 qemu-system-arm -M microbit -display none -monitor none -serial none \
        -semihosting-config enable=on,target=native "${step[@]}" -d exec,nochain -D "$trace" \
        -kernel "$image" || fail "$1 got the wrong result"
    instructions=$(grep -c '^Trace' "$trace")
}

links_fmt() {
    [[ $(nm --demangle "$images/$1") == *core::fmt* ]]
}

# row NAME [FLASH_BUDGET INSTRUCTION_BUDGET]
row() {
    measure "$1"
    flash=$((flash - empty_flash)) instructions=$((instructions - empty_instructions))
    printf '%-12s %8s %8s %13s %8s %11s\n' "$1" "$flash" "${2:--}" "$instructions" "${3:--}" "$ram"
    ((flash <= ${2:-flash})) || fail "$1 is over its flash budget"
    ((instructions <= ${3:-instructions})) || fail "$1 is over its instruction budget"
    ((ram == 0)) || fail "$1 uses static RAM"
    if links_fmt "$1"; then fail "$1 links core::fmt"; fi
}

measure empty
empty_flash=$flash empty_instructions=$instructions
echo "Over an empty image of $empty_flash B and $empty_instructions instructions:"
printf '%-12s %8s %8s %13s %8s %11s\n' binary 'flash B' budget instructions budget 'static RAM'
row across 384 500
row known_goal 384 500
row any_table 1280
row any_goal 4096 2000
row any_size 4096
row catalogue
row search
row plain_array

# The two proofs of absence must be able to fail.
if errors=$(build may_panic 2>&1) || [[ $errors != *a_panic_is_reachable* ]]; then
    fail "an image that can panic was not refused by the linker"
fi
build firmware
links_fmt firmware || fail "core::fmt was not found in an image that prints"
echo "None links core::fmt or a panic. Both checks caught an image that does."
