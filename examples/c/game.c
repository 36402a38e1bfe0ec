/* A whole game in C, for whichever puzzle puzzle.h holds:
 *
 *     rivercross export --format c --puzzle wolf-goat-cabbage -o puzzle.h
 *     cc -I. examples/c/game.c -o game && ./game
 */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "puzzle.h"

enum { MOST_CROSSINGS = 1000 };

/* By the header's numbers for the places. */
static const char PLACE_KEYS[] = "LRI";
static const char PLACE_NAMES[][12] = {"left bank", "right bank", "island"};

static void show(int32_t state) {
    for (int32_t place = 0; place < RIVERCROSS_PLACES; place++) {
        printf("  %c %-10s:", PLACE_KEYS[place], PLACE_NAMES[place]);
        for (int32_t kind = 0; kind < RIVERCROSS_KINDS; kind++) {
            const int32_t count = rivercross_people(state, place, kind);
            const char *name = count == 1 ? rivercross_name(kind) : rivercross_plural(kind);
            if (count > 0) printf(" %" PRId32 " %s (%c)", count, name, (char)('a' + kind));
        }
        for (int32_t boat = rivercross_boats(state, place); boat > 0; boat--) printf(" \\_/");
        printf("\n");
    }
}

static void hint(int32_t state) {
    const int32_t load = rivercross_best_load(state);
    if (load < 0) {
        printf("There is no solution.\n");
        return;
    }
    printf("%" PRId32 " to go. Try ", rivercross_distance(state));
    for (int32_t kind = 0; kind < RIVERCROSS_KINDS; kind++) {
        for (int32_t n = rivercross_aboard(load, kind); n > 0; n--) putchar((char)('a' + kind));
    }
    printf("%c\n", PLACE_KEYS[rivercross_best_landing(state)]);
}

/* Makes the crossing that a line such as "aab" or "abI" asks for. */
static int32_t cross(int32_t state, const char *line) {
    int32_t counts[RIVERCROSS_KINDS] = {0};
    int32_t to = rivercross_boats(state, RIVERCROSS_LEFT) > 0 ? RIVERCROSS_RIGHT : RIVERCROSS_LEFT;
    for (; *line; line++) {
        const char *place = strchr(PLACE_KEYS, *line);
        if (place) {
            to = (int32_t)(place - PLACE_KEYS);
        } else if (*line >= 'a' && *line < 'a' + RIVERCROSS_KINDS) {
            counts[*line - 'a']++;
        } else if (!strchr(" ,\r\n", *line)) {
            return RIVERCROSS_NO_SUCH_LOAD;
        }
    }
    return rivercross_cross(state, rivercross_find_load(counts), to);
}

static const char *refusal(int32_t outcome) {
    switch (outcome) {
    case RIVERCROSS_NO_SUCH_LOAD: return "The boat cannot take that load.";
    case RIVERCROSS_UNSAFE_LEFT: return "That loses on the left bank.";
    case RIVERCROSS_UNSAFE_RIGHT: return "That loses on the right bank.";
    case RIVERCROSS_UNSAFE_ISLAND: return "That loses on the island.";
    case RIVERCROSS_UNSAFE_IN_BOAT: return "That loses in the boat.";
    default: return "They are not at a boat that can go there.";
    }
}

int main(void) {
    int32_t history[MOST_CROSSINGS + 1] = {RIVERCROSS_START};
    int made = 0;
    printf("%s\n%s\n", RIVERCROSS_TITLE, RIVERCROSS_RULES);
    printf("Type a letter for each who crosses, and L, R or I for where; ? hints, - undoes.\n");
    while (rivercross_distance(history[made]) != 0) {
        char line[256];
        show(history[made]);
        if (made == MOST_CROSSINGS || !fgets(line, sizeof line, stdin)) return 1;
        if (line[0] == '?') {
            hint(history[made]);
        } else if (line[0] == '-') {
            made -= made > 0;
        } else {
            const int32_t outcome = cross(history[made], line);
            if (outcome >= 0) {
                history[++made] = outcome;
            } else {
                printf("%s\n", refusal(outcome));
            }
        }
    }
    printf("Won in %d crossings; the best way takes %" PRId32 ".\n", made,
           rivercross_distance(RIVERCROSS_START));
    return 0;
}
