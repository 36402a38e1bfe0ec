/* Prints a checksum of every answer in puzzle.h, on a PC or from an ATmega328P's serial port,
 * for .ci/header.sh to compare. It calls every function, so it links every table. */

#include "puzzle.h"

#ifdef __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

static void put(char letter) {
    UCSR0B = 1 << TXEN0;
    while (!(UCSR0A & 1 << UDRE0)) continue;
    UDR0 = (uint8_t)letter;
}
#else
#include <stdio.h>
#define put putchar
#define sleep_mode()
#endif

static uint32_t sum;

static void add(int32_t answer) {
    sum = sum * 33 + (uint32_t)answer;
}

static void add_state(int32_t state) {
    add(rivercross_distance(state));
    add(rivercross_time(state));
    add(rivercross_next(state));
    add(rivercross_best_load(state));
    add(rivercross_best_landing(state));
    for (int32_t place = 0; place < RIVERCROSS_PLACES; place++) {
        add(rivercross_boats(state, place));
        for (int32_t kind = 0; kind < RIVERCROSS_KINDS; kind++) {
            add(rivercross_people(state, place, kind));
        }
        for (int32_t load = 0; load < RIVERCROSS_LOADS; load++) {
            add(rivercross_cross(state, load, place));
        }
    }
}

int main(void) {
    for (int32_t state = 0; state < RIVERCROSS_STATES; state++) add_state(state);
    for (int32_t load = 0; load < RIVERCROSS_LOADS; load++) {
        int32_t counts[RIVERCROSS_KINDS];
        for (int32_t kind = 0; kind < RIVERCROSS_KINDS; kind++) {
            counts[kind] = rivercross_aboard(load, kind);
            add(*rivercross_name(kind) + *rivercross_plural(kind));
        }
        add(rivercross_find_load(counts) + rivercross_duration(load));
    }
    for (int shift = 28; shift >= 0; shift -= 4) put("0123456789abcdef"[sum >> shift & 15]);
    put('\n');
    sleep_mode(); /* With no interrupt to wake it, the simulator stops. */
    return 0;
}
