// The down-sets of one order, modulo a large prime.
#pragma once
#include "plan.h"
#include "tables.h"

namespace plain {

constexpr u32 PRIME = 2000000011;  // below 2^31, so a sum of two residues fits 32 bits
Rates rates() { return {2, 60, 2, 1, max_table, NEVER}; }

// The zeta transform along one axis: each entry becomes the sum over the supersets of its index.
// The lines of the table are taken LINES at a time, so that the additions vectorise.
void sum_over_supersets(Table<u32>& table, const Axis& axis) {
    constexpr size_t LINES = 32;
    struct alignas(64) Lines { u32 at[LINES]; };
    size_t n = axis.size(), stride = axis.stride, lines = table.size / n;
    Covers covers = axis.covers();
    vector<Lines> tile(n);
    for (size_t line = 0; line < lines; line += LINES) {
        size_t width = std::min(LINES, lines - line);
        u32* start[LINES];
        for (size_t l = 0; l < width; l++)
            start[l] = &table.entry[(line + l) / stride * stride * n + (line + l) % stride];
        bool adjacent = width == LINES && start[LINES - 1] == start[0] + LINES - 1;
        for (size_t i = 0; i < n; i++)
            if (adjacent) std::copy_n(start[0] + i * stride, LINES, tile[i].at);
            else for (size_t l = 0; l < width; l++) tile[i].at[l] = start[l][i * stride];
        for (auto [small, large] : covers) {
            Lines sum = tile[large];
            for (size_t l = 0; l < LINES; l++) {
                u32 s = sum.at[l] + tile[small].at[l];
                sum.at[l] = std::min(s, s - PRIME);
            }
            tile[small] = sum;
        }
        for (size_t i = 0; i < n; i++)
            if (adjacent) std::copy_n(tile[i].at, LINES, start[0] + i * stride);
            else for (size_t l = 0; l < width; l++) start[l][i * stride] = tile[i].at[l];
    }
}

// Sweeps from one end up to, but without, the meeting layer. Entry S of the result counts the
// down-sets of the swept layers that contain S, a down-set of the last of them.
Table<u32> sweep(const Layers& layers, int meeting, bool dual) {
    Table<u32> table(axes_of({}, dual));
    table.entry[0] = 1;
    for (int k = dual ? layers.size() - 1 : 0; k != meeting; k += dual ? -1 : 1) {
        Table<u32> next(axes_of(layers[k], dual));
        Link link(table.axes, next.axes);
        u32 *out = next.entry.get(), n = next.axes.back().size();
        each_row(next.axes, {&link}, [&] {
            const u32* at = link.row();
            for (u32 j = 0; j < n; j++) *out++ = table.entry[at[j]];
        });
        for (const Axis& axis : next.axes) sum_over_supersets(next, axis);
        table = std::move(next);
    }
    return table;
}

// Sums, over the down-sets of the meeting layer, the ways to go on below times the ways above.
u32 meet(const Layers& layers, int meeting) {
    Table<u32> lower = sweep(layers, meeting, false), upper = sweep(layers, meeting, true);
    vector<Axis> layer = axes_of(layers[meeting], false);
    Link down(lower.axes, layer), up(upper.axes, axes_of(layers[meeting], true));
    u128 total = 0;
    each_row(layer, {&down, &up}, [&] {
        const u32 *i = down.row(), *k = up.row(), n = layer.back().size();
        u128 sum = 0;
        for (u32 j = 0; j < n; j++) sum += u64(lower.entry[i[j]]) * upper.entry[k[j]];
        total += sum;
    });
    return total % PRIME;
}

std::map<Covers, u32> counted;  // by shape

// The number of down-sets of P modulo the prime. The search for a base begins at `start`.
u32 count(const Order& p, u64 start) {
    Covers key = key_of(p);
    if (counted.count(key)) return counted[key];
    Plan plan = search(p, start, rates());
    if (plan.fits) {
        planned_cost += plan.cost;
        return counted[key] = forecast_only ? 0 : meet(cut(p, plan.base), plan.meeting);
    }
    auto [without, with] = split(p, pivot(p, plan.base, rates()));
    return counted[key] = (count(without, plan.base) + count(with, plan.base)) % PRIME;
}

}  // namespace plain
