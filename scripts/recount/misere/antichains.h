// Counts the antichains of a set of misère values of day 2.
//
// An end is comparable with a value in which both players can move only if it is comparable with 0.
// So splitting at the seven values comparable with 0 cuts the ends off. The other 225 values are
// ordered by their sets of options alone: more for Left, and fewer for Right. They go on the 4-cube
// by their Left options, and splitting empties its top corner.
#pragma once

#include <unordered_map>

#include "../dead_ending/cube.h"
#include "games.h"

class Antichains {
public:
    explicit Antichains(const Games& games) {
        order.below.resize(Games::DAY_2);
        order.above.resize(Games::DAY_2);
        for (int g = 0; g < Games::DAY_2; g++) {
            for (int h = 0; h < Games::DAY_2; h++) {
                order.below[g][h] = games.at_least(games[g], games[h]);
                order.above[h][g] = order.below[g][h];
            }
            ends[g] = games.is_end(g);
            order.corner.push_back(games.left_set(g));
        }
        find_symmetries(games);
    }

    Count count(const Set& set) {
        if (set.none()) return 1;
        const Set piece = component(set);
        if (piece != set) return count(piece) * count(set & ~piece);
        if (auto found = known.find(set); found != known.end()) return found->second;
        if ((set & ends).none())
            for (const Map& symmetry : symmetries)
                if (auto found = known.find(image(symmetry, set)); found != known.end())
                    return found->second;

        // A down-set lacks x and all above it, or has x and all below it.
        const int x = pivot(set);
        const Count total = x == FITS ? Cube(order, set).count()
                                      : count(set & ~order.above[x]) + count(set & ~order.below[x]);
        known[set] = total;
        return total;
    }

private:
    using Map = std::array<int, Games::DAY_2>;
    using Permutation = std::array<int, Games::DAY_1>;
    static constexpr int FITS = -1;
    static constexpr int TOP_CORNER = 15;

    Set comparable(int x) const { return order.below[x] | order.above[x]; }

    // The members that are linked to the first by a path of comparable members.
    Set component(const Set& set) const {
        const std::vector<int> members = order.members(set);
        Set reached;
        reached.set(members.front());
        for (Set before; before != reached;) {
            before = reached;
            for (int x : members)
                if (reached[x]) reached |= comparable(x) & set;
        }
        return reached;
    }

    // A member to split at, or FITS if the set is as a Cube needs it.
    int pivot(const Set& set) const {
        const std::vector<int> members = order.members(set);
        for (int x : members)
            if (comparable(Games::ZERO)[x]) return x;
        for (int x : members)
            if (ends[x] || order.corner[x] == TOP_CORNER) return x;
        for (int x : members)
            for (int y : order.members(order.above[x] & set)) {
                const bool is_cover = (order.above[x] & order.below[y] & set).count() == 2;
                const int added = order.corner[y] ^ order.corner[x];
                const bool goes_down = (added & order.corner[x]) != 0;
                if (is_cover && (goes_down || std::bitset<4>(added).count() > 1)) return x;
            }
        return FITS;
    }

    Set image(const Map& map, const Set& set) const {
        Set moved;
        for (int x = 0; x < Games::DAY_2; x++)
            if (set[x]) moved.set(map[x]);
        return moved;
    }

    static int permuted(const Permutation& permutation, int set) {
        int moved = 0;
        for (int d = 0; d < Games::DAY_1; d++) moved |= (set >> d & 1) << permutation[d];
        return moved;
    }

    // Each player's options may be renamed, and the players swapped, which reverses the order.
    void find_symmetries(const Games& games) {
        std::vector<Permutation> permutations;
        Permutation next{0, 1, 2, 3};
        do permutations.push_back(next);
        while (std::next_permutation(next.begin(), next.end()));

        for (const Permutation& of_left : permutations)
            for (const Permutation& of_right : permutations) {
                Map renamed;
                Map swapped;
                for (int g = 0; g < Games::DAY_2; g++) {
                    const int lefts = permuted(of_left, games.left_set(g));
                    const int rights = permuted(of_right, games.right_set(g));
                    renamed[g] = games.with_sets(lefts, rights);
                    swapped[g] = games.with_sets(rights, lefts);
                }
                add_symmetry(renamed, order.below);
                add_symmetry(swapped, order.above);
            }
    }

    // Keeps a map, having checked that off the ends it takes the sets `below` to the sets `target`.
    void add_symmetry(const Map& map, const std::vector<Set>& target) {
        for (int g : order.members(~ends))
            require(image(map, order.below[g] & ~ends) == (target[map[g]] & ~ends),
                    "a symmetry does not keep the order");
        symmetries.push_back(map);
    }

    Order order;
    Set ends;
    std::vector<Map> symmetries;
    std::unordered_map<Set, Count> known;
};
