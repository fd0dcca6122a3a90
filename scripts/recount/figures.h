// The maximal members and the trimmed cells of each shadow, and the classes that follow from them.
#pragma once
#include "profiles.h"
#include "regions.h"

struct Figures {
    u32 maximal_members;
    vector<u32> trimmed;  // the down-sets of the trimmed cell of each profile; the last is e(a)
};

// The shadows, in groups whose cells are isomorphic or dual.
vector<vector<int>> by_shape(const Day& day, const vector<int>& shadows) {
    vector<vector<int>> groups;
    std::map<Covers, size_t> index;
    for (int a : shadows) {
        auto [at, is_new] = index.insert({key_of(day.cell[a]), groups.size()});
        if (is_new) groups.emplace_back();
        groups[at->second].push_back(a);
    }
    return groups;
}

// Counts a group within the cell of its first shadow. Regions of one shape share a lane.
std::map<int, Figures> count_group(const Day& day, const Thermographs& thermographs,
                                   const vector<int>& group) {
    const Order& p = day.cell[group[0]];
    Shape target = shape(p, false);
    Order numbered(p.size());
    for (size_t i = 0; i < p.size(); i++) numbered[target.number[i]] = p[i];
    std::map<Covers, Order> first_of_shape{{key_of(p), p}};
    std::map<int, vector<Order>> trimmed, beside;
    for (int a : group) {
        const Order& cell = day.cell[a];
        Shape own = shape(cell, false);
        if (own.covers != target.covers) own = shape(cell, true);
        require(own.covers == target.covers, "two cells of a group differ");
        auto region = [&](auto keeps) {
            Order image;
            for (size_t i = 0; i < cell.size(); i++)
                if (keeps(cell[i])) image.push_back(numbered[own.number[i]]);
            std::sort(image.begin(), image.end());
            return first_of_shape.insert({key_of(image), image}).first->second;
        };
        for (const Profile& profile : thermographs.profiles(a))
            trimmed[a].push_back(region([&](u64 x) { return !holds(profile.forced, x); }));
        for (int y : day.older_below(a))
            beside[a].push_back(region([&](u64 x) { return !subset(day.code[y], x); }));
    }
    std::set<Order> regions;
    for (auto& [key, region] : first_of_shape) regions.insert(region);
    lanes::Counts counts = lanes::count(p, regions, ~u64(0));
    std::map<int, Figures> figures;
    for (int a : group) {
        u32 members = counts.covers;
        for (const Order& region : beside[a]) members += counts.down_sets.at(region);
        figures[a].maximal_members = members % lanes::PRIME;
        for (const Order& region : trimmed[a])
            figures[a].trimmed.push_back(counts.down_sets.at(region));
    }
    return figures;
}

// Moebius inversion: the down-sets that have exactly each profile.
vector<long> exactly(const vector<Profile>& profiles, const vector<u32>& trimmed) {
    require(profiles.size() == trimmed.size(), "a row has the wrong number of trimmed cells");
    vector<long> exact(trimmed.begin(), trimmed.end());
    for (size_t i = 0; i < exact.size(); i++)
        for (size_t j = 0; j < i; j++) {
            const Order &more = profiles[j].forced, &less = profiles[i].forced;
            if (std::includes(more.begin(), more.end(), less.begin(), less.end()))
                exact[i] = (exact[i] + lanes::PRIME - exact[j]) % lanes::PRIME;
        }
    return exact;
}

struct Tally { long values = 0, self_negatives = 0; };

// The classes of a shadow, from its figures and those of its negative. Not yet reduced.
std::map<Class, Tally> classes_of(const Day& day, const Thermographs& thermographs, int a,
                                  const Figures& own, const Figures& opposite) {
    vector<Profile> rights = thermographs.profiles(a), lefts = thermographs.profiles(day.minus[a]);
    vector<long> right = exactly(rights, own.trimmed), left = exactly(lefts, opposite.trimmed);
    std::map<Class, Tally> classes;
    for (size_t i = 0; i < left.size(); i++)
        for (size_t j = 0; j < right.size(); j++) {
            Tally& tally = classes[class_of(lefts[i].side, rights[j].side)];
            tally.values += left[i] * right[j];
            if (day.minus[a] == a && i == j) tally.self_negatives += left[i];
        }
    for (auto [height, g] : thermographs.numbers) {
        if (code_of(g, day.size_of_e) != day.code[a]) continue;
        int minus_g = thermographs.numbers.at(-height);
        int cold = height % UNIT ? height & -height : UNIT;  // one over the denominator
        Tally& from = classes[class_of(thermographs.side_of(minus_g), thermographs.side_of(g))];
        from.values += lanes::PRIME - 1, from.self_negatives += (lanes::PRIME - 1) * !height;
        classes[{height, height, -cold, height}] = {1, !height};
    }
    return classes;
}
