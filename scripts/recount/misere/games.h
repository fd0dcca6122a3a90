// The misère values of days 0 to 2, compared modulo all games.
#pragma once

#include <vector>

#include "../dead_ending/numbers.h"

// A form, with the numbers of its options.
struct Form {
    std::vector<int> left;
    std::vector<int> right;
};

// No two of the four values of day 1 can be compared, and no option of day 1 is reversible. So day 2
// is all pairs of subsets of day 1; the constructor checks that they differ. Each day is an initial
// part of the next.
class Games {
public:
    static constexpr int ZERO = 0;
    static constexpr int DAY_1 = 4;
    static constexpr int DAY_2 = 256;

    Games() {
        // Bit d of a set stands for the value d of day 1: 0, {0|}, {|0} and *, in that order.
        for (int lefts : {0, 1}) add(lefts, 0);
        for (int lefts : {0, 1}) add(lefts, 1);
        for (int lefts = 0; lefts < 16; lefts++)
            for (int rights = 0; rights < 16; rights++)
                if (lefts > 1 || rights > 1) add(lefts, rights);
        for (int g = 0; g < DAY_2; g++)
            for (int h = 0; h < g; h++)
                require(!equal(forms[g], forms[h]), "two forms of day 2 are equal");
    }

    // The number of values born by a day up to 2.
    static int born_by(int day) { return day < 0 ? 0 : day == 0 ? 1 : day == 1 ? DAY_1 : DAY_2; }

    const Form& operator[](int g) const { return forms[g]; }

    int left_set(int g) const { return as_set(forms[g].left); }
    int right_set(int g) const { return as_set(forms[g].right); }
    int with_sets(int lefts, int rights) const { return numbers[lefts][rights]; }
    bool is_end(int g) const { return forms[g].left.empty() || forms[g].right.empty(); }

    int conjugate(int g) const {
        const Form mirror = conjugate(forms[g]);
        return with_sets(as_set(mirror.left), as_set(mirror.right));
    }

    Form conjugate(const Form& g) const {
        Form mirror;
        for (int x : g.right) mirror.left.push_back(conjugate(x));
        for (int x : g.left) mirror.right.push_back(conjugate(x));
        return mirror;
    }

    // Can g match Left's move to x, in a game that g is to be at least?
    bool matches_left(const Form& g, const Form& x) const {
        for (int option : g.left)
            if (at_least(forms[option], x)) return true;
        for (int answer : x.right)
            if (at_least(g, forms[answer])) return true;
        return false;
    }

    // Can h match Right's move to x, in a game that h is to be at most?
    bool matches_right(const Form& h, const Form& x) const {
        for (int option : h.right)
            if (at_least(x, forms[option])) return true;
        for (int answer : x.left)
            if (at_least(forms[answer], h)) return true;
        return false;
    }

    // Among all games, a game is strong for a player only if that player has no move in it.
    bool at_least(const Form& g, const Form& h) const {
        if (h.left.empty() && !g.left.empty()) return false;
        if (g.right.empty() && !h.right.empty()) return false;
        for (int x : h.left)
            if (!matches_left(g, forms[x])) return false;
        for (int x : g.right)
            if (!matches_right(h, forms[x])) return false;
        return true;
    }

    bool equal(const Form& g, const Form& h) const { return at_least(g, h) && at_least(h, g); }

private:
    static int as_set(const std::vector<int>& options) {
        int set = 0;
        for (int d : options) set |= 1 << d;
        return set;
    }

    void add(int lefts, int rights) {
        Form form;
        for (int d = 0; d < DAY_1; d++) {
            if (lefts >> d & 1) form.left.push_back(d);
            if (rights >> d & 1) form.right.push_back(d);
        }
        numbers[lefts][rights] = forms.size();
        forms.push_back(form);
    }

    std::vector<Form> forms;
    int numbers[16][16] = {};  // of the forms, by their sets of options
};
