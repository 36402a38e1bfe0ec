#!/usr/bin/env bash
# Uses the committed project as a newcomer would, from outside the checkout.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/cross-tools.sh
source "$repository/.ci/cross-tools.sh"
provide_target thumbv6m-none-eabi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target

cd "$repository"
cargo package -q --locked --no-verify
mkdir "$scratch/package"
tar -xzf "$CARGO_TARGET_DIR"/package/rivercross-*.crate -C "$scratch/package" --strip-components=1
cd "$scratch"

# Cargo leaves out of a package each example that is a crate of its own.
for page in package/README.md package/docs/*.md; do
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || { echo "$page links to $link, which is not packaged" && exit 1; }
    done < <(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page")
done

cargo install -q --locked --root from-package --path package
from-package/bin/rivercross | grep -Fx 'Solved in 11 crossings'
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

# The manual's programs. Each names its file in its first line.
cd "$scratch"
cargo new -q --vcs none baker
cd baker
mkdir examples
awk '/^```$/ { file = "" } file { print >file } opened && /^\/\/ .*\.rs$/ { file = $2 } { opened = /^```rust$/ }' \
    ../package/docs/library.md
cp ../package/src/cast/puzzles/family.toml mine.toml
depend() { cargo add -q rivercross --path ../package --no-default-features "$@"; }
depend
depend --build --features bake,files
said=$(cargo run 2>&1) || { echo "$said" && exit 1; }
grep -Fx 'Ok(11) Ok(17)' <<<"$said"
if grep -F 'no solution' <<<"$said"; then exit 1; fi

# The oldest resolver that the manual allows keeps the build script's features off the target.
sed -i '/^edition/a resolver = "2"' Cargo.toml
{ echo '#![no_std]' && grep '^include!' src/main.rs; } >src/lib.rs
cargo check -q --lib --target thumbv6m-none-eabi

cargo add -q phf@0.14 --features ptrhash
depend --features casts,ptrhash
depend --build --features ptrhash
cargo run -q | grep -Fx 'Ok(11) Ok(17)'
cargo run -q --example farmer | grep -Fx 'farmer to the left'

# Levels with no solution.
sed -i 's/with_seats(3)/with_seats(2)/' build.rs
sed -i 's/^seats = 2/seats = 1/' mine.toml
said=$(cargo build 2>&1)
for level in LEVEL MINE; do grep -E "^warning: .* $level has no solution" <<<"$said"; done
