// One sweep for an order, for the covers among its down-sets, and for many of its convex parts.
//
// An entry has 16 residues modulo 251. Lane 0 counts the down-sets of the order. Lane 1 counts the
// covers I, I + x: the layers above x see I and those below see I + x. Each other lane counts a
// region R, as the down-sets that hold, outside R, just what is below R; it is zero for all others.
#pragma once
#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "tables.h"

namespace lanes {

constexpr u32 PRIME = 251;
constexpr size_t LANES = 16, MAX_REGIONS = LANES - 2;
#ifdef __AVX2__
constexpr size_t VECTOR = 32;
#else
constexpr size_t VECTOR = 16;
#endif
typedef u8 Entry __attribute__((vector_size(LANES)));
typedef u8 Bytes __attribute__((vector_size(VECTOR)));
typedef u64 Words __attribute__((vector_size(VECTOR)));
typedef u16 Products __attribute__((vector_size(2 * LANES)));
typedef u32 Sums __attribute__((vector_size(2 * LANES)));
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

Bytes add(Bytes a, Bytes b) {
    Bytes sum = a + b + u8(256 - PRIME);  // wraps just when a + b reaches the prime
    return sum - (Bytes(sum >= a) & u8(256 - PRIME));
}

void widen(Entry entry, Products& wide) {
#ifdef __AVX2__
    wide = Products(_mm256_cvtepu8_epi16(__m128i(entry)));
#else
    wide = __builtin_convertvector(entry, Products);
#endif
}

// For each down-set of each axis, the lanes that allow it.
class Masks {
    vector<vector<u8>> allowed;

public:
    Masks(const vector<Axis>& axes, const vector<Order>& regions) {
        for (const Axis& axis : axes) {
            vector<u8>& mask = allowed.emplace_back(axis.size() * LANES, 255);
            for (size_t r = 0; r < regions.size(); r++) {
                u128 outside = 0, under = 0;
                for (size_t i = 0; i < axis.fibre.size(); i++)
                    outside |= u128(!holds(regions[r], axis.fibre[i])) << i;
                for (u64 x : regions[r]) under |= below(axis.fibre, x, false);
                for (u32 j = 0; j < axis.size(); j++)
                    if ((axis.sets[j] ^ (axis.dual ? ~under : under)) & outside)
                        mask[j * LANES + 2 + r] = 0;
            }
        }
    }
    const Entry* of(size_t g) const { return reinterpret_cast<const Entry*>(allowed[g].data()); }
    // What all the axes but the last allow in the row that starts at a position.
    Entry of_row(const vector<Axis>& axes, u32 position) const {
        Entry mask = ~Entry{};
        for (size_t g = 0; g + 1 < axes.size(); g++)
            mask &= of(g)[position / axes[g].stride % axes[g].size()];
        return mask;
    }
};

// Along one axis, counts the covers within its fibre and then sums over supersets.
class Transform {
    static constexpr size_t LINES = 8, VECTORS = LINES * LANES / VECTOR;
    struct Lines { Bytes at[VECTORS]; };
    size_t n, stride;
    Covers covers;
    vector<Lines> tile;

public:
    explicit Transform(const Axis& axis)
        : n(axis.size()), stride(axis.stride), covers(axis.covers()), tile(n) {}

    void apply(Entry* block, size_t size) {
        Bytes lane_1{};
        for (size_t l = 1; l < VECTOR; l += LANES) lane_1[l] = 255;
        Lines* const rows = tile.data();
        Entry* const flat = reinterpret_cast<Entry*>(rows);
        const size_t length = n, step = stride, lines = size / n;
        for (size_t line = 0; line < lines; line += LINES) {
            Entry* start[LINES];  // the last tile repeats a line
            for (size_t l = 0; l < LINES; l++) {
                size_t at = std::min(line + l, lines - 1);
                start[l] = block + at / step * step * length + at % step;
            }
            for (size_t i = 0; i < length; i++) {
                __builtin_prefetch(start[0] + i * step + 2 * LINES);
                __builtin_prefetch(start[LINES / 2] + i * step + 2 * LINES);
                for (size_t l = 0; l < LINES; l++) flat[i * LINES + l] = start[l][i * step];
            }
            for (auto [small, large] : covers)
                for (size_t v = 0; v < VECTORS; v++) {
                    Bytes moved = Bytes(Words(rows[large].at[v]) << 8) & lane_1;
                    rows[small].at[v] = add(rows[small].at[v], moved);
                }
            for (auto [small, large] : covers)
                for (size_t v = 0; v < VECTORS; v++)
                    rows[small].at[v] = add(rows[small].at[v], rows[large].at[v]);
            for (size_t i = 0; i < length; i++)
                for (size_t l = 0; l < LINES; l++) start[l][i * step] = flat[i * LINES + l];
        }
    }
};

// As plain::sweep. An axis is transformed as soon as a block that holds it is full, in the cache.
Table<Entry> sweep(const Layers& layers, int meeting, bool dual, const vector<Order>& regions) {
    Table<Entry> table(axes_of({}, dual));
    table.entry[0] = Entry{} + 1;
    table.entry[0][1] = 0;
    for (int k = dual ? layers.size() - 1 : 0; k != meeting; k += dual ? -1 : 1) {
        Table<Entry> next(axes_of(layers[k], dual));
        const vector<Axis>& axes = next.axes;
        Link link(table.axes, axes);
        Masks masks(axes, regions);
        vector<Transform> transforms(axes.begin(), axes.end());
        u32 done = 0;
        each_row(axes, {&link}, [&] {
            const u32 *at = link.row(), n = axes.back().size(), last = axes.size() - 1;
            const Entry row = masks.of_row(axes, done), *mask = masks.of(last);
            Entry *from = table.entry.get(), *out = &next.entry[done];
            for (u32 j = 0; j < n; j++) out[j] = from[at[j]] & row & mask[j];
            done += n;
            for (u32 g = last + 1; g--;) {
                const Axis& outer = axes[g && g == last ? g - 1 : g];
                u32 block = outer.stride * outer.size();
                if (done % block) break;
                transforms[g].apply(&next.entry[done - block], block);
            }
        });
        table = std::move(next);
    }
    return table;
}

// The covers T - x, T within the meeting layer: the ways below T times the ways above T - x.
class MeetingCovers {
    static constexpr size_t ROWS = 16;  // covers along the last axis wait for so many rows
    using Column = std::array<int16_t, ROWS>;
    Table<u8> above;
    vector<vector<vector<u32>>> steps;  // steps[g][j]: how far back each T - x on axis g is
    Covers along;
    vector<Column> lows, highs;
    vector<u16> sums;
    size_t waiting = 0;
    u64 total = 0;

public:
    explicit MeetingCovers(const vector<Axis>& axes)
        : above(axes), along(axes.back().covers()), lows(axes.back().size()), highs(lows),
          sums(lows.size()) {
        for (size_t g = 0; g + 1 < axes.size(); g++) {
            steps.emplace_back(axes[g].size());
            for (auto [small, large] : axes[g].covers())
                steps[g][large].push_back((large - small) * axes[g].stride);
        }
    }
    // Takes the ways below and above each entry of the row that starts at a position.
    void add_row(u32 position, const u8* low, const u8* high) {
        const size_t n = sums.size(), row = waiting;
        u16* sum = sums.data();
        std::copy_n(high, n, &above.entry[position]);
        std::fill_n(sum, n, 0);
        for (size_t g = 0; g < steps.size(); g++)
            for (u32 step : steps[g][position / above.axes[g].stride % steps[g].size()]) {
                const u8* earlier = &above.entry[position - step];
                for (size_t j = 0; j < n; j++) sum[j] += earlier[j];
            }
        u64 across = 0;
        for (size_t j = 0; j < n; j++) across += u32(sum[j]) * low[j];
        total += across;
        for (size_t j = 0; j < n; j++) lows[j][row] = low[j], highs[j][row] = high[j];
        if (++waiting == ROWS) count();
    }
    u64 count() {
        for (Column& column : lows) std::fill(column.begin() + waiting, column.end(), 0);
        for (auto [small, large] : along) {
            int dot = 0;
#pragma GCC unroll 1
            for (size_t r = 0; r < ROWS; r++) dot += lows[large][r] * highs[small][r];
            total += dot;
        }
        waiting = 0;
        return total;
    }
};

// As plain::meet, for each lane.
std::array<u64, LANES> meet(const Layers& layers, int meeting, const vector<Order>& regions) {
    Table<Entry> lower = sweep(layers, meeting, false, regions);
    Table<Entry> upper = sweep(layers, meeting, true, regions);
    vector<Axis> axes = axes_of(layers[meeting], false);
    Link down(lower.axes, axes), up(upper.axes, axes_of(layers[meeting], true));
    Masks masks(axes, regions);
    MeetingCovers within(axes);
    vector<u8> lows(axes.back().size()), highs(lows);
    vector<u16> heads[2] = {vector<u16>(lows.size()), vector<u16>(lows.size())};  // lanes 0 and 1
    std::array<u64, LANES> total{};
    u32 done = 0;
    each_row(axes, {&down, &up}, [&] {
        const u32 *i = down.row(), *k = up.row(), n = lows.size();
        const Entry *under = lower.entry.get(), *over = upper.entry.get();
        const Entry row = masks.of_row(axes, done), *mask = masks.of(axes.size() - 1);
        u8 *low = lows.data(), *high = highs.data();
        u16 *x = heads[0].data(), *y = heads[1].data();
        for (u32 j = 0; j < n; j++) {  // a short loop, so that many cache misses overlap
            std::memcpy(x + j, under + i[j], 2);
            std::memcpy(y + j, over + k[j], 2);
        }
        Sums both{}, odd{};  // an axis is short enough for 32 bits
        for (u32 j = 0; j < n; j++) {
            Products p, q;
            widen(under[i[j]] & mask[j], p), widen(over[k[j]], q);
            Sums pairs = Sums(p * q);
            both += pairs, odd += pairs >> 16;
        }
        Sums even = both - (odd << 16);
        u32 covers = 0;
        for (size_t j = 0; j < n; j++)
            covers += u16((x[j] & 255) * (y[j] >> 8)) + u16((x[j] >> 8) * (y[j] & 255));
        for (size_t j = 0; j < n; j++) low[j] = x[j], high[j] = y[j];
        for (size_t l = 0; l < LANES; l++)
            if (row[l]) total[l] += l == 1 ? covers : l % 2 ? odd[l / 2] : even[l / 2];
        within.add_row(done, low, high);
        done += n;
    });
    total[1] += within.count();
    for (u64& sum : total) sum %= PRIME;
    return total;
}

}  // namespace lanes
