// Recounts the game values born by day 1, 2, 3 or 4, modulo a prime. See README.md beside it.
//
// Let D be the values born one day earlier and E those born two days earlier. The cell of a in D
// is {x in D : x <= a, and x <= y for no y in E with y <= a}, and e(a) is its number of down-sets.
// The day has sum e(a) e(-a) values, and the sum of e(a) over a = -a are their own negatives.

#include <sys/mman.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

#ifndef MAX_TABLE
#define MAX_TABLE 3e8  // entries; an order that needs more is split
#endif

using std::vector;
using u32 = uint32_t;
using u64 = uint64_t;
using u128 = unsigned __int128;

constexpr u32 PRIME = 2000000011;  // below 2^31, so a sum of two residues fits 32 bits

void require(bool condition, const char* message) {
    if (condition) return;
    std::fprintf(stderr, "recount: %s\n", message);
    std::exit(2);
}

u64 mix(u64 x) {  // the SplitMix64 hash
    x += 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

// ---- Games, from the definition ----------------------------------------------------------------

struct Game { vector<int> left, right; };
constexpr int MAX_GAMES = 2048;
vector<Game> games;                      // one form of each value, the older values first
signed char known[MAX_GAMES][MAX_GAMES];  // is g <= h? 1 yes, -1 no, 0 not yet asked

// G <= H unless H <= some Left option of G, or some Right option of H is <= G.
bool leq(int g, int h) {
    if (!known[g][h]) {
        bool holds = true;
        for (int option : games[g].left) holds = holds && !leq(h, option);
        for (int option : games[h].right) holds = holds && !leq(option, g);
        known[g][h] = holds ? 1 : -1;
    }
    return known[g][h] > 0;
}

// The index of the value of a form, which joins the list if it is new.
int intern(const Game& form) {
    int g = games.size(), h = 0;
    require(g < MAX_GAMES, "too many games");
    games.push_back(form);
    for (int i = 0; i <= g; i++) known[g][i] = known[i][g] = 0;
    while (!(leq(g, h) && leq(h, g))) h++;
    if (h < g) games.pop_back();
    return h;
}

// Adds the next day. Dominated options do not matter, so both sides range over antichains.
void next_day() {
    vector<vector<int>> antichains{{}};
    for (size_t i = 0; i < antichains.size(); i++)
        for (int x = i ? antichains[i].back() + 1 : 0; x < int(games.size()); x++) {
            vector<int> a = antichains[i];
            if (std::any_of(a.begin(), a.end(), [&](int y) { return leq(x, y) || leq(y, x); }))
                continue;
            a.push_back(x);
            antichains.push_back(a);
        }
    for (auto& left : antichains)
        for (auto& right : antichains) intern({left, right});
}

int negative(int g) {
    Game form{games[g].right, games[g].left};
    for (int& option : form.left) option = negative(option);
    for (int& option : form.right) option = negative(option);
    return intern(form);
}

std::string braces(int g) {
    auto list = [](const vector<int>& options) {
        std::string text;
        for (int option : options) text += (text.empty() ? "" : ",") + braces(option);
        return text;
    };
    return g ? "{" + list(games[g].left) + "|" + list(games[g].right) + "}" : "0";
}

// ---- Orders ------------------------------------------------------------------------------------

// A value x of D is coded by two bits for each y in E: "y <= x" and "not x <= y". An Order is a
// convex part of D, as its codes in increasing order, which is a linear extension.
using Order = vector<u64>;
bool subset(u64 x, u64 y) { return !(x & ~y); }
int popcount(u64 x) { return __builtin_popcountll(x); }

// The codes of D. Checks what all that follows relies on: the order is inclusion of codes, and
// whenever x < y, some z <= y has just one bit more than x. So each cover adds one bit.
vector<u64> encode(int size_of_e) {
    int n = games.size();
    vector<u64> code(n);
    for (int x = 0; x < n; x++)
        for (int y = 0; y < size_of_e; y++)
            code[x] |= u64(leq(y, x) + 2 * !leq(x, y)) << 2 * y;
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

// The covers of P or of its dual, after numbering the elements by colour refinement. Equal lists
// prove two orders isomorphic or dual; a poor numbering could only make us count an order twice.
using Covers = vector<std::pair<int, int>>;
Covers shape(const Order& p, bool dual) {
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
    auto number = [&](int x) {
        return std::lower_bound(sorted.begin(), sorted.end(), colour[x]) - sorted.begin();
    };
    for (auto& [x, y] : covers) x = number(x), y = number(y);
    std::sort(covers.begin(), covers.end());
    covers.push_back({n, n});
    return covers;
}

// ---- The sweep ---------------------------------------------------------------------------------
//
// Fix some bits, the base. Elements that agree on the base form a fibre, and fibres with k base
// bits form layer k. A cover stays in its fibre or rises one layer. So a down-set of P is a choice
// of a down-set in every fibre such that each two neighbouring layers are consistent.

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
};

// The axes of a layer, the longest last; it has stride 1. An empty layer gets one trivial axis.
vector<Axis> axes_of(const vector<Order>& layer, bool dual) {
    vector<Axis> axes;
    for (auto& fibre : layer) axes.emplace_back(fibre, dual);
    if (axes.empty()) axes.emplace_back(Order{}, dual);
    auto shorter = [](const Axis& f, const Axis& g) { return f.size() < g.size(); };
    std::stable_sort(axes.begin(), axes.end(), shorter);
    return axes;
}

// Room for a table. At most three are in use, and they are recycled, as fresh pages are slow.
vector<u32*> spare;
struct Recycle { void operator()(u32* room) const { spare.push_back(room); } };
u32* take_room() {
    if (spare.empty()) {
        size_t page = 1 << 21, bytes = (size_t(4 * MAX_TABLE) / page + 1) * page;
        spare.push_back(static_cast<u32*>(std::aligned_alloc(page, bytes)));
        require(spare.back(), "out of memory");
#ifdef MADV_HUGEPAGE
        madvise(spare.back(), bytes, MADV_HUGEPAGE);
#endif
    }
    u32* room = spare.back();
    spare.pop_back();
    return room;
}

// A residue for each down-set of a layer.
struct Table {
    vector<Axis> axes;
    size_t size = 1;
    std::unique_ptr<u32[], Recycle> entry{take_room()};

    explicit Table(vector<Axis> layer) : axes(std::move(layer)) {
        for (int f = axes.size(); f--;) axes[f].stride = size, size *= axes[f].size();
        require(size <= MAX_TABLE, "a table is too large");
    }
};

// The zeta transform along one axis: each entry becomes the sum over the supersets of its index.
// For each element x from the top down, add the entry of S + x to that of S, where both are
// down-sets. The lines of the table are taken LANES at a time, so that the additions vectorise.
void sum_over_supersets(Table& table, const Axis& axis) {
    constexpr size_t LANES = 32;
    struct alignas(64) Lanes { u32 at[LANES]; };
    size_t n = axis.size(), m = axis.fibre.size(), stride = axis.stride, lines = table.size / n;
    Covers covers;
    for (size_t k = 0; k < m; k++) {
        size_t x = axis.dual ? k : m - 1 - k;
        u128 bit = u128(1) << x, lower = below(axis.fibre, axis.fibre[x], axis.dual);
        for (size_t i = 0; i < n; i++)
            if ((lower & ~axis.sets[i]) == bit)
                covers.push_back({i, axis.index(axis.sets[i] | bit)});
    }
    vector<Lanes> tile(n);
    for (size_t line = 0; line < lines; line += LANES) {
        size_t width = std::min(LANES, lines - line);
        u32* start[LANES];
        for (size_t l = 0; l < width; l++)
            start[l] = &table.entry[(line + l) / stride * stride * n + (line + l) % stride];
        bool adjacent = width == LANES && start[LANES - 1] == start[0] + LANES - 1;
        for (size_t i = 0; i < n; i++)
            if (adjacent) std::copy_n(start[0] + i * stride, LANES, tile[i].at);
            else for (size_t l = 0; l < width; l++) tile[i].at[l] = start[l][i * stride];
        for (auto [small, large] : covers) {
            Lanes sum = tile[large];
            for (size_t l = 0; l < LANES; l++) {
                u32 s = sum.at[l] + tile[small].at[l];
                sum.at[l] = std::min(s, s - PRIME);
            }
            tile[small] = sum;
        }
        for (size_t i = 0; i < n; i++)
            if (adjacent) std::copy_n(tile[i].at, LANES, start[0] + i * stride);
            else for (size_t l = 0; l < width; l++) start[l][i * stride] = tile[i].at[l];
    }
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
    Link(const Table& table, const vector<Axis>& layer)
        : source(table.axes), edges(layer.size()), state(layer.size()),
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

// Sweeps from one end up to, but without, the meeting layer. Entry S of the result counts the
// down-sets of the swept layers that contain S, a down-set of the last of them.
Table sweep(const Layers& layers, int meeting, bool dual) {
    Table table(axes_of({}, dual));
    table.entry[0] = 1;
    for (int k = dual ? layers.size() - 1 : 0; k != meeting; k += dual ? -1 : 1) {
        Table next(axes_of(layers[k], dual));
        Link link(table, next.axes);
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
    Table lower = sweep(layers, meeting, false), upper = sweep(layers, meeting, true);
    vector<Axis> layer = axes_of(layers[meeting], false);
    Link down(lower, layer), up(upper, axes_of(layers[meeting], true));
    u128 total = 0;
    each_row(layer, {&down, &up}, [&] {
        const u32 *i = down.row(), *k = up.row(), n = layer.back().size();
        u128 sum = 0;
        for (u32 j = 0; j < n; j++) sum += u64(lower.entry[i[j]]) * upper.entry[k[j]];
        total += sum;
    });
    return total % PRIME;
}

// ---- Planning: it decides the time, and never the result ---------------------------------------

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

struct Plan { u64 base; int meeting; double cost, largest_table; };  // cost in about nanoseconds

// The cost of a base, when the sweeps meet in the largest layer.
Plan assess(const Order& p, u64 base) {
    Layers layers = cut(p, base);
    int n = layers.size();
    vector<double> size(n, 1), longest(n, 1), sum(n, 0);
    for (int k = 0; k < n; k++)
        for (auto& fibre : layers[k]) {
            double length = axis_length(fibre);
            if (length == NEVER) return {base, 0, NEVER, NEVER};
            size[k] *= length, sum[k] += length, longest[k] = std::max(longest[k], length);
        }
    Plan plan{base, int(std::max_element(size.begin(), size.end()) - size.begin()), 0, 0};
    for (int k = 1; k + 1 < n; k++) {
        double axes = layers[k].size(), stored = k != plan.meeting;
        plan.cost += size[k] * (2 + 60 / longest[k] + stored * (2 + axes));
        if (k <= plan.meeting) plan.cost += 20 * std::min(sum[k - 1] * sum[k], 2 * size[k]);
        if (k >= plan.meeting) plan.cost += 20 * std::min(sum[k + 1] * sum[k], 2 * size[k]);
        plan.largest_table = std::max(plan.largest_table, stored * size[k]);
    }
    return plan;
}

// Simulated annealing on the logarithm of the cost, in rounds; a costly order gets more rounds.
Plan search(const Order& p, u64 start) {
    u64 varying = 0;
    for (u64 x : p) varying |= x ^ p[0];
    vector<u64> bits;
    for (u64 rest = varying; rest; rest &= rest - 1) bits.push_back(rest & -rest);
    std::mt19937_64 random(p.size());
    Plan best = assess(p, start & varying);
    for (int round = 0; round < 40 && best.cost > 1e7 + 4e8 * round * round; round++) {
        Plan now = round % 2 ? assess(p, varying) : best;
        for (int step = 0, steps = 2000; step < steps && best.cost > 1e5 * step; step++) {
            u64 base = now.base;
            for (int flips = 1 + random() % 2; flips--;) base ^= bits[random() % bits.size()];
            Plan next = assess(p, base);
            double temperature = 0.7 * (steps - step) / steps, u = (random() >> 11) * 0x1p-53;
            if (next.cost * std::pow(u, temperature) <= now.cost) now = next;
            if (now.cost < best.cost) best = now;
        }
    }
    return best;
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

bool forecast_only = false;
double planned_cost = 0;
std::map<Covers, u32> counted;  // by shape: an order and its dual have equally many down-sets
Covers key_of(const Order& p) { return std::min(shape(p, false), shape(p, true)); }

// The number of down-sets of P modulo the prime. The search for a base begins at `start`.
u32 count(const Order& p, u64 start) {
    Covers key = key_of(p);
    if (counted.count(key)) return counted[key];
    Plan plan = search(p, start);
    if (plan.largest_table <= MAX_TABLE) {
        planned_cost += plan.cost;
        return counted[key] = forecast_only ? 0 : meet(cut(p, plan.base), plan.meeting);
    }
    std::pair<double, u64> best{INFINITY, 0};  // the least squares favour an even split
    for (u64 x : p) {
        auto [without, with] = split(p, x);
        double cost = std::hypot(assess(without, plan.base).cost, assess(with, plan.base).cost);
        best = std::min(best, {cost, x});
    }
    auto [without, with] = split(p, best.second);
    return counted[key] = (count(without, plan.base) + count(with, plan.base)) % PRIME;
}

// ---- The sum over shadows ----------------------------------------------------------------------

int main(int argc, char** argv) {
    const char* usage = "usage: recount DAY [--max-size N] [--resume CSV] [--forecast], DAY 1 to 4";
    auto number = [&](const std::string& text) {
        bool digits = text.find_first_not_of("0123456789") == text.npos;
        require(digits && !text.empty() && text.size() <= 10, usage);
        return std::stoull(text);
    };
    u64 day = number(argc > 1 ? argv[1] : ""), max_size = MAX_GAMES;
    require(1 <= day && day <= 4, usage);
    std::map<std::string, u32> earlier;  // the residue that follows "shadow",cell_size,prime,
    for (int i = 2; i < argc; i++) {
        std::string option = argv[i];
        if (option == "--forecast") forecast_only = true;
        else if (option == "--max-size" && ++i < argc) max_size = number(argv[i]);
        else if (option == "--resume" && ++i < argc) {
            std::ifstream file(argv[i]);
            require(bool(file), "cannot read the file to resume");
            for (std::string line; std::getline(file, line) && !file.eof();) {  // whole lines only
                size_t end = line.rfind(',') + 1;
                if (line[0] == '"') earlier[line.substr(0, end)] = number(line.substr(end));
            }
        } else require(false, usage);
    }

    int size_of_e = 0;
    intern({});
    for (u64 d = 1; d < day; d++) size_of_e = games.size(), next_day();
    int n = games.size();
    vector<u64> code = encode(size_of_e);
    vector<Order> cell(n);
    vector<int> shadows;
    for (int a = 0; a < n; a++) {
        for (int x = 0; x < n; x++) {
            bool inside = leq(x, a);
            for (int y = 0; y < size_of_e; y++) inside = inside && !(leq(y, a) && leq(x, y));
            if (inside) cell[a].push_back(code[x]);
        }
        std::sort(cell[a].begin(), cell[a].end());
        if (cell[a].size() <= max_size) shadows.push_back(a);
    }
    std::stable_sort(shadows.begin(), shadows.end(),
                     [&](int a, int b) { return cell[a].size() < cell[b].size(); });

    vector<u64> e(n);
    if (!forecast_only) std::puts("shadow,cell_size,prime,residue");
    for (int a : shadows) {
        std::string row = '"' + braces(a) + "\"," + std::to_string(cell[a].size()) + ',' +
                          std::to_string(PRIME) + ',';
        if (earlier.count(row)) counted[key_of(cell[a])] = earlier[row];
        e[a] = count(cell[a], ~u64(0));
        if (!forecast_only) std::printf("%s%u\n", row.c_str(), u32(e[a]));
        require(std::fflush(stdout) == 0, "cannot write");
    }
    std::fprintf(stderr, "%zu of %d shadows, %zu distinct orders, about %.0f s of sweeps\n",
                 shadows.size(), n, counted.size(), planned_cost / 1e9);
    if (forecast_only || int(shadows.size()) < n) return 0;
    u64 values = 0, self_negatives = 0;
    for (int a = 0; a < n; a++) {
        int minus_a = negative(a);
        values = (values + e[a] * e[minus_a]) % PRIME;
        if (minus_a == a) self_negatives = (self_negatives + e[a]) % PRIME;
    }
    std::fprintf(stderr, "values=%u self_negatives=%u prime=%u\n",
                 u32(values), u32(self_negatives), PRIME);
}
