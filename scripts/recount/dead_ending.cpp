// Recounts, exactly, the dead-ending misère values born by day 2 or 3. It shares no code with
// Daybook: a model wrote it from docs/censuses.md and the papers, and had not seen the Rust.
//
//   c++ -O3 -march=native -std=c++17 -o dead_ending scripts/recount/dead_ending.cpp
//   ./dead_ending 2                              # one day down, at once
//   ./dead_ending 3 --max-size 60 > some.csv     # the parts of at most 60 values
//   ./dead_ending 3 --resume some.csv > all.csv  # every part, taking those rows as done
//
// A part is the values of the day before whose profiles lie within a given one. The program prints
// a row for each, smallest first: `profile`, as the bits of dead_ending/profiles.h; `size`; and
// `antichains`. After the last it prints the totals to stderr.

#include <fstream>

#include "dead_ending/antichains.h"
#include "dead_ending/profiles.h"

const char* const USAGE = "usage: dead_ending 2|3 [--max-size N] [--resume CSV]";
const std::string HEADER = "profile,size,antichains";

struct Part {
    Profile profile;
    Set members;

    std::string label() const {
        return std::to_string(profile) + "," + std::to_string(members.count());
    }
};

std::vector<Part> parts_by_size(const Profiles& profiles) {
    std::vector<Part> parts;
    for (Profile p : profiles.all()) {
        Set members;
        for (size_t i = 0; i < profiles.options.size(); i++)
            members[i] = !(profiles.of_option(i) & ~p);
        parts.push_back({p, members});
    }
    std::stable_sort(parts.begin(), parts.end(), [](const Part& a, const Part& b) {
        return a.members.count() < b.members.count();
    });
    return parts;
}

// The antichains of the parts in an earlier output. A last line that was cut short is left out.
std::map<Profile, Count> read_rows(const char* path, const std::vector<Part>& parts) {
    std::ifstream file(path);
    std::string line;
    require(std::getline(file, line) && line == HEADER, "--resume needs an earlier output");
    std::map<Profile, Count> rows;
    while (std::getline(file, line) && !file.eof()) {
        const size_t comma = line.rfind(',');
        const auto part = std::find_if(parts.begin(), parts.end(), [&](const Part& candidate) {
            return candidate.label() == line.substr(0, comma);
        });
        require(part != parts.end(), "a row to resume from is no part of this day");
        rows[part->profile] = parse_count(line.substr(comma + 1));
    }
    return rows;
}

// From the antichains within each profile, those that have just that profile.
std::map<Profile, Count> invert(const std::map<Profile, Count>& within) {
    std::map<Profile, Count> exactly;
    for (auto [p, count] : within) {
        for (auto [q, smaller] : exactly) {
            if (q & ~p) continue;
            require(smaller <= count, "a part has fewer antichains than the parts inside it");
            count -= smaller;
        }
        exactly[p] = count;
    }
    return exactly;
}

void print_totals(Games& games, const Profiles& profiles, const std::map<Profile, Count>& within) {
    Total values, self_negatives;
    const auto exactly = invert(within);
    for (auto [p, lefts] : exactly) {
        Count rights = 0;
        for (auto [q, count] : exactly) rights += profiles.values(p, q) * count;
        values.add(lefts, rights);
        self_negatives.add(lefts, profiles.self_conjugates(p));
    }
    for (Form g : profiles.lone_ends()) {
        values.add(1, 1);
        self_negatives.add(1, games.equal(g, games.conjugate(g)));
    }
    std::fprintf(stderr, "values=%s self_negatives=%s options=%zu antichains=%s\n",
                 values.text().c_str(), self_negatives.text().c_str(), profiles.options.size(),
                 decimal(within.rbegin()->second).c_str());
}

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv, argv + argc);
    require(argc % 2 == 0 && (arguments[1] == "2" || arguments[1] == "3"), USAGE);
    Games games;
    const Profiles profiles(games, std::stoi(arguments[1]));
    const auto parts = parts_by_size(profiles);

    Count max_size = profiles.options.size();
    std::map<Profile, Count> within;
    for (int i = 2; i < argc; i += 2) {
        if (arguments[i] == "--max-size") max_size = parse_count(arguments[i + 1]);
        else if (arguments[i] == "--resume") within = read_rows(argv[i + 1], parts);
        else require(false, USAGE);
    }

    Antichains antichains(games, profiles.options);
    std::puts(HEADER.c_str());
    for (const Part& part : parts) {
        if (!within.count(part.profile)) {
            if (part.members.count() > max_size) continue;
            within[part.profile] = antichains.count(part.members);
        }
        std::printf("%s,%s\n", part.label().c_str(), decimal(within[part.profile]).c_str());
        require(std::fflush(stdout) == 0, "cannot write the output");
    }
    if (within.size() == parts.size()) print_totals(games, profiles, within);
}
