// Which pairs of antichains make a canonical form of a day up to 3, modulo all games.
//
// A Left option of G reverses if Right can answer it with some d <= G, which is born two days before
// G. Left has a move in G, so she has one in d, and that move is to 0. Then d <= G just if
//   - some Left option of G is >= 0,
//   - d can match each of Right's moves in G, and
//   - Right has a move in G or has none in d.
#pragma once

#include "games.h"

// The properties that some member of a set of Left options has. Right's options are conjugated first.
using Profile = unsigned;

class Profiles {
public:
    Profiles(const Games& games, int day) : games(games) {
        for (int d = 0; d < Games::born_by(day - 2); d++)
            if (!games[d].left.empty()) answers.push_back(d);
    }

    Profile of_option(int x) const {
        Profile profile = EXISTS;
        if (games.at_least(games[x], games[Games::ZERO])) profile |= AT_LEAST_ZERO;
        for (int d : answers) {
            if (games.right_set(x) >> d & 1) profile |= has_answer(d);
            if (!games.matches_right(games[d], games.conjugate(games[x]))) profile |= blocks(d);
        }
        return profile;
    }

    bool canonical(Profile left, Profile right) const {
        return !reverses(left, right) && !reverses(right, left);
    }

private:
    static constexpr Profile EXISTS = 1;
    static constexpr Profile AT_LEAST_ZERO = 2;
    static Profile has_answer(int d) { return 1u << (2 + d); }  // Right can answer it with d
    static Profile blocks(int d) { return 1u << (6 + d); }      // d cannot match its conjugate

    // Is some Left option reversible?
    bool reverses(Profile left, Profile right) const {
        for (int d : answers) {
            const bool ends_agree = (right & EXISTS) || games[d].right.empty();
            const bool at_most = (left & AT_LEAST_ZERO) && !(right & blocks(d)) && ends_agree;
            if (at_most && (left & has_answer(d))) return true;
        }
        return false;
    }

    const Games& games;
    std::vector<int> answers;  // the values through which a Left option might reverse
};
