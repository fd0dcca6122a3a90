// Recounts, exactly, the transitive values born by each day up to 5. It shares no code with
// Daybook: a model wrote it from docs/censuses.md, and had not seen the Rust.
//
//   c++ -O3 -std=c++17 -o transitive scripts/recount/transitive.cpp
//   ./transitive 5 > data/counts/recount-transitive.csv
//
// The closure of a form is the values of its day that are at most the form or one of its Left
// options. Up to domination, Left's option sets on the next day are the unions of closures. The
// program checks that the closures of all forms are the initial parts of one list of the day. So a
// form of the next day has an initial part of that list for Left, and the negatives of one for Right.
//
// By the definition of >=, two such forms compare by their Positions alone. The program finds the
// position of every form and counts the different ones. It uses no canonical forms and no thresholds.

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

constexpr int LAST_DAY = 5;

// A set of values of one day up to 4, by their numbers.
using Set = std::bitset<1 << 14>;

void require(bool condition, const char* message) {
    if (condition) return;
    std::fprintf(stderr, "error: %s\n", message);
    std::exit(2);
}

// Left's options are the first `lefts` of the list of the day before, and Right's are the negatives
// of the first `rights`.
struct Form {
    int day;
    int lefts;
    int rights;

    Form operator-() const { return {day, rights, lefts}; }
};

// How long the option lists of a day can be before they hold a good move against a game G.
struct Position {
    int before_above;  // the members of the list before the first that is >= G
    int before_below;  // the members before the first whose negative is <= G
};

// A form with its position among the options of its own day.
struct Placed {
    Form form;
    Position position;

    // G >= H unless a Left option of H is >= G, or a Right option of G is <= H.
    bool at_least(const Placed& other) const {
        return other.form.lefts <= position.before_above &&
               form.rights <= other.position.before_below;
    }
};

class Days {
public:
    // The length of the list from which the forms of a day take their options.
    int options(int day) const { return lists[day].size(); }

    Position position(Form g) { return {before_above(g.day, g), before_above(g.day, -g)}; }

    // Lists the values of a day, so that the next day has its options. The earlier days are listed.
    void list(int day) {
        std::vector<Placed> values;
        const std::vector<Set> chain = closures(day, values);
        Set listed;
        for (const Set& closure : chain) {
            require((listed & ~closure).none(), "the closures are not a chain");
            const Set added = closure & ~listed;
            if (added.none()) continue;
            require(added.count() == 1, "a closure adds several values to the one before");
            size_t value = 0;
            while (!added[value]) value++;
            lists[day + 1].push_back(values[value].form);
            listed = closure;
        }
    }

private:
    static constexpr short UNKNOWN = -1;

    // The number of options of a day that come before the first that is >= g.
    int before_above(int day, Form g) {
        if (day == 0) return 0;
        // An option x is >= g unless a Right option of x is <= g, or a Left option of g is >= x.
        // So the answer depends on g only through `harmless` and its Left options.
        const int harmless = before_above(day - 1, -g);
        const size_t width = options(day - 1) + 1;
        std::vector<short>& table = known[day][g.day];
        if (table.empty()) table.assign((options(g.day) + 1) * width, UNKNOWN);
        short& answer = table[g.lefts * width + harmless];
        if (answer != UNKNOWN) return answer;

        // No Left option of a game is >= the game.
        int place = day == g.day ? g.lefts : 0;
        for (; place < options(day); place++) {
            const Form x = lists[day][place];
            if (x.rights <= harmless && g.lefts <= before_above(g.day, x)) break;
        }
        answer = place;
        return answer;
    }

    bool at_least(Form g, Form h) {
        return h.lefts <= before_above(h.day, g) && g.rights <= before_above(g.day, -h);
    }

    // The closures of all forms of a day, smallest first. `values` gets a form of each value.
    std::vector<Set> closures(int day, std::vector<Placed>& values) {
        std::vector<Placed> forms;
        std::map<std::pair<int, int>, Placed> by_position;
        for (int lefts = 0; lefts <= options(day); lefts++)
            for (int rights = 0; rights <= options(day); rights++) {
                const Form form{day, lefts, rights};
                const Position at = position(form);
                forms.push_back({form, at});
                by_position.insert({{at.before_above, at.before_below}, forms.back()});
            }
        for (const auto& entry : by_position) values.push_back(entry.second);
        require(values.size() <= Set().size(), "the day is too large to list");

        // For each number of Left options, the values that are at most one of them.
        std::vector<Set> dominated(1);
        for (Form option : lists[day]) {
            Set below = dominated.back();
            for (size_t v = 0; v < values.size(); v++)
                if (at_least(option, values[v].form)) below.set(v);
            dominated.push_back(below);
        }

        std::multimap<size_t, Set> by_size;
        for (const Placed& g : forms) {
            Set closure = dominated[g.form.lefts];
            for (size_t v = 0; v < values.size(); v++)
                if (g.at_least(values[v])) closure[v] = true;
            by_size.insert({closure.count(), closure});
        }
        std::vector<Set> sorted;
        for (const auto& entry : by_size) sorted.push_back(entry.second);
        return sorted;
    }

    // The options of each day, which are the values of the day before.
    std::vector<Form> lists[LAST_DAY + 1];
    // The answers of before_above(), by the day of the options and the day of the form.
    std::vector<short> known[LAST_DAY + 1][LAST_DAY + 1];
};

// Prints the row of a day. Equal forms have one position. Forms with one position are equal, since
// each is at least itself and so at least the other.
void count(Days& days, int day) {
    const size_t side = days.options(day) + 1;
    std::vector<bool> seen(side * side);
    long values = 0;
    long self_negatives = 0;
    for (int lefts = 0; lefts <= days.options(day); lefts++)
        for (int rights = 0; rights <= days.options(day); rights++) {
            const Position at = days.position({day, lefts, rights});
            const size_t index = at.before_above * side + at.before_below;
            if (seen[index]) continue;
            seen[index] = true;
            values++;
            if (at.before_above == at.before_below) self_negatives++;
        }
    std::printf("%d,%ld,%ld\n", day, values, self_negatives);
}

int main(int argc, char** argv) {
    const std::string argument = argc == 2 ? argv[1] : "";
    const int last = argument.size() == 1 ? argument[0] - '0' : -1;
    require(0 <= last && last <= LAST_DAY, "usage: transitive DAY, with a day from 0 to 5");
    Days days;
    std::puts("day,values,self_negatives");
    for (int day = 0; day <= last; day++) {
        count(days, day);
        if (day < last) days.list(day);
    }
}
