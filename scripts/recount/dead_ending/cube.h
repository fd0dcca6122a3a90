// Counts the down-sets of an order that lies on the 14 inner corners of the 4-cube, with each cover
// inside a corner or going up an edge.
//
// Fix a down-set on each of the six middle corners. Each of the other eight then has a number of
// down-sets that depends on its three middle neighbours. The middle corners are three opposite
// pairs (c, d), (e, f) and (g, h), and no corner is next to both of a pair. So for fixed c, d, e
// and f the sums over g and over h are independent, and each is a dot product.
#pragma once

#include <array>
#include <bitset>

#include "numbers.h"

using Set = std::bitset<256>;

struct Order {
    std::vector<Set> below, above;  // of each element, itself included
    std::vector<int> corner;

    std::vector<int> members(const Set& set) const {
        std::vector<int> all;
        for (size_t x = 0; x < corner.size(); x++)
            if (set[x]) all.push_back(x);
        return all;
    }
};

class Cube {
public:
    Cube(const Order& order, const Set& set) : order(order) {
        for (int x : order.members(set)) members[order.corner[x]].push_back(x);
        for (int corner : roles) {
            Set all;
            for (int x : members[corner]) all.set(x);
            list_down_sets(corner, all, Set());
        }
        auto trial = roles;
        std::array<int, 3> pairs{3, 5, 6};
        do {
            for (int i = 0; i < 3; i++) {
                const int one = pairs[i], other = 15 - one;
                trial[2 * i] = size(one) < size(other) ? other : one;
                trial[2 * i + 1] = 15 - trial[2 * i];
            }
            if (cost(trial) < cost(roles)) roles = trial;
        } while (std::next_permutation(pairs.begin(), pairs.end()));
    }

    // Roughly the multiplications that count() takes.
    double cost() const { return cost(roles); }

    Count count() const {
        const auto [c, d, e, f, g, h] = roles;
        std::array<Factor, 4> factors{factor(e, g), factor(f, g), factor(e, h), factor(f, h)};
        auto& [eg, fg, eh, fh] = factors;
        std::vector<uint64_t> over_g(size(e) * size(f)), over_h(over_g.size());
        Count total = 0;
        for (size_t i = 0; i < size(c); i++)
            for (size_t j = 0; j < size(d); j++) {
                for (Factor& factor : factors) factor.fix(i, j);
                multiply(eg, fg, over_g);
                multiply(eh, fh, over_h);
                for (size_t k = 0; k < over_g.size(); k++) total += Count(over_g[k]) * over_h[k];
            }
        return total;
    }

private:
    using Roles = std::array<int, 6>;
    using Table = std::vector<int16_t>;
    static constexpr size_t LANES = 16, BLOCK = 4;
    static constexpr int MAX_WAYS = 181;  // so that a product of two fits 15 bits

    static size_t padded(size_t n, size_t step) { return (n + step - 1) / step * step; }

    // The ways to fill the two corners that are next to both of two middle corners.
    struct Factor {
        size_t rows, width;
        Table by_c, by_d, matrix;
        int64_t largest = 0, largest_row = 0;

        void fix(size_t c, size_t d) {
            const int16_t *first = &by_c[c * rows * width], *second = &by_d[d * rows * width];
            int16_t *out = matrix.data(), top = 0;
            largest_row = 0;
            for (size_t row = 0; row < rows; row++, first += width, second += width, out += width) {
                int32_t sum = 0;
                for (size_t k = 0; k < width; k++) {
                    const int16_t entry = first[k] * second[k];
                    out[k] = entry, sum += entry, top = std::max(top, entry);
                }
                largest_row = std::max<int64_t>(largest_row, sum);
            }
            largest = top;
        }
    };

    template <class Sum>
    static void dot_products(const Factor& a, const Factor& b, uint64_t* out) {
        const size_t width = a.width / LANES * LANES;
        for (size_t i = 0; i < a.rows; i++)
            for (size_t j = 0; j < b.rows; j += BLOCK) {
                const int16_t *x = &a.matrix[i * width], *y = &b.matrix[j * width];
                Sum sums[BLOCK] = {};
                for (size_t k = 0; k < width; k++)
                    for (size_t n = 0; n < BLOCK; n++) sums[n] += x[k] * y[n * width + k];
                for (size_t n = 0; n < BLOCK; n++)
                    if (j + n < b.rows) *out++ = sums[n];
            }
    }

    static void multiply(const Factor& a, const Factor& b, std::vector<uint64_t>& out) {
        if (std::min(a.largest * b.largest_row, b.largest * a.largest_row) <= INT32_MAX)
            dot_products<int32_t>(a, b, out.data());
        else
            dot_products<int64_t>(a, b, out.data());
    }

    size_t size(int corner) const { return down_sets[corner].size(); }

    double cost(const Roles& r) const {
        const double c = size(r[0]), d = size(r[1]), e = size(r[2]), f = size(r[3]);
        const double width = padded(size(r[4]), LANES) + padded(size(r[5]), LANES);
        return c * d * (e * padded(f, BLOCK) * (width + 150) + (e + f) * (4 * width + 300)) +
               30 * (c + d) * (e + f) * width;
    }

    void list_down_sets(int corner, const Set& open, const Set& taken) {
        for (int x : members[corner])
            if (open[x]) {
                list_down_sets(corner, open & ~order.above[x], taken);
                list_down_sets(corner, open & ~order.below[x], taken | (open & order.below[x]));
                return;
            }
        down_sets[corner].push_back(taken);
    }

    // For each down-set of a middle corner, the members of its neighbour that it leaves open.
    std::vector<uint32_t> left_open(int middle, int neighbour) const {
        std::vector<uint32_t> masks;
        for (const Set& taken : down_sets[middle]) {
            Set decided;
            for (int x : members[middle]) decided |= taken[x] ? order.below[x] : order.above[x];
            masks.push_back(within(neighbour, ~decided));
        }
        return masks;
    }

    uint32_t within(int corner, const Set& set) const {
        uint32_t mask = 0;
        for (size_t i = 0; i < members[corner].size(); i++) mask |= set[members[corner][i]] << i;
        return mask;
    }

    // The number of antichains of each subset of a corner.
    Table antichains(int corner) const {
        require(members[corner].size() <= 20, "a corner is too large");
        Table ways{1};
        for (int x : members[corner]) {
            const uint32_t confused = within(corner, ~(order.below[x] | order.above[x]));
            for (size_t rest = 0, n = ways.size(); rest < n; rest++)
                ways.push_back(ways[rest] + ways[rest & confused]);
            require(ways.back() <= MAX_WAYS, "a corner has too many antichains");
        }
        return ways;
    }

    // The ways to fill the corner next to three middle corners, by their down-sets.
    Table ways_between(int x, int y, int z) const {
        const int corner = (x & y & z) ? (x & y & z) : (x | y | z);
        const Table ways = antichains(corner);
        const auto xs = left_open(x, corner), ys = left_open(y, corner), zs = left_open(z, corner);
        const size_t width = padded(zs.size(), LANES);
        Table table(xs.size() * ys.size() * width);
        int16_t* row = table.data();
        for (uint32_t by_x : xs)
            for (uint32_t by_y : ys) {
                for (size_t k = 0; k < zs.size(); k++) row[k] = ways[by_x & by_y & zs[k]];
                row += width;
            }
        return table;
    }

    Factor factor(int rows, int columns) const {
        const size_t width = padded(size(columns), LANES);
        return {size(rows), width, ways_between(roles[0], rows, columns),
                ways_between(roles[1], rows, columns), Table(padded(size(rows), BLOCK) * width)};
    }

    const Order& order;
    std::array<std::vector<int>, 16> members;
    std::array<std::vector<Set>, 16> down_sets;
    Roles roles{3, 12, 5, 10, 6, 9};  // the corners c, d, e, f, g and h
};
