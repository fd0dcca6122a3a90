// Counts the antichains of a set of values of day 1 or 2, by splitting it until it fits the cube.
#pragma once

#include <unordered_map>

#include "cube.h"
#include "forms.h"

class Antichains {
public:
    // The values have 0 first, and are closed under conjugation.
    Antichains(Games& games, const Forms& values) {
        const Forms axes = games.values(1);
        for (Form g : values) {
            Set below, above;
            for (size_t i = 0; i < values.size(); i++) {
                below[i] = games.at_least(g, values[i]);
                above[i] = games.at_least(values[i], g);
                if (games.equal(games.conjugate(g), values[i])) conjugates.push_back(i);
            }
            int corner = 0;
            for (size_t i = 0; i < axes.size(); i++) corner |= games.matches_left(g, axes[i]) << i;
            order.below.push_back(below);
            order.above.push_back(above);
            order.corner.push_back(corner);
        }
        require(conjugates.size() == values.size(), "the values are not closed under conjugation");
    }

    // Most covers that skip a corner are at values >= 0. Splitting at 0 leaves one set without
    // those, and one whose conjugate is without them.
    Count count(const Set& set) {
        if (set[0]) return count(set & ~order.above[0]) + count(set & ~order.below[0]);
        const Set mirror = conjugate(set);
        for (const Set& side : {set, mirror})
            if (auto found = known.find(side); found != known.end()) return found->second;
        for (double limit = 1e6;; limit *= 2)
            for (const Set& side : {set, mirror})
                if (cost(side, limit) <= limit) return split(side);
    }

private:
    Set conjugate(const Set& set) const {
        Set mirror;
        for (int x : order.members(set)) mirror.set(conjugates[x]);
        return mirror;
    }

    // An element to split at, or -1 if the set fits the cube.
    int pivot(const Set& set) const {
        const auto members = order.members(set);
        for (int corner : {0, 15})
            for (int x : members)
                if (order.corner[x] == corner) return x;
        std::vector<int> bad_covers(order.corner.size());
        for (int x : members)
            for (int y : members) {
                if (!order.above[x][y]) continue;
                const int from = order.corner[x], to = order.corner[y], step = from ^ to;
                if (from <= to && (step & (step - 1)) == 0) continue;
                if ((order.above[x] & order.below[y] & set).count() == 2)
                    bad_covers[x]++, bad_covers[y]++;
            }
        const auto worst = std::max_element(bad_covers.begin(), bad_covers.end());
        return *worst ? worst - bad_covers.begin() : -1;
    }

    // The work that split() would do, or some amount over the limit.
    double cost(const Set& set, double limit) const {
        constexpr double OVERHEAD = 3e6;
        if (limit < 0 || known.count(set)) return 1;
        const int x = pivot(set);
        if (x < 0) return OVERHEAD + Cube(order, set).cost();
        const double first = cost(set & ~order.below[x], limit);
        return first + cost(set & ~order.above[x], limit - first);
    }

    // A down-set lacks x and all above it, or has x and all below it.
    Count split(const Set& set) {
        if (auto found = known.find(set); found != known.end()) return found->second;
        const int x = pivot(set);
        const Count count = x < 0 ? Cube(order, set).count()
                                  : split(set & ~order.above[x]) + split(set & ~order.below[x]);
        return known[set] = count;
    }

    Order order;
    std::vector<int> conjugates;
    std::unordered_map<Set, Count> known;
};
