// Games, from the definition.
#pragma once
#include "basics.h"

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
