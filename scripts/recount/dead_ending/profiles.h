// How many values of day 2 or 3 have given antichains as their irreversible options.
//
// As in Siegel's simplest forms with tombstones, an option that reverses through an end is dropped
// and only the strength that it gave is kept. So a value G is just one quadruple: antichains A and
// B of the day before in which no option is reversible, and whether G is strong for each player.
// There are no substitutes.
//
// A form equal to G has only options that G can match, and dominated ones add no strength. So G has
// a form of the day with a move for each player just if A and B, with every option that would be
// reversible, make such a form of the same strengths. The other values are ends, and are listed.
#pragma once

#include <cstdint>
#include <set>

#include "forms.h"

// The properties that some Left option has. Right's options are conjugated first.
using Profile = uint32_t;

class Profiles {
public:
    const Forms options;  // the values of the day before

    Profiles(Games& games, int day)
        : options(games.values(day - 1)), games(games), day(day), answers(games.values(day - 2)) {
        const Forms rivals = hardest_rivals();
        for (size_t r = 0; r < rivals.size(); r++) strong |= beats(r);
        for (Form x : options) {
            Profile p = EXISTS;
            if (games.at_least(x, Games::ZERO)) p |= AT_LEAST_ZERO;
            for (size_t d = 0; d < answers.size(); d++) {
                if (some(games.right(x), [&](Form xr) { return xr == answers[d]; })) p |= has(d);
                if (!games.matches_left(answers[d], x)) p |= blocks(d);
            }
            for (size_t r = 0; r < rivals.size(); r++)
                if (games.wins_second(x, rivals[r])) p |= beats(r);
            profiles.push_back(p);
        }
        for (size_t d = 0; d < answers.size(); d++) {
            auto mirror = std::find(answers.begin(), answers.end(), games.conjugate(answers[d]));
            Answer answer{size_t(mirror - answers.begin()), games.left(answers[d]).empty(),
                          games.right_strong(answers[d]), 0};
            for (Profile p : profiles)
                if (p & has(d)) answer.reversed |= p;
            facts.push_back(answer);
        }
    }

    Profile of_option(size_t i) const { return profiles[i]; }

    // The profiles of all sets of options. Each comes after its subsets.
    std::set<Profile> all() const {
        std::set<Profile> unions{0};
        for (Profile p : profiles)
            for (Profile q : std::set<Profile>(unions)) unions.insert(p | q);
        return unions;
    }

    // The values, lone ends apart, of one pair of antichains with these profiles.
    int values(Profile p, Profile q) const {
        int count = 0;
        for (bool s : {false, true})
            for (bool t : {false, true}) count += fits({p, s}, {q, t}) && fits({q, t}, {p, s});
        return count;
    }

    int self_conjugates(Profile p) const {
        return fits({p, false}, {p, false}) + fits({p, true}, {p, true});
    }

    // The values that have no form of the day with a move for each player.
    Forms lone_ends() const {
        Forms lone;
        for (Form g : games.distinct(games.ends(day))) {
            Forms lefts, rights;
            for (Form x : options) {
                if (games.matches_left(g, x)) lefts.push_back(x);
                if (games.matches_right(g, x)) rights.push_back(x);
            }
            if (lefts.empty() || rights.empty() || !games.equal(g, games.make(lefts, rights)))
                lone.push_back(g);
        }
        return lone;
    }

private:
    static constexpr Profile EXISTS = 1, AT_LEAST_ZERO = 2;
    static Profile has(size_t d) { return 1u << (2 + d); }     // Right can answer it with d
    static Profile blocks(size_t d) { return 1u << (6 + d); }  // d cannot match it
    static Profile beats(size_t r) { return 1u << (10 + r); }  // Left wins by it beside rival r

    struct Side {
        Profile profile;
        bool strong;
    };

    struct Answer {
        size_t conjugate;
        bool left_end, right_strong;
        Profile reversed;  // the profile of all options that have this answer
    };

    // The comparison test for d <= G. The only Left option that d can have is 0.
    bool at_most(const Answer& d, Side left, Side right) const {
        return !(right.profile & blocks(d.conjugate)) && (!right.strong || d.right_strong) &&
               (d.left_end ? left.strong : (left.profile & AT_LEAST_ZERO) != 0);
    }

    // Is no Left option reversible, and does Left have a move and her strength in the fullest form?
    bool fits(Side left, Side right) const {
        Profile fullest = left.profile;
        for (size_t d = 0; d < facts.size(); d++) {
            if (!at_most(facts[d], left, right)) continue;
            if (left.profile & has(d)) return false;
            fullest |= facts[d].reversed;
        }
        return (fullest & EXISTS) && ((fullest & strong) == strong) == left.strong;
    }

    // Enough rivals that options which beat each of them beat all.
    Forms hardest_rivals() const {
        auto implies = [&](Form x, Form y) {
            return every(options, [&](Form g) {
                return !games.wins_second(g, x) || games.wins_second(g, y);
            });
        };
        Forms kept;
        for (Form y : games.rivals()) {
            if (some(kept, [&](Form x) { return implies(x, y); })) continue;
            auto easier = [&](Form x) { return implies(y, x); };
            kept.erase(std::remove_if(kept.begin(), kept.end(), easier), kept.end());
            kept.push_back(y);
        }
        return kept;
    }

    Games& games;
    const int day;
    const Forms answers;  // the values of two days before
    std::vector<Answer> facts;
    std::vector<Profile> profiles;
    Profile strong = 0;
};
