// Splits an order and its regions until each part fits one sweep with lanes.
#pragma once
#include "lanes.h"
#include "plan.h"

namespace lanes {

Rates rates() { return {5.4, 162, 2.7, 3.4, room_bytes() / LANES, room_bytes()}; }

struct Counts {
    std::map<Order, u32> down_sets;  // of each region
    u32 covers = 0;                  // among the down-sets of the whole
};

// The least convex part of P that holds the regions.
Order hull(const Order& p, const std::set<Order>& regions) {
    std::set<u64> all;
    for (const Order& region : regions) all.insert(region.begin(), region.end());
    return those(p, [&](u64 x) {
        return std::any_of(all.begin(), all.end(), [&](u64 y) { return subset(y, x); }) &&
               std::any_of(all.begin(), all.end(), [&](u64 y) { return subset(x, y); });
    });
}

Counts count(const Order& p, const std::set<Order>& regions, u64 start);

// The costliest regions get the lanes, and the others a count of their own.
Counts count_whole(const Order& p, const std::set<Order>& regions, const Plan& plan) {
    vector<std::pair<double, Order>> ranked;
    for (const Order& region : regions)
        if (region != p) ranked.push_back({assess(region, plan.base, rates()).cost, region});
    std::sort(ranked.rbegin(), ranked.rend());
    vector<Order> taken;
    std::set<Order> others;
    for (auto& [cost, region] : ranked)
        if (taken.size() < MAX_REGIONS) taken.push_back(region);
        else others.insert(region);
    Counts counts = others.empty() ? Counts{} : count(hull(p, others), others, plan.base);
    planned_cost += plan.cost;
    std::array<u64, LANES> total{};
    if (!forecast_only) total = meet(cut(p, plan.base), plan.meeting, taken);
    counts.down_sets[p] = total[0], counts.covers = total[1];
    for (size_t r = 0; r < taken.size(); r++) counts.down_sets[taken[r]] = total[2 + r];
    return counts;
}

// A region that holds x is split with P, and any other lies within one part. A cover lies within
// one part too, or it adds x to a down-set of the region beside x.
Counts count_split(const Order& p, const std::set<Order>& regions, u64 base) {
    u64 x = pivot(p, base, rates());
    auto [without, with] = split(p, x);
    Order beside = split(without, x).second;
    std::set<Order> all = regions, wanted[2];
    all.insert(beside);
    std::map<Order, vector<std::pair<int, Order>>> pieces;
    for (const Order& region : all) {
        auto [first, second] = split(region, x);
        if (holds(region, x)) pieces[region] = {{0, first}, {1, second}};
        else if (first == second) pieces[region] = {{wanted[1].size() < wanted[0].size(), region}};
        else pieces[region] = {{second == region, region}};
        for (auto& [side, piece] : pieces[region]) wanted[side].insert(piece);
    }
    Counts parts[2] = {count(without, wanted[0], base), count(with, wanted[1], base)}, counts;
    for (auto& [region, list] : pieces) {
        u32& sum = counts.down_sets[region];
        for (auto& [side, piece] : list) sum = (sum + parts[side].down_sets.at(piece)) % PRIME;
    }
    counts.covers = (parts[0].covers + parts[1].covers + counts.down_sets[beside]) % PRIME;
    return counts;
}

// The regions are convex parts of P. The search for a base begins at `start`.
Counts count(const Order& p, const std::set<Order>& regions, u64 start) {
    Plan plan = search(p, start, rates());
    return plan.fits ? count_whole(p, regions, plan) : count_split(p, regions, plan.base);
}

}  // namespace lanes
