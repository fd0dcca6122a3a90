// The day D before the one that is counted, and its cells.
#pragma once
#include "games.h"
#include "orders.h"

// A game of the next day has the code of its shadow.
u64 code_of(int x, int size_of_e) {
    u64 code = 0;
    for (int y = 0; y < size_of_e; y++) code |= u64(leq(y, x) + 2 * !leq(x, y)) << 2 * y;
    return code;
}

// The codes of D. Checks what all that follows relies on: the order is inclusion of codes, and
// whenever x < y, some z <= y has just one bit more than x. So each cover adds one bit.
vector<u64> encode(int size_of_e) {
    int n = games.size();
    vector<u64> code(n);
    for (int x = 0; x < n; x++) code[x] = code_of(x, size_of_e);
    for (int x = 0; x < n; x++) {
        u64 steps = 0;
        for (u64 z : code)
            if (subset(code[x], z) && popcount(z ^ code[x]) == 1) steps |= z ^ code[x];
        for (int y = 0; y < n; y++) {
            require(leq(x, y) == subset(code[x], code[y]), "the order is not inclusion");
            require(x == y || !leq(x, y) || (steps & code[y]), "a cover adds several bits");
        }
    }
    return code;
}

struct Day {
    int number, size, size_of_e = 0;
    vector<u64> code;
    std::unordered_map<u64, int> value;  // of a code
    vector<int> minus;
    vector<Order> cell;

    explicit Day(int day) : number(day) {
        intern({});
        for (int d = 0; d < day; d++) size_of_e = games.size(), next_day();
        size = games.size();
        code = encode(size_of_e);
        cell.resize(size);
        for (int a = 0; a < size; a++) {
            value[code[a]] = a;
            minus.push_back(negative(a));
            for (int x = 0; x < size; x++) {
                bool inside = leq(x, a);
                for (int y = 0; y < size_of_e; y++) inside = inside && !(leq(y, a) && leq(x, y));
                if (inside) cell[a].push_back(code[x]);
            }
            std::sort(cell[a].begin(), cell[a].end());
        }
    }

    // The shadows whose cells have at most so many values, the smallest first.
    vector<int> shadows(size_t max_size) const {
        vector<int> list;
        for (int a = 0; a < size; a++)
            if (cell[a].size() <= max_size) list.push_back(a);
        std::stable_sort(list.begin(), list.end(),
                         [&](int a, int b) { return cell[a].size() < cell[b].size(); });
        return list;
    }

    // The maximal y <= a in E.
    vector<int> older_below(int a) const {
        vector<int> list;
        for (int y = 0; y < size_of_e; y++) {
            bool maximal = leq(y, a);
            for (int z = 0; z < size_of_e; z++) maximal &= z == y || !(leq(y, z) && leq(z, a));
            if (maximal) list.push_back(y);
        }
        return list;
    }
};
