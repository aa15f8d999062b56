#pragma once

#include <optional>
#include <vector>

#include "edgewise/grid/limits.hpp"
#include "nav/node_pool.hpp"

namespace edgewise::nav {

/// A priority queue for costs that never fall, with constant-time push and pop. It sorts only to
/// within about one step, so a search must expand a node again if its cost improves, and must
/// drain the bucket that its best answer lies in.
class BucketQueue {
public:
    void restart(Cost least) {
        if (heads_.size() == 0) heads_ = ZeroedArray<std::uint32_t>(ring);
        for (const Entry& entry : entries_) heads_[entry.bucket] = 0;
        entries_.assign(1, {});
        current_ = least >> width_bits;
        waiting_ = 0;
    }

    void push(Cost cost, NodeId node) {
        const auto bucket = static_cast<std::uint32_t>(cost >> width_bits) % ring;
        entries_.push_back({node, heads_[bucket], bucket});
        heads_[bucket] = static_cast<std::uint32_t>(entries_.size() - 1);
        ++waiting_;
    }

    /// Nothing once no entry can cost less than `bound`.
    std::optional<NodeId> pop(Cost bound) {
        if (waiting_ == 0) return std::nullopt;
        while (heads_[current_ & (ring - 1)] == 0) ++current_;
        if (current_ << width_bits >= bound) return std::nullopt;
        std::uint32_t& head = heads_[current_ & (ring - 1)];
        const Entry& entry = entries_[head];
        head = entry.next;
        --waiting_;
        return entry.node;
    }

private:
    struct Entry {
        NodeId node;
        std::uint32_t next;
        std::uint32_t bucket;
    };

    static constexpr int width_bits = 19;
    static constexpr std::uint32_t ring = 1U << 15;
    // One jump spans at most two sides of a level, and raises an estimate by twice its length.
    static_assert(Cost{ring - 1} << width_bits > unit * 4 * limits::level_side);

    ZeroedArray<std::uint32_t> heads_;
    std::vector<Entry> entries_;  ///< Linked lists; entry 0 ends each.
    Cost current_ = 0;
    std::size_t waiting_ = 0;
};

}  // namespace edgewise::nav
