# shellcheck shell=bash
# Sourced. Provides cross targets and QEMU, by the usual means where those work and
# otherwise privately, in a cache outside the checkout.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/rivercross-ci"
rust_version=$(rustc -V | cut -d' ' -f2)

# Makes `cargo --target TARGET` work. Where rustup cannot download, builds core and alloc.
provide_target() {
    local target=$1 root="$tools/rust-$rust_version"
    local libs="$root/sysroot/lib/rustlib/$target/lib"
    if [[ ! -d $libs ]]; then
        if timeout 60 rustup target add "$target" 2>/dev/null; then return; fi
        [[ -d $root/src/lib/rustlib/src ]] ||
            micromamba create -q -y -p "$root/src" -c conda-forge "rust-src=$rust_version"
        RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes -Cpanic=abort" \
            cargo build -q --release --locked -p alloc --features compiler-builtins-mem \
            --manifest-path "$root/src/lib/rustlib/src/rust/library/Cargo.toml" \
            --target "$target" --target-dir "$root/build"
        mkdir -p "$libs.partial"
        cp "$root/build/$target"/release/deps/*.{rlib,rmeta} "$libs.partial"
        mv "$libs.partial" "$libs"
    fi
    local name=${target^^}
    export "CARGO_TARGET_${name//-/_}_RUSTFLAGS=--sysroot $root/sysroot"
}

# Puts qemu-system-arm on the PATH. It is unpacked rather than installed, because
# installing it can remove a newer qemu-utils.
provide_qemu() {
    if command -v qemu-system-arm >/dev/null; then return; fi
    local root="$tools/qemu"
    if [[ ! -x $root/bin/qemu-system-arm ]]; then
        mkdir -p "$root"/{debs,bin}
        apt-get update -qq
        apt-get -s install --no-install-recommends qemu-system-arm | awk '/^Inst /{print $2}' |
            (cd "$root/debs" && xargs apt-get -qq download)
        local deb libs
        for deb in "$root"/debs/*.deb; do dpkg -x "$deb" "$root/files"; done
        libs="lib/$(uname -m)-linux-gnu"
        cat >"$root/bin/qemu-system-arm" <<WRAPPER
#!/bin/sh
LD_LIBRARY_PATH="$root/files/usr/$libs:$root/files/$libs" exec "$root/files/usr/bin/qemu-system-arm" "\$@"
WRAPPER
        chmod +x "$root/bin/qemu-system-arm"
    fi
    export PATH="$root/bin:$PATH"
}
