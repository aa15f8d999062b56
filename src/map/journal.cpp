#include "edgewise/map/journal.hpp"

#include <utility>

namespace edgewise {

Journal& Journal::operator=(const Journal& other) {
    if (this != &other) *this = Journal(other);
    return *this;
}

Bookmark Journal::bookmark() const {
    Bookmark now;
    now.owner_ = owner_;
    now.revision_ = revision_;
    return now;
}

void Journal::log(ChangeKind kind, Rect area) {
    Ring& ring = rings_[static_cast<std::size_t>(kind)];
    const Entry entry{++revision_, area};
    if (ring.entries.size() < capacity) {
        ring.entries.push_back(entry);
    } else {
        ring.forgotten = std::exchange(ring.entries[ring.logged % capacity], entry).revision;
    }
    ++ring.logged;
}

bool Journal::remembers(const Bookmark& since, std::initializer_list<ChangeKind> kinds) const {
    return owns(since) && std::ranges::all_of(kinds, [&](ChangeKind kind) {
               return rings_[static_cast<std::size_t>(kind)].forgotten <= since.revision_;
           });
}

}  // namespace edgewise
