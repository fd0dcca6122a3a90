// Convex parts of a day, their shapes and their splits.
#pragma once
#include "basics.h"

// A value x of D is coded by two bits for each y in E: "y <= x" and "not x <= y". An Order is a
// convex part of D, as its codes in increasing order, which is a linear extension.
using Order = vector<u64>;
bool subset(u64 x, u64 y) { return !(x & ~y); }
int popcount(u64 x) { return __builtin_popcountll(x); }

// The covers of P or of its dual, after numbering the elements by colour refinement. Equal lists
// prove two orders isomorphic or dual; a poor numbering could only make us count an order twice.
using Covers = vector<std::pair<int, int>>;
struct Shape {
    Covers covers;
    vector<int> number;  // of each element
};
Shape shape(const Order& p, bool dual) {
    int n = p.size();
    Covers covers;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < y; x++)
            if (popcount(p[x] ^ p[y]) == 1) covers.push_back({dual ? y : x, dual ? x : y});
    vector<u64> colour(n), sorted;
    for (int classes = 0, before = 0; classes < n; before = classes) {
        vector<u64> next(n);
        for (auto [x, y] : covers) next[x] += mix(colour[y] + 1), next[y] += mix(colour[x] + 2);
        for (int x = 0; x < n; x++) colour[x] = mix(colour[x] + next[x]);
        sorted = colour;
        std::sort(sorted.begin(), sorted.end());
        auto tie = std::adjacent_find(sorted.begin(), sorted.end());
        u64 tied = tie == sorted.end() ? 0 : *tie;
        classes = std::unique(sorted.begin(), sorted.end()) - sorted.begin();
        if (classes == before) ++*std::find(colour.begin(), colour.end(), tied);  // break a tie
    }
    vector<int> number;
    for (u64 c : colour)
        number.push_back(std::lower_bound(sorted.begin(), sorted.end(), c) - sorted.begin());
    for (auto& [x, y] : covers) x = number[x], y = number[y];
    std::sort(covers.begin(), covers.end());
    covers.push_back({n, n});
    return {covers, number};
}

// An order and its dual have equally many down-sets.
Covers key_of(const Order& p) { return std::min(shape(p, false).covers, shape(p, true).covers); }

bool holds(const Order& p, u64 x) { return std::binary_search(p.begin(), p.end(), x); }

template <class Test>
Order those(const Order& p, Test test) {
    Order part;
    std::copy_if(p.begin(), p.end(), std::back_inserter(part), test);
    return part;
}

// The down-sets without x are those of P - {y >= x}; those with x match those of P - {y <= x}.
std::pair<Order, Order> split(const Order& p, u64 x) {
    Order without, with;
    for (u64 y : p) {
        if (!subset(x, y)) without.push_back(y);
        if (!subset(y, x)) with.push_back(y);
    }
    return {without, with};
}
