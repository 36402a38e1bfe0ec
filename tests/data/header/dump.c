/* Prints every answer in puzzle.h, with states spelled out, for tests/cli/header.rs to compare
 * with the library's. It asserts what numbers that stand for nothing give. */

#include <assert.h>
#include <stdio.h>

#include "puzzle.h"

static const char PLACES[][7] = {"left", "right", "island"};

static void print_state(int32_t state) {
    for (int32_t place = 0; place < RIVERCROSS_PLACES; place++) {
        for (int32_t kind = 0; kind < RIVERCROSS_KINDS; kind++) {
            printf("%d,", rivercross_people(state, place, kind));
        }
        printf("%d;", rivercross_boats(state, place));
    }
}

static void print_crossing(int32_t load, int32_t to) {
    for (int32_t kind = 0; kind < RIVERCROSS_KINDS; kind++) {
        printf("%d,", rivercross_aboard(load, kind));
    }
    printf(" to %s in %d: ", PLACES[to], rivercross_duration(load));
}

static const char *fault(int32_t outcome) {
    assert(RIVERCROSS_LOSES(outcome) == (outcome != RIVERCROSS_NOT_THERE));
    switch (outcome) {
    case RIVERCROSS_NOT_THERE: return "impossible";
    case RIVERCROSS_UNSAFE_LEFT: return "left";
    case RIVERCROSS_UNSAFE_RIGHT: return "right";
    case RIVERCROSS_UNSAFE_ISLAND: return "island";
    case RIVERCROSS_UNSAFE_IN_BOAT: return "boat";
    default: return "unknown";
    }
}

static void print_best(int32_t state) {
    print_state(state);
    printf(" distance %d time %d", rivercross_distance(state), rivercross_time(state));
    if (rivercross_next(state) == -1) {
        assert(rivercross_best_load(state) == -1 && rivercross_best_landing(state) == -1);
    } else {
        printf(" best ");
        print_crossing(rivercross_best_load(state), rivercross_best_landing(state));
        print_state(rivercross_next(state));
    }
    printf("\n");
}

static void print_crossings(int32_t load) {
    for (int32_t state = 0; state < RIVERCROSS_STATES; state++) {
        for (int32_t to = 0; to < RIVERCROSS_PLACES; to++) {
            const int32_t outcome = rivercross_cross(state, load, to);
            print_state(state);
            printf(" ");
            print_crossing(load, to);
            if (outcome >= 0) print_state(outcome);
            printf("%s\n", outcome >= 0 ? "" : fault(outcome));
        }
    }
}

/* Tries every load, up to one more of each kind than there are. */
static void print_loads(int32_t *counts, int32_t kind) {
    if (kind == RIVERCROSS_KINDS) {
        const int32_t load = rivercross_find_load(counts);
        if (load != -1) print_crossings(load);
        return;
    }
    int32_t all = 0;
    for (int32_t place = 0; place < RIVERCROSS_PLACES; place++) {
        all += rivercross_people(RIVERCROSS_START, place, kind);
    }
    for (counts[kind] = 0; counts[kind] <= all + 1; counts[kind]++) print_loads(counts, kind + 1);
}

static int32_t past(int32_t count, int which) {
    const int32_t numbers[] = {INT32_MIN, -1, count, count + 1, count + 0x10000, INT32_MAX};
    return numbers[which];
}

static void assert_nothing_comes_of_nothing(int which) {
    const int32_t state = past(RIVERCROSS_STATES, which), place = past(RIVERCROSS_PLACES, which);
    const int32_t kind = past(RIVERCROSS_KINDS, which), load = past(RIVERCROSS_LOADS, which);
    assert(rivercross_distance(state) == -1 && rivercross_time(state) == -1);
    assert(rivercross_next(state) == -1 && rivercross_cross(state, 0, RIVERCROSS_RIGHT) == -1);
    assert(rivercross_best_load(state) == -1 && rivercross_best_landing(state) == -1);
    assert(rivercross_people(state, 0, 0) == -1 && rivercross_boats(state, 0) == -1);
    assert(rivercross_people(0, place, 0) == -1 && rivercross_boats(0, place) == -1);
    assert(rivercross_people(0, 0, kind) == -1 && rivercross_aboard(0, kind) == -1);
    assert(!*rivercross_name(kind) && !*rivercross_plural(kind));
    assert(rivercross_aboard(load, 0) == -1 && rivercross_duration(load) == -1);
    assert(rivercross_cross(0, load, RIVERCROSS_RIGHT) == RIVERCROSS_NO_SUCH_LOAD);
    assert(rivercross_cross(0, 0, place) < 0 && rivercross_find_load(NULL) == -1);
}

int main(void) {
    int32_t counts[RIVERCROSS_KINDS] = {0};
    for (int which = 0; which < 6; which++) assert_nothing_comes_of_nothing(which);

    printf("%s\n", RIVERCROSS_TITLE);
    for (int32_t kind = 0; kind < RIVERCROSS_KINDS; kind++) {
        printf("%s\n%s\n", rivercross_name(kind), rivercross_plural(kind));
    }
    printf("%s\n\nstart ", RIVERCROSS_RULES);
    print_state(RIVERCROSS_START);
    printf("\n");
    for (int32_t state = 0; state < RIVERCROSS_STATES; state++) print_best(state);
    print_loads(counts, 0);
    return 0;
}
