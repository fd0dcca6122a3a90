// Planning: it decides the time, and never the result.
#pragma once
#include "layers.h"

constexpr double MAX_AXIS = 30000, NEVER = 1e100;

// The number of antichains, so of down-sets, of a fibre; NEVER if it is too long for an axis.
double axis_length(const Order& fibre) {
    static std::unordered_map<u64, double> memo;
    if (fibre.size() < 2) return fibre.size() + 1;
    if (fibre.size() >= 128) return NEVER;
    if (memo.size() > 4000000) memo.clear();
    u64 hash = 0;
    for (u64 x : fibre) hash += mix(x ^ fibre[0]);
    double& length = memo[hash];
    if (length) return length;
    u128 above[128];
    for (size_t x = 0; x < fibre.size(); x++) above[x] = below(fibre, fibre[x], true);
    int found = 0;
    auto extend = [&](auto& self, u128 free) -> void {
        for (found++; free && found <= MAX_AXIS; free &= free - 1) {
            int x = u64(free) ? __builtin_ctzll(free) : 64 + __builtin_ctzll(free >> 64);
            self(self, free & ~above[x]);
        }
    };
    extend(extend, (u128(1) << fibre.size()) - 1);
    return length = found > MAX_AXIS ? NEVER : found;
}

// The fibres of `cut`, found without allocating. They last until the next call.
const vector<Order*>& fibres_of(const Order& p, u64 base) {
    static Order slots[4096];  // a hash table, larger than any order
    static vector<Order*> used;
    for (Order* fibre : used) fibre->clear();
    used.clear();
    for (u64 x : p) {
        size_t at = (x & base) * 0x9e3779b97f4a7c15 >> 52;
        while (!slots[at].empty() && (slots[at][0] ^ x) & base) at = (at + 1) % std::size(slots);
        if (slots[at].empty()) used.push_back(&slots[at]);
        slots[at].push_back(x);
    }
    return used;
}

// What a kind of sweep takes, in nanoseconds, and how many entries it has room for.
struct Rates { double entry, row, stored, axis, max_table, max_meeting; };
struct Plan { u64 base; int meeting; double cost; bool fits; };
bool forecast_only = false;
double planned_cost = 0;

// The cost of a base, when the sweeps meet in the largest layer.
Plan assess(const Order& p, u64 base, const Rates& rates) {
    int n = popcount(base) + 3;
    vector<double> size(n, 1), longest(n, 1), sum(n, 0), axes(n, 0);
    for (const Order* fibre : fibres_of(p, base)) {
        int k = popcount(fibre->front() & base) + 1;
        double length = axis_length(*fibre);
        if (length == NEVER) return {base, 0, NEVER, false};
        size[k] *= length, sum[k] += length, longest[k] = std::max(longest[k], length), axes[k]++;
    }
    Plan plan{base, int(std::max_element(size.begin(), size.end()) - size.begin()), 0, true};
    for (int k = 1; k + 1 < n; k++) {
        double stored = k != plan.meeting;
        plan.cost += size[k] * (rates.entry + rates.row / longest[k]);
        plan.cost += size[k] * stored * (rates.stored + rates.axis * axes[k]);
        if (k <= plan.meeting) plan.cost += 20 * std::min(sum[k - 1] * sum[k], 2 * size[k]);
        if (k >= plan.meeting) plan.cost += 20 * std::min(sum[k + 1] * sum[k], 2 * size[k]);
        plan.fits &= size[k] <= (stored ? rates.max_table : rates.max_meeting);
    }
    return plan;
}

// Simulated annealing on the logarithm of the cost, in rounds; a costly order gets more rounds.
Plan search(const Order& p, u64 start, const Rates& rates) {
    u64 varying = 0;
    for (u64 x : p) varying |= x ^ p[0];
    vector<u64> bits;
    for (u64 rest = varying; rest; rest &= rest - 1) bits.push_back(rest & -rest);
    std::mt19937_64 random(p.size());
    Plan best = assess(p, start & varying, rates);
    for (int round = 0; round < 40 && best.cost > 1e7 + 4e8 * round * round; round++) {
        Plan now = round % 2 ? assess(p, varying, rates) : best;
        for (int step = 0, steps = 2000; step < steps && best.cost > 1e5 * step; step++) {
            u64 base = now.base;
            for (int flips = 1 + random() % 2; flips--;) base ^= bits[random() % bits.size()];
            Plan next = assess(p, base, rates);
            double temperature = 0.7 * (steps - step) / steps, u = (random() >> 11) * 0x1p-53;
            if (next.cost * std::pow(u, temperature) <= now.cost) now = next;
            if (now.cost < best.cost) best = now;
        }
    }
    return best;
}

// The element at which to split an order that does not fit. The least squares favour an even split.
u64 pivot(const Order& p, u64 base, const Rates& rates) {
    std::pair<double, u64> best{INFINITY, 0};
    for (u64 x : p) {
        auto [without, with] = split(p, x);
        double cost = std::hypot(assess(without, base, rates).cost, assess(with, base, rates).cost);
        best = std::min(best, {cost, x});
    }
    return best.second;
}
