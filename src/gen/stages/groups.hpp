#pragma once

#include <numeric>
#include <vector>

namespace edgewise::gen {

/// Which rooms hang together so far.
class Groups {
public:
    explicit Groups(std::size_t rooms) : leaders_(rooms) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
    }

    /// False if they were in one group already.
    bool merge(int one, int other) {
        one = leader_of(one);
        other = leader_of(other);
        leaders_[one] = other;
        return one != other;
    }

private:
    int leader_of(int room) {
        while (leaders_[room] != room) {
            leaders_[room] = leaders_[leaders_[room]];
            room = leaders_[room];
        }
        return room;
    }

    std::vector<int> leaders_;
};

}  // namespace edgewise::gen
