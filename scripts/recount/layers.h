// Layers, their axes, and the links between them.
//
// Fix some bits, the base. Elements that agree on the base form a fibre, and fibres with k base
// bits form layer k. A cover stays in its fibre or rises one layer. So a down-set of P is a choice
// of a down-set in every fibre such that each two neighbouring layers are consistent.
#pragma once
#include "orders.h"

using Layers = vector<vector<Order>>;
Layers cut(const Order& p, u64 base) {
    std::map<u64, Order> fibres;
    for (u64 x : p) fibres[x & base].push_back(x);
    Layers layers(popcount(base) + 3);  // with an empty layer at either end
    for (auto& [bits, fibre] : fibres) layers[popcount(bits) + 1].push_back(std::move(fibre));
    return layers;
}

// The elements of a fibre that are <= x, or >= x in the dual, as a mask of positions.
u128 below(const Order& fibre, u64 x, bool dual) {
    u128 mask = 0;
    for (size_t i = 0; i < fibre.size(); i++)
        mask |= u128(dual ? subset(x, fibre[i]) : subset(fibre[i], x)) << i;
    return mask;
}

// One axis of a table: a fibre and its down-sets. The falling sweep is the rising sweep of the
// dual order; there sets[i] is the complement, so that i means the same choice in both sweeps.
struct Axis {
    Order fibre;
    bool dual;
    vector<u128> sets{0};  // increasing, or decreasing in the dual
    u32 stride = 1;

    Axis(const Order& elements, bool is_dual) : fibre(elements), dual(is_dual) {
        require(fibre.size() < 128, "a fibre is too large");
        for (size_t x = 0; x < fibre.size(); x++) {
            u128 bit = u128(1) << x, lower = below(fibre, fibre[x], false) ^ bit;
            for (size_t i = 0, n = sets.size(); i < n; i++)
                if (!(lower & ~sets[i])) sets.push_back(sets[i] | bit);
        }
        if (dual)
            for (u128& set : sets) set ^= (u128(1) << fibre.size()) - 1;
    }
    u32 size() const { return sets.size(); }
    u32 index(u128 set) const {
        auto before = [&](u128 s, u128 t) { return dual ? s > t : s < t; };
        return std::lower_bound(sets.begin(), sets.end(), set, before) - sets.begin();
    }
    // The pairs S, S + x of down-sets, for each x from the top down. To add the entry of S + x to
    // that of S, in this order, makes each entry the sum over the supersets of its index.
    Covers covers() const {
        Covers pairs;
        for (size_t k = 0, m = fibre.size(); k < m; k++) {
            size_t x = dual ? k : m - 1 - k;
            u128 bit = u128(1) << x, lower = below(fibre, fibre[x], dual);
            for (u32 i = 0; i < size(); i++)
                if ((lower & ~sets[i]) == bit) pairs.push_back({i, index(sets[i] | bit)});
        }
        return pairs;
    }
};

// The axes of a layer, the longest last; it has stride 1. An empty layer gets one trivial axis.
vector<Axis> axes_of(const vector<Order>& layer, bool dual) {
    vector<Axis> axes;
    for (auto& fibre : layer) axes.emplace_back(fibre, dual);
    if (axes.empty()) axes.emplace_back(Order{}, dual);
    auto shorter = [](const Axis& f, const Axis& g) { return f.size() < g.size(); };
    std::stable_sort(axes.begin(), axes.end(), shorter);
    for (int f = axes.size() - 1; f--;) axes[f].stride = axes[f + 1].stride * axes[f + 1].size();
    return axes;
}

// Maps each down-set J of a layer to the least down-set that it forces in the layer before, as a
// position in that layer's table. J is chosen one axis after another.
class Link {
    struct Edge {                 // from an axis g of the layer to an axis f of the table
        int f;
        vector<u128> forced;      // forced[j]: what set j of g forces in f
        vector<vector<u32>> join;  // join[i][j]: the index of (set i of f) + forced[j], on demand
    };
    const vector<Axis>& source;
    vector<vector<Edge>> edges;  // for each g
    vector<vector<u32>> state;   // state[g][f]: the set of f that the axes before g force
    vector<u32> positions;

    const u32* joins(int g, Edge& edge) {
        const Axis& f = source[edge.f];
        u32 i = state[g][edge.f];
        if (edge.join[i].empty()) {
            edge.join[i].reserve(edge.forced.size());
            for (u128 set : edge.forced) edge.join[i].push_back(f.index(f.sets[i] | set));
        }
        return edge.join[i].data();
    }

public:
    Link(const vector<Axis>& before, const vector<Axis>& layer)
        : source(before), edges(layer.size()), state(layer.size()),
          positions(layer.back().size()) {
        for (int f = 0; f < int(source.size()); f++) {
            state[0].push_back(source[f].index(0));
            for (size_t g = 0; g < layer.size(); g++) {
                const Axis& axis = layer[g];
                vector<u128> forced(axis.size());
                u128 any = 0;
                for (size_t x = 0; x < axis.fibre.size(); x++) {
                    u128 lower = below(source[f].fibre, axis.fibre[x], axis.dual);
                    for (u32 j = 0; lower && j < axis.size(); j++)
                        if (axis.sets[j] >> x & 1) forced[j] |= lower;
                    any |= lower;
                }
                if (any) edges[g].push_back({f, forced, vector<vector<u32>>(source[f].size())});
            }
        }
    }
    // Chooses set j on axis g, which is not the last.
    void choose(int g, u32 j) {
        state[g + 1] = state[g];
        for (Edge& edge : edges[g]) state[g + 1][edge.f] = joins(g, edge)[j];
    }
    // The positions for all the sets of the last axis.
    const u32* row() {
        int g = edges.size() - 1;
        u32 fixed = 0, n = positions.size(), *out = positions.data();
        for (size_t f = 0; f < source.size(); f++) fixed += state[g][f] * source[f].stride;
        for (Edge& edge : edges[g]) fixed -= state[g][edge.f] * source[edge.f].stride;
        std::fill_n(out, n, fixed);
        for (Edge& edge : edges[g]) {
            const u32 *join = joins(g, edge), stride = source[edge.f].stride;
            for (u32 j = 0; j < n; j++) out[j] += join[j] * stride;
        }
        return out;
    }
};

// Calls visit() for each choice on all the axes but the last, in the order of a table.
template <class Visit>
void each_row(const vector<Axis>& layer, const vector<Link*>& links, Visit visit, size_t g = 0) {
    if (g + 1 == layer.size()) return visit();
    for (u32 j = 0; j < layer[g].size(); j++) {
        for (Link* link : links) link->choose(g, j);
        each_row(layer, links, visit, g + 1);
    }
}
