// Recounts the game values born by day 1, 2, 3 or 4, modulo a prime. See README.md beside it.
//
// Let D be the values born one day earlier and E those born two days earlier. The cell of a in D
// is {x in D : x <= a, and x <= y for no y in E with y <= a}, and e(a) is its number of down-sets.
// The day has sum e(a) e(-a) values, and the sum of e(a) over a = -a are their own negatives.

#include <fstream>
#include <sstream>

#include "figures.h"
#include "plain.h"

const char* USAGE =
    "usage: recount DAY [--figures [--part I/N] | --classes] [--max-size N] [--resume CSV]... "
    "[--max-table N] [--forecast], DAY 1 to 4";

u64 number(const std::string& text, const char* complaint = USAGE) {
    bool digits = text.find_first_not_of("0123456789") == text.npos;
    require(digits && !text.empty() && text.size() <= 10, complaint);
    return std::stoull(text);
}

// ---- Rows: each starts with "shadow",cell_size,prime, ------------------------------------------

const char* BAD_ROW = "a row to resume is malformed";
std::map<std::string, std::string> earlier;  // the rest of a row, by its start

void read_rows(const char* path) {
    std::ifstream file(path);
    require(bool(file), "cannot read the file to resume");
    for (std::string line; std::getline(file, line) && !file.eof();) {  // whole lines only
        if (line[0] != '"') continue;
        size_t end = line.rfind('"');
        for (int commas = 0; commas < 3; commas++)
            require((end = line.find(',', end + 1)) != line.npos, BAD_ROW);
        earlier[line.substr(0, end + 1)] = line.substr(end + 1);
    }
}

std::string row_start(const Day& day, int a, u32 prime) {
    return '"' + braces(a) + "\"," + std::to_string(day.cell[a].size()) + ',' +
           std::to_string(prime) + ',';
}

void print(const std::string& row) {
    if (!forecast_only) std::puts(row.c_str());
    require(std::fflush(stdout) == 0, "cannot write");
}

std::string text_of(const Figures& figures) {
    std::string text = std::to_string(figures.maximal_members) + ',';
    for (u32 residue : figures.trimmed) text += std::to_string(residue) + ' ';
    text.pop_back();
    return text;
}

std::map<int, Figures> earlier_figures(const Day& day) {
    std::map<int, Figures> figures;
    for (int a = 0; a < day.size; a++) {
        auto row = earlier.find(row_start(day, a, lanes::PRIME));
        if (row == earlier.end()) continue;
        std::istringstream fields(row->second);
        std::string field;
        std::getline(fields, field, ',');
        figures[a].maximal_members = number(field, BAD_ROW);
        while (fields >> field) figures[a].trimmed.push_back(number(field, BAD_ROW));
        require(!figures[a].trimmed.empty(), BAD_ROW);
    }
    return figures;
}

// ---- The three tables --------------------------------------------------------------------------

void print_antichains(const Day& day, const vector<int>& shadows) {
    using plain::PRIME;
    vector<u64> e(day.size);
    print("shadow,cell_size,prime,residue");
    for (int a : shadows) {
        std::string row = row_start(day, a, PRIME);
        if (earlier.count(row)) plain::counted[key_of(day.cell[a])] = number(earlier[row], BAD_ROW);
        e[a] = plain::count(day.cell[a], ~u64(0));
        print(row + std::to_string(e[a]));
    }
    std::fprintf(stderr, "%zu of %d shadows, %zu distinct orders, about %.0f s of sweeps\n",
                 shadows.size(), day.size, plain::counted.size(), planned_cost / 1e9);
    if (forecast_only || int(shadows.size()) < day.size) return;
    u64 values = 0, self_negatives = 0;
    for (int a : shadows) {
        values = (values + e[a] * e[day.minus[a]]) % PRIME;
        if (day.minus[a] == a) self_negatives = (self_negatives + e[a]) % PRIME;
    }
    std::fprintf(stderr, "values=%u self_negatives=%u prime=%u\n",
                 u32(values), u32(self_negatives), PRIME);
}

// Counts every group whose place is `part` modulo `parts`, and repeats all earlier rows.
void print_figures(const Day& day, const vector<int>& shadows, u64 part, u64 parts) {
    using lanes::PRIME;
    Thermographs thermographs(day);
    std::map<int, Figures> figures = earlier_figures(day);
    auto is_done = [&](int a) { return figures.count(a); };
    size_t place = 0, rows = 0;
    print("shadow,cell_size,prime,maximal_members,trimmed");
    for (const vector<int>& group : by_shape(day, shadows)) {
        if (place++ % parts == part && !std::all_of(group.begin(), group.end(), is_done))
            figures.merge(count_group(day, thermographs, group));
        for (int a : group)
            if (is_done(a)) print(row_start(day, a, PRIME) + text_of(figures[a])), rows++;
    }
    std::fprintf(stderr, "%zu of %d shadows, about %.0f s of sweeps\n",
                 rows, day.size, planned_cost / 1e9);
    if (forecast_only || int(rows) < day.size) return;
    u64 covers = 0;
    for (int a : shadows)
        covers += 2 * figures[a].maximal_members * figures[day.minus[a]].trimmed.back();
    std::fprintf(stderr, "covers=%u prime=%u\n", u32(covers % PRIME), PRIME);
}

// The classes with a residue other than 0, of each shadow that was resumed along with its negative.
void print_classes(const Day& day, const vector<int>& shadows) {
    using lanes::PRIME;
    Thermographs thermographs(day);
    std::map<int, Figures> figures = earlier_figures(day);
    require(!figures.empty(), "--classes needs --resume with the output of --figures");
    print("shadow,left_stop,right_stop,temperature,mean,values,self_negatives");
    for (int a : shadows) {
        if (!figures.count(a) || !figures.count(day.minus[a])) continue;
        auto classes = classes_of(day, thermographs, a, figures[a], figures[day.minus[a]]);
        for (auto& [heights, tally] : classes) {
            std::ostringstream row;
            row << '"' << braces(a) << "\",";
            for (int height : heights) row << double(height) / UNIT << ',';
            row << tally.values % PRIME << ',' << tally.self_negatives % PRIME;
            if (tally.values % PRIME || tally.self_negatives % PRIME) print(row.str());
        }
    }
}

int main(int argc, char** argv) {
    u64 last_day = number(argc > 1 ? argv[1] : ""), max_size = MAX_GAMES, part = 1, parts = 1;
    require(1 <= last_day && last_day <= 4, USAGE);
    std::string table;
    for (int i = 2; i < argc; i++) {
        std::string option = argv[i];
        if (option == "--forecast") forecast_only = true;
        else if ((option == "--figures" || option == "--classes") && table.empty()) table = option;
        else if (option == "--max-size" && ++i < argc) max_size = number(argv[i]);
        else if (option == "--max-table" && ++i < argc) max_table = number(argv[i]);
        else if (option == "--resume" && ++i < argc) read_rows(argv[i]);
        else if (option == "--part" && ++i < argc) {
            std::string text = argv[i];
            size_t slash = text.find('/');
            require(slash != text.npos, USAGE);
            part = number(text.substr(0, slash)), parts = number(text.substr(slash + 1));
        } else require(false, USAGE);
    }
    require(1 <= part && part <= parts && (parts == 1 || table == "--figures"), USAGE);
    require(1000 <= max_table && max_table <= 6e8, "--max-table is from 1000 to 600000000");

    Day day(last_day - 1);
    vector<int> shadows = day.shadows(max_size);
    if (table == "--figures") print_figures(day, shadows, part - 1, parts);
    else if (table == "--classes") print_classes(day, shadows);
    else print_antichains(day, shadows);
}
