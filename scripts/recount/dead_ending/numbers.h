// Exact counts, and stopping on an error.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using Count = unsigned __int128;

inline void require(bool condition, const char* message) {
    if (condition) return;
    std::fprintf(stderr, "error: %s\n", message);
    std::exit(2);
}

// A sum of products of counts, in decimal.
class Total {
public:
    void add(Count a, Count b) {
        for (size_t i = 0; a; i++, a /= 10) {
            size_t place = i;
            for (Count rest = b; rest; rest /= 10) places[place++] += a % 10 * (rest % 10);
        }
    }

    std::string text() const {
        std::string digits;
        uint64_t carry = 0;
        for (uint64_t place : places) {
            carry += place;
            digits.insert(digits.begin(), '0' + carry % 10);
            carry /= 10;
        }
        return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    }

private:
    std::vector<uint64_t> places = std::vector<uint64_t>(100);  // not yet carried
};

inline std::string decimal(Count count) {
    Total total;
    total.add(count, 1);
    return total.text();
}

inline Count parse_count(const std::string& text) {
    require(!text.empty() && text.size() < 38 && text.find_first_not_of("0123456789") == text.npos,
            "expected a whole number");
    Count count = 0;
    for (char digit : text) count = count * 10 + (digit - '0');
    return count;
}
