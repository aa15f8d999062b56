#pragma once

#include <optional>
#include <vector>

#include "nav/check_in.hpp"
#include "nav/node_pool.hpp"

namespace edgewise::nav {

/// A priority queue for costs that never fall, with constant-time push and pop. It sorts only to
/// within 2^WidthBits, so a search must expand a node again if its cost improves, and must
/// drain the bucket that its best answer lies in.
template <int WidthBits, int RingBits>
class BucketQueue {
public:
    explicit BucketQueue(const CheckIn& check_in) : check_in_(check_in) {}

    void restart(Cost least) {
        if (heads_.size() == 0) heads_ = ZeroedArray<std::uint32_t>(ring);
        for (const Entry& entry : entries_) heads_[entry.bucket] = 0;
        entries_.assign(1, {});
        current_ = least >> WidthBits;
        waiting_ = 0;
    }

    /// A cost below the last one popped, as a rounded estimate can give, is popped next. One beyond
    /// the ring is popped early, which wastes work but does no harm.
    void push(Cost cost, NodeId node) {
        const auto bucket = static_cast<std::uint32_t>(
                                std::clamp(cost >> WidthBits, current_, current_ + ring - 1)) %
                            ring;
        entries_.push_back({node, heads_[bucket], bucket});
        heads_[bucket] = static_cast<std::uint32_t>(entries_.size() - 1);
        ++waiting_;
    }

    /// Nothing once no entry can cost less than `bound`.
    std::optional<NodeId> pop(Cost bound) {
        if (waiting_ == 0) return std::nullopt;
        while (heads_[current_ & (ring - 1)] == 0) ++current_;
        if (current_ << WidthBits >= bound) return std::nullopt;
        std::uint32_t& head = heads_[current_ & (ring - 1)];
        check_in_.once_in<256>(head);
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

    static constexpr std::uint32_t ring = 1U << RingBits;

    const CheckIn& check_in_;
    ZeroedArray<std::uint32_t> heads_;
    std::vector<Entry> entries_;  ///< Linked lists; entry 0 ends each.
    Cost current_ = 0;
    std::size_t waiting_ = 0;
};

/// About one step to a bucket, and a ring as long as the widest level.
using JumpQueue = BucketQueue<19, 13>;

}  // namespace edgewise::nav
