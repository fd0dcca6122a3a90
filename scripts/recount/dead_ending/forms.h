// Dead-ending forms of days 0 to 3, compared under misère play modulo the dead-ending games.
#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

using Form = int;
using Forms = std::vector<Form>;

template <class Range, class Test>
bool some(const Range& range, Test test) {
    return std::any_of(range.begin(), range.end(), test);
}

template <class Range, class Test>
bool every(const Range& range, Test test) {
    return std::all_of(range.begin(), range.end(), test);
}

inline std::vector<Forms> subsets(const Forms& forms) {
    std::vector<Forms> all(1);
    for (Form form : forms)
        for (size_t i = 0, n = all.size(); i < n; i++) {
            all.push_back(all[i]);
            all.back().push_back(form);
        }
    return all;
}

class Games {
public:
    static constexpr Form ZERO = 0;

    Games() {
        make({}, {});
        rivals_ = left_dead_ends(3);
    }

    const Forms& left(Form g) const { return options[g]->first; }
    const Forms& right(Form g) const { return options[g]->second; }

    Form make(Forms lefts, Forms rights) {
        std::sort(lefts.begin(), lefts.end());
        std::sort(rights.begin(), rights.end());
        auto [entry, added] = ids.try_emplace({lefts, rights}, options.size());
        if (added) options.push_back(&entry->first);
        return entry->second;
    }

    Form conjugate(Form g) {
        Forms lefts, rights;
        for (Form option : right(g)) lefts.push_back(conjugate(option));
        for (Form option : left(g)) rights.push_back(conjugate(option));
        return make(lefts, rights);
    }

    // The games against which strength is tested: all Left dead ends of day 3. They include 0 and
    // the perfect murders, which suffice (Larsson, Milley, Nowakowski, Renault and Santos).
    const Forms& rivals() const { return rivals_; }

    // Does Left win g + x, where she never has a move in x?
    bool wins_first(Form g, Form x) const {
        return left(g).empty() || some(left(g), [&](Form gl) { return wins_second(gl, x); });
    }

    bool wins_second(Form g, Form x) const {
        return !(right(g).empty() && right(x).empty()) &&
               every(right(g), [&](Form gr) { return wins_first(gr, x); }) &&
               every(right(x), [&](Form xr) { return wins_first(g, xr); });
    }

    bool left_strong(Form g) const {
        return every(rivals_, [&](Form x) { return wins_first(g, x); });
    }

    bool right_strong(Form g) { return left_strong(conjugate(g)); }

    // Can g match Left's move to x in a game that g is to be at least?
    bool matches_left(Form g, Form x) {
        return some(left(g), [&](Form gl) { return at_least(gl, x); }) ||
               some(right(x), [&](Form xr) { return at_least(g, xr); });
    }

    bool matches_right(Form h, Form x) {
        return some(right(h), [&](Form hr) { return at_least(x, hr); }) ||
               some(left(x), [&](Form xl) { return at_least(xl, h); });
    }

    bool at_least(Form g, Form h) {
        if (auto found = known.find({g, h}); found != known.end()) return found->second;
        bool holds = every(left(h), [&](Form hl) { return matches_left(g, hl); }) &&
                     every(right(g), [&](Form gr) { return matches_right(h, gr); }) &&
                     (!left(h).empty() || left_strong(g)) && (!right(g).empty() || right_strong(h));
        return known[{g, h}] = holds;
    }

    bool equal(Form g, Form h) { return at_least(g, h) && at_least(h, g); }

    // The first form of each value.
    Forms distinct(const Forms& forms) {
        Forms kept;
        for (Form g : forms)
            if (!some(kept, [&](Form h) { return equal(g, h); })) kept.push_back(g);
        return kept;
    }

    // The dead-ending forms of a day in which some player has no move.
    Forms ends(int day) {
        Forms all = left_dead_ends(day);
        for (Form g : left_dead_ends(day)) all.push_back(conjugate(g));
        return all;
    }

    // An oldest form of each value born by a day up to 2, with 0 first.
    Forms values(int day) {
        if (day == 0) return {ZERO};
        Forms all = values(day - 1);
        const auto sides = subsets(all);
        for (Form g : ends(day)) all.push_back(g);
        for (const Forms& lefts : sides)
            for (const Forms& rights : sides)
                if (!lefts.empty() && !rights.empty()) all.push_back(make(lefts, rights));
        return distinct(all);
    }

private:
    Forms left_dead_ends(int day) {
        if (day == 0) return {ZERO};
        Forms all;
        for (const Forms& rights : subsets(left_dead_ends(day - 1)))
            all.push_back(make({}, rights));
        return all;
    }

    std::map<std::pair<Forms, Forms>, Form> ids;
    std::vector<const std::pair<Forms, Forms>*> options;
    std::map<std::pair<Form, Form>, bool> known;
    Forms rivals_;
};
