#!/usr/bin/env bash
# The C header: its answers, its warnings, its size, an AVR board, and a game written with it.
set -euo pipefail
cd "$(dirname "$0")/.."
if ! hash cppcheck c++ avr-gcc simavr 2>/dev/null; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends cppcheck g++ gcc-avr avr-libc simavr
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
fail() { echo "$*" && exit 1; }
# shellcheck source=.ci/command.sh
source .ci/command.sh
export_c() { "$RIVERCROSS" export --format c "$@"; }
strict=(-I"$scratch" -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror)

# Every answer from every state, beside the library's, under ASan and UBSan.
cargo test -q --locked --test cli header:: -- --ignored

export_c -o "$scratch/puzzle.h"
export_c --puzzle tests/data/puzzles/awkward-in-c.toml --prefix other -o "$scratch/other.h"
export_c --puzzle weights -o "$scratch/clash.h"

# Unused, included twice, and beside another.
printf '#include "%s.h"\n' puzzle other puzzle other >"$scratch/unused.c"
for level in -O0 -O2; do
    cc -std=c99 -ffreestanding "$level" "${strict[@]}" -c "$scratch/unused.c" -o /dev/null
    for standard in c++98 c++20; do
        c++ -x c++ -std="$standard" "$level" "${strict[@]}" -c "$scratch/unused.c" -o /dev/null
    done
done
if printf '#include "%s.h"\n' puzzle clash | cc -I"$scratch" -x c -fsyntax-only - 2>/dev/null; then
    fail "a second puzzle with the same prefix was dropped in silence"
fi

# With every function kept, all that is not code is constant, and nothing is called outside.
cc -std=c99 -Os -fPIC -fkeep-inline-functions -fdata-sections -x c -c "$scratch/puzzle.h" -o "$scratch/all.o"
bytes_in() { size -A "$scratch/all.o" | awk -v name="$1" '$1 ~ name { sum += $2 } END { print sum + 0 }'; }
tables=$(bytes_in '^.rodata')
echo "the classic's tables: $tables bytes"
((tables > 0 && tables <= 128)) || fail "the limit is 128"
(($(bytes_in '^.(data|bss)') == 0)) || fail "the header has a writable static"
[[ -z $(nm -u "$scratch/all.o") ]] || fail "the header calls: $(nm -u "$scratch/all.o")"

for program in examples/c/game.c tests/data/header/dump.c; do
    cppcheck -q --std=c99 --enable=warning,style,performance,portability --error-exitcode=1 \
        -I"$scratch" "$program"
done

# on_board FLAGS...: it links for an ATmega328P beside an Uno's boot loader, with only the names
# in RAM, and answers there as it does here.
on_board() {
    export_c "$@" -o "$scratch/puzzle.h"
    local board=(-mmcu=atmega328p -Os "${strict[@]}" tests/data/header/board.c -o "$scratch/board.elf")
    local tables text data bss
    avr-g++ -std=c++11 -x c++ "${board[@]}"
    avr-gcc -std=c99 "${board[@]}"
    read -r text data bss _ < <(avr-size "$scratch/board.elf" | tail -n 1)
    tables=$(sed -n 's/^#define RIVERCROSS_TABLE_BYTES //p' "$scratch/puzzle.h")
    echo "ATmega328P, $*: $tables B of tables, $((text + data)) B of flash, $((data + bss)) B of RAM"
    ((text + data <= 32768 - 512 && data + bss <= 256)) || fail "the limits are 32256 and 256"
    cc -std=c99 "${strict[@]}" tests/data/header/board.c -o "$scratch/board"
    timeout 120 simavr -m atmega328p -f 16000000 "$scratch/board.elf" >"$scratch/serial" 2>&1
    grep -qF "$("$scratch/board")" "$scratch/serial" || fail "the board's answers differ"
}
on_board --puzzle island
on_board --puzzle bridge-and-torch
on_board --puzzle couples --pairs 5 -s 3 # Near the most that the manual promises.
export_c --pairs 1000 -s 4 -o "$scratch/puzzle.h"
said=$(avr-gcc -mmcu=atmega2560 -E "$scratch/puzzle.h" 2>&1 >/dev/null) || true
[[ $said == *"64 KiB of flash"* ]] || fail "tables past an AVR's reach were not refused"

# play PUZZLE LINES SAID...: the game is won, and says each of these on the way.
play() {
    export_c --puzzle "$1" -o "$scratch/puzzle.h"
    cc -std=c99 "${strict[@]}" -fsanitize=address,undefined -fno-sanitize-recover=all \
        examples/c/game.c -o "$scratch/game"
    local said line
    said=$(tr ' ' '\n' <<<"$2" | "$scratch/game")
    for line in "${@:3}"; do grep -Fx "$line" <<<"$said" || fail "the game did not say: $line"; done
}
play missionaries '? aa aaa b a - ab a bb b aa ab aa b bb b bb' '11 to go. Try abR' \
    'That loses on the left bank.' 'The boat cannot take that load.' \
    'They are not at a boat that can go there.' 'Won in 11 crossings; the best way takes 11.'
play wolf-goat-cabbage 'c ac a ab ac ad a ac' 'Won in 7 crossings; the best way takes 7.'
