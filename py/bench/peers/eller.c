/* Eller's algorithm with linked lists: the baseline that the generators are measured against.
 *
 * Each set is a ring of columns in increasing order. Sets cannot cross, so x and x + 1 are in one
 * set exactly when right[x] == x + 1, and a merge is a splice. Coins are drawn and walls are
 * stored 64 at a time, and the loops visit only the cells whose coin asks for a change. So no
 * branch hangs on a single coin, where the processor would guess wrong half the time.
 */

#include <stdint.h>

enum { MOST_COLUMNS = 65536 };

static uint64_t splitmix64(uint64_t *state) {
    uint64_t z = *state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return z ^ z >> 31;
}

static uint64_t lowest(int bits) {
    return bits >= 64 ? UINT64_MAX : ((uint64_t)1 << bits) - 1;
}

/* Sets a bit for each cell that is open to the east, and to the south. Rows fill whole words. */
void eller(int columns, int rows, uint64_t seed, uint64_t *east, uint64_t *south) {
    static uint32_t left[MOST_COLUMNS], right[MOST_COLUMNS];
    for (int x = 0; x < columns; x++) left[x] = right[x] = x;

    for (int y = 0; y < rows; y++) {
        int last = y == rows - 1;
        for (int first = 0; first < columns; first += 64) {
            uint64_t open = (last ? UINT64_MAX : splitmix64(&seed)) & lowest(columns - 1 - first);
            for (uint64_t joins = open; joins; joins &= joins - 1) {
                int bit = __builtin_ctzll(joins);
                uint32_t x = first + bit, after = right[x], before = left[x + 1];
                /* Within one set the splice changes nothing, and the wall goes back up. */
                right[before] = after, left[after] = before;
                right[x] = x + 1, left[x + 1] = x;
                open ^= (uint64_t)(after == x + 1) << bit;
            }
            *east++ = open;
        }
        for (int first = 0; first < columns; first += 64) {
            uint64_t cells = last ? 0 : lowest(columns - first), open = splitmix64(&seed) & cells;
            for (uint64_t leaves = cells ^ open; leaves; leaves &= leaves - 1) {
                int bit = __builtin_ctzll(leaves);
                uint32_t x = first + bit, after = right[x], before = left[x];
                /* A last member leaves its ring as it was, and goes down after all. */
                right[before] = after, left[after] = before;
                right[x] = left[x] = x;
                open |= (uint64_t)(after == x) << bit;
            }
            *south++ = open;
        }
    }
}
