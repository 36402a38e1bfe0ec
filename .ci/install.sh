#!/usr/bin/env bash
# Uses the committed project as a newcomer would, from outside the checkout.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target

cd "$repository"
cargo package -q --locked --no-verify
mkdir "$scratch/package"
tar -xzf "$CARGO_TARGET_DIR"/package/rivercross-*.crate -C "$scratch/package" --strip-components=1
cd "$scratch"

cargo install -q --locked --root from-package --path package
from-package/bin/rivercross | grep -Fx 'Solved in 11 crossings'
if ldd from-package/bin/rivercross | grep -F libm.so; then
    echo "the command links libm, which slows every start" && exit 1
fi
cargo install -q --locked --root from-git --git "file://$repository" rivercross
from-git/bin/rivercross | grep -Fx 'Solved in 11 crossings'

cargo new -q --vcs none dependent
cd dependent
cargo add -q rivercross --path ../package --no-default-features
awk '/^```$/ { inside = 0 } inside; /^```rust$/ { inside = 1 }' ../package/README.md >src/main.rs
cargo run -q | grep -F '0,0,0'

direct=$(cargo tree -e normal -p rivercross --depth 1 --prefix none --format '{lib}' | xargs)
[[ $direct == "rivercross bitvec phf" ]] || { echo "the bare library depends on: $direct" && exit 1; }
if cargo tree --prefix none | grep -E '^(clap|ratatui|crossterm|serde|csv|anstream|num-bigint)'; then
    echo "a command-line crate reached the bare library" && exit 1
fi

cargo add -q phf@0.14 --features ptrhash
cargo add -q rivercross --path ../package --no-default-features --features ptrhash
cargo run -q | grep -F '0,0,0'
