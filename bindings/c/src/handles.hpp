#pragma once

#include <memory>
#include <mutex>
#include <shared_mutex>

#include "call.hpp"
#include "edgewise/map/dungeon.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "edgewise/sight/sight.hpp"

/// From handles to objects. Each lookup refuses a bad handle, and keeps its object locked and
/// alive, even if another thread frees it meanwhile. Take a query before a dungeon or a level.
namespace edgewise::c {

struct SharedDungeon {
    explicit SharedDungeon(Dungeon contents);

    Dungeon dungeon;
    std::shared_mutex mutex;
};

/// Results are kept here between calls only for their memory.
struct Query {
    Pathfinder finder;
    Viewer viewer;
    std::vector<Tile> goals;
    Path path;
    Route route;
    Reach reach;
    DistanceField field;
    TileMask seen;
    std::mutex mutex;
};

template <class T, class Lock>
class Held {
public:
    Held(std::shared_ptr<T> object, typename Lock::mutex_type& mutex)
        : object_(std::move(object)), lock_(mutex) {}

    T& operator*() const { return *object_; }
    T* operator->() const { return object_.get(); }

private:
    std::shared_ptr<T> object_;
    Lock lock_;
};

template <class T>
using Reading = Held<const T, std::shared_lock<std::shared_mutex>>;
template <class T>
using Editing = Held<T, std::unique_lock<std::shared_mutex>>;

Reading<Dungeon> read(ew_dungeon handle);
Reading<Level> read(ew_level handle);
Editing<Dungeon> edit(ew_dungeon handle);
Editing<Level> edit(ew_level handle);
Held<Query, std::unique_lock<std::mutex>> use(ew_query handle);

ew_dungeon adopt(Dungeon dungeon);
int index_of(ew_level handle);
/// Refuses an index that is not one of the dungeon's levels.
void check_level(const Dungeon& dungeon, int index);

}  // namespace edgewise::c
