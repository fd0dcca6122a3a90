// The memory of a sweep.
#pragma once
#include <sys/mman.h>

#include "layers.h"

double max_table = 3e8;  // entries of one residue; an order that needs more is split
double room_bytes() { return 7 * max_table; }  // only those that a table reaches take memory

// Room for a table. At most three are in use, and they are recycled, as fresh pages are slow.
vector<void*> spare;
struct Recycle { void operator()(void* room) const { spare.push_back(room); } };
void* take_room() {
    if (spare.empty()) {
        size_t page = 1 << 21, bytes = (size_t(room_bytes()) / page + 1) * page;
        spare.push_back(std::aligned_alloc(page, bytes));
        require(spare.back(), "out of memory");
#ifdef MADV_HUGEPAGE
        madvise(spare.back(), bytes, MADV_HUGEPAGE);
#endif
    }
    void* room = spare.back();
    spare.pop_back();
    return room;
}

// An entry for each down-set of a layer.
template <class Entry>
struct Table {
    vector<Axis> axes;
    size_t size = 1;
    std::unique_ptr<Entry[], Recycle> entry{static_cast<Entry*>(take_room())};

    explicit Table(vector<Axis> layer) : axes(std::move(layer)) {
        for (const Axis& axis : axes) size *= axis.size();
        require(size * sizeof(Entry) <= room_bytes(), "a table is too large");
    }
};
