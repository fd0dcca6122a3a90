// Thermographs, and the profiles that decide the stops, temperature and mean of {D - B | D - A}.
#pragma once
#include "days.h"

// Heights and temperatures are in 64ths. A wall is its height at each temperature from 0 to 4.
constexpr int UNIT = 64, STEPS = 4 * UNIT + 1, FAR = 100 * UNIT;
using Wall = vector<int>;

Wall lowest(Wall v, const Wall& w) {
    for (size_t t = 0; t < v.size(); t++) v[t] = std::min(v[t], w[t]);
    return v;
}

// A side of a game is the lowest Left wall among Right's options, or among the negatives of Left's.
// The temperature is where the two sides, taxed, first meet.
int temperature(const Wall& left, const Wall& right) {
    int t = 0;
    while (-left[t] - t > right[t] + t) require(++t < STEPS, "a game is too hot");
    require(!t || -left[t] - t == right[t] + t, "a temperature is off the grid");
    return t;
}

using Class = std::array<int, 4>;  // Left stop, Right stop, temperature, mean

// Right unless the game is a number.
Class class_of(const Wall& left, const Wall& right) {
    int t = temperature(left, right);
    return {-left[0], right[0], t, -left[t] - t};
}

// The down-sets A of one shadow that share a profile.
struct Profile {
    Order forced;  // the part of the cell in the least of them; it leaves the trimmed cell
    Wall side;     // Right's side for that least one
};

class Thermographs {
    const Day& day;
    vector<Wall> wall;  // the Left wall of each value of D

    template <class Test>
    Wall side(Test is_option) const {
        Wall low(STEPS, FAR);
        for (int x = 0; x < day.size; x++)
            if (is_option(x)) low = lowest(std::move(low), wall[x]);
        return low;
    }

public:
    std::map<int, int> numbers;  // the game of each number of the next day, by its height

    explicit Thermographs(const Day& d) : day(d), wall(d.size) {
        numbers[0] = 0;
        for (int born = 1; born <= day.number + 1; born++) {
            vector<std::pair<int, int>> old(numbers.begin(), numbers.end());
            numbers[-born * UNIT] = intern({{}, {old.front().second}});
            numbers[born * UNIT] = intern({{old.back().second}, {}});
            for (size_t i = 1; i < old.size(); i++)
                numbers[(old[i - 1].first + old[i].first) / 2] =
                    intern({{old[i - 1].second}, {old[i].second}});
        }
        for (auto [height, g] : numbers)
            if (g < day.size) wall[g].assign(STEPS, height);
        for (int g = 0; g < day.size; g++) {
            if (!wall[g].empty()) continue;
            Wall left(STEPS, FAR), right = left;
            for (int y : games[g].left) left = lowest(left, wall[day.minus[y]]);
            for (int x : games[g].right) right = lowest(right, wall[x]);
            for (int t = 0, top = temperature(left, right); t < STEPS; t++)
                wall[g].push_back(-left[std::min(t, top)] - std::min(t, top));
        }
    }

    // Right's side in the form {D - B | D - A} of any game of the next day.
    Wall side_of(int g) const { return side([&](int x) { return !leq(x, g); }); }

    // The profiles of a shadow, those that force more first. As a list of figures, a profile is the
    // lowest Left stop outside A and, negated, the temperature against each wall that Left may add.
    vector<Profile> profiles(int a) const {
        Wall right = side_of(a), left = side_of(day.minus[a]);
        std::set<Wall> lefts{left};
        for (u64 y : day.cell[day.minus[a]]) lefts.insert(lowest(left, wall[day.value.at(y)]));
        auto figures = [&](const Wall& side) {
            vector<int> list{side[0]};
            for (const Wall& other : lefts) list.push_back(-temperature(other, side));
            return list;
        };
        std::map<Wall, Order> by_side;
        for (u64 x : day.cell[a]) by_side[lowest(right, wall[day.value.at(x)])].push_back(x);
        std::map<Wall, vector<int>> own;
        std::set<vector<int>> limits{figures(right)};
        for (auto& [side, members] : by_side) {
            own[side] = figures(side);
            for (auto& limit : std::set(limits)) limits.insert(lowest(limit, own[side]));
        }
        vector<Profile> found;
        for (auto limit = limits.rbegin(); limit != limits.rend(); ++limit) {
            Profile profile{{}, right};
            for (auto& [side, members] : by_side)
                if (lowest(*limit, own[side]) == *limit) profile.side = lowest(profile.side, side);
                else profile.forced.insert(profile.forced.end(), members.begin(), members.end());
            std::sort(profile.forced.begin(), profile.forced.end());
            found.push_back(profile);
        }
        return found;
    }
};
