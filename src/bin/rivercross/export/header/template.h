/* A river crossing, solved: written by `rivercross export --format c`.
 *
 * C99 or C++, with no heap and nothing writable. Every answer is looked up in the tables at
 * the end, and an optimising compiler keeps only those that you use.
 *
 * States, kinds of people and loads are numbered from 0, up to the counts below. Any number
 * is safe to pass: one that stands for nothing gives -1. Names that end in _ are private.
 */

#ifndef PREFIX_H_FINGERPRINT
#define PREFIX_H_FINGERPRINT

#include <stdint.h>

/*constants*/

/* An AVR copies constants into its little RAM, unless they are marked and read as flash. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#if PREFIX_TABLE_BYTES > 65000
#error "these tables do not fit the first 64 KiB of flash, where an AVR reads them"
#endif
#define PREFIX_FLASH_ PROGMEM
#define PREFIX_BYTE_(address) pgm_read_byte(address)
#else
#define PREFIX_FLASH_
#define PREFIX_BYTE_(address) (*(address))
#endif

#define PREFIX_START 0

/* The places. There is an island only if PREFIX_PLACES is 3. */
#define PREFIX_LEFT 0
#define PREFIX_RIGHT 1
#define PREFIX_ISLAND 2

/* What prefix_cross gives in place of a state. The first three cannot be done. */
#define PREFIX_NO_SUCH_STATE (-1)
#define PREFIX_NO_SUCH_LOAD (-2) /* The boat can never take it: empty, too full, or no rower. */
#define PREFIX_NOT_THERE (-3)    /* Those people are not at a boat that can go to that place. */
#define PREFIX_UNSAFE_LEFT (-4)
#define PREFIX_UNSAFE_RIGHT (-5)
#define PREFIX_UNSAFE_ISLAND (-6)
#define PREFIX_UNSAFE_IN_BOAT (-7)
#define PREFIX_LOSES(outcome) ((outcome) <= PREFIX_UNSAFE_LEFT)

/* The crossings left: 0 at the goal, and -1 if it is out of reach. */
static inline int32_t prefix_distance(int32_t state);
/* The time left, which is what is least if PREFIX_IS_TIMED. If not, it is the distance. */
static inline int32_t prefix_time(int32_t state);

/* The best crossing: the state after it, its load, and its place to land. Each is -1 at the
 * goal, and if that is out of reach. */
static inline int32_t prefix_next(int32_t state);
static inline int32_t prefix_best_load(int32_t state);
static inline int32_t prefix_best_landing(int32_t state);

/* How many of a kind, and how many boats, are in a place. */
static inline int32_t prefix_people(int32_t state, int32_t place, int32_t kind);
static inline int32_t prefix_boats(int32_t state, int32_t place);

/* What one of a kind is called, and several, in UTF-8; "" if there is no such kind. */
static inline const char *prefix_name(int32_t kind);
static inline const char *prefix_plural(int32_t kind);

/* The load with counts[kind] of each of the PREFIX_KINDS, or -1 if no boat can take it. */
static inline int32_t prefix_find_load(const int32_t *counts);
/* How many of a kind are in a load, and how long it takes to cross. */
static inline int32_t prefix_aboard(int32_t load, int32_t kind);
static inline int32_t prefix_duration(int32_t load);

/* The state after taking a load to a place, or else one of the negative numbers above. */
static inline int32_t prefix_cross(int32_t state, int32_t load, int32_t to);

/* ---- How the tables are read ---- */

/*declarations*/

static inline int prefix_below_(int32_t number, int32_t count) {
    return number >= 0 && number < count;
}

/* One of a row of fields that are `width` bits wide, high bit first. It does not divide. */
static inline int32_t prefix_field_(const uint8_t *bits, int32_t width, int32_t index) {
    int32_t at = index * width, value = 0;
    for (; width > 0; width--, at++) {
        value = value * 2 + ((PREFIX_BYTE_(bits + (at >> 3)) >> (7 - (at & 7))) & 1);
    }
    return value;
}

/* Neighbours have close numbers, so a cell holds only the jump to one, plus PREFIX_REACH_. */
static inline int32_t prefix_after_(int32_t state, int32_t cell) {
    return cell < 0 ? cell : state + cell - PREFIX_REACH_;
}

/* People, or boats as one more kind. The right bank has whatever the other places do not. */
static inline int32_t prefix_count_(int32_t state, int32_t place, int32_t kind) {
    int32_t at, left, island;
    if (!prefix_below_(state, PREFIX_STATES) || !prefix_below_(place, PREFIX_PLACES)) return -1;
    at = (state * (PREFIX_KINDS + 1) + kind) * (PREFIX_PLACES - 1);
    left = prefix_counts_(at);
    island = PREFIX_PLACES > PREFIX_ISLAND ? prefix_counts_(at + 1) : 0;
    if (place == PREFIX_RIGHT) return prefix_totals_(kind) - left - island;
    return place == PREFIX_LEFT ? left : island;
}

/* The load of the best crossing, or its landing. */
static inline int32_t prefix_best_(int32_t state, int wants_load) {
    const int32_t next = prefix_next(state);
    int32_t to, load;
    for (to = 0; to < PREFIX_PLACES && next >= 0; to++) {
        for (load = 0; load < PREFIX_LOADS; load++) {
            if (prefix_cross(state, load, to) == next) return wants_load ? load : to;
        }
    }
    return -1;
}

static inline int32_t prefix_distance(int32_t state) {
    return prefix_below_(state, PREFIX_STATES) ? prefix_distances_(state) : -1;
}

static inline int32_t prefix_time(int32_t state) {
    if (!prefix_below_(state, PREFIX_STATES)) return -1;
    return prefix_distances_(state) + prefix_delays_(state);
}

static inline int32_t prefix_next(int32_t state) {
    return prefix_below_(state, PREFIX_STATES) ? prefix_after_(state, prefix_nexts_(state)) : -1;
}

static inline int32_t prefix_best_load(int32_t state) {
    return prefix_best_(state, 1);
}

static inline int32_t prefix_best_landing(int32_t state) {
    return prefix_best_(state, 0);
}

static inline int32_t prefix_people(int32_t state, int32_t place, int32_t kind) {
    return prefix_below_(kind, PREFIX_KINDS) ? prefix_count_(state, place, kind) : -1;
}

static inline int32_t prefix_boats(int32_t state, int32_t place) {
    return prefix_count_(state, place, PREFIX_KINDS);
}

static inline const char *prefix_name(int32_t kind) {
    return prefix_below_(kind, PREFIX_KINDS) ? prefix_names_(kind) : "";
}

static inline const char *prefix_plural(int32_t kind) {
    return prefix_below_(kind, PREFIX_KINDS) ? prefix_plurals_(kind) : "";
}

static inline int32_t prefix_find_load(const int32_t *counts) {
    int32_t load;
    for (load = 0; load < PREFIX_LOADS && counts; load++) {
        int32_t kind = 0;
        while (kind < PREFIX_KINDS && counts[kind] == prefix_aboard(load, kind)) kind++;
        if (kind == PREFIX_KINDS) return load;
    }
    return -1;
}

static inline int32_t prefix_aboard(int32_t load, int32_t kind) {
    if (!prefix_below_(load, PREFIX_LOADS) || !prefix_below_(kind, PREFIX_KINDS)) return -1;
    return prefix_loads_(load * PREFIX_KINDS + kind);
}

static inline int32_t prefix_duration(int32_t load) {
    return prefix_below_(load, PREFIX_LOADS) ? prefix_durations_(load) : -1;
}

static inline int32_t prefix_cross(int32_t state, int32_t load, int32_t to) {
    int32_t trip;
    if (!prefix_below_(state, PREFIX_STATES)) return PREFIX_NO_SUCH_STATE;
    if (!prefix_below_(load, PREFIX_LOADS)) return PREFIX_NO_SUCH_LOAD;
    if (PREFIX_LOSES(PREFIX_START_DANGER)) return PREFIX_START_DANGER;
    for (trip = state * PREFIX_TRIPS_; trip < (state + 1) * PREFIX_TRIPS_; trip++) {
        if (prefix_landings_(trip) == to) {
            return prefix_after_(state, prefix_outcomes_(trip * PREFIX_LOADS + load));
        }
    }
    return PREFIX_NOT_THERE;
}

/* ---- The tables ---- */

/*tables*/

#endif
