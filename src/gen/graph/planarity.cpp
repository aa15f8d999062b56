// The left-right planarity test of de Fraysseix and Rosenstiehl, in the form that Brandes gives it.
// A depth-first search makes each way a tree way, leading down, or a return to an ancestor. The
// graph is planar exactly if each return can be put left or right of the tree so that no two that
// overlap share a side. The libraries that do this do not promise the same order from one version
// to the next, which a seed must.
#include <algorithm>

#include "gen/graph/topology.hpp"

namespace edgewise::gen {
namespace {

class LeftRightTest {
public:
    explicit LeftRightTest(const Topology& graph)
        : graph_(graph), rooms_(graph.rooms()), ways_(graph.ways()), outgoing_(graph.rooms()) {}

    std::optional<Topology> run() {
        std::vector<int> roots;
        for (int room = 0; room < graph_.rooms(); ++room) {
            if (rooms_[room].height != none) continue;
            roots.push_back(room);
            orient_from(room);
        }
        sort_outgoing();
        for (const int root : roots) assign_sides_from(root);
        if (!planar_) return std::nullopt;
        for (int way = 0; way < graph_.ways(); ++way) ways_[way].nesting *= final_side(way);
        sort_outgoing();
        for (const int root : roots) gather_returns_from(root);
        return ordered_graph();
    }

private:
    static constexpr int none = -1;

    struct RoomState {
        int height = none;
        int entry = none;   ///< The tree way into it.
        int branch = none;  ///< The tree way out of it that the search is in.
    };
    struct WayState {
        int from = none;
        int to = none;
        int lowest = 0;  ///< The least height that it, or what lies below it, returns to.
        int second_lowest = 0;
        int nesting = 0;
        int lowest_return = none;
        int like = none;  ///< Its side is that of this way, times `side`.
        int side = 1;
        std::size_t stack_bottom = 0;
        std::array<std::vector<int>, 2> returns{};  ///< That arrive left and right of a tree way.
    };
    /// Returns that must share a side, chained from `high` to `low` by `like`.
    struct Chain {
        int low = none;
        int high = none;

        bool empty() const { return low == none && high == none; }
    };
    /// Two chains that must lie on different sides.
    struct Conflict {
        Chain left{};
        Chain right{};
    };

    bool is_tree(int way) const { return rooms_[ways_[way].to].entry == way; }

    /// `enter(way, from)` says whether to take a way at all; `leave(way)` follows all below it.
    template <class Enter, class Leave>
    void search(int root, const std::vector<std::vector<int>>& ways_of, Enter enter, Leave leave) {
        std::vector<std::pair<int, std::size_t>> path{{root, 0}};
        while (!path.empty() && planar_) {
            const auto [room, next] = path.back();
            if (next == ways_of[room].size()) {
                path.pop_back();
                if (room != root) leave(rooms_[room].entry);
                continue;
            }
            ++path.back().second;
            const int way = ways_of[room][next];
            if (!enter(way, room)) continue;
            if (is_tree(way)) {
                path.emplace_back(ways_[way].to, 0);
            } else {
                leave(way);
            }
        }
    }

    void orient_from(int root) {
        rooms_[root].height = 0;
        const auto enter = [&](int index, int from) {
            WayState& way = ways_[index];
            if (way.from != none) return false;
            way.from = from;
            way.to = graph_.other(index, from);
            way.lowest = way.second_lowest = rooms_[from].height;
            outgoing_[from].push_back(index);
            if (rooms_[way.to].height == none) {
                rooms_[way.to] = {rooms_[from].height + 1, index};
            } else {
                way.lowest = rooms_[way.to].height;
            }
            return true;
        };
        search(root, graph_.ways_of, enter, [&](int index) {
            WayState& way = ways_[index];
            way.nesting = 2 * way.lowest + (way.second_lowest < rooms_[way.from].height ? 1 : 0);
            if (way.from == root) return;
            WayState& above = ways_[rooms_[way.from].entry];
            const int lowest = std::min(above.lowest, way.lowest);
            const auto next_lowest = [&](const WayState& each) {
                return each.lowest > lowest ? each.lowest : each.second_lowest;
            };
            above.second_lowest = std::min(next_lowest(above), next_lowest(way));
            above.lowest = lowest;
        });
    }

    void sort_outgoing() {
        for (std::vector<int>& ways : outgoing_) {
            std::ranges::stable_sort(ways, {}, [&](int way) { return ways_[way].nesting; });
        }
    }

    void assign_sides_from(int root) {
        const auto enter = [&](int way, int /*from*/) {
            ways_[way].stack_bottom = stack_.size();
            if (is_tree(way)) return true;
            ways_[way].lowest_return = way;
            stack_.push_back({.right = {way, way}});
            return true;
        };
        search(root, outgoing_, enter, [&](int way) {
            if (is_tree(way)) finish_branch(way);
            const int from = ways_[way].from;
            if (ways_[way].lowest >= rooms_[from].height) return;
            if (way == outgoing_[from].front()) {
                ways_[rooms_[from].entry].lowest_return = ways_[way].lowest_return;
            } else {
                planar_ = add_constraints(way, rooms_[from].entry);
            }
        });
    }

    Conflict pop() {
        const Conflict top = stack_.back();
        stack_.pop_back();
        return top;
    }

    void append(Chain& chain, Chain below) {
        if (below.empty()) return;
        (chain.empty() ? chain.high : ways_[chain.low].like) = below.high;
        chain.low = below.low;
    }

    /// The returns of `way` share one side, and those of its elder siblings that reach less far
    /// take the other.
    bool add_constraints(int way, int above) {
        Conflict merged;
        do {
            Conflict own = pop();
            if (!own.left.empty()) std::swap(own.left, own.right);
            if (!own.left.empty()) return false;
            if (ways_[own.right.low].lowest > ways_[above].lowest) {
                append(merged.right, own.right);
            } else {
                ways_[own.right.low].like = ways_[above].lowest_return;
            }
        } while (stack_.size() > ways_[way].stack_bottom);

        const auto clashes = [&](Chain chain) {
            return !chain.empty() && ways_[chain.high].lowest > ways_[way].lowest;
        };
        while (!stack_.empty() && (clashes(stack_.back().left) || clashes(stack_.back().right))) {
            Conflict elder = pop();
            if (clashes(elder.right)) std::swap(elder.left, elder.right);
            if (clashes(elder.right)) return false;
            append(merged.right, elder.right);
            append(merged.left, elder.left);
        }
        if (!merged.left.empty() || !merged.right.empty()) stack_.push_back(merged);
        return true;
    }

    /// Drops the returns that end where a tree way begins, and gives it the side of its highest.
    void finish_branch(int way) {
        const int from = ways_[way].from;
        const auto lowest = [&](Chain chain) {
            return chain.empty() ? graph_.rooms() : ways_[chain.low].lowest;
        };
        while (!stack_.empty() && std::min(lowest(stack_.back().left),
                                           lowest(stack_.back().right)) == rooms_[from].height) {
            if (const int left = pop().left.low; left != none) ways_[left].side = -1;
        }
        if (stack_.empty()) return;
        const auto trim = [&](Chain& chain, Chain opposite) {
            while (chain.high != none && ways_[chain.high].to == from) {
                chain.high = ways_[chain.high].like;
            }
            if (chain.high != none || chain.low == none) return;
            ways_[chain.low].like = opposite.low;
            ways_[chain.low].side = -1;
            chain.low = none;
        };
        auto& [left, right] = stack_.back();
        trim(left, right);
        trim(right, left);
        if (ways_[way].lowest >= rooms_[from].height) return;
        const bool left_is_higher =
            left.high != none &&
            (right.high == none || ways_[left.high].lowest > ways_[right.high].lowest);
        ways_[way].like = left_is_higher ? left.high : right.high;
    }

    int final_side(int way) {
        std::vector<int> chain;
        for (int each = way; ways_[each].like != none; each = ways_[each].like) {
            chain.push_back(each);
        }
        for (; !chain.empty(); chain.pop_back()) {
            WayState& each = ways_[chain.back()];
            each.side *= ways_[each.like].side;
            each.like = none;
        }
        return ways_[way].side;
    }

    void gather_returns_from(int root) {
        const auto enter = [&](int way, int from) {
            if (is_tree(way)) {
                rooms_[from].branch = way;
            } else {
                const int branch = rooms_[ways_[way].to].branch;
                ways_[branch].returns[ways_[way].side > 0 ? 1 : 0].push_back(way);
            }
            return true;
        };
        search(root, outgoing_, enter, [](int /*way*/) {});
    }

    Topology ordered_graph() const {
        Topology ordered = graph_;
        for (int room = 0; room < graph_.rooms(); ++room) {
            std::vector<int>& round = ordered.ways_of[room];
            round.clear();
            if (rooms_[room].entry != none) round.push_back(rooms_[room].entry);
            for (const int way : outgoing_[room]) {
                const auto& [left, right] = ways_[way].returns;
                round.insert(round.end(), left.rbegin(), left.rend());
                round.push_back(way);
                round.insert(round.end(), right.rbegin(), right.rend());
            }
        }
        return ordered;
    }

    const Topology& graph_;
    std::vector<RoomState> rooms_;
    std::vector<WayState> ways_;
    std::vector<std::vector<int>> outgoing_;
    std::vector<Conflict> stack_;
    bool planar_ = true;
};

}  // namespace

std::optional<Topology> planar_order(const Topology& graph) {
    return LeftRightTest(graph).run();
}

}  // namespace edgewise::gen
