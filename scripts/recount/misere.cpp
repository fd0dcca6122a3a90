// Recounts, exactly, the misère values of all games born by a day up to 3. It shares no code with
// Daybook: a model wrote it from docs/censuses.md, and had not seen the Rust.
//
//   c++ -O3 -march=native -std=c++17 -o misere scripts/recount/misere.cpp
//   ./misere 2                                     # one day down, at once
//   ./misere 3 --max-size 140                      # the parts of at most 140 values
//   ./misere 3 > data/counts/recount-misere.csv    # every part, and the totals
//   ./misere 3 --among 17 200                      # the formula beside a listing
//
// A part is the values of the day before whose profiles lie within a given one. The program prints
// the antichains of each, smallest part first, and then the totals. With --among, the only options
// are 0, the two values with these numbers, and their conjugates.

#include <map>
#include <set>

#include "misere/antichains.h"
#include "misere/profiles.h"

const char* const USAGE = "usage: misere 1|2|3 [--max-size N | --among G H]";

struct Part {
    Profile profile;
    Set members;
};

// A part for the profile of each set of options, smallest first.
std::vector<Part> parts_of(const Set& options, const Profiles& profiles) {
    std::map<int, Profile> own;
    std::set<Profile> unions{0};
    for (int x = 0; x < Games::DAY_2; x++) {
        if (!options[x]) continue;
        own[x] = profiles.of_option(x);
        for (Profile earlier : std::set<Profile>(unions)) unions.insert(earlier | own[x]);
    }
    std::vector<Part> parts;
    for (Profile profile : unions) {
        Set members;
        for (auto [x, its_profile] : own) members[x] = (its_profile & ~profile) == 0;
        parts.push_back({profile, members});
    }
    std::stable_sort(parts.begin(), parts.end(), [](const Part& a, const Part& b) {
        return a.members.count() < b.members.count();
    });
    return parts;
}

void print_row(const std::string& what, const std::string& count) {
    std::printf("%s,%s\n", what.c_str(), count.c_str());
    require(std::fflush(stdout) == 0, "cannot write the output");
}

// Prints the parts of at most `max_size` options, and the totals if those are all the parts.
void count_by_profiles(const Games& games, int day, const Set& options, Count max_size) {
    const Profiles profiles(games, day);
    Antichains antichains(games);
    // The antichains that have just this profile. The parts inside a part come before it.
    std::map<Profile, Count> exactly;
    for (const Part& part : parts_of(options, profiles)) {
        if (part.members.count() > max_size) return;
        Count count = antichains.count(part.members);
        print_row("antichains of part " + decimal(part.profile) + " of size " +
                      decimal(part.members.count()),
                  decimal(count));
        for (auto [inner, inner_count] : exactly)
            if ((inner & ~part.profile) == 0) count -= inner_count;
        exactly[part.profile] = count;
    }

    Total values;
    Total self_negatives;
    for (auto [left, lefts] : exactly) {
        for (auto [right, rights] : exactly)
            if (profiles.canonical(left, right)) values.add(lefts, rights);
        if (profiles.canonical(left, left)) self_negatives.add(lefts, 1);
    }
    print_row("antichains", decimal(antichains.count(options)));
    print_row("values", values.text());
    print_row("self-negatives", self_negatives.text());
}

// Prints the same totals from the comparison test alone, by comparing all forms with these options.
// They agree if the options hold 0, which is all that bypassing brings in, and their own conjugates.
void count_by_listing(const Games& games, const Set& options) {
    std::vector<std::vector<int>> subsets(1);
    for (int x = 0; x < Games::DAY_2; x++) {
        if (!options[x]) continue;
        for (std::vector<int> subset : std::vector(subsets)) {
            subset.push_back(x);
            subsets.push_back(subset);
        }
    }
    std::vector<Form> values;
    Count self_negatives = 0;
    for (const auto& left : subsets)
        for (const auto& right : subsets) {
            const Form g{left, right};
            const bool seen = std::any_of(values.begin(), values.end(),
                                          [&](const Form& h) { return games.equal(g, h); });
            if (seen) continue;
            values.push_back(g);
            if (games.equal(g, games.conjugate(g))) self_negatives++;
        }
    print_row("listed values", decimal(values.size()));
    print_row("listed self-negatives", decimal(self_negatives));
}

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv, argv + argc);
    const bool limited = argc == 4 && arguments[2] == "--max-size";
    const bool among = argc == 5 && arguments[2] == "--among";
    require(argc == 2 || limited || among, USAGE);
    require(arguments[1] == "1" || arguments[1] == "2" || arguments[1] == "3", USAGE);
    const int day = std::stoi(arguments[1]);
    const Count day_before = Games::born_by(day - 1);
    const Count max_size = limited ? parse_count(arguments[3]) : day_before;

    const Games games;
    Set options;
    if (among) {
        options.set(Games::ZERO);
        for (const std::string& number : {arguments[3], arguments[4]}) {
            const Count g = parse_count(number);
            require(g < day_before, "--among needs the numbers of two values of the day before");
            options.set(g);
            options.set(games.conjugate(g));
        }
    } else {
        for (size_t g = 0; g < day_before; g++) options.set(g);
    }

    print_row("what", "count");
    count_by_profiles(games, day, options, max_size);
    if (among) count_by_listing(games, options);
}
